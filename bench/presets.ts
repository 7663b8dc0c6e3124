import { chaser, coward, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { patrollers } from './scenes.js';
import type { Cast } from './scenes.js';

/** Every preset, with its defaults. */
export const PRESETS: Record<string, Cast> = {
  shooter: () => shooter(),
  chaser: () => chaser(),
  coward: () => coward(),
  guard: patrollers,
  orbiter: () => orbiter(),
  swarmer: () => swarmer(),
  trooper: () => trooper(),
  rusher: () => rusher(),
  sniper: () => sniper(),
  turret: () => turret(),
};
