import type { Agent } from '../world/agent.js';
import type { Pen } from './pen.js';

/** The body that others keep out of, amber while it waits its turn, and where its velocity leads in a third of a second. */
export function crowds(pen: Pen, agent: Agent): void {
  if (agent.stats.separation === 0) return;
  const { x, y, velocity } = agent;
  const colour = agent.heldUp ? '#fbd24e' : '#c4b5fd';
  pen.circle(agent, agent.radius, { colour, edge: 0.7, fill: agent.heldUp ? 0.3 : 0, dashed: !agent.stats.avoidance });
  pen.line([agent, { x: x + velocity.x / 3, y: y + velocity.y / 3 }], { colour, edge: 0.7 });
}
