// A card for each runner or squad: how it is placed, and what ails or helps it.

import { byId, element, setChildren, styled, tinted } from "./dom.js";
import { choosable } from "./me.js";
import { groupBy, groupName } from "./names.js";
import { disc, hasTag, sideRole, tags } from "./runners.js";

/** With more cards than this, the players come first, and opponents who are alike share one. */
const MOST_UNGROUPED = 8;

export function drawCast(chase) {
  const present = chase.runners.filter((runner) => !runner.away);
  const squads = groupBy(present, ({ squad, id }) => squad || id);
  const groups = squads.length > MOST_UNGROUPED ? groupedByLikeness(present) : squads;
  setChildren(
    byId("cast"),
    groups.map((runners) => card(chase, runners)),
  );
}

function groupedByLikeness(runners) {
  const interest = (runner) => 2 * (runner.pc || runner.hasPrize) + hasTag(runner, "affliction");
  const likeness = ({ pc, id, stem, side, standing, whereabouts, due, acted, tags }) =>
    pc ? id : JSON.stringify([stem, side, standing, whereabouts, due, acted, tags]);
  return groupBy(
    [...runners].sort((one, other) => interest(other) - interest(one)),
    likeness,
  );
}

function card(chase, runners) {
  const [runner] = runners;
  const hasMoved = runner.running && runner.acted && !chase.over;
  const name = element(
    "h2",
    "",
    groupName(runners),
    hasMoved && element("span", "moved", "\u00a0✓"),
    hasTag(runner, "trouble") && element("span", "flag", "\u00a0!"),
  );
  const made = element(
    "article",
    runner.due ? "runner due" : "runner",
    disc(runners),
    element(
      "div",
      "facts",
      name,
      element("span", "standing", runner.whereabouts || runner.standing),
      tags(runner),
    ),
    runner.most_hp > 0 && runner.hp < runner.most_hp && health(runner),
  );
  made.dataset.count = runners.length;
  return choosable(tinted(made, sideRole(chase, runner.side)), runner);
}

const health = (runner) => styled(element("i", "health"), { share: runner.hp / runner.most_hp });
