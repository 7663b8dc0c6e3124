import { cells, Dash, FindPath, LieDormant } from 'baddies';
import { describe, expect, test } from 'vitest';
import { stage } from '../../world/stage.js';

const PITS = { legend: { o: { blocksWalking: true } } };
const CHASM = ['..o...', 'GEo...', '..o...'];

describe.each([5, 30, 144])('at %i Hz', (hz) => {
  test('a push covers a fifth of its velocity, and dies away', async () => {
    const { spawn, play } = stage();
    const agent = spawn({ x: 0, y: 0 }, { runSpeed: 1 });
    agent.push({ x: 400, y: -300 });
    await play(1 / hz, hz);
    expect(agent.x).toBeCloseTo(80 * (1 - Math.exp(-5 / hz)), 6);
    await play(2, hz);
    expect([agent.body, agent.velocity]).toEqual([
      { x: expect.closeTo(80, 6), y: expect.closeTo(-60, 6) },
      { x: 0, y: 0 },
    ]);
  });

  test('however hard, it slides along a wall and never goes through', async () => {
    const { spawn, play } = stage(['E.#...', '..#...', '..#...']);
    const agent = spawn('E', { radius: 10 });
    agent.push({ x: 1e6, y: 200 });
    await play(2, hz);
    expect(agent.body).toEqual({ x: expect.closeTo(54), y: expect.closeTo(56) });
  });

  test('it carries a walker over the edge of a pit but not across, and the host is told once', async () => {
    const { world, spawn, play, all, grid } = stage(CHASM, PITS);
    const agent = spawn('E', { radius: 10 });
    const seen = [];
    world.on('overPit').subscribe((event) => seen.push(grid.cellAt(event), grid.cellAt(agent.body)));
    agent.push({ x: 3000, y: 0 });
    await play(2, hz);
    expect(seen).toEqual(Array(2).fill({ column: 2, row: 1 }));
    expect([all('overPit').length, agent.x <= 54.001]).toEqual([1, true]);
  });

  test('one that leaves only its toes over the edge is no fall', async () => {
    const { spawn, play, all } = stage(CHASM, PITS);
    const agent = spawn('E', { radius: 10 });
    agent.push({ x: 60, y: 0 });
    await play(2, hz);
    expect([all('overPit'), agent.x]).toEqual([[], expect.closeTo(54)]);
  });
});

test('a flyer is pushed across a pit, and nobody is told', async () => {
  const { spawn, play, all } = stage(CHASM, PITS);
  const agent = spawn('E', { movement: { flies: true } });
  agent.push({ x: 400, y: 0 });
  await play(2);
  expect([all('overPit'), agent.x]).toEqual([[], expect.closeTo(128)]);
});

test('a body that the host puts in a pit is announced, and comes out on its own side, though the other is nearer', async () => {
  const { spawn, play, all } = stage(CHASM, PITS);
  const agent = spawn('E', { radius: 10 });
  agent.body.x = 93;
  await play(1, 60, () => expect(agent.body.x).toBeLessThanOrEqual(93));
  expect(all('overPit')).toMatchObject([{ x: 93, y: 48 }]);
  expect(agent.x).toBeCloseTo(54);
});

test('a floor that gives way is announced too, and a paused agent stays over the pit', async () => {
  const { world, grid, spawn, play, all } = stage(CHASM, PITS);
  const agent = spawn('E');
  agent.run.paused = true;
  grid.set(1, 1, { blocksWalking: true });
  await play(1);
  expect([all('overPit').length, agent.body]).toEqual([1, { x: 48, y: 48 }]);
  agent.run.paused = false;
  await play(1);
  expect([all('overPit').length, world.terrain.canWalk(agent, agent, agent.radius)]).toEqual([1, true]);
});

test("a body that the host's physics holds in a pit is announced once", async () => {
  const { spawn, play, all } = stage(CHASM, PITS);
  const agent = spawn('E', { move: () => {} });
  agent.body.x = 66;
  await play(2, 60, () => (agent.body.y += 0.01));
  expect(all('overPit')).toHaveLength(1);
});

test('a walker that was knocked into a pit goes on with its journey', async () => {
  const { spawn, play, at } = stage(CHASM, PITS);
  const agent = spawn('E', { brain: () => new FindPath(at('G')) });
  agent.body.x = 90;
  await play(3);
  expect(agent.run.result).toEqual({ arrived: true, reason: 'arrived' });
});

test('a dormant agent is pushed, and sleeps on', async () => {
  const { spawn, play } = stage();
  const agent = spawn({ x: 0, y: 0 }, { brain: () => new LieDormant(cells(1)) });
  await play(0.5);
  agent.push({ x: 100, y: 0 });
  await play(2);
  expect([agent.x, agent.dormant, agent.velocity.x]).toEqual([expect.closeTo(20), true, 0]);
});

test('a save in the middle of a dash and a push goes on exactly', async () => {
  const [first, second] = [0, 1].map(() => stage(undefined, { saveable: true }));
  const agents = [first, second].map(({ spawn }) =>
    spawn({ x: 0, y: 0 }, { brain: () => new Dash(1, { seconds: 0.5 }) }),
  );
  agents[0].push({ x: -300, y: 0 });
  await first.play(0.2);
  await second.world.restore(JSON.parse(JSON.stringify(first.world.save())));
  for (const { play } of [first, second]) await play(0.5);
  expect([agents[1].body, agents[1].velocity, second.warnings]).toEqual([agents[0].body, agents[0].velocity, []]);
});

test('a push of NaN is refused by name', () => {
  const agent = stage().spawn({ x: 0, y: 0 });
  expect(() => agent.push({ x: NaN, y: 0 })).toThrow('agent.push: velocity.x must be a finite number, got NaN');
});
