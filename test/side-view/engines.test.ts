import { FindPath, Wait } from 'baddies';
import { describe, expect, test } from 'vitest';
import { PHASERS } from '../hosts/phaser-stage.js';
import { arcade, excalibur, TILE } from './engines.js';

const idle = { brain: () => new Wait(Infinity) };
const HALL = [...Array<string>(9).fill('.'.repeat(20)), '#'.repeat(20)];
const at = (column, row) => ({ x: column * TILE, y: row * TILE });

describe.each([
  ['Arcade', arcade],
  ['Excalibur', excalibur],
])('under %s', (_, open) => {
  async function stageOn(map, hz = 60) {
    const stage = await open(map, { gravity: 1200 });
    const play = async (seconds, each = () => {}) => {
      for (let frame = 0; frame < seconds * hz; frame++) await stage.frame(1000 / hz).then(each);
    };
    return { ...stage, play };
  }

  test.each([30, 144])('a jump reaches its full height at %i Hz, where the engine alone falls short', async (hz) => {
    const { world, add, play } = await stageOn(['......', '......', '...###', '...###', '...###', '######'], hz);
    const agent = world.spawn(add(at(1, 4.5), 20, 32), {
      jumpHeight: 3.12 * TILE,
      brain: () => new FindPath(at(5, 1.5)),
    });
    await play(4);
    expect(agent.run.result).toMatchObject({ arrived: true });
  });

  test("an enemy's width and height come from its body, and it stands still on the floor", async () => {
    const { world, add, play } = await stageOn(HALL);
    const agent = world.spawn(add(at(3, 5), 16, 50), idle);
    await play(2);
    expect([agent.radius, agent.y, agent.gait]).toEqual([8, expect.closeTo(9 * TILE - 25, 0), 'still']);
  });

  test('it walks up a small step, and over a slope', async () => {
    const { world, add, play } = await stageOn(['..........', '..........', '..#../#`..', '##########']);
    const agent = world.spawn(add(at(0.5, 2.5), 20, 20), { stepHeight: TILE, brain: () => new FindPath(at(9.5, 2.5)) });
    await play(5);
    expect(agent.run.result).toMatchObject({ arrived: true });
  });

  test("a flyer and a frozen enemy do not sink, and the engine's gravity has them back once they are removed", async () => {
    const { world, add, play } = await stageOn(HALL);
    const agents = [{ ...idle, movement: { flies: true } }, idle].map((type, i) =>
      world.spawn(add(at(3 + 3 * i, 2), 20, 20), type),
    );
    agents[1].addEffect('freeze', { timeScale: 0 });
    await play(2);
    expect(agents.map(({ y }) => y)).toEqual(Array(2).fill(expect.closeTo(2 * TILE, -0.5)));
    for (const agent of agents) world.remove(agent);
    await play(2);
    expect(agents.map(({ body }) => body.y)).toEqual(Array(2).fill(expect.closeTo(9 * TILE - 10, 0)));
  });

  test.each([
    [0, -40],
    [0, 40],
    [0, 0],
  ])('one on a platform that the game moves by %i, %i is not fought', async (vx, vy) => {
    const { world, side, add, addBlock, play } = await stageOn(HALL);
    const block = addBlock(at(5, 5), 128, 16);
    const agent = world.spawn(add(at(5, 4), 20, 20), idle);
    await play(1);
    block.move(vx, vy);
    await play(0.3);
    const stances = new Set();
    await play(1.5, () => void stances.add(side.stanceOf(agent)));
    expect([agent.y + 10 - (block.centre().y - 8), stances]).toEqual([expect.closeTo(0, -0.5), new Set(['riding'])]);
  });

  test('it walks off a crate that the map does not have, and goes on its way', async () => {
    const { world, add, addBlock, play } = await stageOn(HALL);
    addBlock(at(5, 8.5), 64, 32);
    const agent = world.spawn(add(at(5, 7), 20, 20), { brain: () => new FindPath(at(12, 8.6)) });
    await play(4);
    expect([agent.run.result, agent.y]).toEqual([
      { arrived: true, reason: 'arrived' },
      expect.closeTo(9 * TILE - 10, 0),
    ]);
  });

  test('a push knocks it back in an arc, and the game can put it somewhere else', async () => {
    const { world, add, play } = await stageOn(HALL);
    const agent = world.spawn(add(at(10, 8.5), 20, 32), idle);
    await play(0.5);
    agent.push({ x: 480, y: 0 });
    let top = Infinity;
    await play(1, () => void (top = Math.min(top, agent.y)));
    expect([agent.x, 8.5 * TILE - top]).toEqual([expect.closeTo(13 * TILE, -1), expect.closeTo(18, -0.5)]);
    Object.assign(agent.body, at(2, 2));
    await play(1.5);
    expect([agent.x, agent.y]).toEqual([2 * TILE, expect.closeTo(8.5 * TILE, 0)]);
  });

  test('two that meet on a platform pass each other', async () => {
    const { world, add, play } = await stageOn(HALL);
    const agents = [
      [3, 12],
      [12, 3],
    ].map(([from, to]) => world.spawn(add(at(from, 8.5), 20, 32), { brain: () => new FindPath(at(to, 8.5)) }));
    await play(4);
    expect(agents.map(({ run }) => run.result.reason)).toEqual(['arrived', 'arrived']);
  });
});

test.each([0, 1, 2])(
  'a tile that collides only on top is a ledge, which it drops through, in Phaser number %i',
  async (i) => {
    const { world, add, frame } = await arcade(['...', '---', '...', '...', '###'], {
      gravity: 1200,
      Phaser: PHASERS[i],
    });
    const agent = world.spawn(add(at(1.5, 0.5), 20, 32), { jumpHeight: TILE, brain: () => new FindPath(at(1.5, 3.5)) });
    for (let count = 0; count < 90; count++) await frame(1000 / 60);
    expect([world.grid.get(1, 1), agent.run.result]).toMatchObject([
      { blocksSight: false, material: 'ledge' },
      { arrived: true },
    ]);
  },
);
