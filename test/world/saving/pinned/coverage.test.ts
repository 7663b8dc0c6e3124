// What the fixtures do not hold, they do not protect.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KINDS_BY_VERSION, kindsOf, tasksOf } from './contents.js';
import { allFixtures, fixturesOf } from './fixtures.js';

const saves = fixturesOf(1).map(({ saved }) => saved);
const missing = (wanted, held) => wanted.filter((one) => !held.includes(one));

test('every preset of the first release plays in some fixture', () => {
  const playing = saves.flatMap(({ agents }) => agents.map(({ id }) => id.split('-')[0]));
  expect(missing(['chaser', 'coward', 'guard', 'orbiter', 'shooter', 'swarmer', 'trooper'], playing)).toEqual([]);
});

test.each(Object.entries(KINDS_BY_VERSION))(
  'every kind of state is in some fixture of version %s',
  (version, kinds) => {
    const held = fixturesOf(version).flatMap(({ saved }) => kindsOf(saved));
    expect(missing(Object.keys(kinds), held)).toEqual([]);
  },
);

// For a new task, add a game to casts.ts and run write-fixtures.ts. One that ends as it starts has to be a whole brain.
test('every built-in task is in some fixture', () => {
  const source = new URL('../../../../src/', import.meta.url);
  const labels = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.startsWith('testing'))
    .flatMap((file) => [...readFileSync(new URL(file, source), 'utf8').matchAll(/^ +static .*label = '(.+)'/gm)])
    .map(([, label]) => label);
  const held = allFixtures().flatMap(({ saved }) => tasksOf(saved).map(({ task }) => task));
  expect(labels).toContain('Strafe');
  expect(missing(labels, held)).toEqual([]);
});
