import { cells, FindPath, Grid, Pose, Repeat, Task, Wait, World, type Agent } from 'baddies';
import { shooter, swarmer, turret } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
import { sideView, walker } from 'baddies/side-view';
import { describe, expect, test } from 'vitest';
import { journey, level } from './level.js';

const idle = { brain: () => new Wait(Infinity) };
const SHAFT = ['.E.', ...Array<string>(8).fill('...'), '###'];
const FLOOR = [...Array<string>(5).fill('.'.repeat(20)), '.........E..........', '#'.repeat(20)];

class Go extends Task<never, Agent> {
  constructor(private readonly vx: number) {
    super();
  }
  protected start() {
    this.agent.steer(this, { x: this.vx, y: 0 });
  }
}

describe('gravity', () => {
  test.each([30, 60, 144])('a body falls as the formula says, and lands on its feet, at %i Hz', async (hz) => {
    const { world, at, play, eventsOf } = level(SHAFT, { hz, view: { gravity: 20 } });
    const agent = world.spawn(at('E'), idle);
    await play(0.5);
    expect(agent.y).toBeCloseTo(0.5 + (20 * 0.5 ** 2) / 2, 9);
    expect([agent.pose, agent.velocity.y]).toEqual(['fall', expect.closeTo(10, 9)]);
    await play(1);
    expect([agent.y, agent.pose, agent.gait]).toEqual([9 - 0.35, undefined, 'still']);
    expect(eventsOf('landed').map(({ speed }) => speed)).toEqual([expect.closeTo(Math.sqrt(2 * 20 * 8.15), -0.3)]);
  });

  test('a flyer, a type that cannot move and a part have none', async () => {
    const { world, side, at, play } = level(SHAFT);
    const flyer = world.spawn(at('E'), { ...idle, movement: { flies: true } });
    const gun = world.spawn({ x: 0.5, y: 3 }, turret());
    const part = world.spawn({ x: 2.5, y: 0.5 }, idle, { attachTo: flyer });
    await play(1);
    expect([flyer.y, gun.y, part.y]).toEqual([0.5, 3, 0.5]);
    expect([flyer, gun, part].map((agent) => side.stanceOf(agent))).toEqual([undefined, undefined, undefined]);
  });

  test('one that is rooted still falls, and one that loses its wings begins to', async () => {
    const { world, at, play } = level(SHAFT);
    const agent = world.spawn(at('E'), idle);
    agent.addEffect('root', { traits: { walkSpeed: 0, runSpeed: 0 } });
    await play(0.2);
    agent.addEffect('wings', { seconds: 1, traits: { movement: { flies: true } } });
    await play(0.4);
    const { y } = agent;
    await play(0.5);
    expect([y > 1, agent.y, agent.pose]).toEqual([true, y, undefined]);
    await play(1);
    expect(agent.y).toBe(8.65);
  });

  test('it reaches those who were spawned before the world used it, and leaves with a rewind to before then', async () => {
    const world = new World({ terrain: Grid.fromRows(SHAFT, { cellSize: 1 }), saveable: true });
    const agent = world.spawn({ x: 1.5, y: 0.5 }, { brain: () => new Go(-0.1) });
    const before = world.snapshot();
    const play = async () => {
      for (let frame = 0; frame < 60; frame++) await world.tick(1 / 60);
      return [agent.x.toFixed(1), agent.y];
    };
    world.use(sideView());
    expect((await play())[1]).toBe(8.65);
    await world.rewind(before);
    expect(await play()).toEqual(['1.4', 0.5]);
    world.use(sideView());
    expect((await play())[1]).toBe(8.65);
  });

  test('a dormant one falls before it rests, and again when its floor goes', async () => {
    const { world, grid, at, play } = level(['.E.', '...', '###', '...', '###']);
    const agent = world.spawn(at('E'), swarmer());
    await play(2);
    expect([agent.dormant, agent.y]).toEqual([true, 1.75]);
    grid.set(1, 2, false);
    await play(2);
    expect([agent.dormant, agent.y]).toEqual([true, 3.75]);
  });

  test('one that drops off the map dies, unless the bottom is a floor', async () => {
    const outcomes = [];
    for (const bottom of ['pit', 'floor']) {
      const { world, at, play, events } = level(['.E.', '...', '...'], { view: { bottom } });
      const agent = world.spawn(at('E'), idle);
      await play(2);
      outcomes.push([agent.removed, events.map(({ type }) => type).filter((type) => type !== 'poseChanged')]);
    }
    expect(outcomes).toEqual([
      [true, ['falling', 'fellOut', 'died', 'removed']],
      [false, ['falling', 'landed']],
    ]);
  });

  test('a slowed body falls along the same arc, in more time', async () => {
    const { world, at, play } = level(SHAFT);
    const agent = world.spawn(at('E'), idle);
    agent.addEffect('slow', { timeScale: 0.5 });
    await play(0.5);
    expect(agent.y).toBeCloseTo(0.5 + (40 * 0.25 ** 2) / 2, 9);
  });
});

