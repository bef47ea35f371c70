// Clocks, as dials whose wedges fill.

import { byId, element, setChildren, svg, syncChildren, tinted } from "./dom.js";
import { outcomeRole } from "./runners.js";

const MOST_LARGE_DIALS = 2;

export function drawClocks(chase) {
  // The header tells the time limit, beside the round.
  const clocks = chase.clocks
    .filter((clock) => !clock.is_time)
    .map((clock) => ({ ...clock, key: `${clock.size} ${clock.name}` }));
  byId("clocks").classList.toggle("many", clocks.length > MOST_LARGE_DIALS);
  syncChildren(byId("clocks"), clocks, createClock, (figure, clock) => {
    const [dial, caption] = figure.children;
    [...dial.children].forEach((each, at) => each.classList.toggle("filled", at < clock.filled));
    const count = element("span", "count", `${clock.filled} of ${clock.size}`);
    setChildren(caption, element("b", "", clock.name), count);
    figure.classList.toggle("nearly-full", !chase.over && clock.filled === clock.size - 1);
    tinted(figure, outcomeRole(chase, clock.ends));
  });
}

function createClock({ size }) {
  const dial = svg("svg", { viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": true });
  for (let at = 0; at < size; at++) {
    const outline = `M0 0L${onRim(at / size)}A1 1 0 0 1 ${onRim((at + 1) / size)}Z`;
    dial.append(svg("path", { d: outline }));
  }
  return element("figure", "clock", dial, element("figcaption", ""));
}

/** The point that is this share of the way round, clockwise from the top. */
const onRim = (share) => `${Math.sin(2 * Math.PI * share)} ${-Math.cos(2 * Math.PI * share)}`;
