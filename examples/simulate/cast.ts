import type { EnemyType } from 'baddies';
import { creep } from 'baddies/encounters';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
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

export type Name = keyof typeof CAST;
