import type { Point } from '../../terrain/point.js';
import type { SearchStop } from '../../terrain/queries/area-to-search.js';
import type { Base } from '../../world/base/base.js';
import { draftsField, type Draft, type Stepped } from '../../world/base/draft.js';
import type { SavedState } from '../../world/base/saved-state.js';
import type { System } from '../../world/base/systems.js';

/** One who has joined a hunt, the cell that it means to look at next, and when it was last heard from. */
export interface Hunter {
  readonly serial: number;
  readonly goal: Point | undefined;
  readonly time: number;
}

/** A hunt. What is not readonly is replaced and never changed in place, so a shallow copy is a whole one. */
export interface HuntState extends Draft {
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
  /** When its map last kept up with the target. */
  caughtUpAt: number;
  /** A bit for each cell that has been seen, by the block of cells that it is in. */
  cleared: ReadonlyMap<number, number>;
  hunters: readonly Hunter[];
  /** Counts the looks, so that those of the squad who are not hunting are asked in turn what they see. */
  looks: number;
  until: number;
}

/** An area that an agent is working out how to search, over several ticks. */
export interface AreaSearch extends Point, Draft<Stepped & { stops?: SearchStop[] }> {
  readonly serial: number;
  readonly range: number;
  until: number;
}

export const stealth: System<Stealth> = { name: 'baddies/stealth', install: (base) => new Stealth(base) };

/**
 * Hunts, and areas that are being searched. This only keeps them. The code that plans is in files that the world does
 * not import, so a game that never hunts does not ship it.
 */
export class Stealth {
  hunts: readonly HuntState[] = [];
  surveys: AreaSearch[] = [];

  constructor(readonly base: Base) {}

  /** Drops what nobody has renewed. */
  sense(): void {
    const { time } = this.base.frame;
    if (this.surveys.length > 0) this.surveys = this.surveys.filter(({ until }) => time <= until);
    if (this.hunts.length > 0) this.hunts = this.hunts.filter(({ until }) => time <= until);
  }

  savedState(): SavedState<never> {
    return { world: { hunts: draftsField(this, 'hunts'), surveys: draftsField(this, 'surveys') } };
  }
}
