import type { Reporter } from '../../core/reporter.js';
import { Rota } from '../../core/rota.js';
import type { Point } from '../../terrain/point.js';
import type { Path, PathOptions, Terrain } from '../../terrain/terrain.js';
import type { Actor } from '../actors/actor.js';
import type { Contact } from '../actors/contact.js';
import { Hostility } from '../actors/hostility.js';
import { WIDTH } from '../actors/motor-columns.js';
import { Neighbours } from '../actors/neighbours.js';
import { Population, type Resident } from '../actors/population.js';
import { GameClock } from '../events/game-clock.js';
import { Frame } from './frame.js';
import { MapChanges } from './map-changes.js';
import { Reservations } from './reservations.js';
import { field, properties, propertyOf, type Field, type SavedState } from './saved-state.js';
import { Systems, type System } from './systems.js';
import { EventQueue } from '../events/event-queue.js';
import { TerrainViews } from './terrain-views.js';
import { WorkQueue } from './work-queue.js';

/** A world's options, checked and with their defaults filled in. */
export interface Settings {
  readonly terrain: Terrain;
  readonly unit: number;
  readonly hostile: ((a: Actor, b: Actor) => boolean) | undefined;
  readonly neutrals: readonly string[];
  readonly searchBudget: number;
  readonly seed: number;
  readonly revision: number;
  readonly saveable: boolean;
  readonly known: Readonly<Record<string, unknown>>;
}

/** What any system may tell the senses. */
export interface News {
  /** Leaves a lead with an agent, and wakes it. */
  notice(agent: Resident, lead: Contact): void;
  fired(agent: Resident): void;
  /** The agent was hurt, or has just died and is still in the world. */
  harmed(agent: Resident, by: Actor | undefined, killed: boolean): void;
}

/** What any system may ask of the paths, for a goal that is near. */
export interface NearPaths {
  straight(agent: Resident, goal: Point): Path | undefined;
  search(agent: Resident, goal: Point, options: PathOptions): Path;
}

/** @internal A world's `Base` is its first system, so whatever has the world can get at it with `use`. */
export const basics: System<Base> = { name: 'baddies/world', install: (base) => base };

/** The parts that every system may use. Systems know nothing of each other, so whatever two of them share is here. */
export class Base<A extends Resident = Resident> {
  declare readonly world: { remove(actor: Actor): void };
  declare readonly settings: Settings;
  declare readonly reporter: Reporter;
  declare readonly terrain: Terrain;
  /** What `cells(1)` measures, in world units. */
  declare readonly unit: number;
  declare readonly rota: Rota;
  declare readonly frame: Frame;
  readonly population = new Population<A>();
  /** A row of `motor-columns.ts` for each agent, on which motion and crowds work in turn. */
  readonly motors = this.population.newTable(WIDTH);
  readonly systems: Systems = new Systems(this);
  declare readonly hostility: Hostility;
  declare readonly neighbours: Neighbours<A>;
  declare readonly views: TerrainViews;
  declare readonly changes: MapChanges;
  declare readonly workQueue: WorkQueue;
  declare readonly reservations: Reservations;
  declare readonly events: EventQueue;
  declare readonly clock: GameClock;
  /** The systems that serve these put them here as they are installed. */
  declare tidings: News;
  declare routes: NearPaths;
  /** Whether a tick has begun to change things and has yet to tell the host. Nothing can be saved meanwhile. */
  isMidTick = false;
  /** While this is true, nobody may spawn or remove and the host hears nothing, or the world would change half way. */
  restoring = false;
  disposed = false;
  /** How many ticks are queued behind the one in play. */
  ticksWaiting = 0;
  /** The most ticks that the host has lately asked for at once. Its physics plays one velocity through that many. */
  ticksAtOnce = 1;
  readonly #faulty = new WeakSet<Actor>();

