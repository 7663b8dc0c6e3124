import { Race, Wait, World } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { grenadier, ThrowGrenade } from './grenadier.js';

const map = ['E...P'];
const traits = { data: { grenades: 2 } };

test('it throws at where the player was when it wound up', async () => {
  const t = testTask(new ThrowGrenade(), { map, traits });
  await t.advance(0.4);
  expect(t.status).toBe('running');

  t.player.x -= 32;
  await t.advance(0.1);
  expect([t.result, t.agent.data.grenades]).toEqual([true, 1]);
  expect(t.events.filter(({ type }) => type === 'grenade')).toMatchObject([{ to: t.grid.centreOf(4, 0) }]);
});

test.each([
  ['a target', { map: ['E.#.P'], traits }],
  ['a grenade', { map, traits: { data: { grenades: 0 } } }],
])('without %s it gives up at once', async (_, options) => {
  const t = testTask(new ThrowGrenade(), options);
  await t.advance(0.1);
  expect(t.result).toBe(false);
});

test('cut short, it keeps the grenade', async () => {
  const t = testTask(new Race([new ThrowGrenade(), new Wait(0.2)]), { map, traits });
  await t.advance(1);
  expect(t.agent.data.grenades).toBe(2);
});

test('a grenadier saved in mid-throw finishes it on time, and then empties its pouch', async () => {
  const newGame = (): World => {
    const world = new World({ saveable: true });
    world.addPlayer({ x: 100, y: 0 });
    world.spawn({ x: 0, y: 0 }, grenadier({ grenades: 2 }));
    return world;
  };
  const before = newGame();
  await before.tick(0.25);

  const after = newGame();
  await after.restore(JSON.parse(JSON.stringify(before.save())));
  const thrownAt: number[] = [];
  after.on('grenade').subscribe(({ time }) => thrownAt.push(time));
  while (after.time < 10) await after.tick(0.25);
  expect(thrownAt).toEqual([0.5, 3]);
});
