// The build shortens some names. `npm test -- --mode shipped` shows that the library works so; these, that nobody can tell.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { asyncScheduler, Subject, Subscriber } from 'rxjs';
import { expect, test } from 'vitest';
import { shipped } from '../scripts/build-options.js';
import { clashesAmong } from '../scripts/clashes.js';
import { GROUPS, INTERNAL_NAMES, shortNames } from '../scripts/short-names.js';
import { allFixtures } from './world/saving/pinned/fixtures.js';
import { openGame } from './world/saving/pinned/host.js';

const textOf = (folder, ending = '.ts') =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('\n');
const source = textOf('src');
const found = (text, pattern) => new Set(Array.from(text.matchAll(pattern), ([, name]) => name));
const among = (names, set) => names.filter((name) => set.has(name));

test('none is a word of the public API', () => {
  // A string such as 'any-frame-rate', or an entry point's path, is one name, and the build cannot touch it.
  // Nor is the name of a parameter ever shortened.
  const report = readFileSync('api/report.txt', 'utf8').replace(/['/]\w+(-\w+)+|(?<=\(|, )\w+\??:/g, '');
  expect(among(INTERNAL_NAMES, found(report, /(\w+)/g))).toEqual([]);
});

test("none is an engine's member that an adapter uses", () => {
  const types = ['phaser/types', 'excalibur/build/esm'].map((folder) => textOf(`node_modules/${folder}`, '.d.ts'));
  const members = found(types.join('\n'), /^ +(?:\w+ )*(\w+)\??[(:<]/gm);
  // The adapters' own objects are reached through `this`, `super` or a private field.
  const used = found(textOf('src/hosts'), /(?<!this|super|#\w+)[!?]?\.(\w+)/g);
  expect([used.has('setPosition'), members.has('setPosition')]).toEqual([true, true]);
  expect(among(among(INTERNAL_NAMES, used), members)).toEqual([]);
});

test("none is a member of RxJS's streams or schedulers", () => {
  const members = new Set();
  for (let object of [new Subject(), new Subscriber(), asyncScheduler])
    for (; object; object = Object.getPrototypeOf(object))
      for (const name of Object.getOwnPropertyNames(object)) members.add(name);
  expect(members).toContain('lift');
  expect(among(INTERNAL_NAMES, members)).toEqual([]);
});

test("a string that is marked as a key is shortened with it, and the language's own methods are not", async () => {
  const { runner, values } = shortNames.mangleCache;
  expect(await shipped(resolve('src/world/agent.ts'))).toContain(`"${runner}"`);
  expect(await shipped(resolve('src/world/actors/table.ts'))).toContain(`this.${values} =`);
  expect(await shipped(resolve('src/systems/senses/clues.ts'))).toContain('["values"]()');
});

test('none is in a save, old or new', async () => {
  const saves = [];
  for (const fixture of allFixtures()) {
    const { world, play } = await openGame(fixture);
    await play(5);
    saves.push(fixture.saved, world.save());
  }
  const words = found(JSON.stringify(saves), /"(\w+)"/g);
  expect(words).toContain('alarmAt');
  expect(among(INTERNAL_NAMES, words)).toEqual([]);
});

test('those that share a short name are never on one object; if they are, run `npm run tune -- 0`', () => {
  const clashes = clashesAmong(GROUPS.flat());
  // The first two are members of one class, and `savedState` is optional.
  expect([clashes.get('population').has('motors'), clashes.get('savedState').has('rowAt')]).toEqual([true, true]);
  const tangled = GROUPS.flatMap((group) => group.flatMap((name) => among(group, clashes.get(name))));
  expect(tangled).toEqual([]);
});

test('each is in use, and its short name is not a name in the source', () => {
  const words = found(source, /(\w+)/g);
  const short = Object.values(shortNames.mangleCache);
  expect(INTERNAL_NAMES.filter((name) => !words.has(name))).toEqual([]);
  expect(new Set(short.filter(Boolean)).size).toBe(
    GROUPS.filter((group) => group.length > 0).length + INTERNAL_NAMES.length - GROUPS.flat().length,
  );
  const code = source.replace(/\/\*[^]*?\*\/|\/\/.*|'.*?'/g, '');
  expect(among(short, found(code, /[\w)\]!?]\.(\w+)/g))).toEqual([]);
});
