// The title, the goals, whose turn it is, and the round.

import { byId, element, fill, keep, tinted } from "./dom.js";
import { capital, rollCall, sideRole } from "./runners.js";

export function drawHeader(chase) {
  document.title = `${chase.title} · Hotfoot`;
  fill(byId("title"), chase.title);
  fill(byId("goals"), chase.sides.filter((side) => side.goal).map((side) => goal(chase, side)));
  keep(byId("turn"), turn(chase), ({ label, names, role }) =>
    tinted(element("p", "", element("span", "label", label), element("strong", "", names)), role),
  );
  keep(byId("round"), chase.round ? [{ key: chase.round }] : [], ({ key }) =>
    element("p", "", element("span", "label", "Round"), element("strong", "", `${key}`)),
  );
}

function goal(chase, side) {
  const item = element("li", "", element("b", "", capital(side.name)), " ", side.goal);
  return tinted(item, sideRole(chase, side.name));
}

/** A list of one, or of none when nobody is waited for. */
function turn(chase) {
  const call = (label, names, role) => [{ key: label + names, label, names, role }];
  if (chase.over) return [];
  if (!chase.round) return call("On your marks", chase.progress, "accent");
  const due = chase.runners.filter((runner) => runner.due);
  if (due.length) return call("To move", rollCall(due), sideRole(chase, due[0].side));
  const owing = chase.runners.filter((runner) => runner.owes.length);
  return owing.length ? call("To roll", rollCall(owing), "warning") : [];
}
