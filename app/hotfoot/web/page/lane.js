// The lane: roads, the posts that give the scale, what lies across the way, and the tokens.

import { byId, element, fill, keep, styled, tinted } from "./dom.js";
import { pack } from "./packing.js";
import { rowsOf } from "./rows.js";
import { capital, disc, initials, isAiling, sideRole, stateClasses } from "./runners.js";

const CARD_SIGNS = { behind: "✓", present: "!", ahead: "?" };
const MOST_RIDERS = 5;
const LABEL_GAP_EMS = 0.5;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;
const measured = new Map();

export function drawLane(chase) {
  const { lane } = chase;
  const course = byId("course");
  fill(byId("caption"), lane.caption);
  byId("lane").classList.toggle("noted", lane.columns.some((column) => column.note));
  byId("lane").classList.toggle("carded", lane.cards.length > 0);

  // The stylesheet gives the lane its height. Only a crowd that can't be fitted makes it taller.
  course.style.flexBasis = 0;
  const em = parseFloat(getComputedStyle(course).fontSize);
  const room = { width: course.clientWidth, height: course.clientHeight, em, emsOf };
  const packed = pack(rowsOf(chase), lane.columns.length, room);
  course.style.flexBasis = px(packed.height);
  styled(course, { pitch: px(packed.pitch), token: px(packed.em) });
  course.classList.toggle("named", packed.named);

  const rows = stretched(packed.rows, Math.max(0, room.height - packed.height));
  drawRoads(chase, rows, room.width);
  drawPosts(lane, packed);
  drawMarks(rows, packed);
  drawTokens(chase, rows, packed);
}

const px = (length) => `${length}px`;

function emsOf(text) {
  if (!measured.has(text)) measured.set(text, ruler.measureText(text).width / 100);
  return measured.get(text);
}

function stretched(rows, spare) {
  let bottom = 0;
  return rows.map((row) => {
    const [top, height] = [bottom, row.height + spare / rows.length];
    bottom += height;
    return { ...row, top, height };
  });
}

const across = (row) => ({ y: px(row.top), height: px(row.height) });

/** A road has its name at the left end, unless its tokens are there. */
function drawRoads(chase, rows, width) {
  keep(byId("roads"), rows, () => element("div", "road"), (road, row) => {
    const xs = row.tokens.map((token) => token.x);
    road.classList.toggle("named-ahead", Math.min(...xs) < Math.min(width / 3, width - Math.max(...xs)));
    const name = [row.group, !row.anchors.length && capital(row.side)].filter(Boolean).join(" · ");
    fill(road, name && element("span", "label", name));
    tinted(styled(road, across(row)), sideRole(chase, row.side));
  });
}

function drawPosts({ columns, cards }, { pitch, xOf }) {
  const widest = Math.max(...columns.map((column) => emsOf(column.label)));
  const labelSize = parseFloat(getComputedStyle(byId("posts")).fontSize);
  const every = cards.length ? 1 : Math.ceil(((widest + LABEL_GAP_EMS) * labelSize) / pitch);
  const posts = columns.map((column, at) => ({ ...column, key: column.label, at, card: cards[at] }));
  keep(byId("posts"), posts.filter((post) => post.label), () => element("div", "post"), (post, { label, note, at, card }) => {
    const words = card
      ? [element("b", "", CARD_SIGNS[card.stage]), element("span", "note", card.text)]
      : [element("b", "", label), note && element("span", "note", note)];
    post.className = `post ${card ? `card ${card.stage}` : ""}`;
    // Notes can't be skipped, since they tell one named distance from the next.
    fill(post, (note || at % every === 0) && element("div", "sign", words));
    styled(post, { x: px(xOf(at)) });
  });
}

function drawMarks(rows, { xOf }) {
  const marks = rows.flatMap((row) => {
    const finish = row.finish === null ? [] : [{ kind: "finish", at: row.finish, text: "" }];
    const keyed = (mark) => ({ ...mark, row, key: `${row.key} ${mark.kind}` });
    return [...finish, ...row.marks].map(keyed);
  });
  const create = ({ kind }) => element("div", `mark ${kind}`);
  keep(byId("marks"), marks, create, (made, { row, at, text }) => {
    made.title = text;
    styled(made, { ...across(row), x: px(xOf(at)) });
  });
}

function drawTokens(chase, rows, { level, pitch }) {
  const tokens = rows.flatMap((row) =>
    row.tokens.map((token) => ({
      ...token,
      key: `${row.key} ${token.runner?.id}`,
      y: row.top + row.height / 2 + token.level * level,
    })),
  );
  // Moving an element among its siblings would cut its glide short, so their order never changes.
  tokens.sort((one, other) => one.key.localeCompare(other.key));
  keep(byId("tokens"), tokens, () => element("div", "token"), (made, token) => {
    const { runner, riders, at, came_from: cameFrom, more, side, x, y } = token;
    if (runner) {
      made.className = `token ${stateClasses(runner)} ${runner.status}`;
      made.classList.toggle("ailing", isAiling(runner));
      made.classList.toggle("fell-back", cameFrom !== null && cameFrom > at);
      styled(made, { trail: px(Math.abs(at - (cameFrom ?? at)) * pitch) });
      const names = riders.length > MOST_RIDERS ? [`${riders.length} aboard`] : riders.map(({ name }) => initials(name));
      const aboard = names.map((name) => element("span", "rider", name));
      const carried = riders.length > 0 && element("span", "riders", aboard);
      fill(made, element("span", "name", runner.name), disc(initials(runner.name)), carried);
    } else {
      fill(made, disc(`+${more}`));
    }
    tinted(styled(made, { x: px(x), y: px(y) }), sideRole(chase, runner?.side ?? side));
  });
}