  constructor(world: { remove(actor: Actor): void }, settings: Settings, reporter: Reporter) {
    this.world = world;
    this.settings = settings;
    this.reporter = reporter;
    const { terrain, unit, hostile, neutrals, searchBudget } = settings;
    this.terrain = terrain;
    this.unit = unit;
    this.rota = new Rota(reporter);
    this.frame = new Frame(this.rota, terrain);
    this.hostility = new Hostility(this.population, hostile && this.#guarded(hostile), neutrals);
    this.neighbours = new Neighbours(this.population, this.hostility, unit);
    this.views = new TerrainViews(terrain);
    this.changes = new MapChanges(terrain, this.frame);
    this.workQueue = new WorkQueue(searchBudget);
    this.reservations = new Reservations(this.frame);
    this.events = new EventQueue(reporter, isOutdated);
    this.clock = new GameClock(reporter, this.events.pipes, this.frame);
  }

  beforeSense(): void {
    this.workQueue.beginTick();
    this.changes.beginTick();
  }

  think(): void {
    this.reservations.deal();
  }

  add(agent: A): void {
    this.population.add(agent);
  }

  remove(agent: A): void {
    this.population.remove(agent);
    this.reservations.releaseSpot(agent);
  }

  statsChanged(agent: A): void {
    agent.terrain = this.views.of(agent);
    this.reservations.allowFor(agent.radius);
  }

  restored(): void {
    for (const agent of this.population.agents) this.statsChanged(agent);
    this.population.invalidate();
    this.population.refresh();
    this.neighbours.invalidate();
  }

  /** Throws unless something new may enter the world now. */
  checkOpen(caller: string): void {
    if (this.disposed) throw new Error(`${caller}: this world was disposed; make a new one`);
    if (this.restoring) throw new Error(`${caller}: a save is being restored; await that first`);
  }

  /** Reports a fault in an actor's body or the host's code for it. Once is enough: it would recur every tick. */
  reportFault(actor: Actor, error: unknown): void {
    if (this.#faulty.has(actor)) return;
    this.#faulty.add(actor);
    this.reporter.error(error, String(actor.id));
  }

  /** A rule that throws is taken to say no, so that it cannot end the brain that happened to ask. */
  #guarded(hostile: (a: Actor, b: Actor) => boolean): typeof hostile {
    return (a, b) => {
      try {
        // A stand-in for one who had left before a save may have the answer, or else a friend to be taken for.
        const { verdicts, friend = b } = b as { verdicts?: Map<Actor, boolean>; friend?: Actor };
        return verdicts?.get(a) ?? hostile(a, friend);
      } catch (error) {
        this.reportFault(a, error);
        return false;
      }
    };
  }

  savedState(): SavedState<A> {
    const { frame, population, workQueue, changes, reservations } = this;
    const coordinate = (axis: 'x' | 'y'): Field<A> =>
      field<A, number>({
        read: (agent) => agent[axis],
        write: (agent, value) => population.putAt(agent, { x: agent.x, y: agent.y, [axis]: value }),
      });
    return {
      world: {
        ...properties(['time', 'ticks'], undefined, () => frame),
        ...properties(['spawned', 'joined'], undefined, () => population),
        timeScale: propertyOf(() => frame, 'timeScale', 1),
        terrainVersion: propertyOf(() => frame, 'terrainVersion', 0),
        bookings: reservations.lines,
        mapChanges: changes.field,
        ...workQueue.savedFields(),
      },
      inputs: {
        now: propertyOf(() => frame, 'time'),
        dt: propertyOf(() => frame, 'dt'),
        x: coordinate('x'),
        y: coordinate('y'),
        team: propertyOf((agent: A) => agent, /* @__KEY__ */ 'ownTeam'),
      },
      agent: {
        resting: field<A, boolean>({
          read: (agent) => agent.resting,
          write: (agent, resting) => population.setResting(agent, resting),
          absent: false,
        }),
        reservation: reservations.spots,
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
