import { checkTimeScale, checkBoolean, checkNotNegative, checkString, guardOptions } from '../../core/check.js';
import type { AnyTask } from '../../core/task.js';
import { checkPoint, type Point } from '../../terrain/point.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Influence } from '../../world/actors/influence.js';
import type { Abilities } from '../../world/traits/abilities.js';

/** How long an effect lasts, and what it does. One that does none of these is a timer with a name. */
export interface EffectOptions {
  /** In the world's time, however fast the agent goes. Default: until it is removed. */
  readonly seconds?: number;
  /** It also ends when this task ends or is set aside. In an atom, pass `this`. */
  readonly task?: AnyTask;
  /** How fast all of the agent goes: 0.5 slows it, 2 hastens it and 0 freezes it. Several multiply. */
  readonly timeScale?: number;
  /** Changes to its traits, as `setTraits` takes them. Of two that name one figure, the later counts. */
  readonly traits?: Abilities;
  /** The side that it takes. It leaves its squad meanwhile. */
  readonly team?: string;
  /** Whether it stands still, with its brain set aside. */
  readonly stuns?: boolean;
  /** A place that it runs from, with its brain set aside. */
  readonly fleesFrom?: Point;
  /** A player or an agent, or the body of one, that it goes for before any other while they are hostile. */
  readonly focusesOn?: Point;
  /** Whether nobody can see, hear, hurt, push or bump into it. */
  readonly vanishes?: boolean;
}

/** An effect that is on an agent. It never changes. */
export interface Effect extends Omit<EffectOptions, 'seconds' | 'task'> {
  readonly name: string;
  readonly focusesOn?: Actor;
  /** The world's time at which it ends, or Infinity. */
  readonly until: number;
}

/** @internal */
export type CheckedEffect = EffectOptions & Pick<Effect, 'focusesOn'>;

/** What each of the effects' events carries. */
export interface EffectEvents {
  /** An effect that it did not have was added. Refreshing one sends nothing. */
  effectStarted: { name: string };
  /** An effect ran out, or was removed. Those of an agent that leaves the world send nothing. */
  effectEnded: { name: string };
}

/** @internal The rest are checked as they are put to use. */
export function checkEffect(owner: string, options: EffectOptions): void {
  guardOptions(owner, options, {
    seconds: checkNotNegative,
    task: null,
    timeScale: checkTimeScale,
    traits: null,
    team: checkString,
    stuns: checkBoolean,
    fleesFrom: checkPoint,
    focusesOn: null,
    vanishes: checkBoolean,
  });
}

/** @internal Nothing slows or holds one that is dying, so that its last task always ends. */
export function influenceOf(effects: readonly Effect[], isDying: boolean): Influence {
  let pace = 1;
  let team: string | undefined;
  let quarry: Actor | undefined;
  let threat: Point | undefined;
  let isAbsent = isDying;
  for (const effect of effects) {
    if (!isDying) pace *= effect.timeScale ?? 1;
    team = effect.team ?? team;
    quarry = effect.focusesOn ?? quarry;
    threat = effect.fleesFrom ?? threat;
    isAbsent ||= !!effect.vanishes;
  }
  const isStunned = pace === 0 || effects.some(({ stuns }) => stuns);
  const isHelpless = !isDying && (isStunned || !!threat);
  return { pace, team, quarry, threat: isStunned || isDying ? undefined : threat, isHelpless, isAbsent };
}

/** @internal */
export const UNAFFECTED = /* @__PURE__ */ influenceOf([], false);
