import { describe, expect, test } from 'vitest';
import { cells, distance, Face, Repeat, Sequence, Wait } from 'baddies';
import type { Agent, EnemyType, Point, SavedWorld, TaskFor } from 'baddies';
import { guard, rusher, shooter, swarmer, trooper } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
import { testEnemy } from 'baddies/testing';
import type { EnemyTest, TestEnemyOptions } from 'baddies/testing';
import { animationOf } from './animation.js';
import { civilian } from './civilian.js';
import { setDifficulty } from './difficulty.js';
import { dodger } from './dodger.js';
import { healer } from './healer.js';
import { shieldBearer } from './shield-bearer.js';
import { shotgunner } from './shotgunner.js';
import { knockBack } from './stun.js';
import { summoner } from './summoner.js';

const statue: EnemyType = { brain: () => new Wait(Infinity) };

/** Open floor with this row across its middle. */
function field(row: string): string[] {
  const floor = Array<string>(7).fill('.'.repeat(row.length));
  return [...floor, row, ...floor];
}

describe.each([30, 144])('at %i Hz', (hz) => {
  function begin(types: Record<string, EnemyType>, row: string, options: TestEnemyOptions = {}): EnemyTest {
    const world = { saveable: true, neutrals: ['civilians'], onWarning: (warning: string) => expect.fail(warning) };
    return testEnemy(types, { map: field(row), cellSize: 1, hz, world, ...options });
  }

  /** Restores the world from its own save, which warns if a brain cannot be replayed. */
  async function reload({ world }: EnemyTest): Promise<void> {
    await world.restore(JSON.parse(JSON.stringify(world.save())) as SavedWorld);
  }

  test('the shotgunner closes in, and fires two blasts of six pellets before it reloads', async () => {
    const t = begin({ E: shotgunner }, '.E.........P...');
    await t.until(() => t.agent.pose === 'reload');
    const shots = t.eventsOf('shot');
    expect([shots.length, new Set(shots.map(({ time }) => time)).size]).toEqual([12, 2]);
    for (const shot of shots) expect(distance(shot, t.player)).toBeLessThan(4.1);
    await t.until(() => t.eventsOf('shot').length === 18, 4);
  });

  test('the shield-bearer is hurt only from behind, or while it reloads', async () => {
    const t = begin({ E: shieldBearer }, '.b..E..P...');
    await t.advance(0.1);
    expect([t.agent.hit(t.player, 10), t.agent.hit(t.at('b'), 10)]).toEqual([0, 10]);
    await t.until(() => t.agent.pose === 'reload');
    t.agent.hit(t.player, 10);
    expect(t.agent.health).toBe(80);
  });

  test('the healer goes to the worst hurt, heals it, and comes to the other after its cooldown', async () => {
    const t = begin({ H: healer(shooter()), E: statue }, '..E...H......E..');
    const [near, medic, far] = t.agents;
    [near!.health, far!.health] = [70, 30];
    await t.until(() => medic!.pose === 'heal');
    await reload(t);
    await t.until(() => far!.health > 30, 1.1);
    expect([near!.health, far!.health]).toEqual([70, 70]);
    await t.until(() => near!.health === 100 && far!.health === 100);
  });

  test('the summoner keeps up to three minions, and shoots in between', async () => {
    const t = begin({ E: summoner }, '...E.....P...');
    await t.advance(5.5);
    await reload(t);
    expect(t.world.agents).toHaveLength(3);
    await t.advance(15);
    expect(t.world.agents).toHaveLength(4);
    expect([t.eventsOf('shot').length > 0, t.eventsOf('strike').length > 0]).toEqual([true, true]);
    t.world.agents[1]!.health = 0;
    await t.until(() => t.world.agents.length === 4, 4);
  });

  test('the summoner reloads when it is empty', async () => {
    const t = begin({ E: summoner }, '...E.....P...');
    t.agent.ammo = 0;
    await t.advance(5);
    expect(t.eventsOf('reloaded')).toHaveLength(1);
  });

  test.each([
    ['dodges a bullet that it sees', 0, true],
    ['is hit by one from behind', Math.PI, false],
  ])('the dodger %s', async (_, facing, dodges) => {
    const t = begin({ E: dodger(statue, []) }, '...E..........', { facing });
    t.world.use(projectiles()).fire({ x: 12.5, y: 7.5, angle: Math.PI });
    await t.advance(1.5);
    expect(t.agent.health).toBe(dodges ? 100 : 90);
  });

  test('the dodger runs from a grenade, and not past it', async () => {
    const dangers: Point[] = [];
    const t = begin({ E: dodger(shooter({ strafe: 0 }), dangers) }, '.......E.g....P');
    t.world.use(projectiles());
    await t.advance(1);
    dangers.push(t.at('g'));
    await t.advance(0.3);
    await reload(t);
    await t.advance(1.5, () => expect(distance(t.agent, t.at('g'))).toBeGreaterThan(1.9));
    expect(distance(t.agent, t.at('g'))).toBeGreaterThan(4.8);
  });

  test('the civilian is left alone, runs from gunfire, and calms down', async () => {
    const t = begin({ E: shooter({ walkSpeed: 0, strafe: 0 }), C: civilian }, '..........E..C..........');
    const [gunman, walker] = t.agents;
    await t.advance(1);
    expect([gunman!.alert, walker!.alert]).toEqual(['calm', 'calm']);
    gunman!.fire();
    await t.until(() => walker!.pose === 'cower', 4);
    expect(distance(walker!, gunman!)).toBeGreaterThan(8);
    await t.until(() => walker!.alert === 'calm', 3);
  });

  test.each(Object.entries({ shooter, guard, trooper, rusher, swarmer }))(
    'a stunned %s is knocked back, does nothing for a second, and fights on',
    async (_, preset) => {
      const t = begin({ E: preset() }, '.........E...P...');
      const attacks = (): number => t.eventsOf('shot').length + t.eventsOf('strike').length;
      await t.until(() => attacks() > 0);
      const [before, apart] = [attacks(), distance(t.agent, t.player)];
      knockBack(t.agent, t.player);
      await t.advance(0.5);
      await reload(t);
      await t.advance(0.45);
      expect([t.agent.effects[0]?.name, attacks()]).toEqual(['stun', before]);
      expect(distance(t.agent, t.player) - apart).toBeGreaterThan(1.5);
      await t.until(() => attacks() > before, 5);
    },
  );

  test('the animation follows pose, gait and facing, and does not flicker on a diagonal', async () => {
    const play = async (t: EnemyTest, seconds: number): Promise<string[]> => {
      const played: string[] = [];
      await t.advance(seconds, () => played.at(-1) === animationOf(t.agent) || played.push(animationOf(t.agent)));
      return played;
    };
    const gunman = begin({ E: shooter({ weapon: { magazine: 2 }, strafe: 0 }) }, 'P....E', { facing: Math.PI });
    expect(await play(gunman, 2.2)).toEqual(['still-left', 'aim-left', 'reload-left', 'aim-left']);
    const runner = begin({ E: shooter({ weapon: { range: cells(2) } }) }, 'P.........E', { facing: Math.PI });
    await runner.advance(0.5);
    expect([runner.agent.pose, animationOf(runner.agent)]).toEqual(['aim', 'running-left']);
    const waver = (): TaskFor<void, Agent> => new Sequence([new Face(-0.7), new Face(-0.87)]);
    const waverer = begin({ E: { brain: () => new Repeat(waver) } }, 'E', { facing: -1.5 });
    expect(await play(waverer, 2)).toEqual(['still-up']);
  });

  test('the difficulty changes a fight as it goes on, and changes back', async () => {
    const t = begin({ E: trooper({ weapon: { range: cells(9) } }) }, '.E.....P.', { squad: 'red' });
    const damages = [];
    for (const level of ['easy', 'hard', 'easy'] as const) {
      setDifficulty(t.world, level);
      const before = t.eventsOf('shot').length;
      await t.until(() => t.eventsOf('shot').length > before);
      const { damage, speed } = t.eventsOf('shot').at(-1)!;
      damages.push([damage, speed, t.world.squad('red').tokens]);
    }
    expect(damages).toEqual([
      [5, undefined, 1],
      [15, 12, 4],
      [5, undefined, 1],
    ]);
  });
});
