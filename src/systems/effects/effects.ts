import { INSTANT } from '../../core/agenda.js';
import type { TaskNode } from '../../core/node.js';
import type { Runner } from '../../core/runner.js';
import { resume, suspend } from '../../core/suspension.js';
import type { Point } from '../../terrain/point.js';
import { nodeOf } from '../../world/actors/claims.js';
import type { Influence } from '../../world/actors/influence.js';
import type { Mover } from '../../world/actors/mover.js';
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
  /** Whether any agent may need seeing to. In most games none does. */
  #isBusy = false;

  constructor(private readonly base: Base<Affected>) {}

  /** Adds an effect, or puts it in the place of the one with its name. If it throws, nothing has changed. */
  inflict(agent: Affected, name: string, { seconds = Infinity, task, ...options }: CheckedEffect): void {
    const { effects, terms } = agent;
    const own: Term[] = task ? [[name, nodeOf('agent.addEffect', task)]] : [];
    const at = effects.findIndex((other) => other.name === name);
    const effect = Object.freeze({ ...options, name, until: this.base.frame.time + seconds });
    this.change(agent, at < 0 ? [...effects, effect] : effects.with(at, effect));
    agent.terms = [...terms.filter(([other]) => other !== name), ...own];
    if (at < 0) agent.emit('effectStarted', { name });
  }

  /** Ends those of its effects that pass a test. */
  expire(agent: Affected, isOver: (effect: Effect) => unknown): void {
    if (!agent.effects.some(isOver)) return;
    const names = agent.effects.filter(isOver).map(({ name }) => name);
    this.change(
      agent,
      agent.effects.filter(({ name }) => !names.includes(name)),
    );
    agent.terms = agent.terms.filter(([name]) => !names.includes(name));
    for (const name of names) agent.emit('effectEnded', { name });
  }

  /** Gives an agent these effects, and brings up to date all that follows from them. Call it too as one begins to die. */
  change(agent: Affected, effects: readonly Effect[]): void {
    const { systems, restoring } = this.base;
    const { team, influence: before } = agent;
    systems.use(traits).overlay(agent, effects);
    agent.effects = Object.freeze(effects);
    const now = (agent.influence = influenceOf(effects, agent.dying));
    this.#isBusy = true;
    if (now.isAbsent !== before.isAbsent || now.quarry !== before.quarry) systems.tell('statsChanged', agent);
    if (now.team !== before.team) agent.reviewSide(team);
    if (now.pace !== before.pace && !restoring) agent.runner?.changeRate();
  }

  /** Sets brains aside and takes them up again, as an `Interrupt` would, and steers those who are afraid. */
  think(): void {
    if (!this.#isBusy) return;
    this.#isBusy = false;
    for (const agent of this.base.population.everyone.agents) {
      if (agent.influence === UNAFFECTED) continue;
      try {
        this.#control(agent);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
      if (agent.effects.length > 0 || agent.dying) this.#isBusy = true;
      else agent.influence = UNAFFECTED;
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
    motor.panic = threat && { ...escapeFrom(threat, agent, unit), kind: 'place', speed: agent.stats.runSpeed, until };
    agent.reviewClaims();
  }

  afterMove(): void {
    if (!this.#isBusy) return;
    const now = this.base.frame.time + INSTANT;
    let owner: Affected;
    const hasEnded = ({ name, until, focusesOn }: Effect): unknown =>
      until < now || focusesOn?.removed || owner.terms.some(([other, node]) => other === name && !node?.active);
    for (owner of this.base.population.everyone.agents)
      if (owner.influence !== UNAFFECTED) this.expire(owner, hasEnded);
  }

  /** A brain stays set aside until the tick after its effect has ended. */
  restored(): void {
    for (const agent of this.base.population.agents) {
      if (agent.influence !== UNAFFECTED || agent.dying || agent.runner?.root.held || agent.motor.panic)
        this.change(agent, agent.effects);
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