describe('walking', () => {
  test('a tall body does not fit where a square one does', async () => {
    const map = ['..#..', 'E...G', '#####'];
    expect((await journey(map)).reason).toBe('arrived');
    expect((await journey(map, { height: 1.4 })).reason).toBe('unreachable');
  });

  test('it takes steps up to its stepHeight, up and down, without leaving the ground', async () => {
    const map = ['.......', '...#...', 'E.###.G', '#######'];
    const { reason, eventsOf } = await journey(map, { stepHeight: 1 });
    expect([reason, eventsOf('jumped').length, eventsOf('landed').length]).toEqual(['arrived', 0, 0]);
    expect((await journey(map, { stepHeight: 0.99 })).reason).toBe('unreachable');
  });

  test.each([15, 60, 144])('it follows slopes with its corner on the diagonal, at %i Hz', async (hz) => {
    const { reason, trail } = await journey(
      ['............', '..../##`....', 'E../####`..G', '############'],
      {},
      { hz },
    );
    const floorAt = (x) => Math.max(1, Math.min(3, Math.max(6 - (x + 0.35), x - 0.35 - 6)));
    expect(reason).toBe('arrived');
    for (const { x, y } of trail.slice(hz / 5)) expect(y + 0.35).toBeCloseTo(floorAt(x), 5);
  });

  test('steered at a velocity, it stops with its middle over the floor, and at a wall', async () => {
    const { world, at, play } = level(['#..E....', '#####...']);
    const [right, left] = [4, -4].map((vx) => world.spawn(at('E'), { brain: () => new Go(vx) }));
    await play(2);
    expect([right!.x, right!.y]).toEqual([expect.closeTo(5, 0.6), 0.65]);
    expect(left!.x).toBeCloseTo(1.35, 5);
  });

  test('it faces left or right at once, but aims freely at a target', async () => {
    const { world, at, play } = level(['..........P', '........---', ...FLOOR.slice(3).map((row) => row.slice(3, 14))]);
    const agent = world.spawn(at('E'), shooter(), { facing: 1 });
    const facings = new Set();
    await play(20, () => void facings.add(agent.facing));
    expect(facings).toEqual(new Set([0, -Math.PI]));
    const player = world.addPlayer(at('P'));
    agent.hit(player, 1);
    await play(2);
    expect([agent.seesPlayer, Math.sin(agent.facing) < -0.3]).toEqual([true, true]);
  });

  test('those with a separation stand apart, but never ease each other off an edge', async () => {
    const { world, play } = level(['.......', '.#####.']);
    const agents = Array.from({ length: 5 }, () => world.spawn({ x: 5.5, y: 0.65 }, { ...idle, separation: 0.9 }));
    await play(6);
    const xs = agents.map(({ x }) => x).sort((a, b) => a - b);
    expect(Math.min(...xs.slice(1).map((x, i) => x - xs[i]!))).toBeGreaterThan(0.3);
    expect(agents.map(({ y }) => y)).toEqual(Array(5).fill(0.65));
  });

  test('a wall that is built on it puts it out, and a floor that is dug away drops it', async () => {
    const { world, grid, at, play } = level(['...', '.E.', '###', '...', '###']);
    const agent = world.spawn(at('E'), idle);
    await play(0.5);
    grid.set(1, 1, true);
    await play(0.5);
    expect(grid.canWalk(agent, agent, agent.radius)).toBe(true);
    for (const column of [0, 1, 2]) for (const row of [1, 2]) grid.set(column, row, false);
    await play(1);
    expect(agent.y).toBe(3.65);
  });
});

