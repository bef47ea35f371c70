// The title, whose turn it is, and the round.

import { byId, element, setChildren, syncChildren, tinted } from "./dom.js";
import { shrinkToFit } from "./fit.js";
import { rollCall } from "./names.js";
import { sideRole } from "./runners.js";

const TITLE_SIZES = [2.1, 1.7, 1.3, 1];
/** Whole names are given up only when they would be hard to read from across a room. */
const CALL_SIZES = { name: [1.7, 1.4, 1.2], short: [1.7, 1.4, 1.2, 1, 0.75] };

export function drawHeader(chase) {
  document.title = `${chase.title} · Hotfoot`;
  setChildren(byId("title"), chase.title);
  const round = chase.last_round ? `${chase.round} of ${chase.last_round}` : `${chase.round}`;
  syncChildren(byId("round"), chase.round ? [{ key: chase.period + round }] : [], () =>
    createBanner(chase.period, round),
  );
  const create = ({ label }) => createBanner(label, "");
  syncChildren(byId("turn"), awaited(chase), create, (banner, { runners, role }) => {
    const names = tinted(banner, role).lastChild;
    for (const [label, sizes] of Object.entries(CALL_SIZES)) {
      setChildren(names, rollCall(runners, label) || chase.progress);
      if (shrinkToFit(names, sizes)) break;
    }
  });
  shrinkToFit(byId("title"), TITLE_SIZES);
}

const createBanner = (label, words) =>
  element("p", "", element("span", "label", label), element("strong", "", words));

/** Whom the chase is waiting for, and for what. It is a list of one call, or of none. */
function awaited(chase) {
  const call = (label, runners, role) => [{ key: label + rollCall(runners), label, runners, role }];
  if (chase.over) return [];
  if (!chase.round) return call("On your marks", [], "accent");
  const due = chase.runners.filter((runner) => runner.due);
  if (due.length) return call("To move", due, sideRole(chase, due[0].side));
  const owing = chase.runners.filter((runner) => runner.owes.length);
  return owing.length ? call("To roll", owing, "warning") : [];
}
