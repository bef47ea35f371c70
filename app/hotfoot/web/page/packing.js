// Where each token goes, so that none covers another. Lengths are in pixels.
//
// A token's disc is on its place, and its name trails behind it, or goes ahead if the lane ends
// there. Those who would overlap take the next free level of their row. The looks are tried in
// turn, until the rows fit the height. None has type that is too small: a crowd is piled up instead.

import { groupBy, groupLetters, tokenName } from "./names.js";
import { piled } from "./rows.js";
import { badgesOf } from "./tokens.js";

/** The least size of type, in rems. It is `--small` in page.css. */
const SMALLEST = 0.75;
/**
 * The ways to draw the tokens, the best first.
 *
 * `sizes` are those of the names, in rems. `players` and `others` say which of its names a token
 * must have room for, if any. With `piles`, a place has at most so many tokens for the others.
 * A look that `borrows` may take some height from the rest of the page.
 */
const LOOKS = [
  { sizes: [1.4, 1.2, 1, 0.87], players: "name", others: "name" },
  { sizes: [1.2, 1, 0.87], players: "name", others: "name", piles: Infinity },
  { sizes: [1, 0.87], players: "short", others: "short", piles: Infinity },
  { sizes: [SMALLEST], players: "short", others: "short", piles: Infinity, borrows: true },
  { sizes: [0.87, SMALLEST], players: "short", piles: Infinity },
  { sizes: [SMALLEST], players: "short", others: "short", piles: 3, borrows: true },
  { sizes: [SMALLEST], players: "short", piles: 3, borrows: true },
  { sizes: [SMALLEST], players: "short", piles: 1, borrows: true },
  { sizes: [0.87, SMALLEST], piles: 3 },
  { sizes: [SMALLEST], piles: 1 },
].flatMap((look) => look.sizes.map((size) => ({ ...look, size })));

// In ems of a token's own type, as tokens.css draws it.
const DISC = 1.75;
const DISC_PADDING = 0.6;
const GAP = 0.25;
const NAME_PADDING = 0.9;
const ROW_MARGIN = 0.4;
const LETTERS = 0.8;
// In rems: a badge's width, and how far the first lies over its disc.
const BADGE = 0.9;
const BADGE_OVERLAP = 0.27;
/** A look is passed over if a name would take more than this share of the lane's width. */
const NAME_SHARE = 0.36;
/** A crowd may spread over this share of the way to the next, so that the two stay apart. */
const CROWD_SHARE = 0.85;
/** More discs than this behind a carrier would seem to be runners who lag. */
const MOST_SEATS = 2;

/**
 * Places every token of the rows, in the first look that fits. `room` has a `width`, a `height`, the
 * height that can be `spared` besides, the page's `rem`, and `emsOf`, which measures bold text.
 */
export function pack(rows, columns, room) {
  let packed;
  for (const look of LOOKS) {
    packed = packAs(look, rows, columns, room);
    const height = room.height + (look.borrows ? room.spared : 0);
    const isTooWide = ({ front, nameWidth }) =>
      nameWidth > 0 && (front > room.width || nameWidth > room.width * NAME_SHARE);
    if (packed.height <= height && !packed.rows.some((row) => row.tokens.some(isTooWide))) break;
  }
  packed.rows.forEach((row) => nameWhereFree(row.tokens, packed, room.width));
  return packed;
}

function packAs(look, rows, columns, room) {
  const em = look.size * room.rem;
  const { rem, emsOf } = room;
  const type = { em, rem, letters: Math.max(LETTERS * em, SMALLEST * rem), emsOf };
  const crowdsOf = rows.map((row) =>
    row.crowds.map((crowd) =>
      (look.piles ? piled(crowd, look.piles) : crowd).map((token) => measured(token, look, type)),
    ),
  );
  const all = crowdsOf.flat(2);
  const { pitch, xOf } = scale(all, columns, room.width, em);
  const span = CROWD_SHARE * pitch * Math.min(1, leastGap(all.map((token) => token.at)));

  const packedRows = rows.map((row, at) => {
    const spread = crowdsOf[at].flatMap((crowd) =>
      sideBySide(crowd, xOf(crowd[0].at), span, GAP * em),
    );
    const tokens = spread.map((token) => withExtent(token, GAP * em));
    return { ...row, tokens, height: (stack(tokens) * (DISC + GAP) + ROW_MARGIN) * em };
  });
  return {
    ...type,
    rows: packedRows,
    height: packedRows.reduce((sum, row) => sum + row.height, 0),
    level: (DISC + GAP) * em,
    pitch,
    xOf,
  };
}

