// The last few lines of the story.

import { byId, element, syncChildren } from "./dom.js";

const MOST_LINES = 10;

export function drawStory(chase) {
  const lines = chase.log.filter((line) => isWorthShowing(chase, line));
  const keyed = lines.map((line) => ({ ...line, key: `${line.round} ${line.kind} ${line.text}` }));
  syncChildren(byId("story"), keyed.slice(-MOST_LINES), (line) =>
    element("li", line.kind, line.text),
  );
}

/** Leaves out quiet lines, the setting up, and any obstacle that has its own panel just now. */
function isWorthShowing(chase, line) {
  const isSetUp = !line.round && !["note", "hook"].includes(line.kind);
  return line.kind !== "quiet" && !isSetUp && (chase.over || !line.is_live_trouble);
}
