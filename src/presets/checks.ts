/** Options that are each of the right kind, but with which an enemy could not work, are refused as it is spawned. */
import { WaypointGraph } from '../index.js';
import type { Agent } from '../index.js';
import type { FightOptions } from './fight.js';
import type { GuardOptions } from './guard.js';
import type { OrbiterOptions } from './orbiter.js';
import type { ShooterOptions } from './shooter.js';
import type { SwarmerOptions } from './swarmer.js';
import type { TrooperOptions } from './trooper.js';

export function checkShooter(name: string, options: ShooterOptions): void {
  checkFight(name, options);
  checkPositive(`${name}: strollTime + standTime`, options.strollTime + options.standTime);
}

export function checkGuard(options: GuardOptions, agent: Agent): void {
  const { routeMode } = options;
  const range = agent.measure(options.searchRange);
  checkFight('guard', options);
  if (routeMode !== 'loop' && routeMode !== 'there-and-back') {
    refuse('guard: routeMode', '"loop" or "there-and-back"', JSON.stringify(routeMode));
  }
  if (range === Infinity) refuse('guard: searchRange', 'finite', range);
}

export function checkOrbiter({ orbitDistance, angularSpeed, stops }: OrbiterOptions, agent: Agent): void {
  const { senseRange, weapon } = agent.stats;
  const radius = agent.measure(orbitDistance);
  if (!Number.isInteger(stops) || stops < 1) refuse('orbiter: stops', 'a whole number, 1 or more', stops);
  if (radius >= senseRange)
    refuse('orbiter: orbitDistance', `under sight.range (${senseRange}), or raise that`, radius);
  if (radius >= weapon.range) {
    refuse('orbiter: orbitDistance', `under weapon.range (${weapon.range}), or raise that`, radius);
  }
  if (angularSpeed === Infinity) refuse('orbiter: angularSpeed', 'finite', angularSpeed);
}

export function checkSwarmer({ strikeTime, waypoints }: SwarmerOptions): void {
  checkPositive('swarmer: strikeTime', strikeTime);
  if (waypoints !== undefined && !(waypoints instanceof WaypointGraph)) {
    refuse('swarmer: waypoints', 'a new WaypointGraph(points, { terrain })', typeof waypoints);
  }
}

export function checkTrooper({ burstTime, turnEvery }: TrooperOptions): void {
  checkPositive('trooper: burstTime', burstTime);
  checkPositive('trooper: turnEvery', turnEvery);
}

function checkFight(name: string, { burstTime }: FightOptions): void {
  checkPositive(`${name}: burstTime`, burstTime);
}

function checkPositive(subject: string, value: number): void {
  if (value <= 0) refuse(subject, 'more than 0', value);
}

function refuse(subject: string, wanted: string, value: number | string): never {
  throw new RangeError(`${subject} must be ${wanted}, got ${value}`);
}
