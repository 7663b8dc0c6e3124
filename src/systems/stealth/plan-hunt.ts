import { checkFinite, checkOptions } from '../../core/check.js';
import type { Contact } from '../../world/actors/contact.js';
import { checkBounded, type Distance } from '../../world/traits/units.js';
import { takeTurn } from './hunting.js';
import { checkPoint, type Point } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';
import { stealth } from './stealth.js';

export interface PlanHuntOptions {
  /** How far from the trail's end the target may have gone, on foot. Default `cells(30)`. */
  readonly range?: Distance;
  /** How fast it is taken to go. Default `cells(6)`. */
  readonly targetSpeed?: Distance;
  /** A place that the agent was given and could not get to. Nobody is given it again. */
  readonly skip?: Point;
}

/**
 * What `Hunt` is made of. It puts an agent in its squad's hunt for the target of a trail, strikes off the places that
 * the agent now sees, and returns the one that it should look at next. That is undefined if there is none yet, and
 * `'searched'` once every place has been seen. Call it from a task, about five times a second.
 */
export function planHunt(
  agent: Agent,
  trail: Pick<Contact, 'position' | 'time' | 'velocity'>,
  options: PlanHuntOptions = {},
): Point | 'searched' | undefined {
  checkOptions('planHunt', options, ['range', 'targetSpeed', 'skip']);
  const { range = { cells: 30 }, targetSpeed = { cells: 6 }, skip } = options;
  const { position, velocity } = trail;
  checkPoint('planHunt: trail.position', position);
  if (velocity !== undefined) checkPoint('planHunt: trail.velocity', velocity);
  if (skip !== undefined) checkPoint('planHunt: skip', skip);
  const copy = {
    position: { x: position.x, y: position.y },
    time: checkFinite('planHunt: trail.time', trail.time),
    velocity: velocity && { x: velocity.x, y: velocity.y },
    range: agent.measure(checkBounded('planHunt: range', range)),
    speed: agent.measure(checkBounded('planHunt: targetSpeed', targetSpeed)),
    opens: [...agent.stats.movement.opens],
  };
  return takeTurn(agent.world.use(stealth), agent, copy, skip);
}
