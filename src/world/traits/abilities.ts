import type { Movement } from '../../terrain/movement.js';
import type { Cone, Hearing } from '../../systems/senses/traits.js';
import type { SystemTraits } from './system-traits.js';
import type { Distance } from './units.js';
import type { Weapon } from '../../systems/weapons/traits.js';

/** The traits that say how an enemy moves, senses and shoots. An agent's `stats` are worked out from them. */
export interface Abilities extends Partial<SystemTraits> {
  /** Half the side of its square body. Default `cells(0.35)`. */
  readonly radius?: Distance;
  /** Default `cells(2)`. */
  readonly walkSpeed?: Distance;
  /** Also its top speed. Default `cells(4)`. */
  readonly runSpeed?: Distance;
  /** Default `cells(40)`. */
  readonly acceleration?: Distance;
  /** Radians a second. Default 8. */
  readonly turnRate?: number;
  /** The distance that it tries to keep, centre to centre, from other agents that have one. Default 0: none. */
  readonly separation?: Distance;
  /**
   * Whether it looks ahead and steers round others that have a separation. With false it is only pushed apart from
   * them, which is cheaper and lets a swarm press closer. Default true.
   */
  readonly avoidance?: boolean;
  /** Whether it flies, what ground it prefers, and what it opens or breaks. Default: it walks, and all floor is alike. */
  readonly movement?: Partial<Movement>;
  readonly sight?: Cone | readonly Cone[];
  readonly hearing?: Hearing;
  /** A target this close is felt, even behind. Default 0. */
  readonly presence?: Distance;
  /** Seconds between looks, staggered across agents. Default 0: every tick. */
  readonly senseInterval?: number;
  /** Whether it is alarmed by an ally who is hurt or killed in its sight, or fires in its hearing. Default false. */
  readonly mindsAllies?: boolean;
  /** The seconds over which its caution fades, once nobody in its squad is searching or fighting. Default 0. */
  readonly cautionTime?: number;
  /** How far from its post it heeds targets and, with `goodSense`, lets itself be drawn. Default Infinity. */
  readonly leash?: Distance;
  readonly weapon?: Weapon;
}
