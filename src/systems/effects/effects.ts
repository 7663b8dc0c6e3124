import { INSTANT } from '../../core/agenda.js';
import type { TaskNode } from '../../core/node.js';
import type { Runner } from '../../core/runner.js';
import { resume, suspend } from '../../core/suspension.js';
import type { Point } from '../../terrain/point.js';
import { nodeOf } from '../../world/actors/claims.js';
import type { Influence } from '../../world/actors/influence.js';
import type { Mover } from '../../world/actors/mover.js';
import type { Table } from '../../world/actors/table.js';
import type { Base } from '../../world/base/base.js';
import { field, propertyOf, type SavedState } from '../../world/base/saved-state.js';
import type { System } from '../../world/base/systems.js';
import { traits, type Changeable } from '../../world/traits/trait-changes.js';
import { influenceOf, UNAFFECTED, type CheckedEffect, type Effect, type EffectEvents } from './effect.js';
import { escapeFrom } from './fear.js';

/** The name of an effect, and the task for as long as which it lasts. */
type Term = readonly [name: string, node: TaskNode | undefined];

/** An agent, as its effects see it. */
type Affected = Mover &
  Omit<Changeable, 'effects' | 'runner'> & {
    effects: readonly Effect[];
    influence: Influence;
    terms: readonly Term[];
    readonly dying: boolean;
    readonly runner: Runner;
    readonly type: { readonly immune?: readonly string[] };
    emit(type: keyof EffectEvents, detail: EffectEvents[keyof EffectEvents]): void;
    moveBy(step: Point): void;
    reviewClaims(): void;
    reviewSide(before: string): void;
    wake(): void;
  };

export const effects: System<Effects> = { name: 'baddies/effects', install: (base) => new Effects(base) };

/**
 * What is done to agents for a while. Nothing is ever undone: an agent's `influence` and its stats are worked out afresh
 * from the list of its effects, so those can end in any order.
 */
class Effects {
  /** Those whose brains are set aside, or have to be, or have to be taken up again. */
  readonly #helpless = new Set<Affected>();
  /** For each agent, the time before which none of its effects ends, or 0 if it has none. Most games never need it. */
  readonly #ends: Table;
  #hasBeenUsed = false;

  constructor(private readonly base: Base<Affected>) {
    this.#ends = base.population.newTable(1);
  }

  /** Adds an effect, or puts it in the place of the one with its name. If it throws, nothing has changed. */
  inflict(agent: Affected, name: string, { seconds = Infinity, task, ...options }: CheckedEffect): void {
    const { effects } = agent;
    const terms = agent.terms.filter(([other]) => other !== name);
    if (task) terms.push([name, nodeOf('agent.addEffect', task)]);
    const at = effects.findIndex((other) => other.name === name);
    const effect = Object.freeze(Object.assign(options, { name, until: this.base.frame.time + seconds }));
    this.change(agent, at < 0 ? [...effects, effect] : effects.with(at, effect), terms);
    if (at < 0) agent.emit('effectStarted', { name });
  }

  /** Ends those of its effects that pass a test. */
  expire(agent: Affected, isOver: (effect: Effect) => unknown): void {
    const effects = [...agent.effects];
    const names = effects.filter(isOver).map(({ name }) => name);
    if (names.length === 0) return;
    const terms = agent.terms.filter(([name]) => !names.includes(name));
    this.change(
      agent,
      effects.filter(({ name }) => !names.includes(name)),
      terms,
    );
    for (const name of names) agent.emit('effectEnded', { name });
  }

  /** Gives an agent these effects, and brings up to date all that follows from them. Call it too as one begins to die. */
  change(agent: Affected, effects = agent.effects, terms = agent.terms): void {
    const { systems, restoring } = this.base;
    const { team, influence: before } = agent;
    systems.use(traits).overlay(agent, effects);
    const now = (agent.influence = influenceOf(effects, agent.dying));
    // A task may stop, and a quarry be removed, in any tick.
    const ends = effects.map(({ until, focusesOn }) => (focusesOn || terms.length > 0 ? 0 : until));
    this.#ends.set(agent, 0, ends.length && (Math.min(...ends) || -1));
    this.#hasBeenUsed = true;
    agent.effects = Object.freeze(effects);
    agent.terms = terms;
    if (now.isHelpless || restoring) this.#helpless.add(agent);
    if (now.isAbsent !== before.isAbsent || now.quarry !== before.quarry)
      systems.tell(/* @__KEY__ */ 'statsChanged', agent);
    if (now.team !== before.team) agent.reviewSide(team);
    if (now.pace !== before.pace && !restoring) agent.runner?.changeRate();
  }

  /** Sets brains aside and takes them up again, as an `Interrupt` would, and steers those who are afraid. */
  think(): void {
    if (this.#helpless.size === 0) return;
    for (const agent of [...this.#helpless].sort((a, b) => a.serial - b.serial)) {
      if (agent.removed || !agent.influence.isHelpless) this.#helpless.delete(agent);
      try {
        if (!agent.removed) this.#control(agent);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
    }
  }

  #control(agent: Affected): void {
    // The seconds after which one that is afraid looks for its way again.
    const LOOK_INTERVAL = 0.3;
    const { frame, unit } = this.base;
    const { runner, motor, influence } = agent;
    const { isHelpless, threat } = influence;
    // It stops dead, though a push still moves it.
    if (isHelpless && !threat && (motor.panic || !runner.root.held)) agent.moveBy({ x: 0, y: 0 });
    if (isHelpless !== runner.root.held && runner.status === 'running') {
      runner.syncTo(runner.clock);
      (isHelpless ? suspend : resume)(runner.root);
    }
    if (threat ? motor.panic && frame.time < motor.panic.until : !motor.panic) return;
    if (threat) agent.wake();
    const until = frame.time + LOOK_INTERVAL;
    motor.panic = threat && { kind: 'place', speed: agent.stats.runSpeed, until, ...escapeFrom(threat, agent, unit) };
    agent.reviewClaims();
  }

  afterMove(): void {
    const { frame, population } = this.base;
    const { agents, slots } = population.everyone;
    const now = frame.time + INSTANT;
    for (let i = 0; this.#hasBeenUsed && i < slots.length; i++) {
      const end = this.#ends.values[slots[i]!]!;
      if (end !== 0 && end < now && !agents[i]!.removed) this.#endOld(agents[i]!, now);
    }
  }

  #endOld(agent: Affected, now: number): void {
    const hasLapsed = (name: string): boolean => agent.terms.some(([other, node]) => other === name && !node?.isLive);
    this.expire(agent, ({ name, until, focusesOn }) => until < now || focusesOn?.removed || hasLapsed(name));
  }

  /** A brain stays set aside until the tick after its effect has ended. */
  restored(): void {
    for (const agent of this.base.population.agents) {
      if (agent.influence !== UNAFFECTED || agent.dying || agent.runner?.root.held || agent.motor.panic)
        this.change(agent);
    }
  }

  savedState(): SavedState<Affected> {
    return {
      inputs: {
        effects: field<Affected, readonly Effect[] | undefined>({
          read: ({ effects }) => (effects.length > 0 ? effects : undefined),
          write: (agent, effects = []) => {
            const differs = effects !== agent.effects && effects.length + agent.effects.length > 0;
            if (differs || agent.dying) this.change(agent, effects);
          },
        }),
      },
      agent: {
        terms: propertyOf((agent: Affected) => agent, 'terms', []),
        panic: propertyOf((agent: Affected) => agent.motor, 'panic'),
      },
    };
  }
}
