import { dirname } from 'node:path';
import { defineConfig } from 'vitest/config';
import { shipped } from './scripts/build-options.js';
import { nodeEntryPoints } from './scripts/entry-points.js';

const SOURCE = dirname(nodeEntryPoints.baddies);

/** For `npm test -- --mode shipped`, which tests the library as the build rewrites it. */
const asShipped = {
  name: 'shipped',
  enforce: 'pre',
  apply: (_, { mode }) => mode === 'shipped',
  load: (id) => (id.startsWith(SOURCE) ? shipped(id) : undefined),
};

export default defineConfig({
  plugins: [asShipped],
  resolve: {
    alias: Object.entries(nodeEntryPoints).map(([name, file]) => ({
      find: new RegExp(`^${name}$`),
      replacement: file,
    })),
  },
  test: {
    include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
    exclude: ['test/browser/**', 'examples/colyseus/test/**', '**/node_modules/**'],
    testTimeout: 60_000,
    // The library keeps no game state in modules, so files can share a worker.
    isolate: false,
  },
});
