// Saves that pass their checksum and are still not sound. Version 1's was blind to some changes of type.
import { expect, test } from 'vitest';
import { hashOfJson } from '../../../src/saving/json/json-hash.js';
import { fixturesOf } from './pinned/fixtures.js';
import { openGame } from './pinned/host.js';

const fixture = fixturesOf(1).find(({ game }) => game === 'brawl');

function edited(saved, edit) {
  const { format, version, checksum: _, ...contents } = JSON.parse(JSON.stringify(saved));
  edit(contents);
  return { format, version, checksum: hashOfJson(contents, version > 1), ...contents };
}

async function expectRefusal(spoil, cause = /truncated or damaged/) {
  const { world, restore, play } = await openGame(fixture);
  const bad = spoil(world.save());
  await play(5);
  world.remove(world.agents[0]);
  await play(1);
  const [before, runs] = [world.save(), world.agents.map(({ run }) => run)];
  await expect(restore(bad)).rejects.toThrow(cause);
  expect(world.save()).toEqual(before);
  expect(runs.map(({ status }) => status)).not.toContain('cancelled');
}

test.each([
  ['[]', '{}'],
  ['false', '"false"'],
  ['true', '"true"'],
])('a store that turns %s into %s in a save of version 1', async (from, to) => {
  const text = JSON.stringify(fixture.saved);
  expect(text).toContain(from);
  await expectRefusal(() => JSON.parse(text.replaceAll(from, to)));
});

const last = (saved) => saved.agents.at(-1);

test.each([
  ['agents that are no list', (saved) => (saved.agents = {})],
  ['an agent twice', (saved) => saved.agents.push(last(saved))],
  ['a time that is text', (saved) => (saved.world.time = 'noon')],
  ['no time', (saved) => delete saved.world.time],
  ['no moments', (saved) => (last(saved).moments = [])],
  ['a moment that is cut short', (saved) => last(saved).moments[0].pop()],
  ['a claim list that is a number', (saved) => (last(saved).state.steering = 1)],
  ['a task made at no moment', (saved) => (last(saved).brain.made[0] = 999)],
  ['children that are no list', (saved) => (last(saved).brain.children = {})],
  ['a word that means nothing', (saved) => (last(saved).brain.made[1] = '~what')],
  ['a player with no body', (saved) => delete saved.players[0].state.body],
  ['a cell off the map', (saved) => saved.cells.push([999, 0, 15]), /column must be a whole number/],
  ['state of a later library', (saved) => (last(saved).state.wings = 2), /"wings".*upgrade baddies/],
])('a save of version 2 with %s', (_, edit, cause?) => expectRefusal((saved) => edited(saved, edit), cause));
