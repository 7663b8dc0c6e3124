// Runs a TypeScript program of this project on the library's source: node scripts/run.js FILE [ARGUMENTS]
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { nodeEntryPoints } from './entry-points.js';

const [file, ...rest] = process.argv.slice(2);
// Beside the program, so that it finds the same node_modules.
const outfile = join(dirname(file), 'out', `${basename(file, '.ts')}.${process.pid}.mjs`);
await build({
  entryPoints: [file],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'es2022',
  packages: 'external',
  alias: nodeEntryPoints,
  sourcemap: 'inline',
});
const flags = ['--enable-source-maps', '--expose-gc', ...process.execArgv];
const { status } = spawnSync(process.execPath, [...flags, outfile, ...rest], { stdio: 'inherit' });
rmSync(outfile);
process.exit(status ?? 1);
