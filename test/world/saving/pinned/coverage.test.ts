// What the fixtures do not hold, they do not protect.
import { expect, test } from 'vitest';
import { ALL_KINDS, kindsOf } from './contents.js';
import { fixturesOf } from './fixtures.js';

const saves = fixturesOf(1).map(({ saved }) => saved);
const missing = (wanted, held) => wanted.filter((one) => !held.includes(one));

test('every preset of the first release plays in some fixture', () => {
  const playing = saves.flatMap(({ agents }) => agents.map(({ id }) => id.split('-')[0]));
  expect(missing(['chaser', 'coward', 'guard', 'orbiter', 'shooter', 'swarmer', 'trooper'], playing)).toEqual([]);
});

test('every kind of state is in some fixture', () => {
  expect(missing(ALL_KINDS, saves.flatMap(kindsOf))).toEqual([]);
});
