// Where each token goes, so that none covers another. Lengths are in pixels.
//
// A token's disc is on its column, and its name trails behind it. Those who would overlap take the
// next free level of their row. The looks are tried in turn, until the rows fit the height.

const LOOKS = [
  ...[1.4, 1.2, 1, 0.85, 0.7].map((scale) => ({ scale, named: true })),
  ...[1, 0.85, 0.7, 0.55, 0.45].map((scale) => ({ scale, named: false })),
];
// In ems of a token's own type, as lane.css draws it.
const DISC = 1.9;
const LEVEL = 2.1;
const TAIL = 1.3;
const LONGEST_NAME = 8;
const ROW_MARGIN = 0.6;
/** Of a crowd, so many levels are drawn, and the last token counts the rest. */
const MOST_LEVELS = 6;
/** Names may take this share of the lane's width. */
const NAMES_SHARE = 0.22;

/** `room` has a `width`, a `height`, the page's `em`, and `emsOf`, which measures a name. */
export function pack(rows, columns, room) {
  let packed;
  for (const look of LOOKS) {
    packed = packAs(look, rows, columns, room);
    if (packed.height <= room.height && packed.forNames <= room.width * NAMES_SHARE) break;
  }
  return packed;
}

function packAs({ scale, named }, rows, columns, room) {
  const em = room.em * scale;
  const disc = DISC * em;
  const tailOf = (runner) => (named ? Math.min(room.emsOf(runner.name), LONGEST_NAME) + TAIL : 0) * em;
  const tail = Math.max(0, ...rows.flatMap((row) => row.crowds.flat().map(({ runner }) => tailOf(runner))));

  // The first column's names need room behind it.
  const margin = Math.max(disc * 0.75, room.width / columns / 2);
  const lead = Math.max(tail + disc * 0.75, margin);
  const pitch = (room.width - lead - margin) / Math.max(1, columns - 1);
  const xOf = (at) => lead + pitch * at;
  const abreast = named ? 1 : Math.max(1, Math.floor(pitch / (LEVEL * em)));

  const packedRows = rows.map((row) => {
    const tokens = row.crowds.flatMap((crowd) => spread(crowd, xOf(crowd[0].at), abreast, LEVEL * em));
    const levels = stack(tokens, disc, (token) => (token.runner ? tailOf(token.runner) : 0));
    return { ...row, tokens, levels, height: (levels * LEVEL + ROW_MARGIN) * em };
  });
  const height = packedRows.reduce((sum, row) => sum + row.height, 0);
  return { rows: packedRows, height, level: LEVEL * em, em, named, forNames: tail, pitch, xOf };
}

/** A token for each of a crowd, side by side so far as their column is wide enough. */
function spread(crowd, x, abreast, spacing) {
  const most = MOST_LEVELS * abreast;
  const tokens = [...crowd];
  if (crowd.length > most) {
    tokens.sort((one, other) => other.runner.pc - one.runner.pc);
    tokens.splice(most - 1, Infinity, { more: crowd.length - most + 1, side: crowd[0].runner.side });
  }
  const across = Math.ceil(tokens.length / Math.ceil(tokens.length / abreast));
  return tokens.map((token, at) => ({ ...token, x: x + ((at % across) - (across - 1) / 2) * spacing }));
}

/**
 * Gives each token a `level`, counted from the middle of the row, and returns how many there are.
 * A group that touches no other is centred by itself, so a lone runner is on the road's line.
 */
function stack(tokens, disc, tailOf) {
  const backOf = (token) => token.x - disc / 2 - tailOf(token) + 1;
  const groups = [];
  for (const token of [...tokens].sort((one, other) => one.x - other.x)) {
    const group = { tokens: [token], front: token.x + disc / 2 };
    while (groups.length && groups[groups.length - 1].front > backOf(token)) {
      group.tokens.unshift(...groups.pop().tokens);
    }
    groups.push(group);
  }
  const depths = groups.map((group) => {
    const fronts = [];
    for (const token of group.tokens) {
      const free = fronts.findIndex((front) => front <= backOf(token));
      token.level = free < 0 ? fronts.length : free;
      fronts[token.level] = token.x + disc / 2;
    }
    for (const token of group.tokens) token.level -= (fronts.length - 1) / 2;
    return fronts.length;
  });
  return Math.max(1, ...depths);
}
