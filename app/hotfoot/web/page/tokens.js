// The tokens on the lane, in the places that packing.js has found for them.

import { byId, element, fill, keep, px, styled, tinted } from "./dom.js";
import { choosable } from "./me.js";
import { disc, hasTag, isStopped, sideRole } from "./runners.js";

/** The small signs on a token's rim. It has each one that is true of all whom it stands for. */
const BADGES = [
  { sign: "✓", role: "good", isFor: (runner) => runner.status === "escaped" },
  { sign: "✕", role: "bad", isFor: isStopped },
  { sign: "✱", role: "bad", isFor: (runner) => runner.running && hasTag(runner, "affliction") },
];

export function drawTokens(chase, rows, { level, pitch }) {
  const tokens = rows.flatMap((row) =>
    row.tokens.map((token) => ({
      ...token,
      key: `${row.key} ${token.runners[0].id}`,
      y: row.top + row.height / 2 + token.level * level,
    })),
  );
  // Moving an element among its siblings would cut its glide short, so their order never changes.
  tokens.sort((one, other) => (one.key < other.key ? -1 : 1));
  keep(
    byId("tokens"),
    tokens,
    () => element("div", "token"),
    (made, token) => {
      const { runners, aboard, name, moved, x, y } = token;
      const tokenDisc = (group) =>
        choosable(tinted(disc(group), sideRole(chase, group[0].side)), group[0]);
      const body = element(
        "span",
        aboard.length ? "body carrier" : "body",
        aboard.map(tokenDisc),
        tokenDisc(runners),
      );
      fill(
        made,
        name && choosable(element("span", "name", name), runners[0]),
        body,
        badges(runners),
      );
      made.classList.toggle("name-ahead", token.isNameAhead);
      made.classList.toggle("fell-back", moved < 0);
      styled(made, {
        x: px(x + token.width / 2),
        y: px(y),
        width: px(token.width),
        trail: px(Math.abs(moved) * pitch),
      });
      tinted(made, sideRole(chase, runners[0].side));
    },
  );
}

function badges(runners) {
  const earned = BADGES.filter(({ isFor }) => runners.every(isFor));
  return element(
    "span",
    "badges",
    earned.map(({ sign, role }) => tinted(element("b", "", sign), role)),
  );
}
