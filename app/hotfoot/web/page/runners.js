// How runners and sides look, wherever they appear.

import { element, tinted } from "./dom.js";
import { groupLetters } from "./names.js";

const SIDE_COLOURS = 8;
const TAG_ROLES = { affliction: "bad", wound: "bad", effect: "accent" };

/** The name of a side's colour. The party has the first, as on the GM's screen. */
export function sideRole(chase, name) {
  const sides = [...chase.sides].sort((one, other) => other.is_party - one.is_party);
  return `side${sides.findIndex((side) => side.name === name) % SIDE_COLOURS}`;
}

/** The name of an outcome's colour, which says whether it is good or bad for the party. */
export function outcomeRole(chase, outcome) {
  const [won, lost] = chase.party_flees ? ["escaped", "caught"] : ["caught", "escaped"];
  return { [won]: "good", [lost]: "bad" }[outcome] || "accent";
}

export const hasTag = (runner, kind) => runner.tags.some((tag) => tag.kind === kind);

export const isStopped = (runner) => ["caught", "out"].includes(runner.status);

/** Makes the disc with the letters of one runner, or of several. A player's is filled. */
export function disc(runners) {
  const states = {
    disc: true,
    pc: runners[0].pc,
    due: runners.some(({ due }) => due),
    stopped: runners.every(isStopped),
    pile: runners.length > 1,
  };
  return element(
    "span",
    Object.keys(states)
      .filter((name) => states[name])
      .join(" "),
    groupLetters(runners),
  );
}

/** What ails or helps a runner. Its troubles are left to the panel of obstacles. */
export function tags(runner) {
  const shown = runner.tags.filter(({ kind }) => kind !== "trouble");
  return shown.map(({ text, kind }) =>
    tinted(element("span", "tag", text), TAG_ROLES[kind] || "muted"),
  );
}
