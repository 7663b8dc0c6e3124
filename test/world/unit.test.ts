import { cells, Grid, SpotPlayer, World } from 'baddies';
import { guard } from 'baddies/presets';
import { expect, test } from 'vitest';

/** A room of 20 by 10 metres with a pillar, on a grid of any fineness. */
function room(cellSize) {
  const cell = (column, row) => Math.abs((column + 0.5) * cellSize - 10) < 1 && (row + 0.5) * cellSize < 3;
  return Grid.from({ columns: 20 / cellSize, rows: 10 / cellSize, cellSize, cell });
}

test('cells(1) is the unit, whatever the size of the grid’s cells', () => {
  const world = new World({ terrain: room(0.25), unit: 1 });
  const agent = world.spawn({ x: 2, y: 5 }, guard());
  expect([agent.radius, agent.stats.sight[0].range, agent.measure(cells(3))]).toEqual([0.35, 7, 3]);
  expect(world.addPlayer({ x: 8, y: 5 }).radius).toBe(0.35);
  world.noise({ x: 1, y: 1, radius: cells(4) });
  expect(world.noises[0].radius).toBe(4);
});

test('by default it is the terrain’s cell size', async () => {
  const world = new World({ terrain: room(0.25) });
  world.addPlayer({ x: 6, y: 5 });
  const agent = world.spawn({ x: 2, y: 5 }, { brain: () => new SpotPlayer() });
  await world.tick(0.1);
  expect([world.unit, agent.seesPlayer]).toEqual([0.25, false]);
});

test('a player who walks, and a guard on its round, are the same on a fine grid as on a coarse one', async () => {
  const play = async (cellSize) => {
    const world = new World({ terrain: room(cellSize), unit: 1 });
    const hero = { x: 1, y: 9 };
    const player = world.addPlayer(hero, { visibility: 0, footsteps: { walking: 0 } });
    const agent = world.spawn({ x: 2, y: 5 }, guard({ route: [{ x: 18, y: 5 }] }));
    for (let frame = 0; frame < 120; frame++, hero.x += 0.05) await world.tick(1 / 60);
    return [player.gait, agent.x];
  };
  expect(await play(0.25)).toEqual(await play(1));
  expect((await play(0.25))[0]).toBe('walking');
});

test.each([0, -1, NaN, Infinity, '1'])('a unit of %s is refused by name', (unit) => {
  expect(() => new World({ unit })).toThrow(/World: unit must be/);
});

test('a terrain with no cell size is refused by name', () => {
  expect(() => new World({ terrain: { raycast: () => 1, canWalk: () => true } })).toThrow(/terrain.cellSize must be/);
});
