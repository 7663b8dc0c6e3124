import { describe, expect, test } from 'vitest';
import { Grid, World } from 'baddies';
import type { Vector, WorldEvent } from 'baddies';
import { boss } from './boss.js';
import { finishAnimation, stun } from './signals.js';
import type { Boss } from './signals.js';

interface Fight {
  readonly world: World;
  readonly me: Boss;
  readonly player: Vector;
  /** The boss's own events, and its strikes, each in a word or two. */
  readonly log: string[];
  readonly play: (seconds: number) => Promise<void>;
  /** Plays on, finishing every other animation at once, until the boss asks for this one. */
  readonly reach: (animation: string) => Promise<void>;
}

function describeEvent(event: WorldEvent): string[] {
  if (event.type === 'animation') return [`${event.action} ${event.name}`];
  if (event.type === 'barrage') return [`barrage ${event.count}`];
  if (event.type === 'phase') return [`phase ${event.phase}`];
  return event.type === 'strike' ? ['strike'] : [];
}

describe.each([30, 144])('at %i Hz, the boss', (hz) => {
  function begin(): Fight {
    const fail = (problem: unknown): void => void log.push(`PROBLEM ${String(problem)}`);
    const terrain = Grid.from({ columns: 20, rows: 12, cell: () => false });
    const world = new World({ terrain, saveable: true, onError: fail, onWarning: fail });
    const player = { x: 450, y: 190 };
    world.addPlayer(player);
    const me = world.spawn({ x: 100, y: 190 }, boss());
    const log: string[] = [];
    world.events.subscribe((event) => log.push(...describeEvent(event)));
    const play = async (seconds: number): Promise<void> => {
      for (let frame = 0; frame < seconds * hz; frame++) await world.tick(1 / hz);
    };
    const reach = async (animation: string): Promise<void> => {
      for (let frame = 0; frame < 30 * hz && me.data.awaiting !== animation; frame++) {
        if (me.data.awaiting) finishAnimation(me);
        await world.tick(1 / hz);
      }
      expect(me.data.awaiting).toBe(animation);
    };
    return { world, me, player, log, play, reach };
  }

  test("waits for the host's animation, however long that takes, and then attacks", async () => {
    const { me, log, play, reach } = begin();
    await reach('volley');
    await play(10);
    expect(log.splice(0)).toEqual(['phase 1', 'play roar', 'play volley']);
    finishAnimation(me);
    await play(1);
    expect(log).toEqual(['barrage 5', 'barrage 4', 'barrage 5']);
  });

  test('gains an attack with each third of its health, and drops the one that it was winding up to', async () => {
    const { me, player, log, play, reach } = begin();
    await reach('volley');
    log.length = 0;
    me.hit(player, me.maxHealth / 3 + 1);
    await play(0.1);
    await reach('charge');
    expect(log.splice(0)).toEqual(['cancel volley', 'phase 2', 'play roar', 'play charge']);
    me.hit(player, me.maxHealth / 3);
    await play(0.1);
    await reach('nova');
    expect(log.splice(0)).toEqual(['cancel charge', 'phase 3', 'play roar', 'play nova']);
    me.hit(player, me.maxHealth);
    expect(log).toEqual(['cancel nova']);
    expect(me.removed).toBe(true);
  });

  test('skips a phase that one blow takes it through', async () => {
    const { me, player, log, reach } = begin();
    await reach('volley');
    me.hit(player, 0.8 * me.maxHealth);
    await reach('nova');
    expect(log.filter((line) => line.startsWith('phase'))).toEqual(['phase 1', 'phase 3']);
  });

  test('holds a volley while it is stunned, and then fires the rest', async () => {
    const { me, log, play, reach } = begin();
    await reach('volley');
    log.length = 0;
    finishAnimation(me);
    await play(0.1);
    stun(me);
    await play(2);
    expect(log).toEqual(['barrage 5']);
    await play(0.7);
    expect(log).toEqual(['barrage 5', 'barrage 4', 'barrage 5']);
  });

  test('has a telegraph paused by a stun, and heeds its end only afterwards', async () => {
    const { me, log, play, reach } = begin();
    await reach('volley');
    log.length = 0;
    stun(me);
    await play(1);
    finishAnimation(me);
    await play(0.9);
    expect(log).toEqual(['pause volley']);
    await play(0.2);
    expect(log).toEqual(['pause volley', 'resume volley', 'barrage 5']);
  });

  test.each([
    ['strikes a player who stays in its way', 0, ['strike']],
    ['misses one who steps aside during the telegraph', 120, []],
  ])('charges, and %s', async (_, aside, expected) => {
    const { me, player, log, play, reach } = begin();
    me.hit(player, me.maxHealth / 2);
    await reach('charge');
    log.length = 0;
    player.y += aside;
    await play(0.5);
    finishAnimation(me);
    await play(1.3);
    expect(log).toEqual(expected);
    expect(me.x).toBeGreaterThan(aside ? 580 : 380);
  });

  test('carries on exactly from a save made while it was stunned in mid-attack', async () => {
    const first = begin();
    first.me.hit(first.player, 0.8 * first.me.maxHealth);
    await first.reach('nova');
    finishAnimation(first.me);
    await first.play(0.2);
    stun(first.me);
    await first.play(0.5);

    const second = begin();
    await second.world.restore(JSON.parse(JSON.stringify(first.world.save())) as ReturnType<World['save']>);
    first.log.length = 0;
    for (const { reach } of [first, second]) await reach('volley');
    expect(first.log.slice(0, 3)).toEqual(['barrage 20', 'barrage 20', 'play charge']);
    expect(second.log).toEqual(first.log);
    expect([second.me.body, second.world.time]).toEqual([first.me.body, first.world.time]);
  });
});
