import { angleTo, distance, pointAt, reserve, spotAt } from '../../foundation.js';
import type { Actor, Agent, AnyTask, Point } from '../../foundation.js';
import { roomAt } from './room-at.js';

/** In cells: the largest radius of a body that it looks out for. */
const LARGEST = 2;

/** Books the free place that is nearest to a point, of those that the agent can fly straight to. */
export function bookLanding(agent: Agent, task: AnyTask, point: Point): Point | undefined {
  const { world, radius, stats } = agent;
  const air = world.terrain.forMovement?.({ flies: true, costs: {}, opens: [] }) ?? agent.terrain;
  // The host's physics may hold it a little inside a wall.
  const slimmer = 0.9 * radius;
  const dearest = Math.max(1, spotAt(agent).cost);
  const isOn = (place: Point, other: Actor): boolean =>
    other !== agent && distance(other, place) < radius + other.radius;
  const isTaken = (place: Point): boolean =>
    world.players.some((player) => player.visibility > 0 && isOn(place, player)) ||
    world.near(place, radius + LARGEST * world.unit).some((other) => other.pose !== 'leap' && isOn(place, other));

  for (const candidate of placesAbout(agent, point, Math.max(2.1 * radius, stats.separation))) {
    const place = roomAt(agent, candidate);
    const isGood = place && air.canWalk(agent, place, slimmer) && spotAt(agent, place).cost <= dearest;
    if (isGood && !isTaken(place) && reserve(agent, place, { task })) return place;
  }
  return undefined;
}

/** The point, rings about it from the agent's side round, and then places on the way back to the agent. */
function* placesAbout(agent: Agent, point: Point, gap: number): Generator<Point> {
  const RINGS = 3;
  const STEPS = 12;
  const back = angleTo(point, agent);
  yield point;
  for (let ring = 1; ring <= RINGS; ring++) {
    for (let i = 0; i < 6 * ring; i++) {
      const turn = (i % 2 ? -Math.ceil(i / 2) : i / 2) * (Math.PI / (3 * ring));
      yield pointAt(point, back + turn, ring * gap);
    }
  }
  for (let step = 1; step < STEPS; step++) yield pointAt(point, back, (step / STEPS) * distance(agent, point));
}
