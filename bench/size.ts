// What a game downloads: minified and gzipped, without RxJS. It needs no peers, so the tests use it too.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { compileModules, gameBundle } from '../scripts/build-options.js';
import { table } from './report.js';

export interface Bundle {
  readonly text: string;
  /** In bytes. */
  readonly minified: number;
  readonly gzipped: number;
  /** The packages that it imports. */
  readonly packages: readonly string[];
  /** The source files that have code in it, from the project's root. */
  readonly files: readonly string[];
}

/** What a game imports, and the bytes past which the tests refuse to let it grow. */
export const BUDGETS = {
  scheduler: {
    ceiling: 7_500,
    source: `export { Parallel, Race, Scheduler, Script, Wait } from 'baddies';`,
  },
  'world with shooter': {
    ceiling: 90_000,
    source: `export { Grid, World } from 'baddies'; export { shooter } from 'baddies/presets';`,
  },
};

const FOLDER = 'out/size';
const ENTRIES = ['presets', 'projectiles', 'encounters', 'side-view', 'debug', 'testing'];
const aliasOf = (name: string): [string, string] => [`baddies/${name}`, `./${FOLDER}/${name}/index.js`];
let built: Promise<unknown> | undefined;

/**
 * Bundles a module as a game's build would, from the modules that the package ships. The working directory must be the
 * project's root.
 */
export async function bundle(source: string): Promise<Bundle> {
  await (built ??= compileModules('esm', FOLDER));
  const { outputFiles, metafile } = await build({
    stdin: { contents: source, resolveDir: process.cwd() },
    alias: { baddies: `./${FOLDER}/index.js`, ...Object.fromEntries(ENTRIES.map(aliasOf)) },
    ...gameBundle,
    metafile: true,
    write: false,
  });
  const { contents, text } = outputFiles[0]!;
  const { imports, inputs } = Object.values(metafile.outputs)[0]!;
  return {
    text,
    minified: contents.length,
    gzipped: gzipSync(contents, { level: 9 }).length,
    packages: [...new Set(imports.map(({ path }) => path))],
    files: Object.keys(inputs)
      .filter((file) => inputs[file]!.bytesInOutput > 0)
      .map((file) => file.replace(FOLDER, 'src').replace(/js$/, 'ts')),
  };
}

export async function benchSize(): Promise<void> {
  const { source: world } = BUDGETS['world with shooter'];
  const sources = [
    ...Object.entries(BUDGETS).map(([name, { source }]) => [name, source] as const),
    ['and projectiles', `${world} export { projectiles } from 'baddies/projectiles';`],
    ['and Wave', `${world} export { Wave } from 'baddies/encounters';`],
    ['and sideView', `${world} export { sideView } from 'baddies/side-view';`],
  ];
  const sizes = await Promise.all(sources.map(async ([name, source]) => ({ name, ...(await bundle(source)) })));
  table([['bytes', 'minified', 'gzipped'], ...sizes.map((size) => [size.name, `${size.minified}`, `${size.gzipped}`])]);
}