describe('a push', () => {
  test.each([30, 60, 144])('knocks it back in an arc, a fifth of its velocity far, at %i Hz', async (hz) => {
    const { world, at, play } = level(FLOOR, { hz });
    const agent = world.spawn(at('E'), idle);
    await play(0.5);
    agent.push({ x: -15, y: 0 });
    let top = Infinity;
    await play(1, () => void (top = Math.min(top, agent.y)));
    expect([agent.x, agent.y, 5.65 - top]).toEqual([expect.closeTo(6.5, 0.5), 5.65, expect.closeTo(0.61, 1)]);
  });

  test('upwards is a spring, and one of any size ends', async () => {
    const { world, at, play } = level(FLOOR);
    const agent = world.spawn(at('E'), idle);
    await play(0.5);
    agent.push({ x: 0, y: -16 });
    await play(0.4);
    expect(agent.y).toBeCloseTo(5.65 - 16 ** 2 / 80, 5);
    agent.push({ x: 1e12, y: -1e12 });
    await play(12);
    expect(agent.y).toBe(5.65);
  });

  test('a stun in mid-jump does not drop it into the gap', async () => {
    const each = (agent) => agent.pose === 'jump' && agent.addEffect('stun', { seconds: 1, stuns: true });
    expect((await journey(['.......', '.......', 'E.....G', '##...##'], { jumpHeight: 2 }, { each })).reason).toBe(
      'arrived',
    );
  });
});

describe('poses and events', () => {
  test('say when it jumps, falls, lands and climbs', async () => {
    const map = ['......G.', '.....H--', '.....H..', '.....H..', '.....H..', 'E....H..', '##..####'];
    const { events } = await journey(map, { jumpHeight: 1.2, climbs: true });
    const told = events.map(({ type, pose }) => (type === 'poseChanged' ? `(${pose})` : type)).join(' ');
    expect(told).toMatch(/jumped \(jump\) \(fall\) landed \(land\) .*climbing \(climb\) \(undefined\)$/);
  });

  test("a task's pose comes first, and the stance still tells what the body is doing", async () => {
    const { world, side, at, play } = level(SHAFT);
    const agent = world.spawn(at('E'), { brain: () => new Pose('aim') });
    await play(0.3);
    expect([agent.pose, side.stanceOf(agent)]).toEqual(['aim', 'falling']);
  });
});

describe('a game that moves the body', () => {
  test('carries it on a platform of its own, up, down and across, and drops it', async () => {
    const { world, side, play, eventsOf } = level([...Array<string>(11).fill('.'.repeat(20)), '#'.repeat(20)]);
    const agent = world.spawn({ x: 3, y: 4 }, idle);
    const top = () => 6 + 1.5 * Math.sin(2 * world.time);
    let furthest = 0;
    await play(6, () => {
      if (world.time > 1) furthest = Math.max(furthest, Math.abs(agent.body.y + 0.35 - top()));
      if (agent.body.y + 0.35 < top() - 0.1) return;
      agent.body.x += 0.01;
      agent.body.y = top() - 0.35;
    });
    expect([furthest < 0.1, agent.x > 6, side.stanceOf(agent)]).toEqual([true, true, 'riding']);
    expect(eventsOf('landed')).toHaveLength(1);
    await play(1);
    expect([agent.y, side.stanceOf(agent)]).toEqual([10.65, 'standing']);
  });

  test('puts it somewhere else in mid-jump, and it goes on from there', async () => {
    let moves = 0;
    const each = (agent) => agent.pose === 'jump' && moves++ === 0 && Object.assign(agent.body, { x: 0.5, y: 0.5 });
    const { reason, eventsOf } = await journey(
      ['........', '........', 'E......G', '###..###'],
      { jumpHeight: 2 },
      { each },
    );
    expect([reason, eventsOf('jumped').length]).toEqual(['arrived', 2]);
  });

  test.each([0, 1])('through move, with %i times the gravity of its own, lands its jumps', async (share) => {
    const { world, grid, at, play, eventsOf } = level(
      ['........G', '.......##', '.........', '....##...', 'E........', '##.......'],
      { hz: 30 },
    );
    const move = ({ body, velocity }, dt) => {
      const step = { x: velocity.x * dt, y: (velocity.y + share * 40 * dt) * dt };
      grid.forMovement({}).slide!(body, step, 0.35);
    };
    const agent = world.spawn(at('E'), { move, jumpHeight: 2.3, brain: () => new FindPath(at('G')) });
    await play(6);
    expect(agent.run.result).toMatchObject({ arrived: true });
    expect(eventsOf('landed').filter(({ missed }) => missed)).toEqual([]);
  });
});

