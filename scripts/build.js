// Builds dist: ES modules, the same as CommonJS in dist/cjs, and one file for a script tag.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { buildOptions, compileModules } from './build-options.js';
import { entryPoints } from './entry-points.js';

const { unpkg, version } = JSON.parse(readFileSync('package.json', 'utf8'));

async function buildModules(format, outdir) {
  await compileModules(format, outdir);
  execSync(`npx tsc -p tsconfig.build.json --outDir ${outdir}`, { stdio: 'inherit' });
}

async function buildSingleFile() {
  const licences = `${unpkg}.LICENSE.txt`;
  const modules = Object.values(entryPoints).map((file) => resolve('dist', relative('src', file)).replace(/ts$/, 'js'));
  const contents = modules.map((file) => `export * from ${JSON.stringify(file)};`);
  const { metafile } = await build({
    ...buildOptions,
    stdin: { contents: contents.join('\n'), resolveDir: '.' },
    outfile: unpkg,
    bundle: true,
    format: 'iife',
    globalName: 'baddies',
    minify: true,
    // Errors, the inspector and saves know a task by the name of its class.
    keepNames: true,
    metafile: true,
    banner: { js: `/*! baddies ${version}. The libraries within it are credited in ${basename(licences)} */` },
  });
  const folders = Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  writeFileSync(licences, [...new Set(folders)].sort().map(licenceOf).join('\n\n'));
}

/** A package's licence file. For one that ships none, such as saxes, what its manifest says. */
function licenceOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const { name, author, license } = JSON.parse(read('package.json'));
  const file = readdirSync(folder).find((each) => each.startsWith('LICENSE'));
  return `${name}\n\n${file ? read(file) : `By ${author}, under the ${license} licence.\n`}`;
}

rmSync('dist', { recursive: true, force: true });
await buildModules('esm', 'dist');
await buildModules('cjs', 'dist/cjs');
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
await buildSingleFile();
