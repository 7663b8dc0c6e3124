import { cells } from 'baddies';
import type { EnemyType } from 'baddies';
import { creep } from 'baddies/encounters';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
import { hopper, lobber, sideView, swooper, walker } from 'baddies/side-view';
import type { PlaytestOptions, Site } from 'baddies/testing';
import { boss } from '../boss/boss.js';
import { bomber } from '../cookbook/bomber.js';
import { burrower } from '../cookbook/burrower.js';
import { civilian } from '../cookbook/civilian.js';
import { dodger } from '../cookbook/dodger.js';
import { escort } from '../cookbook/escorts.js';
import { fortress } from '../cookbook/fortress.js';
import { healer } from '../cookbook/healer.js';
import { necromancer } from '../cookbook/necromancer.js';
import { pet } from '../cookbook/pet.js';
import { shieldBearer } from '../cookbook/shield-bearer.js';
import { shotgunner } from '../cookbook/shotgunner.js';
import { slime } from '../cookbook/slime.js';
import { summoner } from '../cookbook/summoner.js';
import { ogre } from '../cookbook/threat.js';
import { villager } from '../cookbook/villager.js';

/** An enemy, and what the playtest has to be told about it. */
export type Entry = readonly [type: EnemyType | ((site: Site) => EnemyType), options?: PlaytestOptions];

/** Every enemy of the project. A rule is left out only where the enemy is meant not to keep it. */
export const CAST = {
  shooter: [shooter({ cover: true })],
  chaser: [chaser(), { skip: ['calms-down'] }],
  coward: [coward()],
  guard: [({ home, nearby }) => guard({ route: [home, nearby(), nearby()], alarms: [nearby()] })],
  orbiter: [orbiter()],
  swarmer: [swarmer()],
  trooper: [trooper()],
  rusher: [rusher()],
  sniper: [sniper()],
  turret: [turret()],
  creep: [
    ({ home, nearby }) => creep({ route: [nearby(), nearby(), home, nearby(), nearby(), home, nearby()] }),
    { skip: ['fights-back'] },
  ],
  boss: [boss(), { windUps: ['volley', 'charge', 'nova', 'stomp'] }],
  civilian: [civilian, { skip: ['fights-back'], world: { neutrals: ['civilians'] } }],
  dodger: [dodger(shooter({ systems: [projectiles()] }), [])],
  healer: [healer(shooter())],
  'shield-bearer': [shieldBearer],
  shotgunner: [shotgunner],
  summoner: [summoner],
  slime: [slime()],
  burrower: [burrower],
  bomber: [bomber],
  necromancer: [necromancer],
  escort: [escort],
  fortress: [fortress],
  pet: [pet, { skip: ['plays-fair'] }],
  ogre: [ogre],
  villager: [
    ({ nearby }) => villager([nearby(), nearby()]),
    { skip: ['fights-back'], world: { neutrals: ['civilians'] } },
  ],
} satisfies Record<string, Entry>;

const JUMPER = { jumpHeight: cells(3.3) };

type Gunman = 'shooter' | 'chaser' | 'coward' | 'guard' | 'trooper' | 'sniper';
type Platformer = Gunman | 'orbiter' | 'swarmer' | 'rusher' | 'turret';

/** The ordinary presets, given legs. The orbiter circles, so it has to fly. */
function platformers(traits: typeof JUMPER & { climbs?: boolean }): Record<Platformer, Entry> {
  return {
    shooter: [shooter({ ...traits, cover: true })],
    chaser: [chaser(traits), { skip: ['calms-down'] }],
    coward: [coward(traits)],
    guard: [({ home, nearby }) => guard({ ...traits, route: [home, nearby(), nearby()], alarms: [nearby()] })],
    orbiter: [orbiter({ movement: { flies: true } })],
    swarmer: [swarmer(traits)],
    trooper: [trooper(traits)],
    rusher: [rusher(traits)],
    sniper: [sniper(traits)],
    turret: [turret()],
  };
}

const SIDE_VIEW_ONLY = {
  walker: [walker()],
  hopper: [hopper()],
  swooper: [swooper()],
  lobber: [lobber()],
} satisfies Record<string, Entry>;

/** Every enemy that can be played from the side. */
export const SIDE_CAST = { ...SIDE_VIEW_ONLY, ...platformers(JUMPER) };

export type Name = keyof typeof CAST | keyof typeof SIDE_CAST;

/** How a preset gets about in a side view, or undefined for a view from above. */
export type Side = 'jumps' | 'climbs' | undefined;

/** One that is only for a side view is always played in one. */
export function entryOf(name: Name, side: Side): Entry {
  const above: Partial<Record<Name, Entry>> = CAST;
  if (!side && above[name]) return above[name];
  const fromSide: Partial<Record<Name, Entry>> = {
    ...SIDE_VIEW_ONLY,
    ...platformers({ ...JUMPER, climbs: side === 'climbs' }),
  };
  const [type, options] = fromSide[name]!;
  return [type, { ...options, sideView: sideView() }];
}
