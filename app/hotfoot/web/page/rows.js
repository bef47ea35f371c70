// The snapshot's tracks, as the rows that the lane draws. The chase always runs to the right.
//
// A side's track is a row as it stands. Other tracks give how far everyone is from one runner, who
// then stands at the end of the row as its anchor. Distance is the same from either end, so those
// are turned about unless that makes more rows: five after one thief is one row, not five.

/** Each row has a `key`, a `side`, `anchors`, `places`, a `finish` and `marks`. */
export function rowsOf(chase) {
  const runners = new Map(chase.runners.map((runner) => [runner.id, runner]));
  const rank = (runner) => chase.sides.findIndex((side) => side.name === runner.side);
  const gaps = [];
  const sideRows = [];
  for (const track of chase.lane.tracks) {
    const places = track.places.map((crowd) => crowd.map((id) => runners.get(id)));
    const anchor = runners.get(track.runner);
    if (!anchor) sideRows.push({ ...track, key: track.side, anchors: [], places });
    else places.forEach((crowd, at) => crowd.forEach((other) => gaps.push([anchor, other, at])));
  }
  const turned = gaps.map(([anchor, other, at]) => [other, anchor, at]);
  const [asGiven, asTurned] = [gaps, turned].map((each) => anchoredRows(each, chase.lane.columns));
  const isTurned = asTurned.length <= asGiven.length;
  const anchorsLead = (isTurned ? turned : gaps).every(([one, other]) => rank(one) < rank(other));
  return {
    rows: [...sideRows, ...(isTurned ? asTurned : asGiven)],
    // Where the anchors are the ones in front, the farthest column is on the left.
    mirrored: gaps.length > 0 && !sideRows.length && anchorsLead,
  };
}

function anchoredRows(gaps, columns) {
  const rows = new Map();
  for (const [anchor, other, column] of gaps) {
    if (!rows.has(anchor)) {
      const row = { key: anchor.id, side: anchor.side, anchors: [anchor], finish: null, marks: [] };
      rows.set(anchor, { ...row, places: columns.map(() => []) });
    }
    rows.get(anchor).places[column].push(other);
  }
  return merged([...rows.values()]);
}

/** Anchors who are equally far from everyone share a row. */
function merged(rows) {
  const alike = new Map();
  for (const row of rows) {
    const key = JSON.stringify([row.side, row.places.map((crowd) => crowd.map(({ id }) => id))]);
    if (alike.has(key)) alike.get(key).anchors.push(...row.anchors);
    else alike.set(key, row);
  }
  return [...alike.values()];
}
