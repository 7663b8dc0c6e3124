import { cells, Race, SearchArea, SpotPlayer } from 'baddies';
import { testTask } from 'baddies/testing';
import { stealth } from '../../../src/systems/stealth/stealth.js';
import { expect, test } from 'vitest';
import { meterWork, stage } from '../../world/stage.js';
import { trace, walled } from '../maps.js';

test('it finds a player who hides round a corner of the area, even with a narrow cone', async () => {
  const t = testTask(new Race({ found: new SpotPlayer(), done: new SearchArea({ x: 2.5, y: 0.5 }) }), {
    map: ['E....', '..#..', '..#P.'],
    cellSize: 1,
    traits: { sight: { angle: 0.2 } },
  });
  await t.advance(15);
  expect(t.result?.winner).toBe('found');
});

test('it keeps to its side of a wall, and ends', async () => {
  const t = testTask(new SearchArea({ x: 3.5, y: 1.5 }, { range: 2 }), walled);
  expect((await trace(t, 10)).every(({ x }) => x < 4)).toBe(true);
  expect(t.status).toBe('completed');
});

test('it ends at once when the area is off the map', async () => {
  const t = testTask(new SearchArea({ x: -99, y: 0 }), walled);
  await t.advance(0);
  expect(t.status).toBe('completed');
});

test('it refuses bad input, and names it', () => {
  expect(() => new SearchArea({ x: NaN, y: 0 })).toThrow('SearchArea: centre.x must be');
  expect(() => new SearchArea({ x: 0, y: 0 }, { range: Infinity })).toThrow(
    'SearchArea: range must be a finite number',
  );
  expect(() => new SearchArea({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('SearchArea: unknown option "sped"');
});

test('a crowd that begins together shares out its planning, within the search budget', async () => {
  const { world, spawn, play } = stage();
  const origin = { x: 0, y: 0 };
  const agents = Array.from({ length: 10 }, () =>
    spawn({ ...origin }, { brain: () => new SearchArea(origin, { range: cells(9) }) }),
  );
  const counts = [];
  const spent = meterWork(world);
  await play(2, 60, () => counts.push(agents.filter(({ x, y }) => x !== 0 || y !== 0).length));
  expect(Math.max(...spent.shared)).toBeLessThan(1.25 * 3000);
  expect([counts[2], counts.at(-1), world.use(stealth).surveys]).toEqual([0, 10, []]);
});

test('a save in the middle of its planning sets off in the same tick', async () => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const agent = spawn({ x: 0, y: 0 }, { brain: () => new SearchArea({ x: 0, y: 0 }, { range: cells(20) }) });
  await play(0.1);
  const saved = JSON.parse(JSON.stringify(world.save()));
  expect([agent.x, agent.y]).toEqual([0, 0]);
  await play(1);
  const after = world.save();
  await world.restore(saved);
  await play(1);
  expect([world.save(), Math.hypot(agent.x, agent.y) > 10]).toEqual([after, true]);
});

test('an area of 150,000 cells is planned without overflowing the stack', async () => {
  const { spawn, play, errors } = stage(undefined, { searchBudget: Infinity });
  const agent = spawn({ x: 0, y: 0 }, { brain: () => new SearchArea({ x: 0, y: 0 }, { range: cells(220) }) });
  await play(0.1);
  expect([errors, Math.hypot(agent.x, agent.y) > 0]).toEqual([[], true]);
}, 30_000);
