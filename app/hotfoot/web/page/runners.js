// How runners and sides look, wherever they appear.

import { element } from "./dom.js";

const SIDE_COLOURS = 8;

export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** The party has the first colour, as on the GM's screen. */
export function sideRole(chase, name) {
  const sides = [...chase.sides].sort((one, other) => other.is_party - one.is_party);
  return `side${sides.findIndex((side) => side.name === name) % SIDE_COLOURS}`;
}

/** Whether an outcome is good or bad for the party. */
export function outcomeRole(chase, outcome) {
  const [won, lost] = chase.party_flees ? ["escaped", "caught"] : ["caught", "escaped"];
  return { [won]: "good", [lost]: "bad" }[outcome] ?? "accent";
}

/** "Guard 2" is G2, "Old Tom" is OT, and "Ash" is As. */
export function initials(name) {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name];
  const [first, second = ""] = words[0];
  const last = words[words.length - 1];
  if (words.length === 1) return capital(first) + second;
  return capital(first) + (/^\d+$/.test(last) ? last.slice(-2) : capital([...last][0]));
}

export function disc(letters) {
  return element("span", "disc", element("span", letters.length > 2 ? "tight" : "", letters));
}

export const isAiling = (runner) => runner.tags.some((tag) => tag.kind === "affliction");

/** Such as "Ash, Bo and Cy", or "Ash, Bo, Cy and 4 more". */
export function rollCall(runners, most = 4) {
  const names = runners.map((runner) => runner.name);
  if (names.length > most) names.splice(most - 1, Infinity, `${names.length - most + 1} more`);
  return new Intl.ListFormat("en-GB").format(names);
}

export function stateClasses(runner) {
  const states = { pc: runner.pc, due: runner.due, stopped: !runner.running };
  return Object.keys(states).filter((name) => states[name]).join(" ");
}
