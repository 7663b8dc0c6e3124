/** Bodies with gravity cannot spread round a ring, so they wait in a line on each side of their target. */
import { alliesOf, distance, type Agent } from '../../foundation.js';
import { hasRoom } from '../going/room.js';
import { viewRange } from '../sensing/view-range.js';

/** The cooldown that tells how lately one has had its turn, and the seconds for which that counts. */
const HAD_TURN = 'hadTurn';
const REMEMBERED_FOR = 60;
/** The cooldown that marks one who is in a line, and the seconds for which it is after asking for its place. */
const IN_LINE = 'inLine';
const KEPT_FOR = 0.4;
/** As a multiple of the ring's radius: how far from the target a line may end. */
const LONGEST = 3;

export function goToBackOfLine(agent: Agent): void {
  agent.setCooldown(HAD_TURN, REMEMBERED_FOR);
}

/** Whether someone in its line has gone longer without a turn. */
export function jumpsLine(agent: Agent, ring: number): boolean {
  return othersInLine(agent, ring).some((other) => other.cooldown(HAD_TURN) < agent.cooldown(HAD_TURN));
}

/**
 * Joins the line, or stays in it, and gives how far from its contact it should wait. The line begins at the ring, or
 * nearer if the floor is too short for that.
 */
export function placeInLine(agent: Agent, ring: number): number {
  agent.setCooldown(IN_LINE, KEPT_FOR);
  const others = othersInLine(agent, ring);
  if (others.length === 0) return ring;

  const { position, target } = agent.contact!;
  const apart = distance(agent, position);
  const isAhead = (other: Agent): boolean =>
    (other.cooldown(HAD_TURN) - agent.cooldown(HAD_TURN) || distance(other, position) - apart) < 0;
  const gap = Math.max(agent.stats.separation, 2 * agent.radius);
  const furthest = Math.min(ring + others.length * gap, LONGEST * ring, viewRange(agent));
  const last = Math.min(furthest, apart + roomBehind(agent, furthest - apart));
  const first = Math.min(ring, Math.max(last - others.length * gap, agent.radius + (target?.radius ?? 0)));
  return first + (Math.max(0, last - first) * others.filter(isAhead).length) / others.length;
}

function othersInLine(agent: Agent, ring: number): Agent[] {
  const { position, target } = agent.contact!;
  const isInLine = (other: Agent): boolean =>
    other.cooldown(IN_LINE) > 0 &&
    other.contact?.target === target &&
    (other.x - position.x) * (agent.x - position.x) > 0 &&
    agent.terrain.canWalk(agent, other, 0);
  return alliesOf(agent, { from: position, range: (LONGEST + 1) * ring, filter: isInLine });
}

/** How far it could back away, in whole strides, until that is enough. */
function roomBehind(agent: Agent, enough: number): number {
  const stride = agent.world.unit / 2;
  const outwards = agent.x > agent.contact!.position.x ? 0 : Math.PI;
  let room = 0;
  while (room < enough && hasRoom(agent, outwards, room + stride)) room += stride;
  return room;
}
