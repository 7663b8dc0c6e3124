import type { Reporter } from '../../core/reporter.js';
import type { Roster } from '../../core/roster.js';
import type { Terrain } from '../../terrain/terrain.js';
import type { Actor } from '../actors/actor.js';
import { Hostility } from '../actors/hostility.js';
import { Population } from '../actors/population.js';
import type { Resident } from '../actors/population.js';
import { EventQueue } from '../events/event-queue.js';
import { Frame } from './frame.js';
import { Neighbours } from '../actors/neighbours.js';
import { Reservations } from './reservations.js';
import { field, property, propertyOf } from './saved-state.js';
import type { Field, SavedState } from './saved-state.js';
import { StatsPool } from '../traits/stats.js';
import { WorkQueue } from './work-queue.js';

export interface BaseOptions {
  readonly terrain: Terrain;
  readonly unit: number;
  readonly roster: Roster;
  readonly hostile: ((a: Actor, b: Actor) => boolean) | undefined;
  readonly neutrals: readonly string[];
  readonly searchBudget: number;
}

/** The parts that every system may use. Systems know nothing of each other, so whatever two of them share is here. */
export class Base<A extends Resident = Resident> {
  readonly terrain: Terrain;
  /** What `cells(1)` measures, in world units. */
  readonly unit: number;
  readonly frame: Frame;
  readonly population = new Population<A>();
  readonly hostility: Hostility;
  readonly neighbours: Neighbours<A>;
  readonly budget: WorkQueue;
  readonly reservations = new Reservations();
  readonly statsPool = new StatsPool();
  readonly events: EventQueue;
  readonly reporter: Reporter;
  readonly #faulty = new WeakSet<Actor>();

  constructor({ terrain, unit, roster, hostile, neutrals, searchBudget }: BaseOptions) {
    this.terrain = terrain;
    this.unit = unit;
    this.reporter = roster.reporter;
    this.frame = new Frame(roster, terrain);
    this.hostility = new Hostility(this.population, hostile, neutrals);
    this.neighbours = new Neighbours(this.population, this.hostility, unit);
    this.budget = new WorkQueue(searchBudget);
    this.events = new EventQueue(roster.reporter, isOutdated);
  }

  /** Reports a fault in an actor's body or the host's code for it. Once is enough: it would recur every tick. */
  reportFault(actor: Actor, error: unknown): void {
    if (this.#faulty.has(actor)) return;
    this.#faulty.add(actor);
    this.reporter.error(error, String(actor.id));
  }

  savedState(): SavedState<A> {
    const { frame, population, budget, reservations } = this;
    const coordinate = (axis: 'x' | 'y'): Field<A> =>
      field<A, number>({
        read: (agent) => agent[axis],
        write: (agent, value) => population.setPosition(agent, { x: agent.x, y: agent.y, [axis]: value }),
      });
    return {
      world: {
        time: propertyOf(() => frame, 'time'),
        ticks: propertyOf(() => frame, 'ticks'),
        timeScale: propertyOf(() => frame, 'timeScale', 1),
        terrainVersion: propertyOf(() => frame, 'terrainVersion', 0),
        spawned: propertyOf(() => population, 'spawned'),
        joined: propertyOf(() => population, 'joined'),
        firstRefused: propertyOf(() => budget, 'firstRefused', Infinity),
      },
      inputs: {
        now: propertyOf(() => frame, 'time'),
        dt: propertyOf(() => frame, 'dt'),
        x: coordinate('x'),
        y: coordinate('y'),
        team: property('team'),
      },
      agent: {
        resting: field<A, boolean>({
          read: (agent) => agent.resting,
          write: (agent, resting) => population.setResting(agent, resting),
          absent: false,
        }),
        reservation: reservations.field,
        body: bodyField,
      },
      player: { body: bodyField },
    };
  }
}

const bodyField = /* @__PURE__ */ field<Actor, [x: number, y: number]>({
  read: ({ body }) => [body.x, body.y],
  // A body may be a view of the host's physics that cannot be written to. Then it is the host's to put back.
  write({ body }, [x, y]) {
    Reflect.set(body, 'x', x);
    Reflect.set(body, 'y', y);
  },
});

/** An agent looks round once before its brain starts, which may put it straight to sleep. */
function isOutdated(event: { readonly type: string; readonly agent: Resident }): boolean {
  return event.type === 'spotted' && event.agent.dormant;
}
