// Bullets, among agents at the same density.
import { cells, Grid, Repeat, Wait, type EnemyType, type Point } from 'baddies';
import { bulletsOf, defineBullet, definePattern, FirePattern, projectiles, SpotBullet } from 'baddies/projectiles';
import type { Bullet, Bullets } from 'baddies/projectiles';
import { grows, trial, type Case, type Cases } from './case.js';
import { keeping, SAVEABLE } from './saving.js';
import { CELL, chance, IDLE, isDone, placesOn, streets, times, Town, type TownOptions } from './town.js';

const TARGET: EnemyType = { ...IDLE, health: Infinity };
const BULLETS_EACH = 5;
const FRAMES = 20;

class Range extends Town {
  readonly bullets: Bullets = this.world.use(projectiles());
  hits = 0;

  constructor(agents: number, type = TARGET, options: TownOptions = {}) {
    super(agents, type, options);
    this.bullets.hits.subscribe(({ target }) => target && this.hits++);
  }

  fire(
    count: number,
    bullet?: (n: number) => Bullet,
    source: (n: number) => Point | undefined = () => undefined,
  ): this {
    for (const [n, { x, y }] of placesOn(this.grid, count, 2).entries())
      this.bullets.fire({ x, y, angle: 7 * chance(n, 3), bullet: bullet?.(n), source: source(n) });
    return this;
  }
}

/** Bullets of one kind fly for a third of a second, and some must hit. */
function flying(kind: Bullet, source?: (range: Range, n: number) => Point): Case {
  const bullet = defineBullet(kind);
  return grows(1000, 'bullets', (n) => {
    const range = new Range(n / BULLETS_EACH);
    const work = (): Promise<Range> =>
      range
        .fire(
          n,
          () => bullet,
          (i) => source?.(range, i),
        )
        .play(FRAMES);
    return trial(work, ({ hits }) => hits > n / 1000);
  });
}

const RING = definePattern([{ fire: {}, count: 8, from: 'target' }, { wait: 0.1 }]);
const anAgent = ({ agents }: Range, n: number): Point => agents[n % agents.length]!;

export const PROJECTILES: Cases = {
  plain: flying({}),
  instant: flying({ instant: true }),
  'piercing and bouncing': flying({ pierce: 3, bounces: 3 }),
  'curving and falling': flying({ curve: 1, gravity: cells(5), acceleration: cells(2) }),
  homing: flying({ homing: 3 }),
  "homing, a player's": flying({ homing: 3 }, ({ world }) => world.players[0]!),
  "homing, the enemies'": flying({ homing: 3 }, anAgent),
  exploding: flying({ lifetime: 0.2, blast: { radius: cells(2) } }),
  splitting: flying({ lifetime: 0.1, split: [{ fire: {}, count: 3 }] }),
  'from many sources': flying({ hitsFriends: true }, anAgent),
  'of many kinds': grows(300, 'kinds', (n) => {
    const range = new Range(20);
    const kinds = times(n, (i) => defineBullet({ radius: 1 + i / n }));
    return trial(
      () => range.fire(n, (i) => kinds[i]!),
      ({ bullets }) => bullets.count === n,
    );
  }),
  'beams through a row of agents': grows(20, 'agents', (n) => {
    const range = new Range(0, TARGET, { grid: Grid.fromRows(['.'.repeat(n + 1)], { cellSize: CELL }) });
    times(n, (i) => range.world.spawn({ ...range.grid.centreOf(i + 1, 0) }, TARGET));
    const beam = {
      ...range.grid.centreOf(0, 0),
      angle: 0,
      bullet: defineBullet({ pierce: Infinity, instant: true, range: Infinity }),
    };
    return trial(
      () => range.play(FRAMES, () => range.bullets.fire(beam)),
      ({ hits }) => hits === FRAMES * n,
    );
  }),
  'while the map changes': grows(1000, 'bullets', (n) => {
    const range = new Range(n / BULLETS_EACH).fire(n);
    return trial(
      () => range.play(FRAMES, (i) => range.grid.set(0, 0, i % 2 === 0)),
      ({ hits }) => hits > 0,
    );
  }),
  FirePattern: grows(50, 'agents', (n) => {
    const range = new Range(n, { brain: () => new Repeat(() => new FirePattern(RING)) });
    return trial(
      () => range.play(FRAMES),
      ({ bullets }) => bullets.count > 8 * n,
    );
  }),
  definePattern: grows(100, 'steps', (n) =>
    trial(
      () => definePattern(times(n, (i) => (i % 2 ? { wait: i } : { fire: { radius: i }, count: 3 }))),
      ({ length }) => length === n,
    ),
  ),
  SpotBullet: grows(1000, 'bullets', (n) => {
    const range = new Range(n / BULLETS_EACH, { ...TARGET, brain: () => new SpotBullet() }).fire(n);
    return trial(
      () => range.play(FRAMES),
      () => range.share(isDone) > 0.02,
    );
  }),
  'forEach and clear': grows(5000, 'bullets', (n) => {
    const { bullets } = new Range(10).fire(n);
    let seen = 0;
    const work = (): unknown =>
      times(10, (i) => [bullets.forEach(() => seen++), bullets.clear(({ id }) => id % 10 === i)]);
    return trial(work, () => seen > 5 * n && bullets.count === 0);
  }),
  ...keeping('of bullets', [1000, 'bullets'], async (n) => {
    const options = { grid: streets(2000), world: SAVEABLE };
    const range = await new Range(10, { brain: () => new Wait(9), health: Infinity }, options).fire(n).play(1);
    return bulletsOf(range.world).count > 0.9 * n ? range : Promise.reject(new Error('The bullets have gone'));
  }),
};
