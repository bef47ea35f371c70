// What runners are called where there is little room, and how several are named together.

/** Words that do little to tell one name from another. */
const FILLER =
  /^(the|of|i+|sir|ser|dame|lady|lord|old|young|brother|sister|father|mother|captain|dr|mr|mrs|ms)\.?$/i;
// In characters.
const LONGEST_NUMBERS = 12;
const LONGEST_TOKEN_NAME = 22;

export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** The items that have the same key, as lists, in the order in which they first come. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups.values()];
}

/**
 * Adds to each runner the `stem` and `number` of its name, such as "Guard" and "2", the `letters`
 * for its token, and a `short` name. No two have the same letters, or the same short name.
 */
export function withLabels(runners) {
  const labelled = runners.map((runner) => {
    const [, stem, number] = /^(.+) (\d+)$/.exec(runner.name) || [null, runner.name, ""];
    return { ...runner, stem, number, short: runner.pc && !number ? firstName(stem) : runner.name };
  });
  for (const namesakes of groupBy(labelled, (runner) => runner.short.toLowerCase())) {
    if (namesakes.length > 1) namesakes.forEach((runner) => (runner.short = runner.name));
  }
  giveLetters(labelled);
  return labelled;
}

const firstName = (name) => name.split(/,? /).find((word) => !FILLER.test(word)) || name;

/**
 * Gives each runner the `letters` for its token. Each kind of runner starts with its shortest
 * abbreviation. Those that clash all move on to their next, so a guard and a goblin become Gu1 and
 * Go1, and a wolf and a worg Wol and Wor.
 */
function giveLetters(runners) {
  const series = (runner) => (runner.number ? " #" : "");
  const kinds = groupBy(runners, (runner) => runner.stem + series(runner)).map((members) => ({
    members,
    choices: abbreviations(members[0]),
  }));
  const clashing = () =>
    groupBy(kinds, ({ members, choices }) => choices[0].toLowerCase() + series(members[0]))
      .filter((alike) => alike.length > 1)
      .flat()
      .filter(({ choices }) => choices.length > 1);
  for (let moving = clashing(); moving.length; moving = clashing()) {
    moving.forEach(({ choices }) => choices.shift());
  }
  for (const { members, choices } of kinds) {
    members.forEach((runner) => (runner.letters = choices[0] + runner.number));
  }
  // Names may differ in nothing that an abbreviation keeps.
  for (const alike of groupBy(runners, (runner) => runner.letters.toLowerCase())) {
    if (alike.length > 1) alike.forEach((runner, at) => (runner.letters += `·${at + 1}`));
  }
}

/**
 * The ways to abbreviate a name, the best first: "Guard 2" is G, "Ash" is As, and "Sir Tom of Ely"
 * is TE. The list ends with a short one again, for names that no abbreviation tells apart.
 */
function abbreviations({ stem, number }) {
  const words = stem
    .split(/[\s-]+/)
    .filter((word, at, all) => all.length < 3 || !FILLER.test(word));
  const [first, ...others] = words
    .map((word) => word.match(/[\p{L}\p{N}]\p{M}*/gu))
    .filter(Boolean);
  if (!first) return [[...stem].slice(0, 2).join("")];
  const start = (word, length) => capital(word.slice(0, length).join(""));
  const last = others.pop();
  if (!last) {
    const pair = start(first, 2);
    return [
      ...(number ? [start(first, 1)] : []),
      pair,
      ...first.slice(2).map((letter) => pair + letter),
      pair,
    ];
  }
  const initials = start(first, 1) + start(last, 1);
  return [
    initials,
    start(first, 2) + start(last, 1),
    start(first, 2) + start(last, 2),
    ...first.slice(2).map((letter) => start(first, 1) + letter + start(last, 2)),
    ...last.slice(2).map((letter) => initials + letter),
    initials,
  ];
}

/** Splits runners into unbroken series, such as Guard 1 to 3. Any other runner stands alone. */
function inSeries(runners) {
  const all = [];
  const byNumber = (kind) => [...kind].sort((one, other) => one.number - other.number);
  for (const runner of groupBy(runners, ({ stem }) => stem).flatMap(byNumber)) {
    const series = all[all.length - 1] || [];
    const last = series[series.length - 1];
    const follows =
      last && last.number && last.stem === runner.stem && runner.number - last.number === 1;
    if (follows && !runner.pc) series.push(runner);
    else all.push([runner]);
  }
  return all;
}

/** "Guard 1–3" for a series, with `label` as "name", or "G1–3" with "letters". */
function seriesName(series, label) {
  return series[0][label] + (series.length > 1 ? `–${series[series.length - 1].number}` : "");
}

/** Names every player, and up to `most` other series: "Ash, Bo, Guard 1–3 and 4 more". */
export function rollCall(runners, label = "name", most = 3) {
  const players = runners.filter((runner) => runner.pc).map((runner) => runner[label]);
  const others = inSeries(runners.filter((runner) => !runner.pc));
  const rest = others.slice(most).flat();
  const names = [...players, ...others.slice(0, most).map((series) => seriesName(series, label))];
  return listed(rest.length ? [...names, `${rest.length} more`] : names);
}

/** Joins words as in "Ash, Bo and Cy". */
export function listed(words, last = "and") {
  return [words.slice(0, -1).join(", "), ...words.slice(-1)].filter(Boolean).join(` ${last} `);
}

/** The letters for one token: "G2" for a runner, "G1–3" for a series, and "G1+4" for any five. */
export function groupLetters(runners) {
  const [first, ...others] = inSeries(runners);
  return others.length ? `${first[0].letters}+${runners.length - 1}` : seriesName(first, "letters");
}

/** The name on one card, such as "Guard 1–3, 7", or "Guard 1 and 4 more". */
export function groupName(runners, label = "name", longest = Infinity) {
  const series = inSeries(runners);
  const [first] = series[0];
  const words = clipped(first.number ? first.stem : first[label], longest);
  const numbers = series.map((each) => seriesName(each, "number")).join(", ");
  const isListed =
    runners.length === 1 || (isOneKind(runners) && numbers.length <= LONGEST_NUMBERS);
  const ending = isListed ? [numbers] : [first.number, `and ${runners.length - 1} more`];
  return [words, ...ending].filter(Boolean).join(" ");
}

/**
 * The name beside a token. Several of one kind are counted, as in "Guard ×4", since the token's
 * letters say which they are. A long name is cut short, but never its number.
 */
export function tokenName(runners, label) {
  return runners.length > 1 && isOneKind(runners)
    ? `${clipped(runners[0].stem, LONGEST_TOKEN_NAME)} ×${runners.length}`
    : groupName(runners, label, LONGEST_TOKEN_NAME);
}

const isOneKind = (runners) =>
  runners.every(({ stem, number }) => number && stem === runners[0].stem);

function clipped(words, most) {
  const characters = [...words];
  return characters.length > most
    ? `${characters
        .slice(0, most - 1)
        .join("")
        .trim()}…`
    : words;
}
