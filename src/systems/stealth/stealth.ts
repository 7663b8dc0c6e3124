import type { Point } from '../../terrain/point.js';
import { field } from '../../world/base/saved-state.js';
import type { Field, Fields } from '../../world/base/saved-state.js';

/** Something that only one of a team should do, and who has taken it on. A change replaces it. */
export interface Job {
  readonly team: string;
  readonly name: string;
  readonly serial: number;
  readonly until: number;
}

/** One who has joined a hunt, the cell that it means to look at next, and when it was last heard from. */
export interface Hunter {
  readonly serial: number;
  readonly goal: Point | undefined;
  readonly time: number;
}

/** A hunt. What is not readonly is replaced and never changed in place, so a shallow copy is a whole one. */
export interface HuntState {
  /** The squad whose hunt it is. Those of the team who have no squad hunt together. */
  readonly squad: string | undefined;
  readonly team: string;
  /** Where the target was last known to be, when, and how it was moving. */
  readonly position: Point;
  readonly time: number;
  readonly velocity: Point | undefined;
  /** How far and how fast the target is taken to go. */
  readonly range: number;
  readonly speed: number;
  /** The materials of the doors that it may have gone through: those that the first hunter opens. */
  readonly opens: readonly string[];
  /** How many steps its flood has taken, on which version of the map, and when it last kept up with the target. */
  steps: number;
  floodedOn: number;
  caughtUpAt: number;
  /** A bit for each cell that has been seen, by the block of cells that it is in. */
  cleared: ReadonlyMap<number, number>;
  hunters: readonly Hunter[];
  /** Counts the looks, so that those of the squad who are not hunting are asked in turn what they see. */
  looks: number;
  until: number;
  /** What follows from the rest. It is not saved. */
  cache?: object;
}

/** An area that an agent is working out how to search, over several ticks. */
export interface Survey extends Point {
  readonly serial: number;
  readonly range: number;
  steps: number;
  until: number;
  /** What follows from the rest. It is not saved. */
  cache?: object;
}

/**
 * What agents are planning, or have agreed among themselves. This only keeps it. The code that plans is in files that
 * the world does not import, so a game that never hunts does not ship it.
 */
export class Plans {
  jobs: readonly Job[] = [];
  hunts: readonly HuntState[] = [];
  surveys: readonly Survey[] = [];

  /** Drops what nobody has renewed. */
  expire(now: number): void {
    if (this.jobs.length > 0) this.jobs = this.jobs.filter(({ until }) => now <= until);
    if (this.surveys.length > 0) this.surveys = this.surveys.filter(({ until }) => now <= until);
    if (this.hunts.length > 0) this.hunts = this.hunts.filter(({ until }) => now <= until);
  }

  savedFields(): Fields<void> {
    const list = (name: 'jobs' | 'hunts' | 'surveys'): Field<void> =>
      field<void, object[]>({
        read: () => withoutCaches<object>(this[name]),
        write: (_, plans) => void Object.assign(this, { [name]: withoutCaches(plans) }),
        absent: [],
      });
    return { jobs: list('jobs'), hunts: list('hunts'), surveys: list('surveys') };
  }
}

/** Shallow copies for a save, without what can be worked out again. */
export function withoutCaches<T extends object>(all: readonly T[]): T[] {
  return all.map((original) => {
    const copy: T & { cache?: object } = { ...original };
    delete copy.cache;
    return copy;
  });
}
