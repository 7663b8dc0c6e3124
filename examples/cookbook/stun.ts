import { angleTo, cells, pointAt } from 'baddies';
import type { Agent, Point } from 'baddies';

/** Knocks an agent two cells away from a point, and stuns it. */
export function knockBack(agent: Agent, from: Point, seconds = 1): void {
  agent.push(pointAt({ x: 0, y: 0 }, angleTo(from, agent), agent.measure(cells(10))));
  agent.addEffect('stun', { seconds, stuns: true });
}
