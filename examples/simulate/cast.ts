import { cells } from 'baddies';
import type { EnemyType, Point } from 'baddies';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';

/** Given where one enemy stands, and some places near it. */
type Cast = (home: Point, nearby: () => Point) => EnemyType;

/** The options with which each preset takes part. */
export const CASTS = {
  shooter: () => shooter({ cover: true }),
  chaser: () => chaser(),
  coward: () => coward(),
  guard: (home, nearby) => guard({ route: [home, nearby(), nearby()] }),
  orbiter: () => orbiter(),
  swarmer: () => swarmer({ wakeRange: cells(24) }),
  trooper: () => trooper(),
  rusher: () => rusher(),
  sniper: () => sniper(),
  turret: () => turret(),
} satisfies Record<string, Cast>;

export type PresetName = keyof typeof CASTS;
