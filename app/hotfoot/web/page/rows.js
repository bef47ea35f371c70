// The snapshot's tracks, as the rows that the lane draws. The chase always runs to the right.

/** Each row is a track, with a `key` and with `crowds`: the tokens that are in one place. */
export function rowsOf(chase) {
  const runners = new Map(chase.runners.map((runner) => [runner.id, runner]));
  const bearerOf = (runner) => (runner.carrier ? bearerOf(runners.get(runner.carrier)) : runner);
  return chase.lane.tracks.map((track) => {
    const tokens = new Map(
      track.spots.map((spot) => [spot.runner, { ...spot, runner: runners.get(spot.runner), riders: [] }]),
    );
    const crowds = new Map();
    for (const token of tokens.values()) {
      const bearer = tokens.get(bearerOf(token.runner).id) ?? token;
      if (bearer !== token) bearer.riders.push(token.runner);
      else crowds.set(token.at, [...(crowds.get(token.at) ?? []), token]);
    }
    const key = [track.side, track.group, track.anchors[0]].join(" ");
    return { ...track, key, crowds: [...crowds.values()] };
  });
}
