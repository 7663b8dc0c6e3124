import { describe, expect, test } from 'vitest';
import { distance } from 'baddies';
import { testEnemy } from 'baddies/testing';
import type { EnemyTest } from 'baddies/testing';
import { boss } from './boss.js';
import { stun } from './signals.js';
import type { BossData } from './signals.js';

const FLOOR = '.'.repeat(20);
const MAP = [...Array<string>(5).fill(FLOOR), '..E...........P.....', ...Array<string>(5).fill(FLOOR)];

type Fight = EnemyTest<BossData>;

const reach = (t: Fight, pose: string): Promise<number> => t.until(() => t.agent.pose === pose, 60);
const posesOf = (t: Fight): Set<unknown> => new Set(t.eventsOf('poseChanged').map(({ pose }) => pose));

describe.each([30, 144])('at %i Hz, the boss', (hz) => {
  function begin(): Fight {
    const onWarning = (warning: string): never => expect.fail(warning);
    return testEnemy(boss(), { map: MAP, hz, world: { saveable: true, onWarning } });
  }

  test('winds up, and then fires a volley that does damage, with a bullet for a player who stands still', async () => {
    const t = begin();
    await reach(t, 'volley');
    expect(await t.until(() => t.eventsOf('shot').length > 0)).toBeCloseTo(0.7, 1);
    await t.advance(1);
    const shots = t.eventsOf('shot');
    expect(shots.map(({ damage }) => damage)).toEqual(Array(15).fill(10));
    expect(shots.filter(({ angle }) => Math.abs(angle) < 0.01)).toHaveLength(1);
  });

  test('gains an attack and speed with each third of its health', async () => {
    const t = begin();
    const phases = [];
    for (let phase = 1; phase <= 3; phase++) {
      await t.advance(25);
      phases.push([['volley', 'charge', 'nova'].filter((pose) => posesOf(t).has(pose)), t.agent.stats.walkSpeed / 32]);
      t.agent.hit(t.player, t.agent.maxHealth / 3 + 1);
    }
    expect(phases).toEqual([
      [['volley'], 2],
      [['volley', 'charge'], 2.5],
      [['volley', 'charge', 'nova'], 3],
    ]);
    expect(t.agent.removed).toBe(true);
  });

  test('drops the attack that it was winding up to, and skips a phase that one blow takes it through', async () => {
    const t = begin();
    await reach(t, 'volley');
    t.agent.hit(t.player, 0.8 * t.agent.maxHealth);
    await t.advance(1);
    expect([t.agent.pose, t.eventsOf('shot')]).toEqual(['roar', []]);
    expect(t.eventsOf('phase').map(({ phase }) => phase)).toEqual([1, 3]);
  });

  test('gives up a volley when it is stunned, and winds up afresh afterwards', async () => {
    const t = begin();
    await reach(t, 'fire');
    stun(t.agent);
    await t.advance(2);
    expect([t.agent.pose, t.eventsOf('shot').length]).toEqual(['stunned', 5]);
    await reach(t, 'volley');
    expect(t.eventsOf('shot')).toHaveLength(5);
    expect(await t.until(() => t.eventsOf('shot').length > 5)).toBeCloseTo(0.7, 1);
  });

  test('cannot be kept stunned', async () => {
    const t = begin();
    await t.advance(15, () => stun(t.agent));
    expect(t.eventsOf('shot').length).toBeGreaterThan(0);
  });

  test('stamps on a player who stands inside it', async () => {
    const t = begin();
    await t.advance(5, () => Object.assign(t.player, { x: t.agent.x + 3, y: t.agent.y }));
    expect(t.eventsOf('strike').length).toBeGreaterThan(0);
  });

  test("does not charge at a player whom it sees past a pillar's corner that its body would not clear", async () => {
    const map = [FLOOR, FLOOR, '..E.......P.........', '....#...............', FLOOR];
    const t = testEnemy(boss({ walkSpeed: 0, restTime: 0.1 }), { map, hz });
    t.agent.hit(t.player, t.agent.maxHealth / 2);
    await t.advance(20, () => t.agent.setTraits({ walkSpeed: 0 }));
    expect([posesOf(t).has('volley'), posesOf(t).has('charge')]).toEqual([true, false]);
  });

  test('charges, and stops at the body of a player who stays in its way', async () => {
    const t = begin();
    t.agent.hit(t.player, t.agent.maxHealth / 2);
    await reach(t, 'recover');
    await t.advance(0.3);
    expect(t.eventsOf('strike')).toMatchObject([{ damage: 30 }]);
    expect(distance(t.agent, t.player)).toBeCloseTo(t.agent.radius + t.world.players[0]!.radius, 3);
  });

  test('charges past a player who steps aside during the telegraph', async () => {
    const t = begin();
    t.agent.hit(t.player, t.agent.maxHealth / 2);
    await reach(t, 'charge');
    t.player.y += 120;
    await reach(t, 'recover');
    expect(t.eventsOf('strike')).toEqual([]);
    expect(t.agent.x).toBeGreaterThan(580);
  });

  test('carries on exactly from a save made while it was stunned in mid-attack', async () => {
    const [first, second] = [begin(), begin()];
    first.agent.hit(first.player, 0.8 * first.agent.maxHealth);
    await reach(first, 'nova');
    await reach(first, 'fire');
    stun(first.agent);
    await first.advance(0.5);

    await second.world.restore(JSON.parse(JSON.stringify(first.world.save())) as ReturnType<Fight['world']['save']>);
    const before = first.events.length;
    for (const t of [first, second]) await t.advance(12);
    expect(second.eventsOf('shot').length).toBeGreaterThan(40);
    expect(JSON.stringify(second.events)).toBe(JSON.stringify(first.events.slice(before)));
    expect([second.agent.body, second.agent.stats]).toEqual([first.agent.body, first.agent.stats]);
  });
});
