/**
 * Keeps bodies that have a `separation` from piling up. On a platform there is no way round, so they pass through each
 * other on their way. One that follows close behind another drops back, and those that stand ease apart.
 */
import { distance, hasRoom, type Agent, type Player } from '../../index.js';
import { CLEAR, Landings } from './landings.js';
import type { Pilot } from './pilot.js';

/** As shares of its walking speed: the push of a neighbour on the very same spot, and the least that is felt. */
const PUSH = 1;
const LEAST_PUSH = 0.15;
/** The share of its speed that is left to one that is close behind another. */
const DROPPING_BACK = 0.6;
/** A player counts on an enemy to stay where it is in these poses, so then it feels only a push as hard as this. */
const BRACED = ['windup', 'crouch'];
const HARD_PUSH = 0.5;
/** In these it does not jump out of a player either. It does that from within this share of its radius of their middle. */
const ROOTED = [...BRACED, 'dash', 'stunned'];
const DEEP = 0.8;
/** In cells: how far back those who can get no nearer to their place line up. */
const LONGEST_QUEUE = 6;

/** `all` is in the order of spawning. */
export function spaceOut(all: readonly Pilot[], players: readonly Player[]): void {
  const landings = new Landings(all);
  const pilots = all.filter(({ body }) => body.state === 'ground');
  pilots.sort((a, b) => levelOf(a) - levelOf(b) || a.body.x - b.body.x);
  for (let i = 0; i < pilots.length; i++) {
    const pilot = pilots[i]!;
    const { agent, body } = pilot;
    const { separation, walkSpeed } = agent.stats;
    pilot.legs.landings = landings;
    let push = 0;
    for (let side = -1; side <= 1; side += 2) {
      const next = pilots[i + side];
      const other = next && levelOf(next) === levelOf(pilot) ? next.body : undefined;
      const gap = other ? Math.abs(other.x - body.x) : Infinity;
      if (gap >= separation) continue;
      push -= side * (1 - gap / separation);
      if (body.vx * side > 0 && other!.vx * side > 0) pilot.legs.share = DROPPING_BACK;
      if (other!.vx * side <= 0 && isQueueing(pilot, side, landings)) pilot.legs.share = 0;
    }
    for (const player of players) {
      const touching = agent.radius + player.radius;
      const dx = agent.x - player.x;
      const isInside = Math.abs(dx) < touching && Math.abs(agent.y - player.y) < touching && player.visibility > 0;
      if (isInside && isWedged(agent, player, players)) pilot.legs.isWedged = true;
      if (goesAcross(pilots, i, player)) push = -Math.sign(dx);
      else if (isInside) push += sideToLeave(agent, player, players) * (1 - Math.abs(dx) / touching);
    }
    if (Math.abs(push) > (BRACED.includes(agent.pose!) ? HARD_PUSH : LEAST_PUSH))
      pilot.legs.nudge = push * PUSH * walkSpeed;
  }
}

/** Whether its way leads to this side, and stops near by and short of its place, so that nothing is gained by passing anyone. */
function isQueueing({ agent, body, guide }: Pilot, side: number, landings: Landings): boolean {
  if (body.move) return side * (body.move.x - body.x) > 0 && landings.holdsBack(guide, LONGEST_QUEUE);
  const { unit } = agent.world;
  const left = side * (body.walkTo - body.x);
  const isShort = Math.abs(body.placeX - body.walkTo) > unit || Math.abs(body.placeY - agent.y) > left + 2 * unit;
  return body.plannedOn >= 0 && isShort && left > 0 && left < LONGEST_QUEUE * unit;
}

/** Whether it is the first of a huddle on one side of its target, and the other side is less crowded. */
function goesAcross(pilots: readonly Pilot[], index: number, player: Player): boolean {
  const pilot = pilots[index]!;
  const { agent } = pilot;
  if (agent.contact?.target !== player || !agent.seesPlayer || agent.pose !== undefined) return false;
  const touching = agent.radius + player.radius;
  const range = touching + 2 * agent.radius;
  const isClose = (other: Pilot | undefined): other is Pilot =>
    !!other && levelOf(other) === levelOf(pilot) && distance(other.agent, player) < range;
  const side = Math.sign(agent.x - player.x);
  const front = pilots[index - side];
  if (side === 0 || !isClose(pilot) || (isClose(front) && side * (front.agent.x - player.x) >= 0)) return false;
  let [behind, beyond] = [0, 0];
  while (isClose(pilots[index + side * (behind + 1)])) behind++;
  while (isClose(pilots[index - side * (beyond + 1)])) beyond++;
  const hasPlace = (way: number, place: number): boolean =>
    hasRoomTo(agent, player, way, CLEAR * touching + 2 * place * agent.radius);
  if (behind === 0 || !hasPlace(-side, 0)) return false;
  const fitsThere = hasPlace(-side, beyond);
  return fitsThere === hasPlace(side, behind) ? behind > beyond : fitsThere;
}

/** The nearest row, so that those on a slope are neighbours too. */
function levelOf({ body, physique: { cells } }: Pilot): number {
  return cells.rowOf(body.y + cells.height / 2);
}

/** The nearer side of a player that it is inside, unless a wall, an edge or costly ground leaves room only on the other. */
function sideToLeave(agent: Agent, player: Player, players: readonly Player[]): number {
  const [left, right] = [lastInRow(agent, player, players, -1), lastInRow(agent, player, players, 1)];
  const nearer = Math.sign(agent.x - (left.x + right.x) / 2) || 1;
  const isOpen = (side: number): boolean => {
    const last = side < 0 ? left : right;
    return hasRoomTo(agent, last, side, CLEAR * (agent.radius + last.radius));
  };
  return isOpen(nearer) || !isOpen(-nearer) ? nearer : -nearer;
}

/** Whether it is deep inside a player, with no room on either side, and is free to jump out. */
function isWedged(agent: Agent, player: Player, players: readonly Player[]): boolean {
  const deep = DEEP * agent.radius;
  if (distance(agent, player) >= deep || ROOTED.includes(agent.pose!) || agent.effects.some(({ stuns }) => stuns))
    return false;
  return [1, -1].every((side) => !hasRoomTo(agent, lastInRow(agent, player, players, side), side, deep));
}

/** Players with no room for it between them are one obstacle. This gives the one at an end of that. */
function lastInRow(agent: Agent, player: Player, players: readonly Player[], side: number): Player {
  const isNext = (other: Player): boolean => {
    const gap = side * (other.x - player.x);
    const isLevel = Math.abs(agent.y - other.y) < agent.radius + other.radius && other.visibility > 0;
    return isLevel && gap > 0 && gap < CLEAR * (2 * agent.radius + player.radius + other.radius);
  };
  const next = players.find(isNext);
  return next ? lastInRow(agent, next, players, side) : player;
}

/** Whether it could walk until it was this far to one side of a player. */
function hasRoomTo(agent: Agent, player: Player, side: number, apart: number): boolean {
  const left = apart - side * (agent.x - player.x);
  return left <= 0 || hasRoom(agent, side > 0 ? 0 : Math.PI, left);
}
