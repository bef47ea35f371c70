// How it ended, with confetti if the party won.

import { byId, element, setChildren, styled, syncChildren, tinted } from "./dom.js";
import { shrinkToFit } from "./fit.js";

const CONFETTI_ROLES = ["accent", "good", "warning", "side0", "side1", "side2"];
const CONFETTI_PIECES = 120;

export function drawEnding(chase) {
  const { headline } = chase;
  const role = headline && headline.tone !== "mixed" ? headline.tone : "accent";
  const endings = headline ? [{ key: headline.text }] : [];
  const create = ({ key }) => element("div", "", element("h2", "", key), element("div", "fates"));
  syncChildren(tinted(byId("ending"), role), endings, create, (card) =>
    setChildren(card.lastChild, chase.endings.map(fates)),
  );
  shrinkToFit(byId("ending"));
  syncChildren(byId("confetti"), role === "good" ? endings : [], confetti);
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
