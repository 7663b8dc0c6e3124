// Patterns, beside bulletml.js. That is on no registry, so set BULLETML to the path of its build/bulletml.js, from
// https://github.com/daishihmr/bulletml.js. Without it, only our own times are given.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { World, type Point } from 'baddies';
import { definePattern, FirePattern, projectiles, type Pattern } from 'baddies/projectiles';
import { DT, interleave, type Frame } from './measure.js';
import { abort, insist, result, table } from './report.js';

const PLAYER = { x: 0, y: 300 };
const PLAYER_RADIUS = 4;
const BOUNDS = { left: -400, top: -400, right: 400, bottom: 400 };
const DEGREE = Math.PI / 180;
/** BulletML counts in frames, and in pixels a frame. */
const frames = (count: number): number => count * DT;
const pace = (pixels: number): number => pixels / DT;

const forever = (steps: Pattern): Pattern => definePattern([{ repeat: Infinity, steps }]);
const plain = {};

/** Each pattern in our language, and the same in the other's, given its builders. */
const PATTERNS: Record<string, { ours: Pattern; theirs: (ml: Builders) => object[] }> = {
  'a spiral of plain bullets': {
    ours: forever([{ fire: plain, count: 20, angle: 7 * DEGREE, from: 'last', speed: pace(2) }, { wait: frames(1) }]),
    theirs: ({ repeat, fire, direction, speed, bullet, wait }) => [
      fire(direction(25, 'sequence'), speed(2), bullet()),
      repeat(19, [fire(direction(18, 'sequence'), speed(2), bullet())]),
      wait(1),
    ],
  },
  'an aimed spray, by dice and difficulty': {
    ours: forever([
      {
        repeat: 40,
        steps: [
          {
            fire: plain,
            from: 'target',
            angle: { random: [-40 * DEGREE, 40 * DEGREE] },
            speed: { random: [pace(3), { difficulty: [pace(3), pace(7)] }] },
          },
        ],
      },
      { wait: frames(1) },
    ]),
    theirs: ({ repeat, fire, direction, speed, bullet, wait }) => [
      repeat(40, [fire(direction('$rand * 80 - 40', 'aim'), speed('3 + $rand * 4 * $rank'), bullet())]),
      wait(1),
    ],
  },
  'bullets that turn, stop and burst': {
    ours: forever([
      {
        count: 4,
        angle: 7 * DEGREE,
        from: 'last',
        speed: pace(4),
        fire: {
          steps: [
            { turn: 90 * DEGREE, seconds: frames(60) },
            { speed: 0, seconds: frames(60) },
            { wait: frames(60) },
            { count: 6, speed: pace(1), fire: { steps: [{ speed: pace(4), seconds: frames(60) }] } },
            { vanish: true },
          ],
        },
      },
      { wait: frames(1) },
    ]),
    theirs({ repeat, fire, direction, speed, bullet, wait, action, changeDirection, changeSpeed, vanish }) {
      const shard = bullet(action([changeSpeed(speed(4), 60)]));
      const shell = bullet(
        action([
          changeDirection(direction(90, 'relative'), 60),
          changeSpeed(speed(0), 60),
          wait(60),
          repeat(6, [fire(direction(60, 'sequence'), speed(1), shard)]),
          vanish(),
        ]),
      );
      const after = (degrees: number): object => fire(direction(degrees, 'sequence'), speed(4), shell);
      return [after(97), repeat(3, [after(90)]), wait(1)];
    },
  },
};

type Builder = 'repeat' | 'fire' | 'direction' | 'speed' | 'bullet' | 'wait' | 'action' | 'vanish';
type Builders = Record<Builder | 'changeDirection' | 'changeSpeed', (...parts: unknown[]) => object>;

interface Runner extends Point {
  update(): void;
  onVanish(): void;
  isGone?: boolean;
}

interface BulletMl {
  dsl: Builders;
  Walker: { globalScope: { $rank?: number } };
  Root: new (actions: { top: object }) => { createRunner(config: object): Runner };
}

interface Contender {
  readonly frame: Frame;
  count(): number;
}

/** A whole tick of a world, which sweeps each bullet against the player. */
function ourPattern(pattern: Pattern): Contender {
  const world = new World({ onError: abort, onWarning: abort });
  const bullets = world.use(projectiles({ bounds: BOUNDS }));
  world.addPlayer(PLAYER, { size: 2 * PLAYER_RADIUS });
  world.spawn({ x: 0, y: 0 }, { brain: () => new FirePattern(pattern) });
  return { frame: () => world.tick(DT), count: () => bullets.count };
}

/**
 * bulletml.js only moves bullets, so this adds the least that a game would: a test against the player and the bounds.
 */
function theirPattern({ dsl, Root, Walker }: BulletMl, steps: (ml: Builders) => object[]): Contender {
  const live: Runner[] = [];
  function onVanish(this: Runner): void {
    this.isGone = true;
  }
  const createNewBullet = (runner: Runner): unknown => live.push(Object.assign(runner, { onVanish, isGone: false }));
  Walker.globalScope.$rank = 0.5;
  const root = new Root({ top: dsl.action([dsl.repeat(1e9, steps(dsl))]) });
  const boss = root.createRunner({ target: PLAYER, createNewBullet });
  const frame = (): void => {
    boss.update();
    let kept = 0;
    for (let i = 0; i < live.length; i++) {
      const bullet = live[i]!;
      bullet.update();
      const { x, y } = bullet;
      const hits = (x - PLAYER.x) * (x - PLAYER.x) + (y - PLAYER.y) * (y - PLAYER.y) < PLAYER_RADIUS * PLAYER_RADIUS;
      const isInside = x > BOUNDS.left && x < BOUNDS.right && y > BOUNDS.top && y < BOUNDS.bottom;
      if (isInside && !hits && !bullet.isGone) live[kept++] = bullet;
    }
    live.length = kept;
  };
  return { frame, count: () => live.length };
}

export async function benchPatterns(): Promise<void> {
  const path = process.env.BULLETML && resolve(process.env.INIT_CWD ?? '.', process.env.BULLETML);
  const library = path ? (createRequire(import.meta.url)(path) as BulletMl) : undefined;
  if (!library) console.log('For the comparison, set BULLETML to the path of bulletml.js.');
  for (const [name, pattern] of Object.entries(PATTERNS)) {
    const ours = ourPattern(pattern.ours);
    const theirs = library && theirPattern(library, pattern.theirs);
    const contenders = { baddies: ours.frame, ...(theirs && { 'bulletml.js': theirs.frame }) };
    const times = await interleave<string>(contenders, { frames: 120, warmUp: 5, rounds: 15 });
    table([[`${name}, ${ours.count()} alive`, 'ms a frame'], ...Object.entries(times)]);
    if (!theirs) continue;
    insist(Math.abs(theirs.count() / ours.count() - 1) < 0.05, `we have ${ours.count()}, and it has ${theirs.count()}`);
    result('bulletml.js ÷ baddies', times['bulletml.js']! / times['baddies']!);
  }
}
