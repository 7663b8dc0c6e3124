import { CallSquad, distance, FindFlank, Flee, Hide, KeepInRange, LoseShot, Orbit, Outranged } from 'baddies';
import { Reposition, Retreat, Strafe, TakeCover } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, hall, idle, open, speed, trace } from '../maps.js';

const legend = { L: { material: 'lava' }, _: { blocksWalking: true } };
const wary = { cellSize: 1, legend, traits: { movement: { costs: { lava: 30 } } } };

test('Flee runs from a given point, and from where that is now', async () => {
  const grenade = { x: 7.5, y: 12.5 };
  const t = testTask(new Flee({ from: grenade }), field);
  await t.advance(1);
  expect(t.agent.x).toBeGreaterThan(11.5);
  Object.assign(grenade, { x: t.agent.x + 2, y: t.agent.y });
  await t.advance(2);
  expect(distance(t.agent, grenade)).toBeGreaterThan(5);
});

test('KeepInRange closes at its speed', async () => {
  const t = testTask(new KeepInRange({ speed: 1 }), hall);
  await t.advance(0.5);
  expect(speed(t.agent)).toBeCloseTo(1);
});

test.each([
  ['Flee', () => new Flee(), ['..........', '..........', 'LLLLL.....', 'LLLLE.P...', 'LLLLL.....']],
  ['Strafe', () => new Strafe(), ['LLLLLLL', '.......', '.E...P.', 'LLLLLLL']],
  [
    'TakeCover',
    () => new TakeCover(),
    ['LL#......', 'LL#......', '....E...P', '.........', '.........', '..##.....', '.........'],
  ],
])('%s keeps off lava', async (_, make, map) => {
  const t = testTask(make(), { ...wary, map });
  const states = await trace(t, 3);
  expect(states.filter((at) => t.grid.materialAt(at) === 'lava')).toEqual([]);
  expect(states.some((at) => distance(at, states[0]) > 0.5)).toBe(true);
});

test.each([
  ['flees', () => new Flee()],
  ['takes cover', () => new TakeCover()],
])('a flyer %s across a pit, and a walker cannot', async (_, make) => {
  const map = ['....__.....', '..#.__E..P.', '....__.....'];
  const [flyer, walker] = [true, false].map((flies) =>
    testTask(make(), { map, legend, cellSize: 1, traits: { movement: { flies } } }),
  );
  for (const t of [flyer, walker]) await t.advance(2);
  expect([flyer.agent.x < 4, walker.agent.x < 4]).toEqual([true, false]);
});

test('TakeCover finds a crate beside it when the threat is far off', async () => {
  const map = ['..#', '', '....E', ''].map((row) => row.padEnd(45, '.'));
  const t = testTask(new TakeCover({ from: { x: 44, y: 2 } }), { map, cellSize: 1 });
  await t.advance(2);
  expect([t.result?.arrived, t.agent.x < 2]).toEqual([true, true]);
});

test('Retreat ends in a dead end', async () => {
  const t = testTask(new Retreat(), { map: ['..P..E....'], cellSize: 1, facing: Math.PI });
  await t.advance(3);
  expect([t.status, t.agent.x > 8.5]).toEqual(['completed', true]);
});

test('LoseShot tells a target out of range from a comrade in the way, and Reposition mends that', async () => {
  const far = testTask(new LoseShot(3), open);
  const [blocked, moving] = [new LoseShot(), new Reposition()].map((task) => testTask(task, open));
  for (const t of [blocked, moving]) t.world.spawn({ x: 10.5, y: 12.5 }, idle);
  for (const t of [far, blocked, moving]) await t.advance(2);
  expect([far.result, blocked.result, moving.result]).toEqual(['range', 'place', true]);
  expect(Math.abs(moving.agent.y - 12.5)).toBeGreaterThan(1);
});

test.each([
  ['E.__________.P', true],
  ['E.........__.P', false],
  ['E............P', false],
])('hit on %s, Outranged ends: %s', async (row, ends) => {
  const t = testTask(new Outranged(), { map: [row], legend, cellSize: 1 });
  await t.advance(0.5);
  expect(t.status).toBe('running');
  t.agent.hit(t.player);
  await t.advance(0.5);
  expect(t.result).toEqual(ends ? { x: 13.5, y: 0.5 } : undefined);
});

test.each([true, false])('Hide stays in cover for its time, unless it is hit there: %s', async (isHit) => {
  const t = testTask(new Hide({ x: 7.5, y: 3.5 }, { seconds: 3 }), {
    map: ['........', '..#.....', '..#.....', '...E....'],
    cellSize: 1,
  });
  await t.advance(2);
  expect(t.agent.pose).toBe('hide');
  if (isHit) t.agent.hit({ x: 0, y: 0 });
  await t.advance(3);
  expect([t.result, t.agent.pose]).toEqual([!isHit, undefined]);
});

test('Orbit with a stallTime ends in a corridor, but not in the open', async () => {
  const [boxed, free] = [hall, open].map((setting) => testTask(new Orbit({ stallTime: 0.5 }), setting));
  for (const t of [boxed, free]) await t.advance(4);
  expect([boxed.status, free.status]).toEqual(['completed', 'running']);
});

test.each([
  [() => new Flee({ from: { x: NaN, y: 0 } }), 'Flee: from.x must be'],
  [() => new Retreat({ form: 1 }), 'Retreat: unknown option "form"'],
  [() => new KeepInRange({ speed: -1 }), 'KeepInRange: speed must be'],
  [() => new Hide(undefined), 'Hide: threat must be'],
  [() => new Reposition({ distance: NaN }), 'Reposition: distance must be'],
  [() => new Outranged({ range: -1 }), 'Outranged: range must be'],
  [() => new LoseShot(NaN), 'LoseShot: range must be'],
  [() => new CallSquad({ range: NaN }), 'CallSquad: range must be'],
  [() => new FindFlank({ x: 1 }), 'FindFlank: place.y must be'],
  [() => new Orbit({ stallTime: -1 }), 'Orbit: stallTime must be'],
  [() => new Orbit({ distance: Infinity }), 'Orbit: distance must be'],
])('bad input is refused by name: %s', (make, message) => {
  expect(make).toThrow(message);
});
