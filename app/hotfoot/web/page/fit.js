// Fitting a panel to its box. Nobody can scroll a TV, and nobody across a room can read small type.

import { element, styled } from "./dom.js";

/** The sizes of type to try, in rems. Nothing on the page is smaller than the last. */
const SIZES = [1, 0.87, 0.75];

const fits = (panel) =>
  panel.scrollHeight <= panel.clientHeight + 1 && panel.scrollWidth <= panel.clientWidth + 1;

/** Gives a panel the largest type in which it fits, and returns whether there is one. */
export function shrinkToFit(panel, sizes = SIZES) {
  return sizes.some((size) => fits(styled(panel, { fit: `${size}rem` })));
}

/**
 * Fits a list that has just been drawn. If small type isn't enough, it takes its `tight` look, and
 * then its last items give way to a count of them. An item may stand for a `data-count` of things.
 */
export function fitList(panel) {
  const items = [...panel.children];
  items.forEach((item) => (item.hidden = false));
  // Each try lays the list out again, so one that is still too long is spared the larger sizes.
  if (!panel.classList.contains("tight") || fits(panel)) {
    panel.classList.remove("tight");
    if (shrinkToFit(panel)) return;
    panel.classList.add("tight");
    if (fits(panel)) return;
  }
  const { bottom } = panel.getBoundingClientRect();
  const whole = items.filter((item) => item.getBoundingClientRect().bottom <= bottom).length;
  // The first item is always shown, even if it is cut short.
  if (items.length > 1) countTheRest(panel, items, Math.max(1, Math.min(whole, items.length - 1)));
}

function countTheRest(panel, items, mostShown) {
  const more = panel.appendChild(element("p", "more"));
  for (let shown = mostShown; shown > 0; shown--) {
    const rest = items.slice(shown);
    const count = rest.reduce((sum, item) => sum + Number(item.dataset.count || 1), 0);
    rest.forEach((item) => (item.hidden = true));
    more.textContent = `and ${count} more`;
    if (fits(panel)) return;
  }
}
