// Draws each snapshot that the server sends. The page holds no rule: it only shows what it is told.

import { drawCast } from "./cast.js";
import { drawChallenges } from "./challenges.js";
import { drawClocks } from "./clocks.js";
import { followEvents } from "./connection.js";
import { byId, styled } from "./dom.js";
import { drawEnding } from "./ending.js";
import { fitList } from "./fit.js";
import { drawFooter } from "./footer.js";
import { drawHeader } from "./header.js";
import { drawLane } from "./lane.js";
import { drawMe, resumeChoice } from "./me.js";
import { withLabels } from "./names.js";
import { drawStory } from "./story.js";

// The lane is fitted to the room that the parts before it leave, and the panels to what it leaves.
const PARTS = [
  drawMe,
  drawHeader,
  drawEnding,
  drawClocks,
  drawChallenges,
  drawFooter,
  drawLane,
  drawCast,
  drawStory,
];

const root = document.documentElement;
let chase = null;

function show(snapshot) {
  chase = snapshot && { ...snapshot, runners: runnersOf(snapshot) };
  byId("waiting").hidden = Boolean(chase);
  byId("chase").hidden = !chase;
  draw();
}

/** The snapshot's runners, with their labels and with whether each `hasPrize`. */
function runnersOf({ runners, prize }) {
  const holder = prize && !prize.is_taken && prize.holder;
  return withLabels(runners).map((runner) => ({ ...runner, hasPrize: runner.id === holder }));
}

function draw() {
  if (!chase) return;
  for (const drawPart of PARTS) drawPart(chase);
  ["clocks", "obstacles", "cast"].map(byId).forEach(fitList);
}

/** Gives the stylesheets each colour as three numbers, so that they can add any opacity. */
function applyTheme(colours) {
  for (const [role, hex] of Object.entries(colours)) {
    styled(root, {
      [role]: hex
        .match(/\w\w/g)
        .map((pair) => parseInt(pair, 16))
        .join(" "),
    });
  }
  document.querySelector("meta[name=theme-color]").content = colours.background;
}

function showConnection(isUp) {
  byId("offline").hidden = isUp;
  root.classList.toggle("stale", !isUp);
}

if (new URLSearchParams(location.search).has("overlay")) root.classList.add("overlay");
else resumeChoice(draw);
addEventListener("resize", draw);
followEvents({ theme: applyTheme, chase: show }, showConnection);
