// A world with `shooter`, bundled and cut into parts, so that the tuner can put it together in other ways without building.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { compileModules, gameBundle, toJavaScript } from './build-options.js';
import { LINKED } from './link.js';
import { declarationsOf, withNeedsFirst } from './load-order.js';
import { membersIn, withoutNumber } from './reorder.js';
import { GROUPS, SHORT, shortNames } from './short-names.js';
import { astOf, nodesIn } from './syntax-tree.js';

export const FOLDER = 'out/size/';
export const INNER = GROUPS.flat();
const [INDEX, PRESETS] = ['index.js', 'presets/index.js'].map((file) => FOLDER + file);

await compileModules('esm', FOLDER, {});
const contents = `export { Grid, World } from './${INDEX}'; export { shooter } from './${PRESETS}';`;
const options = { stdin: { contents, resolveDir: '.' }, ...gameBundle, metafile: true, write: false };
const { outputFiles, metafile } = await build({ ...options, ...shortNames });
const named = await build({ ...options, minify: false, minifySyntax: true });
const code = outputFiles[0].text;
const asts = [code, named.outputFiles[0].text].map(astOf);

/** Both bundles have their nodes in the same order, which gives the long name of each short one. */
function withLongNames(find) {
  const [short, long] = asts.map(find);
  return short.map((one, i) => ({ ...one, long: long[i] })).sort((a, b) => a.node.start - b.node.start);
}

const members = withLongNames(membersIn);
const declarations = withLongNames(({ body }) =>
  body.flatMap((node) => node.declarations ?? node).flatMap((node) => (node.id ? [{ node }] : [])),
);
/** Each use of an inner name, with that name's index. */
export const uses = withLongNames((ast) =>
  [...nodesIn(ast)].flatMap(([{ key, property, computed, shorthand }]) =>
    (key ?? property)?.type === 'Identifier' && !computed ? [{ node: key ?? property, shorthand }] : [],
  ),
)
  .map((use) => ({ ...use, index: INNER.indexOf(use.long.node.name) }))
  .filter(({ index }) => index >= 0);

/** A part is a member, or what lies between two. Each of its pieces is text, or the index of an inner name. */
export const parts = [];
/** For each module, and each statement of a linked one: its text, and the indices of its parts. */
export const blocks = new Map();
/** Lists of the parts that may change places. */
export const groups = new Map();
let from = 0;

function addPart(block, to, name) {
  const pieces = [];
  for (const { node, index, shorthand } of uses.filter(({ node }) => node.start >= from && node.start < to)) {
    pieces.push(code.slice(from, node.start), index, shorthand ? `:${node.name}` : '');
    from = node.end;
  }
  block.places.push(parts.push({ name, pieces: [...pieces, code.slice(from, to)] }) - 1);
  from = to;
}

function addBlock(key, end, isMovable) {
  const block = { text: code.slice(from, end), places: [] };
  blocks.set(key, block);
  for (const { node, long } of members.filter(({ node }) => node.start >= from && node.start < end)) {
    if (!isMovable(long)) continue;
    const group = `${key} ${long.owner} ${node.type}`;
    addPart(block, node.start);
    groups.set(group, [...(groups.get(group) ?? []), parts.length]);
    addPart(block, node.end, long.name);
  }
  addPart(block, end);
}

/** For each linked module: the key of each statement, with the keys of those that have to come before it. */
export const linked = new Map(
  Object.keys(LINKED).map((root) => {
    const keyOf = (name) => `${root} ${name}`;
    const all = [...declarationsOf(astOf(readFileSync(FOLDER + root, 'utf8')))];
    return [FOLDER + root, new Map(all.map(([name, { needs }]) => [keyOf(name), needs.map(keyOf)]))];
  }),
);
export const nameIn = (key) => key.split(' ')[1];

/** The bundle has those of the linked statements that are used, in their order. */
function addStatements(file, end) {
  const keys = [...linked.get(file).keys()];
  // The bundler's count of bytes can be a few out, and so take in the first name of the next module.
  const names = new Set(keys.map((key) => withoutNumber(nameIn(key))));
  const own = declarations.filter(
    ({ node, long }) => node.start >= from && node.start < end && names.has(withoutNumber(long.node.id.name)),
  );
  for (const [i, { long }] of own.entries()) {
    while (withoutNumber(nameIn(keys[0])) !== withoutNumber(long.node.id.name)) keys.shift();
    addBlock(keys.shift(), own[i + 1]?.node.start ?? end, ({ owner }) => owner);
  }
}

export const modules = [];
for (const [file, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0].inputs)) {
  if (bytesInOutput === 0) continue;
  if (!file.includes('presets/')) modules.push(file);
  const hoisted = membersIn(astOf(toJavaScript(file.replace(FOLDER, 'src/').replace(/js$/, 'ts'))));
  if (linked.has(file)) addStatements(file, from + bytesInOutput);
  else addBlock(file, from + bytesInOutput, ({ name }) => hoisted.some((one) => one.name === name && one.isHoisted));
}

const importsOf = new Map(
  Object.entries(metafile.inputs).map(([file, { imports }]) => [
    file,
    file === INDEX ? [] : [...new Set(imports.map(({ path }) => path))],
  ]),
);

/** The bundle as it would be with this order of imports, of statements and of members, and these short names. */
export function bytesOf(state) {
  const files = withNeedsFirst([...state.modules, PRESETS], (file) => importsOf.get(file) ?? []);
  let text = '';
  for (const key of files.flatMap((file) => state.statements[file] ?? file))
    for (const place of blocks.get(key)?.places ?? [])
      for (const piece of parts[state.places[place]].pieces)
        text += typeof piece === 'number' ? SHORT[state.ranks[piece]] : piece;
  return Buffer.from(text);
}
