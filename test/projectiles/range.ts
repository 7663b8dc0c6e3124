import { Grid, Wait, World, type Agent, type Traits, type WorldOptions } from 'baddies';
import { projectiles } from 'baddies/projectiles';
import type { BulletEnd, BulletHit, Bullets, BulletView, ProjectilesOptions } from 'baddies/projectiles';

export type Seen = { -readonly [Key in keyof BulletView]: BulletView[Key] };

export function list(bullets: Bullets): Seen[] {
  const all: Seen[] = [];
  bullets.forEach(({ id, name, x, y, vx, vy, angle, speed, radius, age, damage, source }) =>
    all.push({ id, name, x, y, vx, vy, angle, speed, radius, age, damage, source }),
  );
  return all;
}

/** A shooting range: a world with cells of 10 units, whose hits, ends, warnings and errors are kept. */
export function range(setUp: { map?: string[]; hz?: number; options?: ProjectilesOptions; world?: WorldOptions } = {}) {
  const { map, hz = 60 } = setUp;
  const grid = map && Grid.fromRows(map, { cellSize: 10 });
  const warnings: string[] = [];
  const errors: unknown[] = [];
  const world = new World({
    terrain: grid,
    unit: 10,
    saveable: true,
    maxDelta: Infinity,
    onWarning: (message) => warnings.push(message),
    onError: (error) => errors.push(error),
    ...setUp.world,
  });
  const bullets = world.use(projectiles(setUp.options));
  const hits: BulletHit[] = [];
  const ends: BulletEnd[] = [];
  bullets.hits.subscribe((hit) => hits.push(hit));
  bullets.ends.subscribe((end) => ends.push(end));
  return {
    world,
    grid: grid!,
    bullets,
    hits,
    ends,
    warnings,
    errors,
    all: () => list(bullets),
    /** One who stands still, with a radius of 3 and 100 health. */
    dummy: (x: number, y: number, traits: Traits = {}): Agent =>
      world.spawn({ x, y }, { radius: 3, brain: () => new Wait(Infinity), ...traits }),
    /** Any error in the world fails the test. */
    async play(seconds: number, beforeTick?: (dt: number) => unknown): Promise<void> {
      for (let frame = 0; frame < Math.round(seconds * hz); frame++) {
        beforeTick?.(1 / hz);
        await world.tick(1 / hz);
      }
      if (errors.length > 0) throw errors[0];
    },
  };
}

/** A room whose inside runs from 10 to 110 across, and from 10 to 60 down. */
export const ROOM = ['############', ...Array<string>(5).fill('#..........#'), '############'];
