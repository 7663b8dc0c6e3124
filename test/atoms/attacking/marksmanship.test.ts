import { describe, expect, test } from 'vitest';
import { AimAndShoot, Do, Face, pointAt, PullTrigger, Race, Sequence, TakeAim, Volley, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { room } from '../../presets/scene.js';
import { bulletsAt } from './bullets.js';

const sight = { angle: 2 * Math.PI };
const idle = { brain: () => new Wait(Infinity) };
const shotsOf = (t) => t.eventsOf('shot');

describe.each([30, 144])('at %i Hz', (hz) => {
  const begin = (task, map, weapon = {}, more = {}) =>
    testTask(task, { map, hz, cellSize: 1, traits: { sight, weapon }, ...more });

  /** The share of shots that hit a player who crosses the gunman's range in each of twelve straight lines. */
  async function accuracy(weapon, pace) {
    let [hits, shots] = [0, 0];
    for (let line = 0; line < 12; line++) {
      const t = begin(new Race([new Wait(3), new AimAndShoot()]), room(50, 50, { E: [25, 25], P: [5, 5] }), weapon, {
        seed: line,
      });
      const heading = (line * Math.PI) / 6 + 0.2;
      Object.assign(t.player, pointAt(pointAt(t.agent, heading + 1.57, 3 + (line % 4)), heading, -1.5 * pace));
      const bullets = bulletsAt(t, t.player, { speed: 12 });
      await t.advance(4.5, (dt) => {
        Object.assign(t.player, pointAt(t.player, heading, pace * dt));
        bullets.fly(dt);
      });
      hits += bullets.hits.length;
      shots += shotsOf(t).length;
    }
    expect(shots).toBeGreaterThan(80);
    return hits / shots;
  }

  test.each([2, 4])(
    'with bulletSpeed, most shots hit a player who goes straight at %i cells a second',
    async (pace) => {
      const [led, unled] = [await accuracy({ bulletSpeed: 12 }, pace), await accuracy({}, pace)];
      expect(led).toBeGreaterThan(0.9);
      expect(unled).toBeLessThan(0.3);
    },
  );

  test('a target that outruns the bullet is shot at where it is', async () => {
    const t = begin(new AimAndShoot(), ['E.P' + '.'.repeat(20)], { bulletSpeed: 1, spread: 0 });
    await t.advance(1, (dt) => (t.player.x += 4 * dt));
    expect(shotsOf(t).map(({ angle }) => angle)).toEqual([0, 0, 0]);
  });

  test('it does not lead a target through a wall', async () => {
    const t = begin(new AimAndShoot(), room(12, 8, { E: [1, 6], P: [8, 2] }), { bulletSpeed: 5, spread: 0, range: 20 });
    await t.advance(1.4, (dt) => (t.player.y += 3 * dt));
    expect(shotsOf(t).length).toBeGreaterThan(2);
    for (const shot of shotsOf(t)) expect(pointAt(shot, shot.angle, 7).y).toBeLessThan(7);
  });

  test('a shot leaves at the angle that the agent had when it fired', async () => {
    const t = begin(new Sequence([new Wait(0.5), new PullTrigger(), new Face(2)]), ['E..P'], { spread: 0 });
    await t.advance(1);
    expect(shotsOf(t)).toMatchObject([{ angle: 0 }]);
  });

  test.each([
    ['a comrade', (t) => t.world.spawn(t.at('F'), idle)],
    ['a neutral', (t) => t.world.spawn(t.at('F'), { ...idle, team: 'folk' })],
    ['a friendly player', (t) => t.world.addPlayer(t.at('F'), { team: 'enemies' })],
  ])('AimAndShoot holds fire until %s is out of the way', async (_, add) => {
    const t = begin(new AimAndShoot(), ['......', 'E.F..P', '......'], {}, { world: { neutrals: ['folk'] } });
    const friend = add(t);
    await t.advance(3);
    expect(shotsOf(t)).toEqual([]);
    friend.body.y += 1;
    await t.advance(0.1);
    expect(shotsOf(t)).toHaveLength(1);
  });

  test('a weapon that does not spare friends fires through them', async () => {
    const t = begin(new AimAndShoot(), ['E.F..P'], { sparesFriends: false });
    t.world.spawn(t.at('F'), idle);
    await t.advance(1);
    expect(shotsOf(t)).toHaveLength(3);
  });

  test.each([
    ['AimAndShoot', () => new AimAndShoot()],
    ['TakeAim', () => new Sequence([new TakeAim(), new Volley()])],
  ])('%s waits at a corner that it only just sees past, but not for ever', async (_, task) => {
    const t = begin(task(), ['E.......', '.....#.P']);
    Object.assign(t.player, { y: 1.05 });
    await t.advance(1.7);
    expect([t.agent.seesPlayer, shotsOf(t)]).toEqual([true, []]);
    await t.advance(0.3);
    expect(shotsOf(t).length).toBeGreaterThan(0);
  });

  test('TakeAim winds up for its time, and gives up at once if sight breaks', async () => {
    const [kept, lost] = [begin(new TakeAim(1), ['E...P']), begin(new TakeAim(1), ['E...P'])];
    expect(await kept.until(() => kept.result)).toBeCloseTo(1, 6);
    await lost.advance(0.5);
    expect(lost.agent.pose).toBe('windup');
    lost.grid.set(2, 0, true);
    await lost.advance(1 / hz);
    expect([lost.result, lost.agent.pose]).toEqual([false, undefined]);
  });

  test('TakeAim gives up on a friend who stays in the way', async () => {
    const t = begin(new TakeAim(1), ['E.F.P']);
    t.world.spawn(t.at('F'), idle);
    expect(await t.until(() => t.status === 'completed')).toBeCloseTo(2.5, 6);
    expect(t.result).toBe(false);
  });

  test('a Volley leaves out the bullets that could hit a friend', async () => {
    const t = begin(new Volley({ bullets: 4, arc: 2 * Math.PI, angle: 0 }), ['#F..E..P'], { spread: 0 });
    t.world.spawn(t.at('F'), idle);
    await t.advance(0.1);
    expect(shotsOf(t).map(({ angle }) => Math.round(angle / (Math.PI / 2)))).toEqual([0, 1, -1]);
  });

  test('an aimed Volley ends when the shot is lost, and any when the weapon is empty', async () => {
    const [lost, empty] = [12, 2].map((magazine) => begin(new Volley({ rounds: 9 }), ['E...P'], { magazine }));
    await lost.advance(0.6);
    lost.grid.set(2, 0, true);
    for (const t of [lost, empty]) await t.advance(1);
    expect([lost.result, empty.result]).toEqual([3, 2]);
  });
});

test.each([7, 30, 60, 144])('a Volley has the same angles and times at %i Hz', async (hz) => {
  const volley = new Volley({ rounds: 20, bullets: 2, arc: 0.5, spin: 0.1, angle: 0.25 });
  const t = testTask(volley, { hz, traits: { weapon: { rate: 10, spread: 0, magazine: 20 } } });
  await t.advance(3);
  expect(shotsOf(t).map(({ angle, time, age = 0 }) => [angle, time - age])).toEqual(
    Array.from({ length: 40 }, (_, i) => [
      expect.closeTo((i >> 1) * 0.1 + (i % 2) * 0.5, 9),
      expect.closeTo((i >> 1) * 0.1, 5),
    ]),
  );
});

test('pellets cost one round and make one noise, and each has its own slice of the spread', async () => {
  const t = testTask(new PullTrigger(), { traits: { weapon: { pellets: 5, spread: 0.25, bulletSpeed: 300 } } });
  await t.advance(1 / 60);
  expect(shotsOf(t).map(({ angle }) => Math.floor((angle + 0.25) / 0.1))).toEqual([0, 1, 2, 3, 4]);
  expect([t.agent.ammo, t.world.noises.length, shotsOf(t)[0].speed]).toEqual([11, 1, 300]);
});

test('fire takes an angle, and does not turn the agent', async () => {
  const t = testTask(new Do((agent) => agent.fire({ angle: 2 })), { traits: { weapon: { spread: 0 } } });
  await t.advance(0.1);
  expect([t.result, shotsOf(t)[0].angle, t.agent.facing]).toEqual([true, 2, 0]);
});

test('bad figures are refused by name, and spend nothing', () => {
  const { agent } = testTask(new Wait(1));
  expect(() => agent.fire({ angle: NaN })).toThrow('agent.fire: angle must be a finite number, got NaN');
  expect(() => agent.fire({ angle: [] })).toThrow('agent.fire: angle must be a number, or an array of at least one');
  expect(() => agent.fire({ angel: 1 })).toThrow('unknown option "angel"');
  expect(() => (agent.ammo = NaN)).toThrow('agent.ammo must be a number, got NaN');
  expect(agent.ammo).toBe(12);
  expect(() => agent.setTraits({ weapon: { pellets: 0 } })).toThrow('weapon.pellets must be a whole number, 1 or more');
  expect(() => agent.setTraits({ weapon: { bulletSpeed: 0 } })).toThrow('weapon.bulletSpeed must be more than 0');
  expect(() => new Volley({ spin: NaN })).toThrow('Volley: spin must be a finite number');
  expect(() => new TakeAim(-1)).toThrow('TakeAim: seconds must be 0 or more');
});
