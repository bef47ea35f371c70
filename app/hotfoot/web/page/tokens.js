// The tokens on the lane, in the places that packing.js has found for them.

import { byId, element, px, setChildren, styled, syncChildren, tinted } from "./dom.js";
import { choosable } from "./me.js";
import { disc, hasTag, isStopped, sideRole } from "./runners.js";

/** The small signs on a disc's rim. It has each one that is true of all whom it stands for. */
const BADGES = [
  { sign: "★", role: "warning", isFor: (runner) => runner.hasPrize },
  { sign: "✓", role: "good", isFor: (runner) => runner.status === "escaped" },
  { sign: "✕", role: "bad", isFor: isStopped },
  { sign: "✱", role: "bad", isFor: (runner) => runner.running && hasTag(runner, "affliction") },
  { sign: "↑", role: "text", isFor: (runner) => runner.running && runner.aloft },
];

export const badgesOf = (runners) => BADGES.filter(({ isFor }) => runners.every(isFor));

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
  syncChildren(
    byId("tokens"),
    tokens,
    () => element("div", "token"),
    (made, token) => {
      const { runners, aboard, name, moved, x, y } = token;
      const body = element(
        "span",
        aboard.length ? "body carrier" : "body",
        // Between its neighbours, a passenger has room for only one badge.
        aboard.map((riders) => seat(chase, riders, badgesOf(riders).slice(0, 1))),
        seat(chase, runners, badgesOf(runners)),
      );
      setChildren(made, name && choosable(element("span", "name", name), runners[0]), body);
      made.classList.toggle("name-ahead", token.isNameAhead);
      made.classList.toggle("fell-back", moved < 0);
      styled(made, {
        x: px(x + token.width / 2),
        y: px(y),
        width: px(token.width),
        badges: px(token.badgesWidth),
        trail: px(Math.abs(moved) * pitch),
      });
      // A badge juts out at the top, so each token must lie over the one above it.
      made.style.zIndex = Math.round(y);
      tinted(made, sideRole(chase, runners[0].side));
    },
  );
}

/** A disc with its badges. */
function seat(chase, runners, badges) {
  return element(
    "span",
    "seat",
    choosable(tinted(disc(runners), sideRole(chase, runners[0].side)), runners[0]),
    element(
      "span",
      "badges",
      badges.map(({ sign, role }) => tinted(element("b", "", sign), role)),
    ),
  );
}
