import { distance } from 'baddies';
import { chaser } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
import { hopper, lobber, sideView, swooper, walker } from 'baddies/side-view';
import { testEnemy } from 'baddies/testing';
import { describe, expect, test } from 'vitest';
import { LEGEND } from './level.js';

const WARY = { movement: { costs: { hazard: 30 } } };

/** One enemy under three rows of sky, on a map whose cells are one unit, with what it was doing before each tick. */
function stage(preset, rows, options = {}) {
  const map = [...Array<string>(3).fill('.'.repeat(rows[0].length)), ...rows];
  const t = testEnemy(preset({ systems: [sideView()], ...options }) as never, { map, cellSize: 1, legend: LEGEND });
  const frames: any[] = [];
  const play = (seconds, each = (): unknown => 0) =>
    t.advance(seconds, () => {
      const { x, y, pose, alert, gait } = t.agent;
      frames.push({ x, y, pose, alert, gait });
      each();
    });
  const all = (key) => frames.map((frame) => frame[key]);
  const changesOf = (key) => all(key).filter((value, i, values) => i === 0 || value !== values[i - 1]);
  return Object.assign(t, { frames, play, all, changesOf, count: (type) => t.eventsOf(type).length });
}

describe('walker', () => {
  test('patrols between a hazard and a ledge, and pays no heed to a player on another platform', async () => {
    const t = stage(walker, ['^..E......P.', '########.###'], WARY);
    await t.play(15);
    expect([Math.min(...t.all('x')), Math.max(...t.all('x'))]).toEqual([expect.closeTo(1.45, 0), expect.closeTo(8, 0)]);
    expect(t.changesOf('alert')).toEqual(['calm']);
  });

  test.each([
    [true, 'running'],
    [false, 'walking'],
  ])('with hurries %s, it comes %s at a player on its own floor, and hurts them', async (hurries, gait) => {
    const t = stage(walker, ['.E....P.....', '############'], { hurries });
    await t.play(0.8);
    expect(t.agent.gait).toBe(gait);
    await t.play(3);
    expect(t.eventsOf('strike')[0]).toMatchObject({ damage: 10, target: t.world.players[0] });
  });

  test('with a large body, it still gets at a player who stands by a wall', async () => {
    const t = stage(walker, ['..E...P#', '.......#', '########'], { radius: 0.875 });
    t.player.y += 1;
    await t.play(4);
    expect(t.count('strike')).toBeGreaterThan(0);
  });

  test('crosses a hazard for a player who hits it', async () => {
    const t = stage(walker, ['.P.^^.E.....', '############'], WARY);
    await t.play(0.5);
    t.agent.hit(t.player, 1);
    await t.play(3);
    expect(t.count('strike')).toBeGreaterThan(0);
  });
});

describe('hopper', () => {
  test('sits until it sees a player, and then crouches before each hop at them', async () => {
    const t = stage(hopper, ['.E...........P', '##############']);
    await t.play(2);
    expect([t.agent.x, t.count('jumped')]).toEqual([1.5, 0]);
    t.frames.length = 0;
    t.player.x = 7.5;
    await t.play(2.7);
    expect(t.changesOf('pose').filter(Boolean).slice(0, 7).join()).toBe('crouch,jump,fall,land,crouch,jump,fall');
    expect(t.count('strike')).toBeGreaterThan(0);
  });

  test('never hops into a pit, however long it is lured', async () => {
    const t = stage(hopper, ['.E......P.', '###.....##']);
    await t.play(20);
    expect([t.agent.removed, t.count('jumped') > 5, Math.max(...t.all('x')) < 3.1]).toEqual([false, true, true]);
  });
});

describe('swooper', () => {
  const CAVE = ['.E..........', '............', '............', '.....P......', '############'];

  test('warns, dives at the player, and climbs back to where it hung', async () => {
    const t = stage(swooper, CAVE);
    await t.play(1.6);
    expect([t.changesOf('pose').filter(Boolean), t.count('strike')]).toEqual([['windup', 'swoop'], 1]);
    t.player.x = 100;
    await t.play(6);
    expect([distance(t.agent, t.at('E')) < 0.2, t.agent.alert]).toEqual([true, 'calm']);
  });

  test('dives at where the player was, so one who moves is missed', async () => {
    const t = stage(swooper, CAVE);
    await t.until(() => t.agent.pose === 'swoop');
    t.player.x = 1.5;
    await t.play(1.5);
    expect([t.count('strike'), Math.max(...t.all('y'))]).toEqual([0, expect.closeTo(6.5, 1)]);
  });
});

describe('lobber', () => {
  test.each([
    ['on the flat', ['.E......P...', '############']],
    ['on a platform above', ['.......P....', '......---...', '............', '.E..........', '############']],
    ['behind a wall, of whom it is told', ['.....#......', '.E...#..P...', '############']],
  ])('winds up, and its throw hits a player %s', async (_, rows) => {
    const t = stage(lobber, rows);
    const hits: unknown[] = [];
    t.world.use(projectiles()).hits.subscribe(({ target }) => hits.push(target));
    t.agent.tell(t.player, t.player);
    await t.play(2);
    expect([t.all('pose').includes('windup'), hits]).toEqual([true, [t.world.players[0]]]);
  });

  test('backs away from a player who is near, and not off its platform', async () => {
    const t = stage(lobber, ['.......EP...', '..##########']);
    await t.play(6);
    expect(distance(t.agent, t.player)).toBeGreaterThan(3.9);
    t.player.x = 3.5;
    await t.play(6, () => (t.player.x = t.agent.x + 1));
    expect([t.agent.y, t.count('shot') > 5]).toEqual([expect.closeTo(3.65), true]);
  });
});

test('a chaser whose trail ends on a pillar does not stay on it for good', async () => {
  const t = stage(chaser, ['............', '.E...#......', '############'], { jumpHeight: 3.3 });
  t.agent.tell({ x: 5.5, y: 3.65 });
  await t.until(() => t.agent.x > 5 && t.agent.y < 3.7 && t.agent.gait === 'still');
  await t.play(12);
  expect(Math.max(...t.all('y'))).toBeCloseTo(4.65);
});

test.each([walker, hopper, swooper, lobber] as any[])(
  'preset %# is refused at once by a world with no side view',
  (preset) => {
    expect(() => testEnemy(preset() as never)).toThrow('the system "sideView"; call world.use with that first');
  },
);

test.each([
  [() => walker({ pauseTime: -1 }), 'walker: pauseTime'],
  [() => hopper({ hopHeight: Infinity }), 'hopper: hopHeight'],
  [() => swooper({ restTime: 'long' as never }), 'swooper: restTime'],
  [() => lobber({ keepAway: Infinity }), 'lobber: keepAway'],
])('a bad option is refused by name: %#', (make, message) => {
  expect(make).toThrow(message);
});
