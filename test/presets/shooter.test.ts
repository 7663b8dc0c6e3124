import { angleTo, distance, isHidden, turnBetween } from 'baddies';
import { chaser, coward, shooter } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { headingOf, isDoing, RATES, room, scene, speedOf } from './scene.js';

const open = room(30, 15, { E: [5, 7], P: [11, 7], F: [16, 7] });
// prettier-ignore
const houses = [
  '####################',
  '#.........#........#',
  '#.E.......#..A.....#',
  '#.........#........#',
  '#..................#',
  '#.........#........#',
  '#.B.......#........#',
  '####################',
];
// prettier-ignore
const pillars = [
  '####################',
  '#..................#',
  '#....##............#',
  '#....##............#',
  '#......E......P....#',
  '#......F...........#',
  '#..................#',
  '####################',
];

describe.each(RATES)('a shooter at %i Hz', (hz) => {
  test('strolls for 2 s with its gun ahead, then stands for 1 s', async () => {
    const s = scene(room(30, 30, { E: [15, 15] }), { hz });
    const agent = s.spawn(shooter());
    await s.play(6, () => {
      const phase = s.world.time % 3;
      if (phase > 2.15 && phase < 2.95) expect(speedOf(agent)).toBe(0);
      if (phase < 0.5 || phase > 1.95) return;
      expect(speedOf(agent)).toBeCloseTo(2);
      expect(turnBetween(agent.facing, headingOf(agent))).toBeCloseTo(0);
    });
  });

  test('bounces off walls without touching them', async () => {
    const s = scene(room(7, 7, { E: [3, 3] }), { hz });
    const agent = s.spawn(shooter({ strollTime: 20 }));
    let walked = 0;
    await s.play(15, () => {
      walked += speedOf(agent) / hz;
      expect(s.grid.canWalk(agent, agent, agent.radius * 1.05)).toBe(true);
    });
    expect(walked).toBeGreaterThan(27);
  });

  test('fires after its reaction time, at its rate, within its spread, and reloads an empty magazine', async () => {
    const s = scene(open, { hz });
    s.spawn(shooter({ strafe: 0 }));
    await s.play(5);
    const shots = s.events('shot');
    expect(Math.abs(shots[0]!.time - 0.3)).toBeLessThan(2 / hz);
    expect(Math.abs(shots[11]!.time - shots[0]!.time - 11 / 4)).toBeLessThan(1.5 / hz);
    expect(Math.abs(shots[12]!.time - shots[11]!.time - 1.5)).toBeLessThan(2.5 / hz);
    expect(Math.max(...shots.map(({ angle }) => Math.abs(angle)))).toBeLessThanOrEqual(0.05);
    expect(new Set(shots.map(({ angle }) => angle)).size).toBe(shots.length);
  });

  test('holds its fire while it turns', async () => {
    const s = scene(open, { hz });
    s.spawn(shooter({ turnRate: 1, strafe: 0 }), { facing: 1 });
    expect(await s.until(() => s.events('shot').length)).toBeCloseTo(0.9, 1);
  });

  test('closes in on a player who is out of range before it fires', async () => {
    const s = scene(open, { hz });
    s.jump('F');
    s.spawn(shooter());
    await s.until(() => s.events('shot').length, 2);
    expect(distance(s.events('shot')[0]!, s.player)).toBeLessThanOrEqual(8);
  });

  test('keeps the fight up through a loss of sight shorter than 1 s', async () => {
    const s = scene(open, { hz });
    const agent = s.spawn(shooter());
    await s.play(1);
    s.player.visibility = 0;
    await s.play(0.9);
    s.player.visibility = 1;
    await s.play(0.5);
    expect(s.events('alert').map(({ level }) => level)).toEqual(['combat']);
    s.player.visibility = 0;
    expect(Math.abs((await s.until(() => agent.alert !== 'combat')) - 1)).toBeLessThan(2 / hz);
  });

  test('does not ride the edge of a shadow, losing sight again and again, as the player slips round a pillar', async () => {
    const s = scene(room(16, 16, { E: [2, 8], P: [7, 5], A: [7, 14], '#': [5, 8] }), { hz });
    s.spawn(shooter({ strafe: 0 }));
    await s.play(6, () => s.step(s.at('A'), 1.5));
    expect(s.events('lost').length).toBeLessThan(5);
  });

  test('runs to where it lost the player, not to where the player is', async () => {
    const s = scene(open, { hz });
    const agent = s.spawn(shooter());
    await s.play(0.5);
    s.player.visibility = 0;
    s.jump('F');
    await s.until(() => agent.alert === 'calm');
    expect(distance(agent, s.at('P'))).toBeLessThan(0.8);
  });

  test.each(['noise', 'hit'])('runs round walls to a %s, finds nothing, and strolls again', async (cause) => {
    const s = scene(houses, { hz });
    const agent = s.spawn(shooter());
    if (cause === 'hit') agent.hit(s.at('A'));
    else s.world.noise({ ...s.at('A'), radius: 20, duration: 0 });
    expect(await s.until(() => distance(agent, s.at('A')) < 0.6)).toBeLessThan(3.4);
    await s.play(0.5);
    expect([agent.alert, isDoing(agent, 'WalkAround')]).toEqual(['calm', true]);
  });

  test('turns on a hit from behind, even from where it cannot get any nearer', async () => {
    const s = scene(['#########', '#P..__E.#', '#########'], { hz });
    const agent = s.spawn(shooter({ strollTime: 0 }));
    Object.assign(agent.body, { x: 6.35 });
    agent.hit(s.player);
    expect(await s.until(() => s.events('shot').length)).toBeLessThan(1);
  });

  test('breaks a run off at once for a newer lead', async () => {
    const s = scene(houses, { hz });
    const agent = s.spawn(shooter());
    agent.tell(s.at('A'));
    await s.play(1);
    agent.tell(s.at('B'));
    await s.play(0.3);
    expect(Math.abs(turnBetween(headingOf(agent), angleTo(agent, s.at('B'))))).toBeLessThan(0.1);
  });

  test('breaks a run off in the tick that it sees the player', async () => {
    const s = scene(room(30, 5, { E: [2, 2], P: [20, 2], A: [28, 2] }), { hz });
    const agent = s.spawn(shooter());
    agent.tell(s.at('A'));
    await s.until(() => agent.seesPlayer);
    expect([agent.alert, isDoing(agent, 'Pursue')]).toEqual(['combat', false]);
  });

  test('does not jostle with five others who run to the same noise', async () => {
    const s = scene(['#############', '#E....E....E#', ...room(13, 7, { A: [6, 3] }).slice(1, -1), '#E....E....E#'], {
      hz,
    });
    const agents = s.all('E').map((place) => s.world.spawn({ ...place }, shooter()));
    s.world.noise({ ...s.at('A'), radius: 20, duration: 0 });
    await s.play(0.1);
    expect(await s.until(() => agents.every(({ alert }) => alert === 'calm'))).toBeLessThan(2);
  });

  test.each([1, 16, 64])(
    'with cover and cells of %i fires for 3 s, reloads on the run, hides for 1 s and returns',
    async (cellSize) => {
      const s = scene(pillars, { hz, cellSize });
      const agent = s.spawn(shooter({ cover: true }));
      expect(await s.until(() => isDoing(agent, 'TakeCover'))).toBeCloseTo(3, 1);
      expect(s.events('shot')).toHaveLength(11);
      expect(s.events('reloading')).toHaveLength(1);
      await s.until(() => s.events('hidden').length && s.events('reloaded').length);
      const hiding = await s.until(() => {
        expect(isHidden(s.grid, { threat: s.player, spot: agent, radius: agent.radius * 0.98 })).toBe(true);
        return agent.pose !== 'hide';
      });
      expect(hiding).toBeCloseTo(1, 1);
      expect(await s.until(() => s.events('shot').length > 11)).toBeLessThan(2.5);
      expect(s.events('alert').map(({ level }) => level)).toEqual(['combat']);
    },
  );

  test('never takes the same cover as another', async () => {
    const s = scene(pillars, { hz });
    const [a, b] = ['E', 'F'].map((letter) =>
      s.spawn(shooter({ cover: true, separation: 0, hideTime: 9 }), {}, letter),
    );
    await s.until(() => s.events('hidden').length === 2);
    expect(Math.max(Math.abs(a!.x - b!.x), Math.abs(a!.y - b!.y))).toBeGreaterThanOrEqual(0.69);
  });

  test('prefers cover whose route stays away from the threat', async () => {
    const s = scene(room(24, 9, { '#': [3, 4], E: [9, 4], P: [11, 4] }), { hz });
    s.grid.set(13, 4, true);
    const agent = s.spawn(shooter({ cover: true, strafe: 0 }));
    await s.until(() => s.events('hidden').length);
    expect(agent.x).toBeLessThan(3);
  });

  test('reloads in the open when there is no cover, and uses cover that appears later', async () => {
    const s = scene(open, { hz });
    const agent = s.spawn(shooter({ cover: true, strafe: 0 }));
    await s.play(5);
    expect([s.events('reloaded').length, s.events('hidden').length]).toEqual([1, 0]);
    expect(distance(agent, s.at('E'))).toBe(0);
    s.grid.set(5, 4, true);
    await s.until(() => s.events('hidden').length, 5);
  });

  test('takes its walking and running speeds from its options', async () => {
    const s = scene(room(30, 30, { E: [15, 15], A: [28, 28] }), { hz });
    const agent = s.spawn(shooter({ walkSpeed: 1, runSpeed: 7 }));
    await s.play(1);
    expect(speedOf(agent)).toBeCloseTo(1);
    agent.tell(s.at('A'));
    await s.play(1);
    expect(speedOf(agent)).toBeCloseTo(7);
  });

  test.each([0, 1, 2])('strafes at %d cells a second', async (strafe) => {
    const s = scene(open, { hz });
    const agent = s.spawn(shooter({ strafe }));
    await s.play(0.5);
    expect(Math.abs(agent.velocity.y)).toBeCloseTo(strafe, 1);
  });

  test.each([true, false])('with flinch %s, a hit interrupts its fire or does not', async (flinch) => {
    const s = scene(open, { hz });
    const agent = s.spawn(shooter({ flinch }));
    await s.play(1);
    agent.hit(s.player, 1);
    await s.play(0.45);
    expect(s.events('shot')).toHaveLength(flinch ? 3 : 5);
    await s.play(0.2);
    expect(s.events('shot')).toHaveLength(flinch ? 4 : 6);
  });
});

