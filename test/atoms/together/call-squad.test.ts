import { CallSquad } from 'baddies';
import { testEnemy } from 'baddies/testing';
import { expect, test } from 'vitest';
import { idle } from '../maps.js';

/** E sees the player, and F, behind the wall, does not. */
function lookout() {
  const types = { E: { brain: () => new CallSquad() }, F: idle };
  return testEnemy(types, { map: ['F#E..P.....'], cellSize: 1, squad: 'red' });
}

const callsOf = (t) => t.eventsOf('call').map(({ time }) => time);

test('it calls again about a target that stands still only once the news is five seconds old', async () => {
  const t = lookout();
  await t.advance(8);
  const [first, second, ...rest] = callsOf(t);
  expect(second - first).toBeGreaterThan(5);
  expect(rest).toEqual([]);
});

test.each([
  ['does not call again when the target has moved a little', 2, 1],
  ['calls again when the target has moved far', 4, 2],
])('it %s', async (_, step, calls) => {
  const t = lookout();
  await t.advance(1);
  t.player.x += step;
  await t.advance(2);
  expect(callsOf(t)).toHaveLength(calls);
});

test.each([
  ['of a target that it sees', false, 'call'],
  ['nothing of a target that it lost seconds ago', true, undefined],
])('it tells a newcomer %s', async (_, hides, via) => {
  const t = lookout();
  await t.advance(1);
  t.grid.set(4, 0, hides);
  await t.advance(2);
  const newcomer = t.world.spawn(t.at('F'), idle, { squad: 'red' });
  await t.advance(2);
  expect(newcomer.contact?.via).toBe(via);
});

function twoFronts() {
  const types = { E: { brain: () => new CallSquad() }, F: idle };
  const t = testEnemy(types, { map: ['Q#F#E..P.....'], cellSize: 1, squad: 'red' });
  const [ally, other] = [t.world.agents.find(({ x }) => x < 3), t.world.addPlayer(t.at('Q'))];
  ally.tell(other, other);
  return { t, ally, other };
}

test('it does not call an ally away from another target until its news of that is five seconds old', async () => {
  const { t, ally, other } = twoFronts();
  expect(await t.until(() => ally.contact.target !== other)).toBeGreaterThan(5);
});

test('it calls an ally whose own target has gone', async () => {
  const { t, ally, other } = twoFronts();
  t.world.remove(other);
  expect(await t.until(() => ally.contact.target !== other)).toBeLessThan(1);
});
