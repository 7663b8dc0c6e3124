import { defineConfig } from 'vitest/config';
import { entryPoints } from './scripts/entry-points.js';

export default defineConfig({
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
