import { getOrMake } from '../../core/get-or-make.js';
import { checkId, guardOptions, checkString, refuse } from '../../core/check.js';
import { checkPoint, distance, type Point } from '../../terrain/point.js';
import { contactOf } from '../../world/actors/contact.js';
import type { Base } from '../../world/base/base.js';
import { field, propertyOf, type Fields } from '../../world/base/saved-state.js';
import { Clue, type ClueOptions, type ClueState } from './clue.js';
import { isOnTheTrail } from './allies.js';
import { Group } from './hostiles.js';
import type { Observer } from './observer.js';
import { canSee } from './vision.js';

/** @internal The clues of one world, and who has found each. */
export class Clues {
  /** How many have been given a default id. */
  numbered = 0;
  readonly #states = new Map<string | number, ClueState>();
  /** So that the host is given the same object for a clue every time. */
  readonly #handles = new Map<string | number, Clue>();
  /** Where they were as the tick's looking began. */
  readonly #places: Group<ClueState>;

  constructor(private readonly base: Base<Observer>) {
    this.#places = new Group<ClueState>(base, []);
  }

  get all(): Clue[] {
    return [...this.#states.values()].map((state) => this.handleOf(state));
  }

  /** Call it before `lookFor`. Returns whether there are any. */
  beginTick(): boolean {
    this.#places.update([...this.#states.values()]);
    return this.#states.size > 0;
  }

  add(point: Point, options: ClueOptions): Clue {
    checkPoint('world.addClue: point', point);
    guardOptions('world.addClue', options, { kind: checkString, team: checkString, id: checkId });
    const { kind = 'clue', team } = options;
    let { id } = options;
    if (this.#states.has(id!)) refuse('world.addClue: id', 'one that no other clue has', id);
    while (id === undefined || this.#states.has(id)) id = `clue-${this.numbered++}`;

    const state = { id, kind, ...(team !== undefined && { team }), x: point.x, y: point.y, knownTo: [] };
    this.#states.set(id, state);
    if (this.#handles.size > 2 * this.#states.size) {
      for (const [old, clue] of this.#handles) if (clue.removed) this.#handles.delete(old);
    }
    return this.handleOf(state);
  }

  /** Has an agent find the nearest clue in its view that is new to its squad. Taking them in turn, it follows a trail. */
  lookFor(agent: Observer): void {
    if (this.#states.size === 0 || this.#isBusy(agent)) return;
    const { frame, tidings } = this.base;
    const finder = agent.squad?.name ?? agent.serial;
    let nearest: ClueState | undefined;
    for (let i = this.#places.near(agent, agent.stats.senseRange); i > 0;) {
      const clue = this.#states.get(this.#places.found(--i).id);
      if (!clue) continue;
      const apart = distance(agent, clue);
      if (apart > agent.stats.senseRange || (nearest && apart > distance(agent, nearest))) continue;
      const isNews = (clue.team ?? agent.team) === agent.team && !clue.knownTo.includes(finder);
      if (isNews && canSee(agent, clue, 'throughWalls')) nearest = clue;
    }
    if (!nearest) return;
    this.#states.set(nearest.id, { ...nearest, knownTo: [...nearest.knownTo, finder] });
    agent.emit('clueFound', { clue: this.handleOf(nearest) });
    tidings.notice(agent, contactOf(undefined, nearest, frame.time, 'glimpse', { cause: 'clue', clue: nearest.kind }));
  }

  #isBusy(agent: Observer): boolean {
    // An agent finds no further clue until it is within this many cells of the last, or this many seconds have passed.
    const AT_CLUE = 1;
    const PATIENCE = 10;
    const { frame, unit } = this.base;
    const { contact } = agent.memory;
    if (isOnTheTrail(agent, frame.time) || agent.memory.hint?.time === frame.time) return true;
    if (contact?.cause !== 'clue' || agent.alert === 'calm') return false;
    return frame.time - contact.time < PATIENCE && distance(agent, contact.position) > AT_CLUE * unit;
  }

  handleOf(state: ClueState): Clue {
    return getOrMake(this.#handles, state.id, () => new Clue(this.#states, state));
  }

  savedFields(): Fields<void> {
    return {
      cluesNumbered: propertyOf(() => this as Clues, /* @__KEY__ */ 'numbered', 0),
      clues: field<void, ClueState[]>({
        read: () => [...this.#states.values()],
        write: (_, states) => {
          this.#states.clear();
          for (const state of states) this.#states.set(state.id, state);
        },
        absent: [],
      }),
    };
  }
}
