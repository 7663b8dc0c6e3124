// What the fixtures do not hold, they do not protect.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as baddies from 'baddies';
import * as presets from 'baddies/presets';
import { ALL_KINDS, kindsOf, tasksOf } from './contents.js';
import { fixturesOf } from './fixtures.js';

/** The tasks and presets added since the last release. The next release's fixtures take them in, and empty this. */
const UNRELEASED = [];

const saves = fixturesOf(1).map(({ saved }) => saved);
const missing = (wanted, held) => wanted.filter((one) => !held.includes(one) && !UNRELEASED.includes(one));

/** The labels of the exported tasks, and of the inner ones, which only the source shows. */
function builtInLabels() {
  const exported = Object.values(baddies).filter((value) => value.prototype instanceof baddies.Task);
  const folder = new URL('../../../../src/', import.meta.url);
  const declared = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [...readFileSync(new URL(file, folder), 'utf8').matchAll(/^ +static .*label = '(.+)'/gm)]);
  return [...new Set([...exported.map(({ label }) => label), ...declared.map(([, label]) => label)])];
}

test('every built-in task is live in some fixture', () => {
  const labels = builtInLabels();
  const live = saves.flatMap(tasksOf).map(({ task }) => task);
  expect(labels).toEqual(expect.arrayContaining(['Wait', 'TokenIs']));
  expect(missing(labels, live)).toEqual([]);
});

test('every preset plays in some fixture', () => {
  const playing = saves.flatMap(({ agents }) => agents.map(({ id }) => id.split('-')[0]));
  expect(missing(Object.keys(presets), playing)).toEqual([]);
});

test('every kind of state is in some fixture', () => {
  expect(missing(ALL_KINDS, saves.flatMap(kindsOf))).toEqual([]);
});
