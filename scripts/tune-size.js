// Looks for the order of modules and of their members, and the short names, with which a world with `shooter` is smallest.
// It goes on from tuning.js, and writes that again. Its argument is the minutes to take.
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { compileModules, gameBundle, toJavaScript } from './build-options.js';
import { clashesAmong } from './clashes.js';
import { membersIn } from './reorder.js';
import { GROUPS, SHORT, shortNames } from './short-names.js';
import { astOf, nodesIn } from './syntax-tree.js';
import { tuning } from './tuning.js';

const FOLDER = 'out/size/';
const INDEX = `${FOLDER}index.js`;
const PRESETS = `${FOLDER}presets/index.js`;
const INNER = GROUPS.flat();
const roll = (count) => Math.floor(Math.random() * count);

await compileModules('esm', FOLDER, {});
const stdin = {
  contents: `export { Grid, World } from './${INDEX}'; export { shooter } from './${PRESETS}';`,
  resolveDir: '.',
};
const options = { stdin, ...gameBundle, metafile: true, write: false };
const { outputFiles, metafile } = await build({ ...options, ...shortNames });
const named = await build({ ...options, minify: false, minifySyntax: true });
const code = outputFiles[0].text;
const [short, long] = [code, named.outputFiles[0].text].map(astOf);
const names = membersIn(long);
const members = membersIn(short).map(({ node }, i) => ({ ...names[i], node }));

/** Both bundles have their properties in the same order, which gives the long name of each short one. */
const [uses, longUses] = [short, long].map((ast) =>
  [...nodesIn(ast)].flatMap(([{ key, property, computed, shorthand }]) =>
    (key ?? property)?.type === 'Identifier' && !computed ? [{ ...(key ?? property), shorthand }] : [],
  ),
);
const properties = uses
  .map((use, i) => ({ ...use, index: INNER.indexOf(longUses[i].name) }))
  .filter(({ index }) => index >= 0)
  .sort((a, b) => a.start - b.start);

/** The bundle in parts, each of which is a member or what lies between two. A piece is text, or the index of a name. */
const parts = [];
/** The indices of the parts of each module, and of those that may change places. */
const [partsOf, groups] = [new Map(), new Map()];
let from = 0;

function addPart(file, to, name) {
  const pieces = [];
  for (const node of properties.filter(({ start }) => start >= from && start < to)) {
    pieces.push(code.slice(from, node.start), node.index);
    if (node.shorthand) pieces.push(`:${node.name}`);
    from = node.end;
  }
  partsOf.get(file).push(parts.push({ name, pieces: [...pieces, code.slice(from, to)] }) - 1);
  from = to;
}

for (const [file, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0].inputs)) {
  if (bytesInOutput === 0) continue;
  const last = from + bytesInOutput;
  const own = membersIn(astOf(toJavaScript(file.replace(FOLDER, 'src/').replace(/js$/, 'ts'))));
  partsOf.set(file, []);
  for (const { node, owner, name } of members.filter(({ node }) => node.start >= from && node.start < last)) {
    if (!own.some((member) => member.name === name && member.isHoisted)) continue;
    const key = `${file} ${owner} ${node.type}`;
    addPart(file, node.start);
    groups.set(key, [...(groups.get(key) ?? []), parts.length]);
    addPart(file, node.end, name);
  }
  addPart(file, last);
}
const movable = [...groups.values()].flatMap((group) => (group.length > 1 ? group.map((place) => [place, group]) : []));

/** The order that a bundler gives, if the entry point imports these first. */
function bundled(modules) {
  const [seen, order] = [new Set([INDEX]), []];
  const visit = (file) => {
    if (seen.has(file)) return;
    seen.add(file);
    for (const { path } of metafile.inputs[file]?.imports ?? []) visit(path);
    if (partsOf.has(file)) order.push(file);
  };
  [...modules, PRESETS].forEach(visit);
  return order;
}