/** Gives a token its words, and their widths. */
function measured(token, look, type) {
  const widthOf = (group) =>
    Math.max(
      DISC * type.em,
      type.emsOf(groupLetters(group)) * type.letters + DISC_PADDING * type.em,
    );
  const label =
    token.runners[0].pc || token.riders.some(({ pc }) => pc) ? look.players : look.others;
  // The prize's holder has a disc aboard, and so do players if they are few. The rest share one.
  const areFew = token.riders.length <= MOST_SEATS;
  const hasSeat = (rider) => rider.hasPrize || (rider.pc && areFew);
  const aboard = groupBy(token.riders, (rider) => hasSeat(rider) && rider.id);
  return {
    ...token,
    ...nameplate(token, label, type),
    aboard,
    width: widthOf(token.runners),
    badgesWidth: Math.max(0, badgesOf(token.runners).length * BADGE - BADGE_OVERLAP) * type.rem,
    ridersWidth: aboard.reduce((sum, group) => sum + widthOf(group), 0),
  };
}

function nameplate({ runners }, label, { em, emsOf }) {
  const name = label ? tokenName(runners, label) : "";
  return { name, nameWidth: name ? (emsOf(name) + NAME_PADDING) * em : 0 };
}

/**
 * Spaces the columns evenly, with room at either end for every disc and for those it carries.
 * Returns the `pitch` between columns, and `xOf`, which turns a place into pixels.
 */
function scale(tokens, columns, width, em) {
  const last = Math.max(1, columns - 1);
  const half = Math.max(width / columns / 2, (DISC / 2 + GAP) * em);
  // The margin that leaves `need` beside a token that is this share of the way to the other end.
  const margin = (need, share) =>
    share < 1 ? (need + GAP * em - share * (width - half)) / (1 - share) : 0;
  const before = Math.max(
    half,
    ...tokens.map((each) => margin(each.width / 2 + each.ridersWidth, each.at / last)),
  );
  const after = Math.max(
    half,
    ...tokens.map((each) => margin(each.width / 2 + each.badgesWidth, 1 - each.at / last)),
  );
  const pitch = (width - before - after) / last;
  return { pitch, xOf: (at) => before + pitch * at };
}

function leastGap(places) {
  const sorted = [...new Set(places)].sort((one, other) => one - other);
  return Math.min(...sorted.slice(1).map((place, at) => place - sorted[at]));
}

/** Gives each of a crowd its `x`. Bare discs stand side by side, so far as `span` is wide enough. */
function sideBySide(crowd, x, span, gap) {
  const bare = crowd.filter((token) => !token.name && !token.riders.length);
  const spacing = Math.max(...bare.map((token) => token.width + token.badgesWidth)) + gap;
  const levels = Math.ceil(bare.length / Math.max(1, Math.floor(span / spacing)));
  const across = Math.ceil(bare.length / levels);
  const offset = (token) => ((bare.indexOf(token) % across) - (across - 1) / 2) * spacing;
  return crowd.map((token) => ({ ...token, x: bare.includes(token) ? x + offset(token) : x }));
}

/** Gives a token the `back` and `front` of all that is drawn for it. */
function withExtent(token, gap, prefersAhead = false) {
  const back = token.x - token.width / 2 - token.ridersWidth;
  const front = token.x + token.width / 2 + token.badgesWidth;
  const isNameAhead = prefersAhead || back < token.nameWidth;
  return {
    ...token,
    isNameAhead,
    back: back - (isNameAhead ? 0 : token.nameWidth),
    front: front + (isNameAhead ? token.nameWidth : 0) + gap - 1,
  };
}

/**
 * Gives each token a `level`, counted from the middle of the row, and returns how many there are.
 * A group that touches no other is centred by itself, so a lone runner is on the road's line.
 */
function stack(tokens) {
  const groups = [];
  let reach = -Infinity;
  for (const token of [...tokens].sort((one, other) => one.back - other.back)) {
    if (token.back >= reach) groups.push([]);
    groups[groups.length - 1].push(token);
    reach = Math.max(reach, token.front);
  }
  const depths = groups.map((group) => {
    const placed = [];
    for (const token of tokens.filter((each) => group.includes(each))) {
      token.level = 0;
      while (placed.some((other) => touch(token, other))) token.level++;
      placed.push(token);
    }
    const deepest = Math.max(...group.map((token) => token.level));
    for (const token of group) token.level -= deepest / 2;
    return deepest + 1;
  });
  return Math.max(1, ...depths);
}

const touch = (one, other) =>
  Math.abs(one.level - other.level) < 1 && one.back < other.front && other.back < one.front;

/** A bare disc gets its name after all if that would cover nobody, behind it or else ahead. */
function nameWhereFree(tokens, type, width) {
  for (const token of tokens.filter(({ name }) => !name)) {
    const isFree = (named) =>
      named.front <= width && tokens.every((other) => other === token || !touch(named, other));
    const named = { ...token, ...nameplate(token, "short", type) };
    Object.assign(
      token,
      [false, true].map((ahead) => withExtent(named, GAP * type.em, ahead)).find(isFree),
    );
  }
}
