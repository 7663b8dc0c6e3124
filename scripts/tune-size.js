// Looks for the order of modules, of their members and of short names, in which a world with `shooter` compresses best.
// It goes on from tuning.js, and writes that again. Its argument is the minutes to take.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { compileModules, gameBundle, toJavaScript } from './build-options.js';
import { membersIn } from './reorder.js';
import { RANKED, shortNames } from './short-names.js';
import { astOf, nodesIn } from './syntax-tree.js';

const FOLDER = 'out/size/';
const INDEX = `${FOLDER}index.js`;
const PRESETS = `${FOLDER}presets/index.js`;
const shorts = RANKED.map((name) => shortNames.mangleCache[name]);
const roll = (count) => Math.floor(Math.random() * count);

await compileModules('esm', FOLDER);
const stdin = {
  contents: `export { Grid, World } from './${INDEX}'; export { shooter } from './${PRESETS}';`,
  resolveDir: '.',
};
const options = { stdin, ...gameBundle, metafile: true, write: false };
const { outputFiles, metafile } = await build(options);
const named = await build({ ...options, minify: false, minifySyntax: true });
const code = outputFiles[0].text;
const names = membersIn(astOf(named.outputFiles[0].text));
const members = membersIn(astOf(code)).map(({ node }, i) => ({ ...names[i], node }));
const properties = [...nodesIn(astOf(code))]
  .filter(([node, { key, property, computed, shorthand }]) => (key ?? property) === node && !computed && !shorthand)
  .flatMap(([node]) => (node.type === 'Identifier' && shorts.includes(node.name) ? [node] : []))
  .sort((a, b) => a.start - b.start);

/** The bundle in parts, each of which is a member or what lies between two. A piece is text, or a short name's rank. */
const parts = [];
/** The indices of the parts of each module, and of those that may change places. */
const [partsOf, groups] = [new Map(), new Map()];
let from = 0;

function addPart(file, to, name) {
  const pieces = [];
  for (const node of properties.filter(({ start }) => start >= from && start < to)) {
    pieces.push(code.slice(from, node.start), shorts.indexOf(node.name));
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

function sizeOf({ modules, ranks, places }) {
  let text = '';
  for (const place of bundled(modules).flatMap((file) => partsOf.get(file)))
    for (const piece of parts[places[place]].pieces) text += typeof piece === 'number' ? shorts[ranks[piece]] : piece;
  return gzipSync(text, { level: 9 }).length;
}

const swapped = (list, a, b) => list.with(a, list[b]).with(b, list[a]);

/** It swaps two members or two names, or moves a few modules. */
function changed(state) {
  const { modules, ranks, places } = state;
  const [place, group] = movable[roll(movable.length)];
  if (roll(3)) return { ...state, places: swapped(places, place, group[roll(group.length)]) };
  if (roll(2)) return { ...state, ranks: swapped(ranks, roll(ranks.length), roll(ranks.length)) };
  const rest = [...modules];
  const moved = rest.splice(roll(rest.length), 1 + roll(1 + roll(1 + roll(30))));
  return { ...state, modules: rest.toSpliced(roll(rest.length + 1), 0, ...moved) };
}

let best = {
  modules: [...partsOf.keys()].filter((file) => !file.includes('presets/')),
  ranks: [...shorts.keys()],
  places: [...parts.keys()],
};
const first = sizeOf(best);
let least = first;
for (const end = Date.now() + 60_000 * Number(process.argv[2] ?? 5); Date.now() < end;) {
  const next = changed(best);
  const size = sizeOf(next);
  if (size <= least) [best, least] = [next, size];
}
const membersOf = (file) => partsOf.get(file).flatMap((place) => parts[best.places[place]].name ?? []);
const tuning = {
  names: RANKED.toSorted((a, b) => best.ranks[RANKED.indexOf(a)] - best.ranks[RANKED.indexOf(b)]).join(' '),
  modules: best.modules.map((file) => file.replace(FOLDER, '')),
  members: Object.fromEntries(
    [...partsOf.keys()]
      .toSorted((a, b) => (a < b ? -1 : 1))
      .flatMap((file) => (membersOf(file).length > 1 ? [[file.replace(FOLDER, ''), membersOf(file).join(' ')]] : [])),
  ),
};
const [header] = readFileSync('scripts/tuning.js', 'utf8').split('{');
writeFileSync('scripts/tuning.js', `${header}${JSON.stringify(tuning, null, 2)};\n`);
console.log(`About ${first - least} bytes fewer.`);
