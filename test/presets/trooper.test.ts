import { distance } from 'baddies';
import { trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { headingOf, isDoing, RATES, room, scene, speedOf } from './scene.js';

const open = room(40, 21, { E: [15, 10], P: [20, 10], A: [38, 1] });
const ambush = ['###########', '#S........#', '#S...P....#', '#S........#', '###########'];

describe.each(RATES)('a trooper at %i Hz', (hz) => {
  test('patrols along the four compass directions, and turns now and then', async () => {
    const s = scene(room(60, 60, { E: [30, 30] }), { hz });
    const agent = s.spawn(trooper());
    const quarters = new Set<number>();
    let aslant = 0;
    await s.play(30, () => {
      const quarter = headingOf(agent) / (Math.PI / 2);
      if (Math.abs(quarter - Math.round(quarter)) > 0.01) aslant += 1 / hz;
      else quarters.add(Math.round(quarter) & 3);
    });
    expect(quarters.size).toBe(4);
    expect(aslant).toBeLessThan(1);
  });

  test.each([
    ['still', 6, 'sight'],
    ['still', 12, undefined],
    ['walking', 12, 'sight'],
    ['running', 14, undefined],
    ['still', -1.4, 'noise'],
    ['still', -3, undefined],
    ['walking', -3, 'noise'],
    ['walking', -7, undefined],
    ['running', -7, 'noise'],
    ['running', -9, undefined],
  ] as const)('detects a %s player %d cells ahead by %s, but never through a wall', async (gait, ahead, via) => {
    for (const isWalled of [false, true]) {
      const s = scene(open, { hz, player: { gait, size: 0.1 } });
      const agent = s.spawn(trooper({ radius: 0.1 }));
      agent.body.x = 15.15;
      s.player.x = 15.15 + ahead;
      s.grid.set(15 + Math.sign(ahead), 10, isWalled);
      await s.play(1 / hz);
      expect(agent.contact?.via).toBe(isWalled ? undefined : via);
    }
  });

  test('closes to shooting range, round an obstacle, and fires', async () => {
    const map = ['##############', '#....__......#', '#E...__.....P#', '#....__......#', '#............#'];
    const s = scene(map, { hz, player: { gait: 'walking' } });
    s.spawn(trooper());
    await s.until(() => s.events('shot').length, 3);
    expect(distance(s.events('shot')[0]!, s.player)).toBeLessThanOrEqual(6);
  });

  test('chases for a short time after losing the player, goes to the last known position, and patrols', async () => {
    const s = scene(open, { hz });
    const agent = s.spawn(trooper({ runSpeed: 2 }));
    await s.play(1);
    s.jump('A');
    expect(await s.until(() => agent.alert === 'searching')).toBeCloseTo(1.5, 1);
    await s.until(() => {
      expect(agent.contact!.position).toEqual(s.at('P'));
      return isDoing(agent, 'PatrolCompass');
    }, 2);
    expect(distance(agent, s.at('P'))).toBeLessThan(0.6);
  });

  test('flees when badly hurt, keeps on for a short time, and does not go back', async () => {
    const s = scene(open, { hz });
    const agent = s.spawn(trooper());
    await s.play(1);
    agent.hit(s.player, 70);
    await s.play(0.3);
    expect(isDoing(agent, 'Flee')).toBe(false);
    agent.hit(s.player, 1);
    const shots = s.events('shot').length;
    await s.until(() => !agent.seesPlayer);
    expect(await s.until(() => agent.alert !== 'combat')).toBeCloseTo(1.5, 1);
    expect([agent.alert, s.events('shot').length]).toEqual(['calm', shots]);
    expect(distance(agent, s.player)).toBeGreaterThan(10);
  });

  test('keeps fleeing from a player whom it only hears', async () => {
    const s = scene(room(60, 60, { E: [30, 30], P: [27, 30] }), { hz, player: { gait: 'running' } });
    const agent = s.spawn(trooper({ health: 10, maxHealth: 100 }));
    await s.play(4, () => s.step(agent, 3));
    expect(s.events('alert').map(({ level }) => level)).toEqual(['combat']);
    expect(speedOf(agent)).toBeGreaterThan(3);
  });

  test('flees towards open ground rather than into a corner', async () => {
    const s = scene(room(24, 24, { E: [3, 3], P: [6, 6] }), { hz });
    const agent = s.spawn(trooper({ health: 10, maxHealth: 100, persistence: 3 }), { facing: 1 });
    await s.play(3);
    expect(distance(agent, { x: 1, y: 1 })).toBeGreaterThan(9);
    expect(distance(agent, s.player)).toBeGreaterThan(7);
  });

  test.each([1, 2])('in a squad with %i tokens takes fair turns to fire', async (tokens) => {
    const s = scene(ambush, { hz });
    s.world.squad('red').tokens = tokens;
    const squad = s.all('S').map((place) => s.world.spawn({ ...place }, trooper(), { squad: 'red' }));
    let most = 0;
    await s.play(18, () => (most = Math.max(most, squad.filter((agent) => isDoing(agent, 'AimAndShoot')).length)));
    const shots = squad.map((agent) => s.events('shot', agent).length);
    expect(most).toBe(tokens);
    expect(Math.min(...shots)).toBeGreaterThan(20);
    expect(Math.max(...shots) - Math.min(...shots)).toBeLessThanOrEqual(7);
  });

  test.each(['loses sight', 'flees', 'dies', 'is removed'])('passes its token on when it %s', async (how) => {
    const s = scene(ambush, { hz });
    for (const place of s.all('S')) s.world.spawn({ ...place }, trooper({ burstTime: 60 }), { squad: 'red' });
    await s.play(0.5);
    const squad = s.world.squad('red');
    const holder = squad.holders[0]!;
    if (how === 'loses sight') holder.facing = Math.PI;
    else if (how === 'is removed') s.world.remove(holder);
    else holder.health = how === 'dies' ? 0 : 1;
    await s.play(3 / hz);
    expect(squad.holders).toHaveLength(1);
    expect(squad.holders[0]).not.toBe(holder);
  });
});
