/** What our own systems use of a world's insides, for a game's systems and atoms. */
import type { Observable } from 'rxjs';
import { Observable as Stream } from './events/rx.js';
import { checkAmount, checkFinite, checkFunction, checkString, refuse } from '../core/check.js';
import { subtree } from '../core/node.js';
import { RandomStream } from '../core/random.js';
import { ownTimeLeft } from '../systems/weapons/fighter.js';
import type { Area, Point } from '../terrain/point.js';
import type { Actor } from './actors/actor.js';
import { Agent } from './agent.js';
import { basics } from './base/base.js';
import { brains } from './brains.js';
import { defaults } from './default-systems.js';
import type { AnyEnemyType, EnemyType } from './enemy-type.js';
import { reportErrors } from './events/report-errors.js';
import type { Stats } from './traits/stats.js';
import { World } from './world.js';

/**
 * Does one tick's part of some long work, in the queue that the world's own searches share. `work` is told how much it
 * may do, in units of about one step of a path search, and returns how much it did. If nothing is left in this tick, it
 * is not called. Each `lane` that has more to do gets an equal share, so ask again in the next tick with the same one.
 *
 * @example
 * shareWork(world, 'survey', (allowance) => surveyCells(state, allowance));
 */
export function shareWork(world: World, lane: string, work: (allowance: number) => number): void {
  checkString('shareWork: lane', lane);
  checkFunction('shareWork: work', work);
  const subject = 'shareWork: the amount that work returns';
  const checked = (allowance: number): number => checkAmount(subject, work(allowance));
  // A lane has one turn in a tick, so a game's must not have the name of one of ours.
  world.use(basics).workQueue.share(`game ${lane}`, checked);
}

/**
 * The areas of the map that have changed since `world.terrainVersion` was `version`. If they are not known, there is
 * one area with no bounds. The world remembers the last 1,024 changes, each for 10 seconds.
 */
export function changesSince(world: World, version: number): readonly Area[] {
  return world.use(basics).changes.since(checkFinite('changesSince: version', version));
}

/**
 * Where an agent can make for while a long search of its goes on, if there is such a place. It lies straight ahead, over
 * plain ground, on the way that would be the best but for costs.
 */
export function placeMeanwhile(agent: Agent): Point | undefined {
  return agent.world.use(defaults).paths.finder.longSearches.meanwhileOf(agent);
}

/** A seed for `roll`, which follows from the world's seed and this name. A restore may bring another, so do not keep it. */
export function seedFor(world: World, name: string): number {
  return new RandomStream(world.use(brains).seed, checkString('seedFor: name', name)).state;
}

/**
 * The seconds of the world's time between the instant that an agent's tasks have reached and `world.time`, which is the
 * end of the tick. It is more than 0 when a wait or an alarm has ended in the middle of one.
 */
export function timeLeftInTick(agent: Agent): number {
  return ownTimeLeft(agent) / (agent.runner.rate || 1);
}

/**
 * Whether an attack of anyone's is meant for a target. It is `world.hostile` for an agent that is in the world. A game's
 * own rule can be asked only about those, so for a player, or one who has left, the target's view of them counts.
 */
export function isFoeOf(world: World, attacker: Actor, target: Actor): boolean {
  const { hostility } = world.use(basics);
  if (hostility.goesByTeam || (attacker instanceof Agent && !attacker.removed))
    return hostility.between(attacker, target);
  if (hostility.isNeutral(target)) return false;
  return target instanceof Agent ? hostility.between(target, attacker) : attacker.team !== target.team;
}

/** Tells the world's `onWarning`. */
export function warn(world: World, message: string): void {
  world.use(basics).reporter.warn(checkString('warn: message', message));
}

/** The figures that an agent of this type would begin with, unless an engine's adapter takes its radius from its sprite. */
export function statsOfType(world: World, type: Partial<AnyEnemyType>): Stats {
  return world.use(defaults).traits.statsOf('statsOfType', type as EnemyType, (type as EnemyType).systems);
}

/**
 * The tasks of a class that are at work in a world's scripts, or in an agent's brain, for the game to show. A restore or
 * a rewind may make them anew, so ask each time.
 */
export function runningTasks<T>(owner: World | Agent, type: abstract new (...args: never[]) => T): T[] {
  checkFunction('runningTasks: type', type);
  if (!(owner instanceof Agent || owner instanceof World)) refuse('runningTasks: owner', 'a world or an agent', owner);
  const minds = owner instanceof Agent ? [owner] : owner.use(defaults).scripts.all;
  const nodes = minds.flatMap(({ runner }) => subtree(runner.root));
  return nodes.flatMap(({ isLive, task }) => (isLive && task instanceof type ? [task] : []));
}

/** A system's way to tell the game of what is no agent's event. */
export interface Outlet<Value> {
  /** For the game to subscribe to. An error in a subscriber goes to `onError`, and it completes with the world. */
  readonly stream: Observable<Value>;
  /** Whether a value that is sent now could be heard. If not, there is no need to make it. */
  readonly isHeard: boolean;
  /** During a tick the value goes out at the end, in its turn among the world's events. Between ticks it goes at once. */
  send(value: Value): void;
}

/** Gives the world's outlet of this name. */
export function outletOf<Value>(world: World, name: string): Outlet<Value> {
  const type = `outlet ${checkString('outletOf: name', name)}`;
  const { events, reporter } = world.use(basics);
  // Whether a subscriber is a system or the host is settled as it subscribes, and a system makes its outlets for the host.
  const values = new Stream<Value>((subscriber) =>
    events.observe(type).subscribe({
      next: (event) => subscriber.next(Reflect.get(event, 'value') as Value),
      complete: () => subscriber.complete(),
    }),
  );
  return {
    stream: reportErrors(values, events.pipes, (error) => reporter.error(error, `a subscriber to ${name}`)),
    get isHeard() {
      return events.wants(type);
    },
    send: (value) => events.emit({ type, value } as { type: string }),
  };
}
