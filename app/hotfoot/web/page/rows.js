// The snapshot's tracks, as the rows that the lane draws. The chase always runs to the right.

import { groupBy } from "./names.js";

/**
 * Each row is a track, with a `key` and with `crowds`: for each place, the tokens that are in it.
 * A token has its `runners`, who are one or a squad, and the `riders` whom they carry.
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
    return { ...track, key, crowds: groupBy(inSquads([...tokens.values()]), (token) => token.at) };
  });
}

/** Makes one token of several that are in the same place. */
const merged = (tokens) => ({ ...tokens[0], runners: tokens.flatMap((token) => token.runners) });

/** Whether a token must never be merged with another. */
const standsAlone = ({ runners: [first], riders }) =>
  first.pc || first.hasPrize || riders.length > 0;

const inSquads = (tokens) =>
  groupBy(tokens, (token) => (!standsAlone(token) && token.runners[0].squad) || token).map(merged);

/**
 * Makes fewer tokens of a crowd. Opponents who are alike share one. If that leaves more than `most`,
 * the last stands for all the rest. Sides are never mixed, nor are flyers and those on the ground.
 */
export function piled(crowd, most) {
  const likeness = ({ runners: [{ stem, status, due, tags }] }) =>
    JSON.stringify([stem, status, due, tags.some(({ kind }) => kind === "affliction")]);
  const piles = groupBy(
    crowd.filter((token) => !standsAlone(token)),
    ({ runners: [{ side, aloft }] }) => `${side} ${aloft}`,
  )
    .flatMap((tokens) => {
      const alike = groupBy(tokens, likeness);
      return alike.length > most
        ? [...alike.slice(0, most - 1), alike.slice(most - 1).flat()]
        : alike;
    })
    .map(merged);
  return [...crowd.filter(standsAlone), ...piles];
}
