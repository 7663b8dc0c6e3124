/** Works out what a body on the ground has to do next, to get to the place to which it is steered. */
import { changesSince, distance, distanceToArea, type Point } from '../../index.js';
import type { Guide } from '../paths/guide.js';
import { forgetWay, type Body } from './body.js';

/**
 * The points of a path are always a walk or one link away. Any other place takes a search, so that whatever steers
 * straight at its target finds the way too. While that has to wait, the body goes on as it was.
 */
export function chooseMove(guide: Guide, body: Body, place: Point): void {
  // One that is rooted has no ways, and must not keep that answer for when it has.
  if (guide.graph.physique.figures.speed === 0) return forgetWay(body);
  const agent = guide.agent!;
  const { surfaces, unit } = guide.graph;
  const { terrainVersion } = agent.world;
  const moved = Math.abs(place.x - body.placeX) + Math.abs(place.y - body.placeY);
  if (body.plannedOn !== terrainVersion && isUntouched(guide, body)) body.plannedOn = terrainVersion;
  const isCurrent = body.plannedOn === terrainVersion;
  if (isCurrent && moved === 0) return;

  const here = guide.startOf(agent);
  const there = here && guide.footholdOf(place, guide.graph.physique.figures.jumpHeight + unit);
  if (!here) return settle(body, place, terrainVersion, body.x);
  if (there && surfaces.areJoined(here, there, 1)) {
    // Only the start of a fall lies right on an edge, and then the next point is where that ends.
    return settle(body, place, terrainVersion, surfaces.backFromEdge(there).x);
  }
  const isLanding = !!there && Math.abs(there.y - guide.waist - place.y) < unit / 1000;
  const direct = isLanding ? guide.moveTo(here, place) : undefined;
  if (direct) return settle(body, place, terrainVersion, body.x, direct);
  if (isCurrent && body.move && moved < unit) return;

  const points = agent.findPath(place, { nearest: true })?.points;
  if (!points) return;
  const [, first, second] = points;
  const afterWalk = second && guide.footholdOf(first!);
  const move = (first && guide.moveTo(here, first)) ?? (afterWalk && guide.moveTo(afterWalk, second));
  settle(body, place, terrainVersion, first?.x ?? body.x, move);
}

/** Whether it is making for a move that the map's changes are all too far away to have spoilt. */
function isUntouched({ atlas, graph }: Guide, body: Body): boolean {
  const { move, plannedOn } = body;
  if (!move || plannedOn < 0) return false;
  const { jumpHeight, height, radius } = graph.physique.figures;
  const start = { x: move.x, y: body.y };
  const length = distance(body, start) + distance(start, { x: move.toX, y: move.toY });
  const reach = length + jumpHeight + height + radius + graph.unit;
  return changesSince(atlas.world, plannedOn).every((area) => distanceToArea(body, area) > reach);
}

function settle(body: Body, place: Point, terrainVersion: number, walkTo: number, move?: Body['move']): void {
  body.placeX = place.x;
  body.placeY = place.y;
  body.plannedOn = terrainVersion;
  body.walkTo = walkTo;
  body.move = move;
}
