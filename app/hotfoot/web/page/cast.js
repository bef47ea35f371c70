// A card for each runner: how it is placed, and what ails or helps it.

import { byId, element, fill, styled, tinted } from "./dom.js";
import { disc, initials, isAiling, sideRole, stateClasses } from "./runners.js";

const MOST_CARDS = 14;
const TAG_ROLES = { affliction: "bad", wound: "bad", effect: "accent" };

export function drawCast(chase) {
  const present = chase.runners.filter((runner) => !runner.away);
  const notable = [...present].sort((one, other) => interest(other) - interest(one));
  const shown = new Set(notable.slice(0, MOST_CARDS));
  const left = present.length - shown.size;
  fill(
    byId("cast"),
    present.filter((runner) => shown.has(runner)).map((runner) => card(chase, runner)),
    left > 0 && element("p", "more", `and ${left} more`),
  );
}

const interest = (runner) => 4 * runner.pc + 2 * runner.due + isAiling(runner);

function card(chase, runner) {
  const hasMoved = runner.running && runner.acted && !chase.over;
  const made = element(
    "article",
    `runner ${stateClasses(runner)}`,
    disc(initials(runner.name)),
    element(
      "div",
      "facts",
      element("h2", "", runner.name, hasMoved && element("span", "moved", " ✓"), flag(runner)),
      element("p", "standing", runner.whereabouts || runner.standing),
      element("div", "tags", runner.tags.filter((each) => each.kind !== "trouble").map(tag)),
    ),
    runner.most_hp > 0 && runner.hp < runner.most_hp && health(runner),
  );
  return tinted(made, sideRole(chase, runner.side));
}

/** What the trouble is stands in the obstacles' panel, so here it is only flagged. */
function flag(runner) {
  return runner.tags.some((each) => each.kind === "trouble") && element("span", "flag", " !");
}

const tag = ({ text, kind }) => tinted(element("p", "tag", text), TAG_ROLES[kind] ?? "muted");

const health = (runner) => styled(element("i", "health"), { share: runner.hp / runner.most_hp });
