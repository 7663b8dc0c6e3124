// Bundles the server and the page into out/, on the library's source.
import { copyFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { entryPoints } from '../../scripts/entry-points.js';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
const common = { absWorkingDir: process.cwd(), bundle: true, format: 'esm', target: 'es2022', alias: entryPoints };
await build({
  ...common,
  entryPoints: ['server/main.ts'],
  outfile: 'out/server.js',
  platform: 'node',
  packages: 'external',
});
await build({ ...common, entryPoints: ['page/main.ts', 'page/style.css'], outdir: 'out/page', minify: true });
copyFileSync('page/index.html', 'out/page/index.html');
