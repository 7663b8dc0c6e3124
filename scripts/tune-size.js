// Looks for the order of modules, statements and members, and the short names, with which a world with `shooter` is
// smallest. It goes on from tuning.js, and writes that again. Its argument is the minutes to take.
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { blocks, bytesOf, FOLDER, groups, INNER, linked, modules, nameIn, parts, uses } from './bundle-parts.js';
import { clashesAmong } from './clashes.js';
import { withNeedsFirst } from './load-order.js';
import { SHORT } from './short-names.js';
import { tuning } from './tuning.js';

const roll = (count) => Math.floor(Math.random() * count);
const pick = (list) => list[roll(list.length)];
const sizeOf = (bytes) => gzipSync(bytes, { level: 9 }).length;

/** Most changes are to one short stretch, and make it worse. That shows without compressing the rest. */
function looksWorse(next, now) {
  let [start, same] = [0, 0];
  while (start < now.length && next[start] === now[start]) start++;
  while (same < now.length - start && next[next.length - 1 - same] === now[now.length - 1 - same]) same++;
  if (now.length - same - start > 30_000) return false;
  const options = { level: 9, dictionary: now.subarray(Math.max(0, start - 32_768), start) };
  const [after, before] = [next, now].map(
    (bytes) => deflateRawSync(bytes.subarray(start, bytes.length - same + 3000), options).length,
  );
  return after > before;
}

const clashes = [...clashesAmong(INNER).values()].map((others) => [...others].map((name) => INNER.indexOf(name)));
const fits = (ranks, index, rank) => clashes[index].every((other) => ranks[other] !== rank);
const firstFit = (ranks, index) => SHORT.findIndex((_, rank) => fits(ranks, index, rank));

/** Each name keeps its short name, unless it is new or has come to clash. Those that are used most choose first. */
function untangled() {
  const counts = INNER.map((_, index) => uses.filter((use) => use.index === index).length);
  const ranks = INNER.map(() => -1);
  for (const index of [...INNER.keys()].sort((a, b) => counts[b] - counts[a])) {
    const rank = tuning.names.findIndex((group) => group.split(' ').includes(INNER[index]));
    ranks[index] = rank >= 0 && fits(ranks, index, rank) ? rank : firstFit(ranks, index);
  }
  return ranks;
}

/** It gives a name another short name, or has two groups change theirs. */
function renamed(ranks) {
  const { index } = pick(uses);
  const pair = [ranks[index], roll(1 + roll(Math.max(...ranks) + 1))];
  if (roll(4) && fits(ranks, index, pair[1])) return ranks.with(index, pair[1]);
  return roll(4) ? renamed(ranks) : ranks.map((rank) => pair[pair.indexOf(rank) ^ 1] ?? rank);
}

const movable = [...groups.values()].flatMap((group) => (group.length > 1 ? group.map((place) => [place, group]) : []));

function swapped(places) {
  const [one, group] = pick(movable);
  const other = pick(group);
  return places.with(one, places[other]).with(other, places[one]);
}

/** For each of these blocks, the others with which it has the most rare text in common. */
function likenessesAmong(keys) {
  const LENGTH = 7;
  const holders = new Map();
  for (const key of keys) {
    const text = blocks.get(key)?.text ?? '';
    for (let i = 0; i + LENGTH <= text.length; i++) {
      const run = text.slice(i, i + LENGTH);
      holders.set(run, (holders.get(run) ?? new Set()).add(key));
    }
  }
  const scores = new Map(keys.map((key) => [key, new Map()]));
  for (const set of holders.values())
    for (const one of set.size < 30 ? set : [])
      for (const other of set) scores.get(one).set(other, (scores.get(one).get(other) ?? 0) + 1 / set.size);
  const ranked = (key) => [...scores.get(key)].filter(([other]) => other !== key).sort((a, b) => b[1] - a[1]);
  return new Map(keys.map((key) => [key, ranked(key).map(([other]) => other)]));
}

/** Those that the bundle leaves out stay last, as a bundler joins declarations only if nothing lay between them. */
const usedIn = (needs) =>
  withNeedsFirst(
    [...needs.keys()].filter((key) => blocks.has(key)),
    (key) => needs.get(key),
  );
const statements = Object.fromEntries(Array.from(linked, ([file, needs]) => [file, usedIn(needs)]));
const allStatements = Object.values(statements).flat();
const likenesses = new Map([modules, ...Object.values(statements)].flatMap((keys) => [...likenessesAmong(keys)]));

/** It moves a few blocks: a short way, or to beside one that is like the first of them. */
function moved(keys) {
  const rest = [...keys];
  const from = roll(rest.length);
  const run = rest.splice(from, 1 + roll(1 + roll(1 + roll(1 + roll(40)))));
  const like = rest.indexOf(likenesses.get(pick(run))[roll(1 + roll(12))]);
  const to = like >= 0 && roll(4) ? like + roll(2) : Math.max(0, from + roll(13) - 6);
  return rest.toSpliced(to, 0, ...(roll(3) ? run : run.reverse()));
}

function changed(state) {
  const kind = roll(30);
  if (kind < 2) return { ...state, ranks: renamed(state.ranks) };
  if (kind < 10) return { ...state, places: swapped(state.places) };
  if (kind < 11) return { ...state, modules: moved(state.modules) };
  const key = pick(allStatements);
  const [file, needs] = [...linked].find(([, own]) => own.has(key));
  const order = withNeedsFirst(moved(state.statements[file]), (one) => needs.get(one));
  return { ...state, statements: { ...state.statements, [file]: order } };
}

let best = { modules, statements, ranks: untangled(), places: [...parts.keys()] };
let bytes = bytesOf(best);
const first = sizeOf(bytes);
let least = first;
for (const end = Date.now() + 60_000 * Number(process.argv[2] ?? 5); Date.now() < end;) {
  const next = changed(best);
  const tried = bytesOf(next);
  const size = tried.equals(bytes) || looksWorse(tried, bytes) ? Infinity : sizeOf(tried);
  if (size <= least) [best, bytes, least] = [next, tried, size];
}

const namesAt = (rank) => INNER.filter((_, index) => best.ranks[index] === rank).sort();
const membersOf = (group) => group.map((place) => parts[best.places[place]].name);
const tuned = {
  names: SHORT.slice(0, Math.max(...best.ranks) + 1).map((_, rank) => namesAt(rank).join(' ')),
  modules: best.modules.map((file) => file.replace(FOLDER, '')),
  statements: Object.fromEntries(
    Object.entries(best.statements).map(([file, keys]) => [
      file.replace(FOLDER, ''),
      [...new Set([...keys, ...linked.get(file).keys()])].map(nameIn).join(' '),
    ]),
  ),
  members: [...groups.values()]
    .flatMap((group) => (group.length > 1 ? membersOf(group).join(' ') : []))
    .sort((a, b) => (a < b ? -1 : 1)),
};
const [header] = readFileSync('scripts/tuning.js', 'utf8').split('{');
writeFileSync('scripts/tuning.js', `${header}${JSON.stringify(tuned, null, 2)};\n`);
console.log(`About ${least} bytes, which is ${first - least} fewer.`);
