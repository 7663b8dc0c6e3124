import { checkBoolean } from '../../index.js';
import { countWithin, MOST_IN_A_WAVE } from '../limits.js';
import { checkRecruits, type Recruit, type RecruitKey } from '../recruits.js';
import { Encounter } from './encounter.js';
import { checkEncounter, type EncounterOptions } from './options.js';
import { entryIn, withEntry, type Tally } from './tally.js';

export interface WaveEnemy extends Recruit {
  /** Up to 100,000. Default 1. */
  readonly count?: number;
}

export interface WaveOptions extends EncounterOptions {
  readonly enemies: readonly WaveEnemy[];
  /** Whether each kind is spread evenly through the wave. Default false: they come in the order of the list. */
  readonly mixed?: boolean;
}

/**
 * Brings in a list of enemies: out of sight, where they can reach a player, and each after a warning. It ends when all
 * of them are dead or have left the world. Cancelled, it brings no more, and those who have come stay.
 *
 * @example
 * await s.start(new Wave({ enemies: [{ type: shooter(), count: 5 }], makeBody: (place) => place }));
 */
export class Wave extends Encounter<WaveEnemy> {
  static label = 'Wave';
  static savedFields = ['counts'];
  /** How many of each have been given a place. */
  private counts: Tally = [];
  readonly #isMixed: boolean;

  constructor(options: WaveOptions) {
    checkEncounter('Wave', options, { enemies: null, mixed: checkBoolean });
    const count = countWithin(0, MOST_IN_A_WAVE, '; for endless enemies, repeat the wave or use a Director');
    super('Wave', options, checkRecruits('Wave: enemies', options.enemies, { count }));
    this.#isMixed = options.mixed ?? false;
  }

  /** How many have yet to be beaten, those who have not appeared included. */
  get left(): number {
    const counts = new Map(this.counts);
    let left = this.strength;
    for (const [key, { count = 1 }] of this.recruits) left += Math.max(0, count - (counts.get(key) ?? 0));
    return left;
  }

  protected update(dt: number): void {
    super.update(dt);
    if (this.left === 0) this.complete();
  }

  /** @internal In a list that has an order, nobody jumps the queue. */
  protected nextKey(isHeld: (key: RecruitKey) => boolean): RecruitKey | undefined {
    const counts = new Map(this.counts);
    let next: RecruitKey | undefined;
    let least = 1;
    for (const [key, { count = 1 }] of this.recruits) {
      const share = ((counts.get(key) ?? 0) + 0.5) / count;
      if (share < least && !(this.#isMixed && isHeld(key))) [next, least] = [key, this.#isMixed ? share : 0];
    }
    return next === undefined || isHeld(next) ? undefined : next;
  }

  /** @internal */
  protected called(key: RecruitKey): void {
    this.counts = withEntry(this.counts, key, (entryIn(this.counts, key) ?? 0) + 1);
  }
}
