import { expect, test } from 'vitest';
import { Do, Wait } from 'baddies';
import { shooter, trooper } from 'baddies/presets';
import { testEnemy, testTask } from 'baddies/testing';

test('it puts a type on each E, or each type on its letter, in one squad', async () => {
  expect(testEnemy(shooter(), { map: ['E.E', '.E.'] }).agents).toHaveLength(3);
  const t = testEnemy({ T: trooper(), S: shooter() }, { map: ['T.S..P', 'T...x.'], cellSize: 1, squad: 'red' });
  expect(t.agents.map(({ id, x, y, squad }) => [id, x, y, squad.name])).toEqual([
    ['T0', 0.5, 0.5, 'red'],
    ['S0', 2.5, 0.5, 'red'],
    ['T1', 0.5, 1.5, 'red'],
  ]);
  expect(t.at('x')).toEqual({ x: 4.5, y: 1.5 });
  expect(await t.until(() => t.eventsOf('shot').length > 0)).toBeGreaterThanOrEqual(0.3);
});

test('advance calls back before each tick, with its length', async () => {
  const t = testEnemy(shooter(), { hz: 4 });
  const ticks = [];
  await t.advance(0.625, (dt) => ticks.push([t.world.time, dt]));
  expect(ticks).toEqual([
    [0, 0.25],
    [0.25, 0.25],
    [0.5, 0.125],
  ]);
});

test("until throws at its limit, and so does any agent's error", async () => {
  const t = testEnemy(shooter());
  await expect(t.until(() => t.agent.removed, 0.5)).rejects.toThrow(/still not true after 0.5 s: .*t.agent.removed/);
  const broken = testEnemy({ E: shooter(), B: { brain: () => new Do(() => null.x) } }, { map: ['E.B'] });
  await expect(broken.until(() => false)).rejects.toThrow(TypeError);
});

test.each([
  [() => testEnemy(shooter), 'call the preset, as in shooter()'],
  [() => testEnemy(new Wait(1)), 'to test one task, use testTask'],
  [() => testEnemy({ runSpeed: 3 }), 'must be an enemy type, which has a brain'],
  [() => testEnemy({ S: shooter() }, { map: ['E.P'] }), 'needs a map with an S'],
  [() => testEnemy(shooter(), { map: ['E.P.P'] }), 'map has 2 of P'],
  [() => testEnemy(shooter(), { world: { seed: 1 } }), 'testEnemy: world: unknown option "seed"'],
  [() => testTask(shooter()), 'to test a whole enemy, use testEnemy'],
  [() => testTask(new Wait(1), { map: ['EE'] }), 'map has 2 of E; use one, or use testEnemy'],
])('a mistake is named: %#', (make, message) => {
  expect(make).toThrow(message);
});

test('the lists of events and the places that it gives belong to the caller', async () => {
  const t = testEnemy(shooter(), { map: ['E.x.P'], legend: { x: false } });
  const none = t.eventsOf('shot');
  await t.until(() => t.eventsOf('shot').length > 0);
  const first = t.eventsOf('shot');
  await t.until(() => t.eventsOf('shot').length > 2);
  t.eventsOf('shot').pop();
  t.at('x').x = t.player.x = 0;
  expect([none.length, first.length]).toEqual([0, 1]);
  expect(t.eventsOf('shot')).toEqual(t.events.filter(({ type }) => type === 'shot'));
  expect([t.at('x').x, t.at('P').x]).toEqual([80, 144]);
});

test('it refuses to play more ticks than a test could wait for', async () => {
  const t = testTask(new Wait(1), { hz: 1000 });
  const limit = 'must be at most 10000, which is the limit of 10000000 ticks at 1000 Hz, got 10001';
  await expect(t.advance(10_001, () => expect.unreachable())).rejects.toThrow(`advance: seconds ${limit}`);
  await expect(t.until(() => true, 10_001)).rejects.toThrow(`until: limit ${limit}`);
  expect(await t.until(() => true, 10_000)).toBe(0);
});
