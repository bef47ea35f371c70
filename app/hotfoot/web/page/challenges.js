// What is in the way, and what it asks each runner to roll.

import { byId, element, fill, keep } from "./dom.js";
import { rollCall } from "./names.js";

const HEADINGS = { ahead: "Ahead of", terrain: "Underfoot for", complication: "Complication for" };

/** Each has a `kind`, a `heading`, its `text`, its `runners` and its `skills`. The pressing come first. */
export function challengesOf(chase) {
  if (chase.over) return [];
  const urgency = ({ runners }) =>
    2 * runners.some(({ pc }) => pc) + runners.some(({ due }) => due);
  const troubles = chase.troubles.map((each) => fromTrouble(chase, each));
  return [...fromCards(chase), ...troubles.sort((one, other) => urgency(other) - urgency(one))];
}

function fromCards({ lane, runners, sides }) {
  const party = runners.filter((runner) =>
    sides.some((side) => side.is_party && side.name === runner.side),
  );
  return lane.cards.flatMap((card, at) => {
    const heading = `Obstacle ${at + 1} of ${lane.cards.length}`;
    const skills = card.approaches.map((approach) => approach.name);
    return card.stage === "present"
      ? [{ ...card, kind: "card", heading, skills, runners: party }]
      : [];
  });
}

function fromTrouble(chase, { kind, text, tests, runners: ids }) {
  const runners = chase.runners.filter((runner) => ids.includes(runner.id));
  const heading = `${HEADINGS[kind] || "In the way of"} ${who(chase, runners)}`;
  return { kind, heading, text, runners, skills: tests.split(/, | or /).filter(Boolean), size: 0 };
}

function who(chase, runners) {
  const running = chase.runners.filter((runner) => runner.running);
  const isAllOf = (group) =>
    group.length > 2 &&
    group.length === runners.length &&
    group.every((each) => runners.includes(each));
  if (isAllOf(running)) return "everyone";
  return isAllOf(running.filter(({ pc }) => pc)) ? "the party" : rollCall(runners, "short", 2);
}

export function drawChallenges(chase) {
  const challenges = challengesOf(chase).map((each) => ({ ...each, key: each.text }));
  const create = () => element("article", "challenge");
  keep(
    byId("obstacles"),
    challenges,
    create,
    (article, { heading, text, skills, filled, size }) => {
      const pips = Array.from({ length: size }, (_, at) =>
        element("i", at < filled ? "filled" : ""),
      );
      const count = size > 0 && element("span", "pips", pips, `${filled} of ${size}`);
      fill(
        article,
        element("h2", "", element("span", "", heading), count),
        element("p", "words", text),
        element(
          "ul",
          "skills",
          skills.map((skill) => element("li", "", skill)),
        ),
      );
    },
  );
}
