import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { build, transformSync } from 'esbuild';
import { minify } from 'terser';
import { importPath, link } from './link.js';
import { reorderMembers } from './reorder.js';
import { reuseVariables } from './reuse-variables.js';
import { shortNames, withKeysKept } from './short-names.js';
import { numbersIn, tighten } from './tighten.js';
import { tuning } from './tuning.js';

/** What esbuild is given for everything that the package ships. */
export const buildOptions = {
  // The first browsers with ES2023's array methods, the newest features in use. docs/installing.md names them too.
  target: ['es2022', 'chrome110', 'firefox115', 'safari16'],
  logOverride: { 'unsupported-regexp': 'error' },
  // esbuild counts `\p{…}` as missing until a browser knows the newest scripts, but letters are all that is asked for.
  supported: { 'regexp-unicode-property-escapes': true },
  sourcemap: true,
  sourcesContent: false,
};

/** As a game would bundle the package, for measuring. */
export const gameBundle = { bundle: true, minify: true, format: 'esm', target: 'es2022', external: ['rxjs'] };

const BUILT_INS = resolve('src/core/built-ins.ts');

function remembered(make) {
  const made = new Map();
  return (file) => made.get(file) ?? made.set(file, make(file)).get(file);
}

const toJavaScript = remembered((file) => {
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  const options = { ...buildOptions, loader: 'ts', sourcefile: basename(file), sourcemap: 'inline', tsconfigRaw };
  return transformSync(readFileSync(file, 'utf8'), options).code;
});

const aliasesIn = remembered((file) => readFileSync(file, 'utf8').match(/\w+\$\w+/g));
const numbersOf = remembered((file) => numbersIn(toJavaScript(file)));

/** A source file made smaller, with its source map. Its properties still have their long names. */
const compacted = remembered((file) => {
  const path = importPath(file, BUILT_INS).replace(/ts$/, 'js');
  const code = tighten(toJavaScript(file), {
    numbersOf: (other) => numbersOf(resolve(dirname(file), other.replace(/js$/, 'ts'))),
    builtIns: file !== BUILT_INS && { path, names: aliasesIn(BUILT_INS) },
  });
  // Inlining any but the simplest functions makes a bundle larger once it is gzipped.
  const compress = { passes: 3, inline: 1, reduce_funcs: false, pure_getters: true, lhs_constants: false };
  const options = {
    module: true,
    ecma: 2022,
    mangle: false,
    compress,
    format: { preserve_annotations: true, beautify: true },
  };
  const compressed = async (text) =>
    (await minify(text, { ...options, sourceMap: { content: 'inline', url: 'inline' } })).code;
  return withKeysKept(code, async (text) => compressed(reuseVariables(await compressed(text))));
});

/** A source file as the package ships it. */
export async function shipped(file) {
  const code = reorderMembers(await compacted(file), tuning.members);
  return transformSync(code, { ...buildOptions, ...shortNames, sourcemap: 'inline' }).code;
}

/** One module for each source file, so that entry points share their classes. The tuner gives other orders and names. */
export async function compileModules(format, outdir, order = tuning, names = shortNames) {
  const setup = (plugin) =>
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: reorderMembers(await compacted(path), order.members),
    }));
  const plugins = [{ name: 'shipped', setup }];
  const options = { ...buildOptions, ...names, entryPoints: ['src/**/*.ts'], format, outdir, plugins, metafile: true };
  const { metafile } = await build(options);
  if (format === 'esm') await link(outdir, metafile.outputs, order.statements.split(' '), buildOptions);
}
