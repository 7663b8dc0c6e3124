import type { EnemyType, Point } from 'baddies';
import { chaser, coward, guard, orbiter, shooter, swarmer, trooper } from 'baddies/presets';

interface Cast {
  readonly count: number;
  /** Given where one enemy stands, and some places near it. */
  readonly type: (home: Point, nearby: () => Point) => EnemyType;
}

/** How many of each preset take part, and with what options. */
export const CASTS = {
  shooter: { count: 3, type: () => shooter({ cover: true }) },
  chaser: { count: 3, type: () => chaser() },
  coward: { count: 3, type: () => coward() },
  guard: { count: 3, type: (home, nearby) => guard({ route: [home, nearby(), nearby()] }) },
  orbiter: { count: 3, type: () => orbiter() },
  swarmer: { count: 20, type: () => swarmer() },
  trooper: { count: 3, type: () => trooper() },
} satisfies Record<string, Cast>;

export type PresetName = keyof typeof CASTS;
