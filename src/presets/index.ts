// Each preset is joined here to the migration that opens its old saves, so a game ships only those that it needs.
import type { Agent, Preset, ScriptContext } from '../index.js';
import * as old from '../saving/old-presets/index.js';
import { chaser as newChaser } from './chaser.js';
import { coward as newCoward } from './coward.js';
import { fight as newFight, type FightOptions } from './fight.js';
import { guard as newGuard, type GuardOptions } from './guard.js';
import { orbiter as newOrbiter, type OrbiterOptions } from './orbiter.js';
import { rusher as newRusher, type RusherOptions } from './rusher.js';
import { shooter as newShooter, type ShooterOptions } from './shooter.js';
import { sniper as newSniper, type SniperOptions } from './sniper.js';
import { swarmer as newSwarmer, type SwarmerOptions } from './swarmer.js';
import { trooper as newTrooper, type TrooperOptions } from './trooper.js';
import { turret as newTurret, type TurretOptions } from './turret.js';

export type { FightOptions, GunmanOptions } from './fight.js';
export type { GuardOptions } from './guard.js';
export type { OrbiterOptions } from './orbiter.js';
export type { PackOptions } from './pack.js';
export type { RusherOptions } from './rusher.js';
export type { ShooterOptions } from './shooter.js';
export type { SniperOptions } from './sniper.js';
export type { SwarmerOptions } from './swarmer.js';
export type { TrooperOptions } from './trooper.js';
export type { TurretOptions } from './turret.js';
export { goodSense, type GoodSense, type GoodSenseOptions } from './good-sense.js';
export { looped, type Slot } from './slots.js';

/** An arena gunman. */
export const shooter: Preset<ShooterOptions> = /* @__PURE__ */ old.withOldSaves(newShooter, old.shooter);
/** A shooter that never strolls again once alerted. */
export const chaser: Preset<ShooterOptions> = /* @__PURE__ */ old.withOldSaves(newChaser, old.chaser);
/** A shooter that fetches an ally first. */
export const coward: Preset<ShooterOptions> = /* @__PURE__ */ old.withOldSaves(newCoward, old.coward);
/** A stealth-game sentry. */
export const guard: Preset<GuardOptions> = /* @__PURE__ */ old.withOldSaves(newGuard, old.guard, 'Interrupt');
/** A drone that circles its target. */
export const orbiter: Preset<OrbiterOptions> = /* @__PURE__ */ old.withOldSaves(newOrbiter, old.orbiter, 'Interrupt');
/** One of thousands. */
export const swarmer: Preset<SwarmerOptions> = /* @__PURE__ */ old.withOldSaves(newSwarmer, old.swarmer);
/** One of a squad, which takes turns to fire. */
export const trooper: Preset<TrooperOptions> = /* @__PURE__ */ old.withOldSaves(newTrooper, old.trooper);
/** A melee fighter that winds up and dashes. */
export const rusher: Preset<RusherOptions> = /* @__PURE__ */ old.withOldSaves(newRusher, old.rusher);
/** A gunman who takes a few shots from each of several far spots. */
export const sniper: Preset<SniperOptions> = /* @__PURE__ */ old.withOldSaves(newSniper, old.sniper);
/** A fixed gun. */
export const turret: Preset<TurretOptions> = /* @__PURE__ */ old.withOldSaves(newTurret, old.turret);

/**
 * One round of a gunfight, as a `shooter` fights it, with any of its options for that. It sets the alert to `'combat'`,
 * and returns when the target is lost, after a trip to cover, or after a diversion to hide or to flank. A target that
 * goes out of sight leaves a lead.
 *
 * @example
 * await s.start(new SpotPlayer());
 * await fight(s, { cover: true });
 */
export function fight(s: ScriptContext<Agent>, options: Partial<FightOptions> = {}): Promise<void> {
  return old.withOldFights(newFight)(s, options);
}
