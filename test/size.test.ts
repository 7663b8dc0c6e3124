import { expect, test } from 'vitest';
import { BUDGETS, bundle } from '../bench/size.js';

test.each(Object.entries(BUDGETS))('the %s does not grow past its ceiling, minified and gzipped', async (_, budget) => {
  expect((await bundle(budget.source)).gzipped).toBeLessThanOrEqual(budget.ceiling);
});

test('the main entry point pulls in nothing but RxJS', async () => {
  const { packages, files } = await bundle(`export * from 'baddies';`);
  expect(packages).toEqual(['rxjs']);
  expect(files).toContain('src/world/world.ts');
  expect(files.filter((file) => !/^src\/(?!levels|hosts|debug|testing|presets)/.test(file))).toEqual([]);
});

test('the scheduler brings no terrain or world with it', async () => {
  const { files } = await bundle(BUDGETS.scheduler.source);
  expect(files).toContain('src/core/scheduler.ts');
  expect(files.filter((file) => /^src\/(terrain|world)\//.test(file))).toEqual([]);
});
