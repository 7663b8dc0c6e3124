// Looks for the order of statements and members, and the short names, with which a world with `shooter` is smallest. It
// goes on from tuning.js, and writes that again. Its argument is the minutes to take.
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { bundleWith, INNER, partsOf, textsOf } from './bundle-parts.js';
import { clashesAmong } from './clashes.js';
import { bondsAmong, costOfMoving } from './likeness.js';
import { GROUPS, SHORT } from './short-names.js';
import { tuning } from './tuning.js';

/** The lengths of the stretches that are worked on. */
const WIDTHS = [5000, 5000, 5000, 15_000, 15_000, 15_000, 45_000, 45_000, 45_000, 45_000, 100_000, Infinity];
/** How much the guess at a move counts beside its measure, which is partly luck. */
const TRUST = 0.25;
/** The bytes that work on a stretch may lose, so that a lucky measure does not stop the search. */
const SLACK = 1;
/** The milliseconds between two real builds. */
const ROUND = 55_000;

const roll = (count) => Math.floor(Math.random() * count);
const pick = (list) => list[roll(list.length)];
const sizeOf = (bytes) => gzipSync(bytes, { level: 9 }).length;

const clashes = [...clashesAmong(INNER).values()].map((others) => [...others].map((name) => INNER.indexOf(name)));
const fits = (ranks, index, rank) => clashes[index].every((other) => ranks[other] !== rank);
const namesOf = (ranks) =>
  SHORT.slice(0, Math.max(...ranks) + 1).map((_, rank) =>
    INNER.filter((_, index) => ranks[index] === rank)
      .sort()
      .join(' '),
  );

/** Each name keeps its short name, unless it is new or has come to clash. Then it takes the first that is free. */
function untangled() {
  const ranks = INNER.map(() => -1);
  for (const [index, name] of INNER.entries()) {
    const rank = GROUPS.findIndex((group) => group.includes(name));
    if (rank < tuning.names.length && fits(ranks, index, rank)) ranks[index] = rank;
  }
  for (const index of INNER.keys())
    if (ranks[index] < 0) ranks[index] = SHORT.findIndex((_, rank) => fits(ranks, index, rank));
  return ranks;
}

/** It gives a name another short name, or has two groups change theirs. */
function renamed({ ranks }, { uses }) {
  const index = pick(uses);
  const pair = [ranks[index], roll(1 + roll(Math.max(...ranks) + 1))];
  if (fits(ranks, index, pair[1])) return { ranks: ranks.with(index, pair[1]) };
  return !roll(20) && { ranks: ranks.map((rank) => pair[pair.indexOf(rank) ^ 1] ?? rank) };
}

/** It gives a member another place in its class. */
function withMemberMoved({ parts }) {
  const from = roll(parts.length);
  const { isMovable, statement } = parts[from];
  if (!isMovable) return undefined;
  const places = [...parts.keys()].filter((i) => parts[i].statement === statement).slice(1, -1);
  return { parts: parts.toSpliced(from, 1).toSpliced(pick(places), 0, parts[from]) };
}

/** It moves a few statements to beside one that is like them, if that promises to help and they can still load. */
function withStatementsMoved({ parts, starts }, { all, bonds, places, tried }) {
  const first = roll(starts.length - 1);
  const [from, to] = [starts[first], starts[first + (roll(3) ? 1 : 1 + roll(1 + roll(30)))]];
  const run = parts.slice(from, to).map(({ id }) => id);
  const [one, other] = [0, 1].map(() => pick(bonds[pick(run)])?.holders ?? run);
  const like = parts.indexOf(all[pick(one.length < other.length ? one : other)]);
  const at = like >= 0 && starts[starts.findLastIndex((start) => start <= like) + roll(2)];
  if (!to || !parts[at] || (at >= from && at <= to)) return undefined;

  const key = `${run[0]} ${run.at(-1)} ${parts[at].id}`;
  const guess = tried.has(key) ? Infinity : costOfMoving(run, parts[at].id, bonds, places);
  if (guess > 0) return undefined;
  tried.add(key);

  const [start, split, end] = at < from ? [at, from, to] : [from, to, at];
  const [early, late] = [parts.slice(start, split), parts.slice(split, end)];
  const passed = new Set(early.map(({ statement }) => statement.name));
  if (!late.every(({ statement }) => statement.needs?.every((name) => !passed.has(name)))) return undefined;
  return { parts: [...parts.slice(0, start), ...late, ...early, ...parts.slice(end)], guess };
}

/** Where each statement begins among these parts, and where the last ends. */
const startsOf = (parts) =>
  [...parts.keys(), parts.length].filter((i) => parts[i]?.statement !== parts[i - 1]?.statement);

