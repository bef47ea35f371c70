// What is in the way, and the last few lines of the story.

import { byId, element, keep } from "./dom.js";

const MOST_LINES = 10;
const HEADINGS = { ahead: "Ahead of", terrain: "Underfoot for", complication: "Complication for" };

export function drawObstacles(chase) {
  // Those of whoever is to move come first, since a long list runs off the panel.
  const due = new Set(chase.runners.filter((runner) => runner.due).map((runner) => runner.id));
  const isUrgent = ({ runners }) => runners.some((id) => due.has(id));
  const troubles = [...chase.troubles].sort((one, other) => isUrgent(other) - isUrgent(one));
  const all = chase.over ? [] : [...presentCards(chase), ...troubles.map(trouble)];
  const shown = all.map((each) => ({ ...each, key: each.text }));
  const create = () => element("article", "challenge");
  keep(byId("obstacles"), shown, create, (article, { heading, text, skills, filled, size }) => {
    const pips = Array.from({ length: size }, (_, at) => element("i", at < filled ? "filled" : ""));
    const count = size > 0 && element("span", "pips", pips, ` ${filled} of ${size}`);
    article.replaceChildren(
      element("h2", "label", element("span", "", heading), count),
      element("p", "words", text),
      element("ul", "skills", skills.map((skill) => element("li", "", skill))),
    );
  });
}

function presentCards({ lane }) {
  return lane.cards.flatMap((card, at) => {
    const heading = `Obstacle ${at + 1} of ${lane.cards.length}`;
    const skills = card.approaches.map((approach) => approach.name);
    return card.stage === "present" ? [{ ...card, heading, skills }] : [];
  });
}

function trouble({ kind, names, text, tests }) {
  const heading = `${HEADINGS[kind] ?? "In the way of"} ${names}`;
  return { heading, text, skills: tests.split(/, | or /).filter(Boolean), size: 0 };
}

export function drawStory(chase) {
  const lines = chase.log.filter((line) => isWorthShowing(chase, line));
  const keyed = lines.map((line) => ({ ...line, key: `${line.round} ${line.text}` }));
  keep(byId("story"), keyed.slice(-MOST_LINES), (line) => element("li", line.kind, line.text));
}

/** An obstacle that is on show isn't told twice, and setting up is no part of the story. */
function isWorthShowing(chase, line) {
  const isSetUp = !line.round && !["note", "hook"].includes(line.kind);
  return line.kind !== "quiet" && !isSetUp && (chase.over || !line.is_live_trouble);
}
