import { dirname } from 'node:path';
import { transform } from 'esbuild';
import { defineConfig } from 'vitest/config';
import { entryPoints } from './scripts/entry-points.js';
import { shortNames } from './scripts/short-names.js';

const SOURCE = dirname(entryPoints.baddies);

/** For `npm test -- --mode shipped`, which tests the library with the short names that the build gives it. */
const shorten = {
  name: 'short names',
  enforce: 'post',
  apply: (_, { mode }) => mode === 'shipped',
  transform: (code, id) => (id.startsWith(SOURCE) ? transform(code, { ...shortNames, sourcemap: true }) : undefined),
};

export default defineConfig({
  plugins: [shorten],
  resolve: {
    alias: Object.entries(entryPoints).map(([name, file]) => ({ find: new RegExp(`^${name}$`), replacement: file })),
  },
  test: {
    include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
    exclude: ['test/browser/**', 'examples/colyseus/test/**', '**/node_modules/**'],
    testTimeout: 60_000,
    // The library keeps no game state in modules, so files can share a worker.
    isolate: false,
  },
});
