// How it ended, with confetti if the party won.

import { byId, element, fill, keep, styled, tinted } from "./dom.js";
import { outcomeRole } from "./runners.js";

const HEADLINES = {
  fleeing: { escaped: "A clean getaway!", caught: "Caught!", split: "Not everyone got away" },
  hunting: { escaped: "They got away", caught: "Got them!", split: "Some caught, some gone" },
};
const CONFETTI_ROLES = ["accent", "good", "warning", "side0", "side1", "side2"];
const CONFETTI_PIECES = 120;

export function drawEnding(chase) {
  const role = outcomeRole(chase, chase.outcome);
  const headline = HEADLINES[chase.party_flees ? "fleeing" : "hunting"][chase.outcome];
  const endings = chase.over ? [{ key: headline ?? "The chase is over" }] : [];
  const create = ({ key }) => element("div", "", element("h2", "", key), element("div", "fates"));
  keep(tinted(byId("ending"), role), endings, create, (card) =>
    fill(card.lastChild, chase.endings.map(fates)),
  );
  keep(byId("confetti"), role === "good" ? endings : [], confetti);
}

function fates({ heading, fates }) {
  return element("p", "", heading && element("b", "", `${heading} `), fates.join(" "));
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, (_, at) => {
    const [across, delay, sway] = [Math.random(), Math.random(), Math.random() - 0.5];
    const piece = styled(element("i", ""), { across, delay, sway });
    return tinted(piece, CONFETTI_ROLES[at % CONFETTI_ROLES.length]);
  });
  return element("div", "", pieces);
}
