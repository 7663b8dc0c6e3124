/** Agents that are attached to others, such as a boss's turrets. */
import type { Base } from '../../world/base/base.js';
import { moveBody, type Mover } from '../../world/actors/mover.js';

/** An agent, as a part or as what carries one. */
interface Piece extends Mover {
  team: string;
  health: number;
  readonly dying: boolean;
  readonly effects: readonly { readonly name: string; readonly team?: string; readonly vanishes?: boolean }[];
  addEffect(name: string, options: { team: string | undefined; vanishes: boolean }): void;
  removeEffect(name: string): void;
}

/** Brings each part along with its carrier, which was spawned first and so is in place by then. */
export function placeParts(base: Base<Mover>, parts: readonly Mover[]): void {
  for (const part of parts as readonly Piece[]) {
    const [carrier, x, y] = part.motor.mount as [Piece, number, number];
    try {
      if (carrier.health === 0 && !part.removed) part.health = 0;
      if (carrier.removed && !part.dying) base.world.remove(part);
      if (carrier.removed || part.removed) continue;
      moveBody(base.population, part, { x: carrier.body.x + x, y: carrier.body.y + y });
      // It may have been carried over a wall, or off one.
      base.statsChanged(part);
      shareFate(part, carrier);
    } catch (error) {
      base.reportFault(part, error);
    }
  }
}

/** A part is on its carrier's side, and has the effect `'attached'` while that is charmed or has vanished. */
function shareFate(part: Piece, { ownTeam, influence: { team, isAbsent: vanishes } }: Piece): void {
  if (part.ownTeam !== ownTeam) part.team = ownTeam;
  const old = part.effects.find(({ name }) => name === 'attached');
  if (old?.team === team && !!old?.vanishes === vanishes) return;
  part.removeEffect('attached');
  if (team || vanishes) part.addEffect('attached', { team, vanishes });
}