test('a bullet hits a tall body in the head and the legs, but not beside or over it', async () => {
  const { world, play } = level(FLOOR);
  const bullets = world.use(projectiles());
  const agent = world.spawn({ x: 9.5, y: 4.5 }, { ...idle, radius: 0.3, height: 3 });
  const damageFrom = async (x, y, angle) => {
    const { health } = agent;
    bullets.fire({ x, y, angle, speed: 30, damage: 1 });
    await play(0.5);
    return health - agent.health;
  };
  const across = [];
  for (const y of [2.9, 3.1, 4.5, 5.9]) across.push(await damageFrom(5, y, 0));
  expect(across).toEqual([0, 1, 1, 1]);
  expect([await damageFrom(9.7, 0.5, Math.PI / 2), await damageFrom(9.9, 0.5, Math.PI / 2)]).toEqual([1, 0]);
});

describe('bad input', () => {
  test.each([
    [{ gravity: 0 }, /sideView: gravity must be .*got 0/],
    [{ gravity: -9 }, /sideView: gravity must be .*got -9/],
    [{ gravity: cells(0) }, /sideView: gravity/],
    [{ gravity: Infinity }, /sideView: gravity/],
    [{ oneWay: 'ledge' }, /sideView: oneWay must be an array of materials/],
    [{ oneWay: ['rope'], ladders: ['rope'] }, /"rope" is in two lists/],
    [{ bottom: 'sea' }, /sideView: bottom/],
    [{ gravty: 9 }, /unknown option "gravty"/],
  ])('the options %o are refused by name', (options, message) => {
    expect(() => sideView(options as never)).toThrow(message);
  });

  test.each([
    [{ jumpHeight: -1 }, /jumpHeight must be 0 or more.*got -1/],
    [{ jumpHeight: Infinity }, /jumpHeight must be at most 100 cells/],
    [{ height: 1e9 }, /height must be at most 100 cells/],
    [{ climbs: 'yes' }, /climbs must be true or false/],
    [{ movement: { opens: ['door'] } }, /movement.opens must be empty for a body with gravity/],
  ])('the traits %o are refused by name, and change nothing', (traits: any, message) => {
    const { world, at } = level(FLOOR);
    expect(() => world.spawn(at('E'), { ...idle, ...traits })).toThrow(message);
    expect(world.agents).toEqual([]);
    const agent = world.spawn(at('E'), idle);
    const { stats } = agent;
    expect(() => agent.setTraits(traits)).toThrow(message);
    expect(agent.stats).toBe(stats);
  });

  test('a jumpHeight, or a walker, in a world with no side view is refused by name', () => {
    const world = new World({ terrain: Grid.fromRows(FLOOR) });
    expect(() => world.spawn({ x: 48, y: 48 }, shooter({ jumpHeight: 64 }))).toThrow(
      /jumpHeight is a trait of the system "sideView"; call world.use/,
    );
    expect(() => world.spawn({ x: 48, y: 48 }, walker())).toThrow(/"sideView"; call world.use/);
  });

  test('a world with no grid is refused', () => {
    expect(() => new World().use(sideView())).toThrow(/sideView: the world's terrain must be a Grid/);
  });

  test("a game's own materials take the place of the usual ones", async () => {
    const { world, play } = level(['...', '-H.', '...', '###'], { view: { oneWay: ['ladder'] } });
    const agents = [0.5, 1.5].map((x) => world.spawn({ x, y: 0.5 }, { brain: () => new Repeat(() => new Wait(1)) }));
    await play(1);
    expect(agents.map(({ y }) => y)).toEqual([2.65, 0.65]);
  });
});
