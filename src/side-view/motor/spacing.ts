/**
 * Keeps bodies that have a `separation` from piling up. On a platform there is no way round, so they pass through each
 * other on their way. One that follows close behind another drops back, and those that stand ease apart.
 */
import { hasRoom, type Agent, type Player } from '../../index.js';
import type { Pilot } from './pilot.js';

/** As shares of its walking speed: the push of a neighbour on the very same spot, and the least that is felt. */
const PUSH = 1;
const LEAST_PUSH = 0.15;
/** The share of its speed that is left to one that is close behind another. */
const DROPPING_BACK = 0.6;
/** A player counts on an enemy to stay where it is in these poses, so then it feels only a push as hard as this. */
const BRACED = ['windup', 'crouch'];
const HARD_PUSH = 0.5;
/** As a share of their radii together: it needs room to get this far from a player's middle. */
const CLEAR = 0.6;
/** In cells: how far back those who can get no nearer to their place line up. */
const LONGEST_QUEUE = 6;

/** `pilots` is in the order of spawning. It is left in order along each floor. */
export function spaceOut(pilots: Pilot[], players: readonly Player[]): void {
  pilots.sort((a, b) => levelOf(a) - levelOf(b) || a.body.x - b.body.x);
  for (let i = 0; i < pilots.length; i++) {
    const pilot = pilots[i]!;
    const { agent, body } = pilot;
    const { separation, walkSpeed } = agent.stats;
    let push = 0;
    for (let side = -1; side <= 1; side += 2) {
      const next = pilots[i + side];
      const other = next && levelOf(next) === levelOf(pilot) ? next.body : undefined;
      const gap = other ? Math.abs(other.x - body.x) : Infinity;
      if (gap >= separation) continue;
      push -= side * (1 - gap / separation);
      if (body.vx * side > 0 && other!.vx * side > 0) pilot.legs.share = DROPPING_BACK;
      if (other!.vx * side <= 0 && isQueueing(pilot, side)) pilot.legs.share = 0;
    }
    for (const player of players) {
      const touching = agent.radius + player.radius;
      const dx = agent.x - player.x;
      const isInside = Math.abs(dx) < touching && Math.abs(agent.y - player.y) < touching && player.visibility > 0;
      if (isInside) push += sideToLeave(agent, player) * (1 - Math.abs(dx) / touching);
    }
    if (Math.abs(push) > (BRACED.includes(agent.pose!) ? HARD_PUSH : LEAST_PUSH))
      pilot.legs.nudge = push * PUSH * walkSpeed;
  }
}

/** Whether its way leads to this side, and ends near by and short of its place, so that nothing is gained by passing anyone. */
function isQueueing({ agent, body }: Pilot, side: number): boolean {
  const { unit } = agent.world;
  const left = side * (body.walkTo - body.x);
  const isShort = Math.abs(body.placeX - body.walkTo) > unit || Math.abs(body.placeY - agent.y) > left + 2 * unit;
  return body.plannedOn >= 0 && !body.move && isShort && left > 0 && left < LONGEST_QUEUE * unit;
}

/** The nearest row, so that those on a slope are neighbours too. */
function levelOf({ body, physique: { cells } }: Pilot): number {
  return cells.rowOf(body.y + cells.height / 2);
}

/** The nearer side of a player that it is inside, unless a wall, an edge or costly ground leaves room only on the other. */
function sideToLeave(agent: Agent, player: Player): number {
  const nearer = Math.sign(agent.x - player.x) || 1;
  const isOpen = (side: number): boolean => {
    const left = CLEAR * (agent.radius + player.radius) - side * (agent.x - player.x);
    return left <= 0 || hasRoom(agent, side > 0 ? 0 : Math.PI, left);
  };
  return isOpen(nearer) || !isOpen(-nearer) ? nearer : -nearer;
}
