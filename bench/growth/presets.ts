// Each preset in a fight, with a player for every 50 enemies.
import { cells } from 'baddies';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { grows, trial, type Case, type Cases } from './case.js';
import { CELLS_EACH, muddy, placeNear, streets, Town, type Cast, type TownOptions } from './town.js';

const FRAMES = 40;

const patrolling: Cast = (_, at, grid) => guard({ route: [at, placeNear(grid, at, 8)] });
const CASTS = {
  shooter: shooter(),
  chaser: chaser(),
  coward: coward(),
  guard: patrolling,
  orbiter: orbiter(),
  swarmer: swarmer({ wakeRange: cells(30) }),
  trooper: trooper(),
  rusher: rusher(),
  sniper: sniper(),
  turret: turret(),
} satisfies Record<string, Cast>;

/** Every preset in turn. */
export const MIXED: Cast = (n, at, grid) => {
  const cast: Cast = Object.values(CASTS)[n % Object.keys(CASTS).length]!;
  return typeof cast === 'function' ? cast(n, at, grid) : cast;
};

function fighting(cast: Cast, options: (agents: number) => TownOptions = () => ({})): Case {
  return grows(50, 'agents', (n) => {
    const town = new Town(n, cast, options(n));
    if (town.world.players.length > 0) town.alarm();
    return trial(
      () => town.play(FRAMES),
      () => town.share(({ alert }) => alert !== 'calm') > 0.02,
    );
  });
}

const oneSquad = (): TownOptions => ({ spawn: () => ({ squad: 'all' }) });
const COSTS = { movement: { costs: { mud: 5 } } };
const inMud = (n: number): TownOptions => ({ grid: streets(n * CELLS_EACH, muddy) });
const SIDES = ['red', 'blue'].map((team) => ({ shooter: shooter({ team }), swarmer: swarmer({ team }) }));

export const PRESET_CASES: Cases = {
  ...Object.fromEntries(Object.entries(CASTS).map(([name, cast]) => [name, fighting(cast)])),
  'all, after one player': fighting(MIXED, () => ({ players: 1 })),
  'all, in squads of five': fighting(MIXED, () => ({ spawn: (n) => ({ squad: `squad ${Math.floor(n / 5)}` }) })),
  'shooters in one squad': fighting(shooter(), oneSquad),
  'troopers in one squad': fighting(trooper(), oneSquad),
  'rushers in one squad': fighting(rusher(), oneSquad),
  'shooters with costs': fighting(shooter(COSTS), inMud),
  'swarmers with costs': fighting(swarmer({ ...COSTS, wakeRange: cells(30) }), inMud),
  'shooters against shooters': fighting(
    (n) => SIDES[n % 2]!.shooter,
    () => ({ players: 0 }),
  ),
  'swarmers against swarmers': fighting(
    (n) => SIDES[n % 2]!.swarmer,
    () => ({ players: 0 }),
  ),
  'making types': grows(100, 'types', (n) =>
    trial(
      () => Array.from({ length: n }, (_, health) => shooter({ health: health + 1 })),
      (types) => types.at(-1)!.health === n,
    ),
  ),
};
