/** Agents that are attached to others, such as a boss's turrets. */
import type { Base } from '../../world/base/base.js';
import { moveBody, type Mover } from '../../world/actors/mover.js';

/** Puts each part where it belongs on its carrier's body, and on that one's side. A carrier was spawned first, so it is in place by then. */
export function placeParts(base: Base<Mover>, parts: readonly Mover[]): void {
  for (const part of parts) {
    if (part.removed) continue;
    const [{ removed, body, team }, x, y] = part.motor.mount!;
    try {
      if (removed) base.world.remove(part);
      else moveBody(base.population, part, { x: body.x + x, y: body.y + y });
      if (!removed && part.ownTeam !== team) Object.assign(part, { team });
    } catch (error) {
      base.reportFault(part, error);
    }
  }
}
