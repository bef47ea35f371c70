// The lines under the lane: what non-players have just done, the prize, the goals and the scale.

import { byId, element, setChildren, syncChildren, tinted } from "./dom.js";
import { fitList } from "./fit.js";
import { capital } from "./names.js";
import { sideRole } from "./runners.js";

export function drawFooter(chase) {
  syncChildren(byId("deeds"), freshDeeds(chase), ({ text, side }) =>
    tinted(element("p", "deed", text), sideRole(chase, side)),
  );
  fitList(byId("deeds"));
  setChildren(byId("prize"), chase.prize && prize(chase));
  setChildren(
    byId("goals"),
    chase.sides.filter((side) => side.goal).map((side) => goal(chase, side)),
  );
  setChildren(byId("caption"), chase.lane.caption);
}

/**
 * The moves that non-players have used, the newest first. The story soon scrolls past one, so it
 * stays here until its user has had another turn.
 */
function freshDeeds(chase) {
  const deeds = chase.log.flatMap(({ kind, who, round, text }) => {
    const user = chase.runners.find(({ name }) => name === who[0]);
    if (kind !== "deed" || !round || !user || user.pc || namesTheHolder(chase, text)) return [];
    const isFresh = round === chase.round || (round === chase.round - 1 && !user.acted);
    return isFresh ? [{ key: `${round} ${text}`, text, side: user.side }] : [];
  });
  return chase.over ? [] : deeds.reverse();
}

/** Whether a line only says who has the prize, as the prize's own line does. */
const namesTheHolder = ({ prize }, text) =>
  prize && text.toLowerCase().endsWith(` has ${prize.name.toLowerCase()}.`);

function prize({ prize, runners }) {
  const holder = runners.find(({ hasPrize }) => hasPrize);
  const whose = holder ? `with ${holder.short}` : prize.whose;
  return [element("b", "", `★ ${capital(prize.name)}`), " ", whose];
}

function goal(chase, side) {
  const item = element("li", "", element("b", "", capital(side.name)), " ", side.goal);
  return tinted(item, sideRole(chase, side.name));
}
