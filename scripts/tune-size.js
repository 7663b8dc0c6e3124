// Looks for the order of modules, and of short names, in which a world with `shooter` compresses best. It goes on from
// tuning.js, and writes that again. Its argument is the minutes to take.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { compileModules, gameBundle } from './build-options.js';
import { RANKED, shortNames } from './short-names.js';
import { astOf, nodesIn } from './syntax-tree.js';

const FOLDER = 'out/size/';
const INDEX = `${FOLDER}index.js`;
const PRESETS = `${FOLDER}presets/index.js`;
const shorts = RANKED.map((name) => shortNames.mangleCache[name]);
const roll = (count) => Math.floor(Math.random() * count);

await compileModules('esm', FOLDER);
const { outputFiles, metafile } = await build({
  stdin: {
    contents: `export { Grid, World } from './${INDEX}'; export { shooter } from './${PRESETS}';`,
    resolveDir: '.',
  },
  ...gameBundle,
  metafile: true,
  write: false,
});

/** Each module's part of the bundle: text, and in place of each short name its rank. */
function piecesByModule(code, sizes) {
  const properties = [...nodesIn(astOf(code))]
    .filter(([node, { key, property, computed, shorthand }]) => (key ?? property) === node && !computed && !shorthand)
    .flatMap(([node]) => (node.type === 'Identifier' && shorts.includes(node.name) ? [node] : []))
    .sort((a, b) => a.start - b.start);
  let from = 0;
  return new Map(
    Object.entries(sizes).flatMap(([file, { bytesInOutput }]) => {
      const [pieces, last] = [[], from + bytesInOutput];
      for (const { start, end, name } of properties.filter(({ start }) => start >= from && start < last)) {
        pieces.push(code.slice(from, start), shorts.indexOf(name));
        from = end;
      }
      pieces.push(code.slice(from, last));
      from = last;
      return bytesInOutput > 0 ? [[file, pieces]] : [];
    }),
  );
}
const pieces = piecesByModule(outputFiles[0].text, Object.values(metafile.outputs)[0].inputs);

/** The order that a bundler gives, if the entry point imports these first. */
function bundled(modules) {
  const [seen, order] = [new Set([INDEX]), []];
  const visit = (file) => {
    if (seen.has(file)) return;
    seen.add(file);
    for (const { path } of metafile.inputs[file]?.imports ?? []) visit(path);
    if (pieces.has(file)) order.push(file);
  };
  [...modules, PRESETS].forEach(visit);
  return order;
}

function sizeOf({ modules, ranks }) {
  const all = bundled(modules).flatMap((file) => pieces.get(file));
  return gzipSync(all.map((piece) => (typeof piece === 'number' ? shorts[ranks[piece]] : piece)).join(''), { level: 9 })
    .length;
}

/** It swaps two names, or moves a few modules. */
function changed({ modules, ranks }) {
  const [a, b] = [roll(ranks.length), roll(ranks.length)];
  if (roll(2)) return { modules, ranks: ranks.with(a, ranks[b]).with(b, ranks[a]) };
  const rest = [...modules];
  const moved = rest.splice(roll(rest.length), 1 + roll(1 + roll(1 + roll(30))));
  return { ranks, modules: rest.toSpliced(roll(rest.length + 1), 0, ...moved) };
}

let best = { modules: [...pieces.keys()].filter((file) => !file.includes('presets/')), ranks: shorts.map((_, i) => i) };
const first = sizeOf(best);
let least = first;
for (const end = Date.now() + 60_000 * Number(process.argv[2] ?? 5); Date.now() < end;) {
  const next = changed(best);
  const size = sizeOf(next);
  if (size <= least) [best, least] = [next, size];
}
const names = RANKED.toSorted((a, b) => best.ranks[RANKED.indexOf(a)] - best.ranks[RANKED.indexOf(b)]).join(' ');
const modules = best.modules.map((file) => file.replace(FOLDER, ''));
const [header] = readFileSync('scripts/tuning.js', 'utf8').split('{');
writeFileSync('scripts/tuning.js', `${header}${JSON.stringify({ names, modules }, null, 2)};\n`);
console.log(`About ${first - least} bytes fewer.`);
