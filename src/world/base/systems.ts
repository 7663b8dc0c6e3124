import { refuse } from '../../core/check.js';
import type { Reporter } from '../../core/reporter.js';
import type { Sketch } from '../../core/sketch.js';
import type { Population, Resident } from '../actors/population.js';
import type { Base } from './base.js';
import type { SavedState } from './saved-state.js';

/** The parts of a tick. A game's systems have the four that lie between ours. `tick.ts` has their order. */
export type Phase = 'beforeSense' | 'beforeThink' | 'beforeMove' | 'afterMove';
type OwnPhase = 'sense' | 'think' | 'steer' | 'accelerate' | 'move';

declare const handle: unique symbol;

/** Something that a world can `use`. `defineSystem` makes one. It holds no state, so any number of worlds can share it. */
export interface System<Handle = unknown> {
  readonly name: string;
  /** Exists only for the compiler. */
  readonly [handle]?: Handle;
  /** @internal For each trait of its own: checks a value, and gives it in world units. */
  readonly traits?: Readonly<Record<string, (subject: string, value: unknown, unit: number) => unknown>>;
  /** @internal Throws if it cannot be in one world with the other. */
  checkBeside?(owner: string, other: System): void;
  /** @internal */
  install(base: Base<never>): object;
}

/** @internal One system at work in one world. */
export interface Parts extends Partial<Record<Phase | OwnPhase, () => void>> {
  /** What `use` gives, if that is not these parts themselves. */
  readonly handle?: object;
  /** The state of a game's system. That of ours is in the fields of `savedState`, which are faster. */
  readonly store?: { reset(): void };
  savedState?(): SavedState<never>;
  /** Called once a save's state has all been written, to bring up to date whatever follows from that. */
  restored?(): void;
  draw?(sketch: Sketch): void;
  add?(agent: Resident): void;
  remove?(agent: Resident): void;
  statsChanged?(agent: Resident): void;
}

/** @internal */
export interface Installed {
  readonly system: System;
  readonly parts: Parts;
  hasThrown: boolean;
}

/** @internal The systems of one world. */
export class Systems {
  readonly #base: { readonly population: Population; readonly reporter: Reporter };
  /** Those in use, in the order in which they take each phase. The array is replaced and never changed. */
  inUse: readonly Installed[] = [];
  /** These include any that a rewind has put out of use, whose handles the game may still hold. */
  readonly byName = new Map<string, Installed>();
  #byPhase: Partial<Record<Phase | OwnPhase, Installed[]>> = {};

  constructor(base: { readonly population: Population; readonly reporter: Reporter }) {
    this.#base = base;
  }

  use<Handle>(system: System<Handle>): Handle {
    let installed = this.byName.get(system?.name);
    if (installed?.system !== system || !installed) {
      this.check('world.use', [system]);
      installed = { system, parts: system.install(this.#base as Base<never>), hasThrown: false };
      this.byName.set(system.name, installed);
    }
    if (!this.inUse.includes(installed)) this.keepOnly([...this.inUse, installed]);
    return (installed.parts.handle ?? installed.parts) as Handle;
  }

  /** Throws unless these could all be used. Returns every system that the world would then have. */
  check(owner: string, wanted: readonly System[]): System[] {
    const systems = [...this.byName.values()].map(({ system }) => system);
    for (const system of wanted) {
      if (typeof system?.install !== 'function') refuse(`${owner}: a system`, 'what defineSystem returns', system);
      if (systems.includes(system)) continue;
      for (const other of systems) {
        if (other.name === system.name)
          throw new Error(`${owner}: another system is called "${other.name}"; use that one again, or rename this one`);
        system.checkBeside?.(owner, other);
      }
      systems.push(system);
    }
    return systems;
  }

  /** Has only these in use, in this order. Any other begins afresh if it is used again. */
  keepOnly(wanted: readonly Installed[]): void {
    for (const installed of this.inUse) if (!wanted.includes(installed)) installed.parts.store?.reset();
    this.inUse = wanted;
    this.#byPhase = {};
  }

  /** Gives each system its part of the tick. One that throws is reported once, as it would recur in every tick. */
  play(phase: Phase | OwnPhase): void {
    const base = this.#base;
    for (const installed of (this.#byPhase[phase] ??= this.inUse.filter(({ parts }) => parts[phase]))) {
      try {
        base.population.refresh();
        installed.parts[phase]!();
      } catch (error) {
        if (!installed.hasThrown) base.reporter.error(error, `${phase} of the system "${installed.system.name}"`);
        installed.hasThrown = true;
      }
    }
  }

  /** Tells each system what has happened, and to which agent. */
  tell(news: 'add' | 'remove' | 'statsChanged' | 'restored', agent?: Resident): void {
    for (const { parts } of this.inUse) parts[news]?.(agent!);
  }
}
