import { expect, test } from 'vitest';
import { World } from 'baddies';
import { basics } from '../../../src/world/base/base.js';

// The fields of all our systems are joined by name, so a second use of a name would hide the first.
test.each(['world', 'inputs', 'agent', 'player'] as const)('no two systems give a %s field the same name', (part) => {
  const { inUse } = new World().use(basics).systems;
  const names = inUse.flatMap(({ parts }) => Object.keys(parts.savedState?.()[part] ?? {}));
  expect(names.length).toBeGreaterThan(0);
  expect(names).toEqual([...new Set(names)]);
});
