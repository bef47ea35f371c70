// Draws each snapshot that the server sends. The page holds no rule: it only shows what it is told.

import { drawCast } from "./cast.js";
import { drawClocks } from "./clocks.js";
import { follow } from "./connection.js";
import { byId, shrinkToFit, styled } from "./dom.js";
import { drawEnding } from "./ending.js";
import { drawHeader } from "./header.js";
import { drawLane } from "./lane.js";
import { drawObstacles, drawStory } from "./story.js";

const root = document.documentElement;
let chase = null;

function show(snapshot) {
  chase = snapshot;
  byId("waiting").hidden = Boolean(chase);
  byId("chase").hidden = !chase;
  if (!chase) return;
  for (const draw of [drawHeader, drawEnding, drawCast, drawObstacles, drawStory, drawClocks]) {
    draw(chase);
  }
  fitToScreen();
}

function fitToScreen() {
  if (!chase) return;
  ["ending", "cast", "obstacles", "clocks"].map(byId).forEach(shrinkToFit);
  drawLane(chase);
}

/** Each colour becomes three numbers, so that the stylesheets can give it any opacity. */
function paint(colours) {
  for (const [role, hex] of Object.entries(colours)) {
    styled(root, { [role]: hex.match(/\w\w/g).map((pair) => parseInt(pair, 16)).join(" ") });
  }
  document.querySelector("meta[name=theme-color]").content = colours.background;
}

root.classList.toggle("overlay", new URLSearchParams(location.search).has("overlay"));
addEventListener("resize", fitToScreen);
follow({ theme: paint, chase: show }, (isUp) => (byId("offline").hidden = isUp));
