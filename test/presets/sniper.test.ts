import { describe, expect, test } from 'vitest';
import { angleTo, distance, isHidden, pointAt, Pose, Wait } from 'baddies';
import { sniper } from 'baddies/presets';
import { bulletsAt } from '../atoms/attacking/bullets.js';
import { alertsOf, arena, expectExactSaves, posesOf, reach } from './arena.js';
import { RATES, room } from './scene.js';

const YARD = [
  '############################',
  '#..........................#',
  '#..........................#',
  '#.........##...............#',
  '#.........##...............#',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#.............E......P.....#',
  '#..........................#',
  '#..........................#',
  '#..........................#',
  '#.........##...............#',
  '#.........##...............#',
  '#..........................#',
  '#..........................#',
  '############################',
];
const shotsOf = (t) => t.eventsOf('shot');

describe.each(RATES)('at %i Hz, a sniper', (hz) => {
  test('1: picks a far spot with a clear shot and cover beside it, and stays while that is good', async () => {
    const t = arena(sniper({ shots: 10 }), YARD, { hz });
    await t.until(() => shotsOf(t).length === 7);
    const [spot] = shotsOf(t);
    expect(distance(spot, t.player)).toBeGreaterThan(11);
    expect(t.grid.raycast(spot, t.player, 'shots')).toBe(1);
    const beside = Array.from({ length: 16 }, (_, i) => pointAt(spot, (i * Math.PI) / 8, 1.6));
    const isCover = (spot) =>
      t.grid.canWalk(spot, spot, 0.35) && isHidden(t.grid, { threat: t.player, spot, radius: 0.35 });
    expect(beside.some(isCover)).toBe(true);
    for (const shot of shotsOf(t)) expect(distance(shot, spot)).toBeLessThan(0.1);
  });

  test('2: telegraphs each shot', async () => {
    const t = arena(sniper(), YARD, { hz });
    await t.until(() => shotsOf(t).length === 3);
    const windups = t.eventsOf('poseChanged').filter(({ pose }) => pose === 'windup');
    expect(shotsOf(t).map(({ time }, i) => time - windups[i].time)).toEqual(Array(3).fill(expect.closeTo(1, 1)));
  });

  test('2: leads a moving target', async () => {
    const t = arena(sniper(), YARD, { hz });
    const bullets = bulletsAt(t, t.player);
    await reach(t, 'windup');
    await t.advance(1.8, (dt) => {
      t.player.y += (t.agent.y < 8 ? -2.5 : 2.5) * dt;
      bullets.fly(dt);
    });
    expect([shotsOf(t).length, bullets.hits.length]).toEqual([1, 1]);
  });

  test('2: gives the shot up if sight breaks, and winds up afresh when it returns', async () => {
    const t = arena(sniper(), YARD, { hz });
    await reach(t, 'windup');
    await t.advance(0.8);
    const screen = (isUp) => [7, 8, 9].forEach((row) => t.grid.set(20, row, isUp));
    screen(true);
    await t.advance(1);
    expect([shotsOf(t), t.agent.pose]).toEqual([[], undefined]);
    screen(false);
    expect(await t.until(() => shotsOf(t).length > 0)).toBeCloseTo(1, 1);
    expect(alertsOf(t)).toEqual(['combat']);
  });

  test('3: moves on after three shots', async () => {
    const t = arena(sniper(), YARD, { hz });
    await t.until(() => shotsOf(t).length === 7);
    const moves = shotsOf(t)
      .slice(1)
      .map((shot, i) => distance(shot, shotsOf(t)[i]) > 2.5);
    expect(moves).toEqual([false, false, true, false, false, true]);
  });

  test('3: moves on when the player comes close, and not past the player', async () => {
    const t = arena(sniper(), YARD, { hz });
    await reach(t, 'windup');
    Object.assign(t.player, pointAt(t.agent, angleTo(t.agent, t.player), 4));
    await t.advance(2, () => expect(distance(t.agent, t.player)).toBeGreaterThan(2.4));
    await t.until(() => shotsOf(t).length > 0, 6);
    expect(distance(shotsOf(t)[0], t.player)).toBeGreaterThan(7);
  });

  test('fights when it is cornered', async () => {
    const t = arena(sniper(), ['###########', '#E..P.....#', '###########'], { hz });
    await t.advance(6);
    expect(shotsOf(t).length).toBeGreaterThan(2);
    expect(t.agent.x).toBeLessThan(2);
  });

  test('fights back at a player who keeps on its heels', async () => {
    const t = arena(sniper(), room(28, 17, { E: [14, 8], P: [21, 8] }), { hz });
    await t.advance(15, (dt) => {
      const step = Math.min(4 * dt, distance(t.player, t.agent) - 2);
      const next = pointAt(t.player, angleTo(t.player, t.agent), step);
      if (step > 0) Object.assign(t.player, next);
    });
    expect(shotsOf(t).length).toBeGreaterThan(3);
  });

  test('finds another spot when a comrade stands in its line', async () => {
    const t = arena(sniper(), YARD, { hz });
    await reach(t, 'windup');
    const [spot, line] = [{ ...t.agent.body }, angleTo(t.agent, t.player)];
    t.world.spawn(pointAt(spot, line, 5), { brain: () => new Wait(Infinity) });
    await t.until(() => shotsOf(t).length > 0, 8);
    expect(distance(shotsOf(t)[0], spot)).toBeGreaterThan(2.5);
  });

  test('keeps apart from another', async () => {
    const t = arena(sniper(), YARD.with(7, YARD[8].replace('P', '.')), { hz });
    await t.until(() => t.agents.every(({ pose }) => pose === 'windup'));
    expect(distance(...t.agents)).toBeGreaterThan(4);
  });

  test('answers a hit from behind, and calms down when the player has gone', async () => {
    const t = arena(sniper(), YARD, { hz, facing: Math.PI });
    await t.advance(0.1);
    t.agent.hit(t.player, 5);
    await t.until(() => shotsOf(t).length > 0, 6);
    t.world.remove(t.world.players[0]);
    await t.until(() => t.agent.alert === 'calm', 20);
    expect(t.eventsOf('alert').length).toBeLessThan(5);
  });

  test("looks about for a comrade's gunfire, and does not take a spot to shoot at the comrade", async () => {
    const t = arena(sniper(), YARD.with(8, YARD[8].replace('P', '.')), { hz });
    t.world.spawn({ x: 18, y: 8 }, { brain: () => new Wait(Infinity) }).fire();
    await t.advance(10);
    expect([alertsOf(t), t.agent.body]).toEqual([['searching', 'calm'], t.at('E')]);
  });

  test('told of a player who is far off and round a corner, comes near enough to shoot and no nearer', async () => {
    const map = room(50, 12, { E: [2, 2], P: [47, 9] }).with(5, `${'#'.repeat(34)}...${'#'.repeat(13)}`);
    const t = arena(sniper(), map, { hz });
    t.agent.tell(t.player);
    await t.until(() => shotsOf(t).length > 0, 15);
    expect(distance(shotsOf(t)[0], t.player)).toBeGreaterThan(10);
  });

  test('hides from a player whom it cannot get in range of', async () => {
    const map = ['........', '..##....', '..##..E.', '..##....', '........'].map(
      (row, y) => `${row}${'_'.repeat(9)}${y === 2 ? 'P' : '.'}`,
    );
    const t = arena(sniper({ weapon: { range: 8 } }), map, { hz });
    await t.advance(1);
    t.agent.hit(t.player, 5);
    await reach(t, 'hide');
    expect(t.grid.raycast(t.player, t.agent, 'shots')).toBeLessThan(1);
  });

  test('takes slots', async () => {
    const t = arena(sniper({ attack: () => new Pose('hex', 1), idle: () => new Pose('prone') }), ['E...#.....P'], {
      hz,
    });
    await t.advance(1);
    t.grid.set(4, 0, false);
    await reach(t, 'recover');
    expect(posesOf(t)).toEqual(['prone', 'hex', 'recover']);
  });
});

test('snipers are saved exactly', () =>
  expectExactSaves(
    () => arena(sniper({ shots: 2 }), YARD.with(7, YARD[8].replace('P', '.')), { hz: 30 }),
    (t) => (t.player.y = 8.5 + 4 * Math.sin(t.world.time / 2)),
  ));
