import { refuse } from '../../core/check.js';
import type { Point } from '../../terrain/point.js';

export type Gait = 'still' | 'walking' | 'running';

/** Anyone who can be sensed: a player or an agent. */
export interface Actor extends Point {
  readonly id: string | number;
  /** The host's own object. */
  readonly body: Point;
  readonly team: string;
  /** Half the side of its square box. */
  readonly radius: number;
  readonly gait: Gait;
  /** What the range of a cone is multiplied by when it looks for this actor: 1 in plain view, 0 when invisible. */
  readonly visibility: number;
  /** Whether it has left the world. */
  readonly removed: boolean;
}

/** @internal */
export function checkAgent(owner: string, agent: Actor): void {
  if (!Object(agent).stats) refuse(`${owner}: agent`, 'an agent; for a body, use world.agentOf(body)', agent);
}
