import { describe, expect, test } from 'vitest';
import { distance, FindPath, Wait } from 'baddies';
import type { Agent, EnemyType, SavedWorld } from 'baddies';
import { testEnemy } from 'baddies/testing';
import type { EnemyTest, TestEnemyOptions } from 'baddies/testing';
import { bomber } from './bomber.js';
import { burrower } from './burrower.js';
import { escort, spawnParty } from './escorts.js';
import { fortress } from './fortress.js';
import { necromancer, skeleton } from './necromancer.js';
import { pet } from './pet.js';
import { slime } from './slime.js';
import { addThreat, ogre } from './threat.js';
import { villager } from './villager.js';

const statue: EnemyType = { brain: () => new Wait(Infinity) };

/** Open floor with this row across its middle. A wall or a pit in the row runs from edge to edge. */
function field(row: string): string[] {
  const floor = Array<string>(7).fill(row.replace(/[^#_]/g, '.'));
  return [...floor, row, ...floor];
}

describe.each([30, 144])('at %i Hz', (hz) => {
  function begin(types: Record<string, EnemyType>, row: string, options: TestEnemyOptions = {}): EnemyTest {
    const world = { saveable: true, neutrals: ['civilians'], onWarning: (warning: string) => expect.fail(warning) };
    const legend = { _: { blocksWalking: true } };
    return testEnemy(types, { map: field(row), cellSize: 1, legend, hz, world, ...options });
  }

  /** Restores the world from its own save, which warns if a brain cannot be replayed. */
  async function reload({ world }: EnemyTest): Promise<void> {
    await world.restore(JSON.parse(JSON.stringify(world.save())) as SavedWorld);
  }

  test('the slime hops over a pit, and strikes from beside the player', async () => {
    const t = begin({ E: slime() }, '.E..._....P..');
    await t.until(() => t.agent.pose === 'leap');
    await reload(t);
    await t.until(() => t.eventsOf('strike').length > 0, 6);
    expect(t.eventsOf('leaping').length).toBeGreaterThan(1);
    expect(t.eventsOf('overPit')).toEqual([]);
    expect(distance(t.agent, t.player)).toBeGreaterThan(0.69);
  });

  test('the slime splits in two even against a wall, and its halves fight on and do not split', async () => {
    const t = begin({ E: slime() }, '#E....P.');
    t.agent.body.x = 1 + t.agent.radius - 0.01;
    t.agent.hit(t.player, 20);
    await t.advance(0.1);
    const halves = [...t.world.agents];
    expect(halves.map(({ health, radius }) => [health, radius])).toEqual(Array(2).fill([10, 0.25]));
    await t.until(() => new Set(t.eventsOf('strike').map(({ agent }) => agent)).size === 2, 5);
    for (const half of halves) half.hit(t.player, 10);
    await t.advance(0.1);
    expect(t.world.agents).toEqual([]);
  });

  test('the burrower cannot be hurt on its way, comes up with a warning, and lies open after its bite', async () => {
    const t = begin({ E: burrower }, '.E.........P...');
    await t.until(() => t.agent.x > 4);
    await reload(t);
    expect([t.agent.visibility, t.agent.hit(t.player, 10)]).toEqual([0, 0]);
    await t.until(() => t.agent.visibility === 1);
    expect(await t.until(() => t.eventsOf('strike').length > 0)).toBeCloseTo(0.5, 1);
    await t.advance(0.9);
    expect([t.agent.pose, t.agent.hit(t.player, 10)]).toEqual(['recover', 10]);
  });

  test.each([
    ['hurts a player who stays', 0, [40]],
    ['misses one who runs', 3, []],
  ])('the bomber lights its fuse beside the player, and %s', async (_, run, damages) => {
    const t = begin({ E: bomber }, '.E.....P.....');
    await t.until(() => t.agent.pose === 'fuse');
    await reload(t);
    t.player.x += run;
    expect(await t.until(() => t.agent.removed)).toBeGreaterThan(0.5);
    expect(t.eventsOf('strike').map(({ damage }) => damage)).toEqual(damages);
  });

  test('a bomber that is killed sets off the next, but not one behind a wall', async () => {
    const t = begin({ E: bomber }, '.E.E.E#E.');
    t.agent.health = 0;
    await t.advance(3);
    expect(t.agents.map(({ removed }) => removed)).toEqual([true, true, true, false]);
  });

  test('the necromancer shoots, and raises a fallen skeleton once', async () => {
    const t = begin({ N: necromancer, S: skeleton }, '..N..S..P...');
    t.agents[1]!.health = 0;
    await t.until(() => t.agent.pose === 'raise', 3);
    await reload(t);
    expect([t.eventsOf('shot').length > 0, t.world.agents.length]).toEqual([true, 1]);
    await t.until(() => t.world.agents.length === 2, 1.1);
    expect(distance(t.world.agents[1]!, t.at('S'))).toBeLessThan(0.5);
    await t.advance(8);
    expect([t.world.agents.length, t.world.clues]).toEqual([2, []]);
  });

  test('the necromancer teleports over a pit from a player who has come close, and shoots on', async () => {
    const t = begin({ E: necromancer }, '', { map: ['E.P_........', '..._........'] });
    await t.until(() => t.agent.x > 4, 3);
    expect(distance(t.agent, t.player)).toBeGreaterThan(5.9);
    const shots = t.eventsOf('shot').length;
    await t.until(() => t.eventsOf('shot').length > shots, 3);
  });

  test('the escorts march on either side of their leader, and stroll once it has fallen', async () => {
    const t = begin({ E: statue }, '...s..............g....E');
    const leader = spawnParty(t.world, t.at('s'), 'party');
    const escorts = t.world.agents.filter(({ type }) => type === escort);
    leader.setBrain(() => new FindPath(t.at('g'), { speed: 'walk' }));
    await t.advance(5);
    const offsets = escorts.map(({ x, y }) => [x - leader.x, y - leader.y]);
    expect(offsets).toEqual([-1.2, 1.2].map((side) => [expect.closeTo(-1, 0), expect.closeTo(side, 0)]));
    leader.health = 0;
    await t.advance(2);
    await t.advance(3, () => expect(escorts.map(({ gait }) => gait)).toContain('walking'));
  });

  test('an escort who sees a player calls the whole party', async () => {
    const t = begin({ E: statue }, 'P.......s......E');
    const leader = spawnParty(t.world, t.at('s'), 'party');
    leader.squad!.members[1]!.facing = Math.PI;
    leader.squad!.members[1]!.hit(t.player);
    await t.until(() => new Set(t.eventsOf('shot').map(({ agent }) => agent)).size === 3, 4);
    expect(t.eventsOf('call').length).toBeGreaterThan(0);
  });

  test('the fortress charges and fires at once, and is armoured until its gun is shot off', async () => {
    const t = begin({ E: fortress }, '..E......P....');
    await t.advance(0.1);
    t.agent.forget();
    await t.advance(0.1);
    await reload(t);
    expect(t.world.agents).toHaveLength(2);
    const gun = t.world.agents[1]!;
    await t.advance(5, () => expect(distance(gun, t.agent)).toBeCloseTo(0.7));
    expect([t.eventsOf('strike')[0]?.agent, t.eventsOf('shot')[0]?.agent]).toEqual([t.agent, gun]);
    expect([t.agent.addEffect('stun', { stuns: true }), t.agent.hit(t.player, 50)]).toEqual([false, 5]);
    gun.hit(t.player, 50);
    expect(t.agent.hit(t.player, 50)).toBe(50);
  });

  test('the pet trots after its owner, and pops up beside one who has crossed a pit', async () => {
    const t = begin({ E: pet }, '.E.P......._....');
    await t.advance(3, (dt) => (t.player.x += 2 * dt));
    await t.advance(1);
    expect(distance(t.agent, t.player)).toBeLessThan(2);
    t.player.x = 14.5;
    await t.advance(0.5);
    await reload(t);
    await t.until(() => t.agent.x > 12, 1.5);
    expect(distance(t.agent, t.player)).toBeLessThan(2.1);
  });

  test('the pet fights an enemy, comes back, and waits if its owner leaves the game', async () => {
    const t = begin({ D: pet, E: statue }, '.P.D....E..');
    await t.until(() => t.eventsOf('strike')[0]?.target === t.agents[1], 4);
    t.agents[1]!.health = 0;
    await t.until(() => distance(t.agent, t.player) < 2, 8);
    t.world.remove(t.world.players[0]!);
    await t.advance(3);
    expect(t.agent.run.status).toBe('running');
  });

  test('the ogre turns on whoever has angered it most, even if another hit it last', async () => {
    const t = begin({ E: ogre }, '..h...E.P...');
    const [tank, mage] = [t.world.players[0]!, t.world.addPlayer(t.at('h'))];
    const victim = async (): Promise<unknown> => {
      await t.advance(3);
      return t.eventsOf('strike').at(-1)?.target;
    };
    expect(await victim()).toBe(tank);
    t.agent.hit(mage, 30);
    t.agent.hit(tank, 10);
    await reload(t);
    expect(await victim()).toBe(mage);
    addThreat(t.agent as Agent<{ threat: Record<string, number> }>, tank, 50);
    expect(await victim()).toBe(tank);
  });

  test('the ogre gives up at the end of its leash, goes home, and forgives', async () => {
    const t = begin({ E: ogre }, `.E...P${'.'.repeat(30)}`);
    t.agent.hit(t.player, 10);
    let furthest = 0;
    await t.advance(22, (dt) => {
      t.player.x = Math.min(t.player.x + 2 * dt, 34);
      furthest = Math.max(furthest, distance(t.agent, t.at('E')));
    });
    expect(furthest).toBeGreaterThan(10);
    expect(furthest).toBeLessThan(14);
    expect(distance(t.agent, t.at('E'))).toBeLessThan(1);
    expect([t.agent.alert, t.agent.data]).toEqual(['calm', { threat: {} }]);
  });

  test('villagers take turns on one bench, and do not crowd round it', async () => {
    const bench = { x: 5.5, y: 7.5 };
    const t = begin({ E: villager([bench]) }, '.E.E...E.E.');
    const sitters = new Set<Agent>();
    let crowdedFor = 0;
    await t.advance(6);
    await reload(t);
    await t.advance(90, (dt) => {
      const sitting = t.agents.filter(({ pose }) => pose === 'sit');
      expect(sitting.length).toBeLessThan(2);
      for (const one of sitting) expect(distance(one, bench)).toBeLessThan(0.5);
      for (const one of sitting) sitters.add(one);
      if (t.world.near(bench, 1.2).length > 1) crowdedFor += dt;
    });
    expect(crowdedFor).toBeLessThan(5);
    expect(sitters.size).toBeGreaterThan(1);
  });
});