function bytesOf({ modules, ranks, places }) {
  let text = '';
  for (const place of bundled(modules).flatMap((file) => partsOf.get(file)))
    for (const piece of parts[places[place]].pieces) text += typeof piece === 'number' ? SHORT[ranks[piece]] : piece;
  return Buffer.from(text);
}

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

const swapped = (list, a, b) => list.with(a, list[b]).with(b, list[a]);

const clashes = [...clashesAmong(INNER).values()].map((others) => [...others].map((name) => INNER.indexOf(name)));
const fits = (ranks, index, rank) => clashes[index].every((other) => ranks[other] !== rank);
const firstFit = (ranks, index) => SHORT.findIndex((_, rank) => fits(ranks, index, rank));

/** Each name keeps its short name, unless it is new or has come to clash. Those that are used most choose first. */
function untangled() {
  const counts = INNER.map((_, index) => properties.filter((use) => use.index === index).length);
  const ranks = INNER.map(() => -1);
  for (const index of [...INNER.keys()].sort((a, b) => counts[b] - counts[a])) {
    const rank = tuning.names.findIndex((group) => group.split(' ').includes(INNER[index]));
    ranks[index] = rank >= 0 && fits(ranks, index, rank) ? rank : firstFit(ranks, index);
  }
  return ranks;
}

/** It gives a name another short name, or has two groups change theirs. */
function renamed(ranks) {
  const { index } = properties[roll(properties.length)];
  const pair = [ranks[index], roll(1 + roll(Math.max(...ranks) + 1))];
  if (roll(4) && fits(ranks, index, pair[1])) return ranks.with(index, pair[1]);
  return roll(4) ? renamed(ranks) : ranks.map((rank) => pair[pair.indexOf(rank) ^ 1] ?? rank);
}

/** It swaps two members, changes a short name, or moves a few modules. */
function changed(state) {
  const { modules, ranks, places } = state;
  const [place, group] = movable[roll(movable.length)];
  if (roll(3) === 0) return { ...state, ranks: renamed(ranks) };
  if (roll(3)) return { ...state, places: swapped(places, place, group[roll(group.length)]) };
  const rest = [...modules];
  const moved = rest.splice(roll(rest.length), 1 + roll(1 + roll(1 + roll(30))));
  return { ...state, modules: rest.toSpliced(roll(rest.length + 1), 0, ...moved) };
}

let best = {
  modules: [...partsOf.keys()].filter((file) => !file.includes('presets/')),
  ranks: untangled(),
  places: [...parts.keys()],
};
let bytes = bytesOf(best);
const first = sizeOf(bytes);
let least = first;
for (const end = Date.now() + 60_000 * Number(process.argv[2] ?? 5); Date.now() < end;) {
  const next = changed(best);
  const tried = bytesOf(next);
  const size = looksWorse(tried, bytes) ? Infinity : sizeOf(tried);
  if (size <= least) [best, bytes, least] = [next, tried, size];
}
const membersOf = (file) => partsOf.get(file).flatMap((place) => parts[best.places[place]].name ?? []);
const tuned = {
  names: SHORT.slice(0, Math.max(...best.ranks) + 1).map((_, rank) =>
    INNER.filter((name, index) => best.ranks[index] === rank)
      .sort()
      .join(' '),
  ),
  modules: best.modules.map((file) => file.replace(FOLDER, '')),
  members: Object.fromEntries(
    [...partsOf.keys()]
      .toSorted((a, b) => (a < b ? -1 : 1))
      .flatMap((file) => (membersOf(file).length > 1 ? [[file.replace(FOLDER, ''), membersOf(file).join(' ')]] : [])),
  ),
};
const [header] = readFileSync('scripts/tuning.js', 'utf8').split('{');
writeFileSync('scripts/tuning.js', `${header}${JSON.stringify(tuned, null, 2)};\n`);
console.log(`About ${least} bytes, which is ${first - least} fewer.`);
