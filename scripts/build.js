// Builds dist: one module for each source file, so a bundler drops whole files that a game does not use.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/**/*.ts'],
  outdir: 'dist',
  format: 'esm',
  target: 'es2022',
  sourcemap: true,
  sourcesContent: false,
});
execSync('npx tsc -p tsconfig.build.json', { stdio: 'inherit' });
