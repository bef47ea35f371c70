// The lane: roads, the posts that give the scale, and what lies across the way.

import { byId, element, px, setChildren, styled, syncChildren, tinted } from "./dom.js";
import { capital } from "./names.js";
import { pack } from "./packing.js";
import { rowsOf } from "./rows.js";
import { sideRole } from "./runners.js";
import { drawTokens } from "./tokens.js";

const CARD_SIGNS = { behind: "✓", present: "!", ahead: "?" };
// In rems.
const LABEL_GAP = 0.4;
const LEAST_CARD_WIDTH_FOR_WORDS = 8;

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;
const widths = new Map();

/** The width of some text in bold, in ems. */
function emsOf(text) {
  if (!widths.has(text)) widths.set(text, ruler.measureText(text).width / 100);
  return widths.get(text);
}

const sizeOf = (target) => parseFloat(getComputedStyle(target).fontSize);

export function drawLane(chase) {
  const { lane } = chase;
  const course = byId("course");
  const { classList } = byId("lane");
  classList.toggle(
    "has-notes",
    lane.columns.some((column) => column.note),
  );
  classList.toggle("has-cards", lane.cards.length > 0);
  classList.toggle("long-pursuit", chase.period !== "Round");

  // The stylesheet gives the lane its height. Only a crowd that can't be fitted makes it taller.
  course.style.flexBasis = "";
  const rem = sizeOf(document.body);
  const spared = getComputedStyle(course).getPropertyValue("--spare-rems") * rem;
  const room = { width: course.clientWidth, height: course.clientHeight, spared, rem, emsOf };
  const packed = pack(rowsOf(chase), lane.columns.length, room);
  course.style.flexBasis = px(packed.height);
  styled(course, { pitch: px(packed.pitch), token: px(packed.em), letters: px(packed.letters) });

  const rows = stretched(packed.rows, Math.max(0, course.clientHeight - packed.height));
  drawRoads(chase, rows, packed, room);
  drawPosts(lane, packed, room);
  drawMarks(rows, packed);
  drawTokens(chase, rows, packed);
}

/** Gives each row its `top`, and an equal share of the `spare` height. */
function stretched(rows, spare) {
  let bottom = 0;
  return rows.map((row) => {
    const [top, height] = [bottom, row.height + spare / rows.length];
    bottom += height;
    return { ...row, top, height };
  });
}

const boxOf = (row) => ({ y: px(row.top), height: px(row.height) });

/** Draws a road for each row, with its name at whichever end has room for it. */
function drawRoads(chase, rows, { xOf }, { width, rem }) {
  syncChildren(
    byId("roads"),
    rows,
    () => element("div", "road"),
    (road, row) => {
      const name = [row.group, !row.anchors.length && row.side]
        .filter(Boolean)
        .join(" · ")
        .toUpperCase();
      const lines = marksOf(row).map(({ at }) => xOf(at));
      const taken = [...lines, ...row.tokens.flatMap(({ back, front }) => [back, front])];
      const [behind, ahead] = [Math.min(...taken), width - Math.max(...taken)];
      const need = (emsOf(name) + 1) * rem;
      road.classList.toggle("named-ahead", behind < need);
      setChildren(road, name && Math.max(behind, ahead) >= need && element("span", "label", name));
      tinted(styled(road, boxOf(row)), sideRole(chase, row.side));
    },
  );
}

/**
 * Draws a post for each column, with its sign. Where signs would touch, some numbers are skipped.
 * Names can't be skipped, so the stylesheet puts them on alternate lines.
 */
function drawPosts({ columns, cards }, { pitch, xOf }, { rem }) {
  const posts = byId("posts");
  const widest = Math.max(...columns.map((column) => emsOf(capital(column.label))));
  const every = Math.ceil((widest * sizeOf(posts) + LABEL_GAP * rem) / pitch);
  posts.classList.toggle(
    "cramped",
    cards.length ? pitch < LEAST_CARD_WIDTH_FOR_WORDS * rem : every > 1,
  );
  const labelled = columns
    .map((column, at) => ({ ...column, key: column.label, at }))
    .filter(({ label }) => label);
  syncChildren(
    posts,
    labelled,
    () => element("div", "post"),
    (post, { label, note, at }) => {
      const card = cards[at];
      const words = [
        element("b", "", card ? CARD_SIGNS[card.stage] : capital(label)),
        element("span", "note", card ? card.text : note),
      ];
      post.className = card ? `post card ${card.stage}` : "post";
      setChildren(
        post,
        (cards.length > 0 || note || at % every === 0) && element("div", "sign", words),
      );
      styled(post, { x: px(xOf(at)) });
    },
  );
}

const marksOf = (row) => [
  ...(row.finish === null ? [] : [{ kind: "finish", at: row.finish, text: "" }]),
  ...row.marks,
];

function drawMarks(rows, { xOf }) {
  const keyed = (row) =>
    marksOf(row).map((mark) => ({ ...mark, row, key: `${row.key} ${mark.kind}` }));
  const create = ({ kind }) => element("div", `mark ${kind}`);
  syncChildren(byId("marks"), rows.flatMap(keyed), create, (made, { row, at, text }) => {
    made.title = text;
    styled(made, { ...boxOf(row), x: px(xOf(at)) });
  });
}
