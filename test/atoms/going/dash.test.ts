import { cells, Dash, distance, Do, FindPath, Grid, Interrupt, Race, Sequence, Strike, Wait, World } from 'baddies';
import { describe, expect, test } from 'vitest';
import { stage } from '../../world/stage.js';

const HALL = ['E.......#.', '........#.'];

describe.each([4, 30, 60, 144])('at %i Hz', (hz) => {
  test('it covers speed × seconds, whatever its top speed, and stops dead', async () => {
    const { spawn, play } = stage();
    const brain = () => new Sequence([new Wait(0.113), new Dash({ x: 3, y: 4 }, { speed: 500, seconds: 0.31 })]);
    const agent = spawn({ x: 0, y: 0 }, { runSpeed: 10, acceleration: 5, brain });
    await play(1, hz);
    expect(agent.body).toEqual({ x: expect.closeTo(93, 6), y: expect.closeTo(124, 6) });
    expect([agent.run.result, agent.velocity]).toEqual([{ hitWall: false }, { x: 0, y: 0 }]);
  });

  test('at any speed it stops at a wall, and says so', async () => {
    const { spawn, play } = stage(HALL);
    const agent = spawn('E', { radius: 10, brain: () => new Dash(0, { speed: 5000, seconds: 5 }) });
    await play(1, hz);
    expect([agent.x, agent.run.result]).toEqual([expect.closeTo(246, 3), { hitWall: true }]);
  });

  test("it stops at its target's body, from where a strike lands", async () => {
    const { world, spawn, play, all } = stage();
    const player = world.addPlayer({ x: 100, y: 5 });
    const dash = new Dash(0, { speed: cells(20), seconds: 1, stopAt: player });
    const agent = spawn({ x: 0, y: 0 }, { brain: () => new Sequence([dash, new Strike()]) });
    await play(1, hz);
    expect(distance(agent, player)).toBeCloseTo(22.4, 6);
    expect(all('strike')).toHaveLength(1);
  });
});

test('it passes a target that has stepped aside, and says when it touched one', async () => {
  const results = [];
  for (const y of [0, 23]) {
    const { world, spawn, play } = stage();
    const stopAt = world.addPlayer({ x: 50, y });
    const agent = spawn({ x: 0, y: 0 }, { brain: () => new Dash(0, { stopAt }) });
    await play(1);
    results.push(agent.run.result);
  }
  expect(results).toEqual([{ hitWall: false, touched: true }, { hitWall: false }]);
});

test('with stopAt, it stops at a bystander whom it meets squarely, and brushes past one whom it does not', async () => {
  const stoppedAt = [];
  for (const y of [0, 16]) {
    const { world, spawn, play } = stage();
    const stopAt = world.addPlayer({ x: 90, y: 0 });
    world.addPlayer({ x: 50, y }, { id: 'bystander' });
    const agent = spawn({ x: 0, y: 0 }, { brain: () => new Dash(0, { stopAt }) });
    await play(1);
    stoppedAt.push(agent.run.result.bystander?.id ?? agent.run.result.touched);
  }
  expect(stoppedAt).toEqual(['bystander', true]);
});

test('the walk before it adds nothing, and its velocity shows the dash', async () => {
  const { spawn, play } = stage();
  const walk = new Race([new Wait(1), new FindPath({ x: 0, y: 999 })]);
  const agent = spawn({ x: 0, y: 0 }, { acceleration: 200, brain: () => new Sequence([walk, new Dash(0)]) });
  await play(1);
  const { y } = agent;
  await play(0.1);
  expect(agent.velocity).toEqual({ x: expect.closeTo(384), y: 0 });
  await play(1);
  expect(agent.body).toEqual({ x: expect.closeTo(96, 6), y });
});

test('cancelled, it stops; interrupted, it goes the rest of the way afterwards', async () => {
  const { spawn, play } = stage();
  const dash = () => new Dash(0, { speed: 100, seconds: 1 });
  const cancelled = spawn({ x: 0, y: 0 }, { brain: () => new Race([new Wait(0.505), dash()]) });
  const rules = [{ when: () => new Wait(0.705), run: () => new Wait(0.5) }];
  const interrupted = spawn({ x: 0, y: 0 }, { brain: () => new Interrupt(dash(), rules) });
  await play(2);
  expect([cancelled.x, interrupted.x]).toEqual([expect.closeTo(50.5, 6), expect.closeTo(100, 6)]);
});

test('it stops at the edge of a pit', async () => {
  const { spawn, play, all } = stage(['E.o.'], { legend: { o: { blocksWalking: true } } });
  const agent = spawn('E', { radius: 10, brain: () => new Dash(0) });
  await play(1);
  expect([agent.x, agent.run.result, all('overPit')]).toEqual([expect.closeTo(54, 3), { hitWall: true }, []]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new Dash(NaN)).toThrow('Dash: angle must be a finite number, got NaN');
  expect(() => new Dash({ x: 0, y: NaN })).toThrow('Dash: point.y must be a finite number, got NaN');
  expect(() => new Dash(0, { speed: NaN })).toThrow(/Dash: speed must be .* got NaN/);
  expect(() => new Dash(0, { seconds: NaN })).toThrow(/Dash: seconds must be .* got NaN/);
  expect(() => new Dash(0, { seconds: Infinity })).toThrow(/Dash: seconds must be .* got Infinity/);
  expect(() => new Dash(0, { stopAt: { x: 0, y: 0 } as never })).toThrow('Dash: stopAt.radius');
});

test('one that a script moves in the middle of a dash does not go on into a wall', async () => {
  const terrain = Grid.fromRows(['..........', '..#.......'], { cellSize: 1 });
  const walled = new World({ terrain });
  const agent = walled.spawn({ x: 0.5, y: 0.5 }, { brain: () => new Dash(0, { speed: 10, seconds: 0.5 }) });
  walled.run(() => new Do(() => Object.assign(agent.body, { x: 1.5, y: 1.5 })));
  await walled.tick(0.1);
  expect([agent.x, agent.y]).toEqual([1.5, 1.5]);
});
