// The snapshot's tracks, as the rows that the lane draws. The chase always runs to the right.

import { groupBy } from "./names.js";

/**
 * Each row is a track, with a `key` and with `crowds`: for each place, the tokens that are in it.
 * A token has its `runners`, at first only one, and the `riders` whom that one carries.
 */
export function rowsOf(chase) {
  const runners = new Map(chase.runners.map((runner) => [runner.id, runner]));
  const bearerOf = (runner) => (runner.carrier ? bearerOf(runners.get(runner.carrier)) : runner);
  return chase.lane.tracks.map((track) => {
    const tokens = new Map(
      track.spots.map(({ runner, at, came_from: cameFrom }) => [
        runner,
        {
          at,
          moved: cameFrom === null ? 0 : at - cameFrom,
          runners: [runners.get(runner)],
          riders: [],
        },
      ]),
    );
    for (const [id, token] of tokens) {
      const bearer = tokens.get(bearerOf(token.runners[0]).id) || token;
      if (bearer === token) continue;
      bearer.riders.push(...token.runners);
      tokens.delete(id);
    }
    const key = [track.side, track.group, track.anchors[0]].join(" ");
    return { ...track, key, crowds: groupBy([...tokens.values()], (token) => token.at) };
  });
}

/**
 * Makes fewer tokens of a crowd. Opponents who are alike share one. If that leaves more than `most`,
 * the last stands for all the rest. A player, and whoever carries someone, always keeps their own.
 */
export function piled(crowd, most) {
  const standsAlone = ({ runners, riders }) => runners[0].pc || riders.length > 0;
  const likeness = ({ runners: [{ stem, status, due, tags }] }) =>
    JSON.stringify([stem, status, due, tags.some(({ kind }) => kind === "affliction")]);
  const piles = groupBy(
    crowd.filter((token) => !standsAlone(token)),
    ({ runners }) => runners[0].side,
  )
    .flatMap((side) => {
      const alike = groupBy(side, likeness);
      return alike.length > most
        ? [...alike.slice(0, most - 1), alike.slice(most - 1).flat()]
        : alike;
    })
    .map((pile) => ({ ...pile[0], runners: pile.flatMap((token) => token.runners) }));
  return [...crowd.filter(standsAlone), ...piles];
}
