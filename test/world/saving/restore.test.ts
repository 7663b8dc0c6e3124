import { describe, expect, test } from 'vitest';
import { Grid, World } from 'baddies';
import { shooter } from 'baddies/presets';
import { stage } from '../stage.js';
import { firstDifference, makeGame, MAP } from './game.js';

const KINDS = ['shooter', 'guard', 'trooper'];

test('agents that came since are removed, those that went are made again, and nothing else is announced', async () => {
  const { world, spawn, play, events } = stage(undefined, { saveable: true });
  const hero = { x: 100, y: 0 };
  world.addPlayer(hero);
  const [stays, goes] = ['stays', 'goes'].map((id) => spawn({ x: 0, y: 0 }, shooter(), { id, squad: 'a' }));
  await play(1);
  const [saved, place] = [world.save(), { ...goes.body }];
  goes.hit(hero, 1000);
  const comes = spawn({ x: 0, y: 0 }, shooter(), { id: 'comes' });
  hero.x = 5;
  await play(1);

  events.length = 0;
  const body = { x: -1, y: -1 };
  await world.restore(saved, { respawn: () => ({ body, type: shooter() }) });
  expect(events).toMatchObject([{ type: 'removed', agent: comes }]);
  expect(world.agents.map(({ id }) => id)).toEqual(['stays', 'goes']);
  expect([world.agents[0], body, hero.x]).toEqual([stays, place, 100]);
  expect(world.squad('a').members).toHaveLength(2);
  expect(world.time).toBeCloseTo(1);
});

test('a body that the host moves is handed its saved velocity', async () => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const agent = spawn({ x: 0, y: 0 }, shooter({ move: ({ body, velocity }) => (body.velocity = { ...velocity }) }));
  await play(1);
  const [saved, { velocity }] = [world.save(), agent.body];
  await play(1.5);
  expect(agent.body.velocity).toEqual({ x: 0, y: 0 });
  await world.restore(saved);
  expect(agent.body.velocity).toEqual(velocity);
});

test('a restore waits its turn between ticks, and a save is refused during one', async () => {
  const { world } = stage(undefined, { saveable: true });
  const saved = world.save();
  const queued = [world.tick(0.2), world.restore(saved), world.tick(0.1)];
  expect(() => world.save()).toThrow(/a tick is in progress/);
  await Promise.all(queued);
  expect(world.time).toBe(0.1);
});

test('a save opens after a database has put its keys in another order', async () => {
  const [original, copy] = [makeGame(KINDS), makeGame(KINDS)];
  await original.play(0, 300);
  const reverse = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  await copy.restore(JSON.parse(JSON.stringify(original.world.save(), reverse)));
  expect(firstDifference(await copy.play(300, 200), await original.play(300, 200))).toBeUndefined();
});

test('a world that is not saveable says how to make it so', async () => {
  expect(() => new World().save()).toThrow('{ saveable: true }');
  await expect(new World().restore(new World({ saveable: true }).save())).rejects.toThrow('{ saveable: true }');
});

describe('a save is refused with the cause, and the world is untouched', () => {
  const elsewhere = () => new World({ terrain: Grid.fromRows(MAP.slice(1)), saveable: true }).save();
  test.each([
    ['nothing', () => undefined, /undefined is not a save/],
    ['foreign', () => ({ version: 1, agents: [] }), /an object is not a save/],
    ['still text', JSON.stringify, /JSON.parse/],
    ['newer', (saved) => ({ ...saved, version: 4 }), /version 4, newer than 3/],
    ['short of an agent', (saved) => ({ ...saved, agents: saved.agents.slice(1) }), /truncated or damaged/],
    ['short of a part', (saved) => ({ ...saved, world: undefined }), /truncated or damaged/],
    ['altered', (saved) => JSON.parse(JSON.stringify(saved).replace('"slot":1', '"slot":2')), /truncated or damaged/],
    ['for another map', elsewhere, /another map \(26x12-.*not 26x13-/],
  ])('%s', async (_, spoil, cause) => {
    const game = makeGame(KINDS);
    await game.play(0, 100);
    const bad = spoil(game.world.save());
    await game.play(100, 200);
    const before = game.world.save();
    await expect(game.restore(bad)).rejects.toThrow(cause);
    expect(game.world.save()).toEqual(before);
  });

  test.each([
    [undefined, /an agent, 0, that the world has not.*respawn/],
    [() => undefined, /what respawn returns for 0 must be \{ body, type \}/],
    [() => ({ body: { x: NaN, y: 0 }, type: shooter() }), /body for 0.x must be a finite number/],
    [() => ({ body: { x: 0, y: 0 }, type: shooter }), /call the preset/],
  ])('an agent is missing, and respawn does not supply it (%#)', async (respawn, cause) => {
    const { world, play } = makeGame(KINDS);
    const saved = world.save();
    world.remove(world.agents[0]);
    await play(0, 300);
    const before = world.save();
    await expect(world.restore(saved, { respawn })).rejects.toThrow(cause);
    expect(world.save()).toEqual(before);
  });

  test('a player is missing', async () => {
    const { world } = makeGame(KINDS);
    const saved = world.save();
    world.remove(world.players[0]);
    await expect(world.restore(saved)).rejects.toThrow(/a player, player-0, that the world has not/);
    expect(world.addPlayer({ x: 0, y: 0 }).id).toBe('player-1');
    await world.restore(saved);
    expect(world.players).toMatchObject([{ id: 'player-0', x: 48, y: 48 }]);
  });
});
