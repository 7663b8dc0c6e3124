import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { BUDGETS } from '../bench/size.js';
import { bundle } from './bundle.js';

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

test('a world with shooter brings no other preset, no hunt and no flow field', async () => {
  const { files } = await bundle(BUDGETS['world with shooter'].source);
  const whole = await bundle(`export * from 'baddies'; export * from 'baddies/presets';`);
  const others =
    /\/(chaser|coward|guard|orbiter|rusher|sniper|swarmer|trooper|turret|hunting|search-map|flow-map)\.ts$/;
  const namesIn = (list: readonly string[]) => new Set(list.flatMap((file) => others.exec(file)?.[1] ?? []));
  expect(files).toContain('src/presets/shooter.ts');
  expect(namesIn(whole.files).size).toBe(12);
  expect([...namesIn(files)]).toEqual([]);
});

test('a game that does not import bullets, encounters or the side view ships none of them', async () => {
  const rest = ['', '/presets', '/debug', '/testing'].map((entry) => `export * from 'baddies${entry}';`).join('');
  const foldersWith = async (more: string) => {
    const { files } = await bundle(rest + more);
    return [...new Set(files.flatMap((file) => /^src\/(projectiles|encounters|side-view)\//.exec(file)?.[1] ?? []))];
  };
  expect(await foldersWith('')).toEqual([]);
  for (const name of ['projectiles', 'encounters', 'side-view'])
    expect(await foldersWith(`export * from 'baddies/${name}';`)).toEqual([name]);
});

test('the code that makes a spawner’s enemies again ships with a wave, and only then', async () => {
  const { source } = BUDGETS['world with shooter'];
  const bundles = await Promise.all(
    ['', `export { Wave } from 'baddies/encounters';`].map((more) => bundle(source + more)),
  );
  expect(bundles.map(({ text }) => text.includes('cannot make it again'))).toEqual([false, true]);
});

test('the modules that ship as one bring nothing that is not asked for', async () => {
  const [task, world, grid] = await Promise.all(
    ['Task', 'World', 'Grid'].map((name) => bundle(`export { ${name} } from 'baddies';`)),
  );
  expect(task!.files.sort()).toEqual(['src/core/built-ins.ts', 'src/core/check.ts', 'src/core/task.ts']);
  expect(grid!.files.filter((file) => !/^src\/(core|terrain)\//.test(file))).toEqual([]);
  expect(world!.files.filter((file) => /^src\/(atoms|terrain\/grid\/grid\.ts)/.test(file))).toEqual([]);
});

test('linking numbers the names that clash, but none that is public', async () => {
  await bundle(BUDGETS.scheduler.source);
  const built = (await import(/* @vite-ignore */ resolve('out/size/index.js'))) as Record<string, unknown>;
  const renamed = Object.entries(built).filter(([name, value]) => typeof value === 'function' && value.name !== name);
  expect(built).toHaveProperty('World');
  expect(renamed).toEqual([]);
});