/** Notes where each of these parts begins, and gives their bytes. */
function layOut(state, place, places) {
  const texts = textsOf(state.parts, state.ranks);
  for (const [i, { id }] of state.parts.entries()) [places[id], place] = [place, place + texts[i].length];
  return Buffer.from(texts.join(''));
}

/**
 * Tries changes to a stretch of about so many bytes, and keeps those that help. Only the stretch and a little of what
 * follows it are compressed, so the shorter it is, the more can be tried.
 */
function withStretchImproved(whole, width, context) {
  const { places } = context;
  const bytes = layOut(whole, 0, places);
  const placeOf = (i) => places[whole.parts[i]?.id] ?? bytes.length;
  const middle = roll(bytes.length);
  const starts = startsOf(whole.parts);
  const from = starts.findLast((i) => placeOf(i) <= middle - width / 2) ?? 0;
  const to = starts.find((i) => placeOf(i) >= middle + width / 2) ?? whole.parts.length;
  const [start, end] = [placeOf(from), placeOf(to)];
  const options = { level: 9, dictionary: bytes.subarray(Math.max(0, start - 32_768), start) };
  const after = bytes.subarray(end, end + 10_000 + width / 4);
  const measure = ({ parts, ranks }) =>
    deflateRawSync(Buffer.concat([Buffer.from(textsOf(parts, ranks).join('')), after]), options).length;

  let best = { parts: whole.parts.slice(from, to), ranks: whole.ranks };
  best.starts = startsOf(best.parts);
  let least = measure(best);
  // A name is used all over the bundle, and a member is best moved within a short stretch.
  const rare = width === Infinity ? renamed : withMemberMoved;
  for (let left = 60, turns = 0; left > 0 && turns < 5000; turns++) {
    const change = (roll(width > 20_000 ? 100 : 12) ? withStatementsMoved : rare)(best, context);
    if (!change) continue;
    left--;
    const next = { ...best, ...change };
    const size = measure(next);
    if (size + (change.guess ?? 0) * TRUST > least) continue;
    [best, least] = [{ ...next, starts: startsOf(next.parts) }, size];
    layOut(best, start, places);
  }
  return { parts: whole.parts.toSpliced(from, to - from, ...best.parts), ranks: best.ranks };
}

/** Improves one stretch after another until the time is up. All the while, variables keep their names. */
function search(parts, ranks, until) {
  const all = parts.map((part, id) => ({ ...part, id }));
  const uses = all.flatMap(({ pieces }) => pieces.filter((piece) => typeof piece === 'number'));
  const places = new Int32Array(all.length);
  const context = { all, uses, places, bonds: bondsAmong(textsOf(all, ranks)), tried: new Set() };
  let best = { parts: all, ranks };
  let least = sizeOf(layOut(best, 0, places));
  while (Date.now() < until) {
    const next = withStretchImproved(best, pick(WIDTHS), context);
    const size = sizeOf(layOut(next, 0, places));
    if (size <= least + SLACK) [best, least] = [next, size];
  }
  return best;
}

/** Statements that the bundle leaves out go last, as a bundler joins declarations only if nothing lay between them. */
function tuningOf({ parts, ranks }, names) {
  const used = parts.flatMap(({ statement }) => statement.name ?? []);
  const members = {};
  for (const { statement, member } of parts) if (member) (members[statement.className] ??= []).push(member);
  const classes = Object.keys(members).sort();
  return {
    names: namesOf(ranks),
    statements: [...new Set([...used, ...names])].join(' '),
    members: Object.fromEntries(classes.map((name) => [name, members[name].join(' ')])),
  };
}

const [header] = readFileSync('scripts/tuning.js', 'utf8').split('{');
let ranks = untangled();
let current = { ...tuning, names: namesOf(ranks) };
let least = Infinity;
const end = Date.now() + 60_000 * Number(process.argv[2] ?? 5);
// A minifier names variables by their order, so each round starts from a real build, and only such a build is believed.
for (;;) {
  const code = await bundleWith(current);
  const size = sizeOf(code);
  console.log(`${size} bytes`);
  if (size < least) writeFileSync('scripts/tuning.js', `${header}${JSON.stringify(current, null, 2)};\n`);
  least = Math.min(least, size);
  if (Date.now() >= end) break;
  const bundle = await partsOf(code, current);
  const found = search(bundle.parts, ranks, Math.min(end, Date.now() + ROUND));
  [current, ranks] = [tuningOf(found, bundle.names), found.ranks];
}
console.log(`The tuning now gives ${least} bytes.`);
