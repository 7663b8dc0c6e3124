import { turnBetween } from 'baddies';
import type { Agent } from 'baddies';

const WAYS = ['right', 'down', 'left', 'up'];
/** The poses that have art. Any other shows as the gait: `still`, `walking` or `running`. */
const DRAWN = ['aim', 'reload', 'windup'];

const lastWays = new WeakMap<Agent, number>();

/** The name of the animation to play now, such as `walking-left`. Call it once a frame, after the tick. */
export function animationOf(agent: Agent): string {
  let way = lastWays.get(agent);
  // It keeps its way until it faces well past the diagonal, or a sprite that faces along one would flicker.
  if (way === undefined || Math.abs(turnBetween((way * Math.PI) / 2, agent.facing)) > Math.PI / 4 + 0.15) {
    way = (Math.round(agent.facing / (Math.PI / 2)) + 4) % 4;
    lastWays.set(agent, way);
  }
  const { pose, gait } = agent;
  // A gunman also aims and reloads on the move, and would slide along in a standing frame.
  return `${pose && DRAWN.includes(pose) && gait === 'still' ? pose : gait}-${WAYS[way]}`;
}
