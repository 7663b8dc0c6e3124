import { checkPoint, type Agent, type Point } from '../../index.js';
import { pilotOf } from '../engine.js';

/** In cells: someone who is this far over a floor may only be jumping on it. */
const JUMPING = 3;

/** Whether an agent could walk to the floor under a point, with no jump and over no costly ground. A script should ask in a `Do`. */
export function isOnSameFloor(agent: Agent, point: Point): boolean {
  checkPoint('isOnSameFloor: point', point);
  const guide = pilotOf(agent)?.guide;
  guide?.graph.catchUp();
  const here = guide?.startOf(agent);
  const there = guide?.footholdOf(point, JUMPING * agent.world.unit);
  return !!here && !!there && guide!.graph.surfaces.areJoined(here, there, Math.max(1, here.span.cost));
}
