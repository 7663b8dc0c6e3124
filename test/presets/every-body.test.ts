import { cells, distance, FindPath, Task } from 'baddies';
import type { Agent, Arrival, Traits } from 'baddies';
import { chaser, coward, guard, orbiter, shooter, swarmer, trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { RATES, room, scene, speedOf } from './scene.js';

const presets = Object.entries({ shooter, chaser, coward, guard, orbiter, swarmer, trooper });
const maze = [
  '############',
  '#E...#....A#',
  '####.#.#####',
  '#....#.....#',
  '#.########.#',
  '#..........#',
  '############',
];
const twoDoors = ['###########', '#E...1...A#', '#....#....#', '#....2....#', '###########'];

class Shove extends Task<never, Agent> {
  protected start() {
    this.agent.steer(this, { x: 2, y: -2 });
  }
}

function journey(map: string[], hz: number, traits: Traits = {}) {
  const s = scene(map, { hz });
  const agent = s.spawn({ ...traits, brain: () => new FindPath(s.at('A')) });
  const ending = async (each?: () => unknown) => {
    await s.until(() => {
      each?.();
      return agent.run.result;
    });
    return (agent.run.result as Arrival).reason;
  };
  return { s, agent, ending };
}

describe.each(RATES)('a body at %i Hz', (hz) => {
  test('has an acceleration, a top speed and a turn rate', async () => {
    const s = scene(room(30, 5, { E: [2, 2], A: [28, 2] }), { hz });
    const agent = s.spawn(shooter({ acceleration: 4, turnRate: 2 }), { facing: 3 });
    agent.tell(s.at('A'));
    await s.play(0.5);
    expect([speedOf(agent), agent.facing]).toEqual([expect.closeTo(2), expect.closeTo(2)]);
    await s.play(2);
    expect(speedOf(agent)).toBeCloseTo(4);
  });

  test('slides along a wall', async () => {
    const s = scene(room(12, 5, { E: [1, 2] }), { hz });
    const agent = s.spawn({ brain: () => new Shove() });
    await s.play(3);
    expect([agent.y, agent.velocity.x]).toEqual([expect.closeTo(1.35), expect.closeTo(2)]);
  });

  test('never tunnels or ends inside a wall, at any speed', async () => {
    const { s, agent, ending } = journey(maze, hz, { runSpeed: 500, acceleration: 1e5 });
    expect(await ending(() => expect(s.grid.canWalk(agent, agent, agent.radius)).toBe(true))).toBe('arrived');
  });

  test.each([
    ['in a maze', maze, 2.2],
    ['in the open', ['....#.....', 'E...#...A.', '....#.....', '....#.....', '..........', '..........'], 3.3],
  ])('runs round corners %s without stopping on them', async (_, map, least) => {
    const { s, agent, ending } = journey(map, hz);
    const speeds: number[] = [];
    await ending(() => s.world.time > 0.2 && distance(agent, s.at('A')) > 0.5 && speeds.push(speedOf(agent)));
    expect(Math.min(...speeds)).toBeGreaterThan(least);
  });

  test('plans again when it is pushed away', async () => {
    const { s, agent, ending } = journey(maze, hz);
    await s.play(4);
    Object.assign(agent.body, s.at('E'));
    expect(await ending()).toBe('arrived');
  });

  test('plans again when a door closes, and says so when the last one does', async () => {
    for (const rows of [[1], [1, 3]]) {
      const { s, ending } = journey(twoDoors, hz);
      await s.play(0.3);
      for (const row of rows) s.grid.set(5, row, true);
      expect(await ending()).toBe(rows.length === 1 ? 'arrived' : 'unreachable');
    }
  });

  test('says so when it is stuck', async () => {
    expect(await journey(maze, hz, { move: () => {} }).ending()).toBe('stuck');
  });
});

describe.each(presets)('%s', (name, preset) => {
  const arena = room(16, 12, { E: [2, 2], P: [7, 3], '#': [4, 7], A: [13, 9] });

  test('plays the same game with cells of 1, 16 and 64 units', async () => {
    const games = [];
    for (const cellSize of [1, 16, 64]) {
      const s = scene(arena, { hz: 30, cellSize });
      const agent = s.spawn(preset());
      await s.play(10, () => s.step(s.at('A'), cellSize));
      games.push([agent.x / cellSize, agent.y / cellSize, s.events(name === 'swarmer' ? 'strike' : 'shot').length]);
    }
    expect(games[0]![2]).toBeGreaterThan(3);
    for (const game of games) expect(game).toEqual(games[0]!.map((figure) => expect.closeTo(figure)));
  });

  test('does not act on a player that it has not sensed', async () => {
    const trails = [];
    for (const far of ['P.', '.P']) {
      const s = scene(
        ['E....', '.....', '.....'].map((row, i) => `${row}${'#'.repeat(26)}${i ? '..' : far}`),
        { hz: 30 },
      );
      const agent = s.spawn(preset());
      await s.play(8);
      trails.push([agent.x, agent.y, agent.facing, agent.alert, agent.contact]);
    }
    expect(trails[0]).toEqual(trails[1]);
    expect(trails[0]!.slice(3)).toEqual(['calm', undefined]);
  });

  test.each([
    ['alone', ['###', '#E#', '###']],
    ['with the player beyond a wall', ['######', '#E#.P#', '######']],
    ['with the player across a pit', ['######', '#E_.P#', '######']],
  ])('in a one-cell room, %s, neither spins nor warns, whatever befalls it', async (_, map) => {
    const s = scene(map, { hz: 30 });
    const agent = s.spawn(preset({ health: 100 }));
    const outside = { x: 4.5, y: 1.5 };
    for (const disturb of [() => {}, () => agent.tell(outside), () => agent.hit(outside, 80), () => agent.hit(agent)]) {
      disturb();
      await s.play(6);
    }
    expect(agent.run.status).toBe('running');
    expect(s.events('alert').length).toBeLessThan(12);
  });

  test('refuses a misspelt option', () => {
    expect(() => preset({ sped: 3 } as never)).toThrow(`${name}: unknown option "sped"`);
  });
});

describe('a guard', () => {
  const cell = ['##########', '#E..A#.X.#', '#B...#...#', '##########'];

  test('skips a waypoint that is walled in, in a wall or off the map', async () => {
    const s = scene(cell, { hz: 30 });
    const agent = s.spawn(guard({ route: [s.at('A'), s.at('X'), { x: 5.5, y: 1.5 }, { x: -9, y: 99 }, s.at('B')] }));
    for (const letter of 'ABA') await s.until(() => distance(agent, s.at(letter)) < 0.11, 8);
  });

  test.each(['', 'X', 'E', 'EE'])('stands calmly with the route "%s"', async (letters) => {
    const s = scene(cell, { hz: 30 });
    const agent = s.spawn(guard({ route: Array.from(letters, s.at), pauseTime: 0 }));
    await s.play(5);
    expect([distance(agent, s.at('E')), agent.facing, agent.run.status]).toEqual([0, 0, 'running']);
  });
});

test.each([
  [
    () => guard({ routeMode: 'pingpong' as never }),
    'guard: routeMode must be one of "loop", "there-and-back", got "pingpong"',
  ],
  [() => guard({ route: [{ x: 1, y: NaN }] }), 'route[0].y must be a finite number, got NaN'],
  [() => guard({ route: [[1, 2]] as never }), 'route[0].x must be a finite number, got undefined'],
  [() => guard({ route: [null] as never }), 'route[0] must be an object with x and y, got null'],
  [() => guard({ searchRange: Infinity }), 'guard: searchRange must be finite'],
  [() => orbiter({ orbitDistance: 300 }), 'orbitDistance must be under sight.range (225), or raise that, got 300'],
  [() => orbiter({ weapon: { range: cells(4) } }), 'orbitDistance must be under weapon.range (128)'],
  [() => orbiter({ stops: 0 }), 'orbiter: stops must be a whole number, 1 or more, got 0'],
  [() => chaser({ strollTime: 0, standTime: 0 }), 'chaser: strollTime + standTime must be more than 0'],
  [() => shooter({ burstTime: 0 }), 'shooter: burstTime must be more than 0'],
  [() => swarmer({ strikeTime: 0 }), 'swarmer: strikeTime must be more than 0'],
  [() => swarmer({ waypoints: [] as never }), 'swarmer: waypoints must be a new WaypointGraph'],
  [() => trooper({ turnEvery: 0 }), 'trooper: turnEvery must be more than 0'],
])('options that cannot work are refused by the time of spawning: %s', (type, message) => {
  const s = scene(room(3, 3, { E: [1, 1] }), { hz: 30, cellSize: 32 });
  expect(() => s.spawn(type())).toThrow(message);
  expect(s.world.agents).toEqual([]);
});
