import type { Point } from '../../terrain/point.js';
import { contactOf } from '../../world/actors/contact.js';
import type { Base } from '../../world/base/base.js';
import { field } from '../../world/base/saved-state.js';
import type { Observer } from './observer.js';
import { canSee } from './vision.js';
import { mindsTrouble } from './allies.js';

interface Casualty extends Point {
  readonly serial: number;
  readonly team: string;
  readonly killed: boolean;
}

/** Those hurt or killed since agents last looked. An ally who sees one learns where it was, and not who did it. */
export class Casualties {
  #all: Casualty[] = [];
  /** The furthest that anyone awake who minds its allies can see. */
  readonly #witnessRange: () => number;

  readonly field = field<void, Casualty[]>({
    read: () => [...this.#all],
    write: (_, all) => void (this.#all = all),
    absent: [],
  });

  constructor(private readonly base: Base<Observer>) {
    const { population } = base;
    const rangeOf = ({ stats }: Observer): number => (stats.mindsAllies ? stats.senseRange : 0);
    this.#witnessRange = population.derived(() =>
      population.awake.agents.reduce((most, agent) => Math.max(most, rangeOf(agent)), 0),
    );
  }

  add({ x, y, serial, team }: Observer, killed: boolean): void {
    if (this.#all.at(-1)?.serial === serial) this.#all.pop();
    this.#all.push({ x, y, serial, team, killed });
  }

  /** Its phase of the tick. */
  show(): void {
    if (this.#all.length === 0) return;
    const { neighbours } = this.base;
    const range = this.#witnessRange();
    for (const casualty of this.#all.splice(0)) {
      for (let i = 0, count = range > 0 ? neighbours.near(casualty, range) : 0; i < count; i++) {
        this.#showTo(neighbours.found(i), casualty);
      }
    }
  }

  #showTo(agent: Observer, casualty: Casualty): void {
    const { frame, tidings } = this.base;
    const { serial, team, killed } = casualty;
    if (agent.team !== team || agent.serial === serial || !mindsTrouble(agent, frame.time, killed)) return;
    try {
      // A cone that goes through walls is a sense for targets alone.
      if (!canSee(agent, casualty, 'throughWalls')) return;
      tidings.notice(agent, contactOf(undefined, casualty, frame.time, 'call', { cause: killed ? 'killed' : 'hurt' }));
    } catch (error) {
      this.base.reportFault(agent, error);
    }
  }
}
