import { defineSystem, Grid, isHidden, outletOf, Parallel, roll, runningTasks, seedFor, statsOfType } from 'baddies';
import { cells, Interrupt, Task, Wait, warn, World } from 'baddies';
import { expect, test } from 'vitest';
import { drawn } from '../../debug/drawn.js';

class Beacon extends Task {
  draw(sketch) {
    sketch.circle({ x: 1, y: 2 }, 3, { colour: 'red', edge: 1 });
  }
}

test('rolls are even, and follow from the world’s seed and the name', () => {
  const seeds = [
    [1, 'a'],
    [1, 'a'],
    [1, 'b'],
    [2, 'a'],
  ].map(([seed, name]) => seedFor(new World({ seed }), name));
  expect([seeds[0] === seeds[1], new Set(seeds).size]).toEqual([true, 3]);
  const tenths = Array(10).fill(0);
  for (let index = 0; index < 10_000; index++) tenths[Math.floor(10 * roll(seeds[0], index))]++;
  expect(tenths.filter((count) => Math.abs(count - 1000) > 120)).toEqual([]);
});

test('an outlet sends at the end of the tick, to its own subscribers alone', async () => {
  const log = [];
  const world = new World({ onWarning: (warning) => log.push(warning) });
  const outlet = outletOf(world, 'drips');
  const afterMove = () => (outlet.send('drip'), warn(world, 'sent'));
  world.use(defineSystem({ name: 'tap', afterMove }));
  expect(outlet.isHeard).toBe(false);
  outlet.stream.subscribe({ next: (value) => log.push(value), complete: () => log.push('end') });
  world.events.subscribe((event) => log.push(event));
  await world.tick(0.1);
  world.dispose();
  expect(log).toEqual(['sent', 'drip', 'end']);
});

test('runningTasks finds those at work in scripts or in a brain, and the overlay has them draw', async () => {
  const world = new World();
  const [own, theirs, setAside] = [new Beacon(), new Beacon(), new Beacon()];
  world.run(() => new Parallel([own, new Wait(9)]));
  world.run(() => new Interrupt(setAside, [{ when: () => new Wait(0), run: () => new Wait(9) }]));
  const agent = world.spawn({ x: 0, y: 0 }, { brain: () => theirs });
  world.use(defineSystem({ name: 'flag', draw: (_, sketch) => sketch.mark('<here>', { x: 0, y: 0 }, 'red') }));
  await world.tick(0.1);
  expect([
    runningTasks(world, Beacon).map((task) => task === own),
    runningTasks(agent, Beacon).map((task) => task === theirs),
  ]).toEqual([[true], [true]]);
  const { arc, fillText } = drawn(world, 'systems');
  expect([arc.length, fillText[0][0], drawn(world, 'tasks').arc.length]).toEqual([1, '<here>', 1]);
});

test('statsOfType gives the figures that an agent would have', () => {
  const world = new World({ unit: 10 });
  const type = { radius: cells(2), brain: () => new Wait(1) };
  expect(statsOfType(world, type)).toEqual(world.spawn({ x: 0, y: 0 }, type).stats);
  expect(statsOfType(world, type).radius).toBe(20);
});

test('isHidden can ask about sight', () => {
  const grid = Grid.fromRows(['.%.'], { cellSize: 1, legend: { '%': { blocksSight: true } } });
  const body = { threat: grid.centreOf(0, 0), spot: grid.centreOf(2, 0), radius: 0.3 };
  expect([isHidden(grid, body), isHidden(grid, { ...body, channel: 'sight' })]).toEqual([false, true]);
});
