import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { build, transformSync } from 'esbuild';
import { minify } from 'terser';
import { importPath, link, LINKED } from './link.js';
import { reorder } from './reorder.js';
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
const MEMBERS = tuning.members.join(' ').split(' ');
const compiled = new Map();

export function toJavaScript(file) {
  if (compiled.has(file)) return compiled.get(file);
  const tsconfigRaw = readFileSync('tsconfig.json', 'utf8');
  const options = { ...buildOptions, loader: 'ts', sourcefile: basename(file), sourcemap: 'inline', tsconfigRaw };
  compiled.set(file, transformSync(readFileSync(file, 'utf8'), options).code);
  return compiled.get(file);
}

/** A bundle has its modules in the order in which they are first imported. A bundler drops those that are not used. */
function inTunedOrder() {
  const modules = tuning.modules.filter((path) => existsSync(`src/${path.replace(/js$/, 'ts')}`));
  return modules.map((path, i) => `import * as module${i} from './${path}';`).join('');
}

/** A source file made smaller, with its source map. Its properties still have their long names. */
async function compacted(file) {
  const path = importPath(file, BUILT_INS).replace(/ts$/, 'js');
  const code = tighten(reorder(toJavaScript(file), MEMBERS), {
    numbersOf: (other) => numbersIn(toJavaScript(resolve(dirname(file), other.replace(/js$/, 'ts')))),
    builtIns: file !== BUILT_INS && { path, names: toJavaScript(BUILT_INS).match(/\w+\$\w+/g) },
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
  const done = await withKeysKept(code, async (text) => compressed(reuseVariables(await compressed(text))));
  return file === resolve('src/index.ts') ? inTunedOrder() + done : done;
}

/** A source file as the package ships it. */
export async function shipped(file) {
  return transformSync(await compacted(file), { ...buildOptions, ...shortNames, sourcemap: 'inline' }).code;
}

/** One module for each source file, so that entry points share their classes and a bundler can drop whole files. */
export async function compileModules(format, outdir, names = shortNames) {
  const setup = (plugin) =>
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({ contents: await compacted(path) }));
  const plugins = [{ name: 'shipped', setup }];
  const options = { ...buildOptions, ...names, entryPoints: ['src/**/*.ts'], format, outdir, plugins, metafile: true };
  const { metafile } = await build(options);
  for (const root of format === 'esm' ? Object.keys(LINKED) : [])
    await link(outdir, root, metafile.outputs, buildOptions);
}
