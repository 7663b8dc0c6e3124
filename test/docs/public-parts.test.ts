// What docs/own-atoms.md promises of the built-in atoms and of the testing kit.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const FOLDER = 'out/public-parts';

function tsc(options: string) {
  const { status, stdout } = spawnSync(`npx tsc ${options}`, { shell: true, encoding: 'utf8' });
  return { status, stdout };
}

test('the atoms and presets compile against the published types, which have no internal members', () => {
  rmSync(FOLDER, { recursive: true, force: true });
  expect(tsc(`-p tsconfig.build.json --outDir ${FOLDER}/types`)).toEqual({ status: 0, stdout: '' });

  const copy = `${FOLDER}/copy`;
  for (const part of ['atoms', 'presets']) cpSync(`src/${part}`, `${copy}/${part}`, { recursive: true });
  // The entry point is no preset. It joins each to the migration of its old saves.
  rmSync(`${copy}/presets/index.ts`);
  for (const name of ['foundation', 'index'])
    writeFileSync(`${copy}/${name}.ts`, `export * from '../types/${name}.js';`);
  const config = { extends: '../../../tsconfig.json', include: ['.'], exclude: [] };
  writeFileSync(`${copy}/tsconfig.json`, JSON.stringify(config));
  expect(tsc(`-p ${copy}`)).toEqual({ status: 0, stdout: '' });
});

test('the kit works under node:test', async () => {
  const contents = `
    import assert from 'node:assert';
    import { test } from 'node:test';
    import { rusher } from 'baddies/presets';
    import { testEnemy } from 'baddies/testing';

    test('a rusher strikes', async () => {
      const t = testEnemy(rusher(), { map: ['E....P'] });
      await t.advance(2);
      assert.equal(t.eventsOf('strike').length, 1);
    });`;
  const outfile = `${FOLDER}/kit.mjs`;
  await build({ stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', format: 'esm', outfile });
  const { status, stdout } = spawnSync(process.execPath, ['--test-reporter=tap', outfile], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('# pass 1') });
});
