import type { Agent } from '../world/agent.js';
import { latestScores } from '../systems/spots/searching.js';
import type { Pen } from './pen.js';

/** The seconds for which a search's scores stay on show. */
const LINGER = 1;

/** The candidates that passed an agent's latest search for a spot: the better the score, the larger and greener. */
export function spots(pen: Pen, agent: Agent): void {
  const { time = NaN, scored = [] } = latestScores.get(agent) ?? {};
  const age = agent.world.time - time;
  if (!(age >= 0 && age <= LINGER)) return;
  const ranked = scored.toSorted((a, b) => a[2] - b[2] || 0);
  for (const [rank, [x, y]] of ranked.entries()) {
    const merit = (rank + 1) / ranked.length;
    pen.circle({ x, y }, (2 + 3 * merit) * pen.pixel, { colour: `hsl(${Math.round(130 * merit)} 85% 60%)`, fill: 0.7 });
  }
}
