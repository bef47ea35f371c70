// The player's own character, chosen with one tap: where it stands, and what is asked of it.
//
// The choice stays in this browser, by name, so it lasts from one chase to the next.

import { challengesOf } from "./challenges.js";
import { byId, element, setChildren, tinted } from "./dom.js";
import { listed, rollCall } from "./names.js";
import { disc, sideRole, tags } from "./runners.js";

const STORED_AS = "character";
const TO_BE_ROLLED_NOW = ["owed", "complication"];

let chosen = null;
let redraw;

/** Uses the browser's storage. If that is refused, the choice lasts until the page closes. */
function withStorage(use) {
  try {
    return use();
  } catch (refusal) {
    return null;
  }
}

/** Takes up the choice that was made on an earlier visit. `onChange` is told of each new one. */
export function resumeChoice(onChange) {
  chosen = withStorage(() => localStorage.getItem(STORED_AS));
  redraw = onChange;
}

function choose(name) {
  chosen = name;
  withStorage(() => localStorage.setItem(STORED_AS, name));
  redraw();
}

const isMe = (runner) => runner.pc && runner.name === chosen;

/** Marks an element if it shows the chosen character. Until there is one, a tap on it chooses. */
export function choosable(target, runner) {
  target.classList.toggle("mine", isMe(runner));
  target.onclick = () => runner.pc && byId("me").matches(".choosing") && choose(runner.name);
  return target;
}

export function drawMe(chase) {
  const players = chase.runners.filter((runner) => runner.pc);
  const me = players.find(isMe);
  const bar = byId("me");
  bar.hidden = !players.length;
  if (!me) {
    bar.className = "choosing";
    const buttons = players.map((runner) => choosable(element("button", "", runner.short), runner));
    setChildren(tinted(bar, "side0"), element("span", "label", "Who are you?"), buttons);
    return;
  }
  const { call, detail, role } = callFor(chase, me);
  const change = element("button", "change", "Change");
  change.onclick = () => choose("");
  bar.className = call ? "called" : "";
  setChildren(
    tinted(bar, role || sideRole(chase, me.side)),
    disc([me]),
    element(
      "div",
      "facts",
      element("p", "call", element("strong", "", call || me.name), " ", detail),
      element(
        "p",
        "state",
        element("span", "", me.whereabouts || me.standing),
        tags(me),
        whoIsNearest(chase, me),
      ),
    ),
    change,
  );
}

/** The bar's `call`, its `detail` and its colour's `role`. It has none if nothing is asked. */
function callFor(chase, me) {
  // A driver takes the vehicle's turns and makes its rolls.
  const played = chase.runners.filter((runner) => runner === me || runner.driver === me.id);
  const isDue = played.some(({ due }) => due);
  const mine = challengesOf(chase).filter(
    ({ runners, skills }) => skills.length && runners.some((runner) => played.includes(runner)),
  );
  const owed = mine.find(({ kind }) => TO_BE_ROLLED_NOW.includes(kind));
  const call = isDue ? `Your turn, ${me.short}!` : `You owe a roll, ${me.short}.`;
  const skillsOf = (challenge) => listed(challenge.skills, "or");
  if (owed) {
    const detail = `${owed.ways.length ? "Choose a way:" : "Roll"} ${skillsOf(owed)}.`;
    return { call, detail, role: "warning" };
  }
  return isDue ? { call, detail: mine.length > 0 && `In your way: ${skillsOf(mine[0])}.` } : {};
}

function whoIsNearest(chase, me) {
  const nearest = me.running && !chase.over ? nearestOpponents(chase, me) : [];
  const words = `Nearest: ${rollCall(nearest, "short", 1)}`;
  return nearest.length > 0 && element("span", "nearest", words);
}

/**
 * The opponents who are nearest. A track with anchors measures from them, so its places can be
 * compared only with each other. All other tracks measure along the same ground.
 */
function nearestOpponents({ lane, runners }, me) {
  const onTheGround = lane.tracks
    .filter((track) => !track.anchors.length)
    .flatMap((track) => track.spots);
  const anchored = lane.tracks.filter((track) => track.anchors.length).map((track) => track.spots);
  const gaps = new Map();
  for (const spots of [onTheGround, ...anchored]) {
    const mine = spots.find((spot) => spot.runner === me.id);
    if (mine) spots.forEach((spot) => gaps.set(spot.runner, Math.abs(spot.at - mine.at)));
  }
  const opponents = runners.filter(
    (each) => each.running && each.side !== me.side && gaps.has(each.id),
  );
  const least = Math.min(...opponents.map((each) => gaps.get(each.id)));
  return opponents.filter((each) => gaps.get(each.id) === least);
}
