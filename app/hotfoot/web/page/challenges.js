// What is in the way, and what it asks each runner to roll.

import { byId, element, setChildren, syncChildren } from "./dom.js";
import { rollCall } from "./names.js";

const HEADINGS = { ahead: "Ahead of", complication: "Complication for" };

/**
 * What the runners face, the most pressing first. Each challenge has a `kind`, a `heading`, its
 * `text`, its `runners`, the `ways` past it if there is a choice, and all the `skills` that serve.
 */
export function challengesOf(chase) {
  if (chase.over) return [];
  const urgency = ({ runners }) =>
    2 * runners.some(({ pc }) => pc) + runners.some(({ due }) => due);
  const troubles = chase.troubles.map((each) => fromTrouble(chase, each));
  troubles.sort((one, other) => urgency(other) - urgency(one));
  return [...fromCards(chase), ...troubles].map(withWays);
}

/** Splits "Athletics, Acrobatics or Stealth" into its skills. */
const skillsIn = (tests) => tests.split(/, | or /).filter(Boolean);

function withWays(challenge) {
  if (!challenge.ways.length) return challenge;
  const ways = challenge.ways.map((way) => ({ ...way, skills: skillsIn(way.tests) }));
  return { ...challenge, ways, skills: [...new Set(ways.flatMap((way) => way.skills))] };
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

function fromTrouble(chase, { kind, text, tests, ways, runners: ids }) {
  const runners = chase.runners.filter((runner) => ids.includes(runner.id));
  const heading = `${HEADINGS[kind] || "In the way of"} ${unbroken(who(chase, runners))}`;
  return { kind, heading, text, runners, ways, skills: skillsIn(tests), size: 0 };
}

/** Keeps a series such as "1–3" on one line, with a word joiner after its dash. */
const unbroken = (names) => names.split("–").join("–\u2060");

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
  syncChildren(byId("obstacles"), challenges, () => element("article", "challenge"), drawChallenge);
}

function drawChallenge(article, { heading, text, skills, ways, filled, size }) {
  const pips = Array.from({ length: size }, (_, at) => element("i", at < filled ? "filled" : ""));
  const count = size > 0 && element("span", "pips", pips, `${filled} of ${size}`);
  setChildren(
    article,
    element("h2", "", element("span", "", heading), count),
    element("p", "words", text),
    ways.length ? element("ol", "ways", ways.map(way)) : element("p", "skills", pills(skills)),
  );
}

const pills = (skills) => skills.flatMap((skill) => [element("span", "skill", skill), " "]);

/** Makes a way's line, with the number that the GM types. Its words may be just its skills. */
function way({ number, text, tests, skills }) {
  return element(
    "li",
    "",
    element("b", "", `${number} `),
    text !== tests && element("span", "how", `${text} `),
    element("span", "skills", skills.length ? pills(skills) : element("i", "", "no roll")),
  );
}