describe.each(RATES)('at %i Hz', (hz) => {
  test('a chaser strolls until it is alerted, and never again', async () => {
    const s = scene(houses, { hz });
    const agent = s.spawn(chaser());
    await s.play(1);
    expect(isDoing(agent, 'WalkAround')).toBe(true);
    agent.tell(s.at('A'));
    let run = 0;
    await s.play(30, () => (run += speedOf(agent) / hz));
    expect(s.events('alert').map(({ level }) => level)).toEqual(['searching']);
    expect(run).toBeGreaterThan(50);
  });

  const barracks = [
    '##########################',
    '#.A.....#................#',
    '#.......#......E.....P...#',
    '#........................#',
    '##########################',
  ];

  test('a coward runs to its nearest ally, tells it where the player was, and returns with it', async () => {
    const s = scene(barracks, { hz });
    const agent = s.spawn(coward());
    const ally = s.spawn(shooter({ strollTime: 0 }), { facing: Math.PI }, 'A');
    await s.until(() => s.events('call').length);
    expect(s.events('shot')).toEqual([]);
    expect(distance(agent, ally)).toBeLessThan(1.5);
    expect(ally.contact).toMatchObject({ via: 'call', position: s.at('P') });
    await s.until(() => s.events('shot', agent).length && s.events('shot', ally).length, 5);
  });

  test('a coward fetches help once, even when its ally lags behind', async () => {
    const s = scene(barracks, { hz });
    const agent = s.spawn(coward());
    s.spawn(shooter({ strollTime: 0, walkSpeed: 0.5, runSpeed: 0.5 }), { facing: Math.PI }, 'A');
    await s.play(12);
    expect(s.events('call')).toHaveLength(1);
    expect(s.events('shot', agent).length).toBeGreaterThan(8);
  });

  test('a coward with no ally fights', async () => {
    const s = scene(barracks, { hz });
    s.spawn(coward());
    expect(await s.until(() => s.events('shot').length)).toBeLessThan(0.5);
  });
});
