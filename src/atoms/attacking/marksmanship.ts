/** Where to aim, and when to hold fire. The atoms that shoot share these. */
import { angleTo, distance, lineOfFire, pointAt, turnBetween } from '../../foundation.js';
import type { Agent, LineOfFire, Point } from '../../foundation.js';

/** How far off, in radians, its aim may be when it fires. */
export const ON_TARGET = 0.12;

/** After this many seconds it fires past a corner after all, or an agent that cannot step aside would be a free kill. */
export const PATIENCE = 1.5;

/** Where a bullet would meet the contact, if that kept on as it was seen to move. The agent must have a contact. */
export function aimPoint(agent: Agent): Point {
  const { position, velocity, time } = agent.contact!;
  const { bulletSpeed } = agent.stats.weapon;
  if (bulletSpeed === Infinity || !velocity || !agent.seesPlayer) return position;
  const after = (seconds: number): Point => ({
    x: position.x + velocity.x * seconds,
    y: position.y + velocity.y * seconds,
  });
  // An agent that looks only now and then saw the target a moment ago.
  const sinceSeen = agent.world.time - time;
  const flight = timeToMeet(agent, after(sinceSeen), velocity, bulletSpeed);
  if (flight === undefined) return position;

  // The target will not walk through a wall, and one that is about to go behind a wall is best shot at where it is.
  const { terrain } = agent.world;
  const share = terrain.raycast(position, after(sinceSeen + flight), 'walking');
  const ahead = after((sinceSeen + flight) * (share < 1 ? 0.9 * share : 1));
  return terrain.raycast(agent, ahead, 'shots') === 1 ? ahead : position;
}

/** Solves |target + velocity × t − from| = speed × t for the first t. Undefined if the target outruns the bullet. */
function timeToMeet(from: Point, target: Point, velocity: Point, speed: number): number | undefined {
  const dx = target.x - from.x;
  const dy = target.y - from.y;
  const apart = dx * dx + dy * dy;
  const receding = dx * velocity.x + dy * velocity.y;
  const gain = speed * speed - velocity.x * velocity.x - velocity.y * velocity.y;
  const time = apart / (Math.sqrt(receding * receding + gain * apart) - receding);
  return time > 0 && time < Infinity ? time : undefined;
}

/** The way to face for a shot at a point. However far ahead of its contact that is, the contact stays in its cone. */
export function gazeAt(agent: Agent, point: Point): number {
  // The share of the cone's whole angle by which it may look ahead.
  const AHEAD = 0.3;
  const bearing = angleTo(agent, agent.contact!.position);
  const most = AHEAD * (agent.stats.sight[0]?.angle ?? 0);
  return bearing + Math.max(-most, Math.min(most, turnBetween(bearing, angleTo(agent, point))));
}

/** How far off it will be for a shot at a point when this tick ends, since it turns after its tasks have run. */
export function missBy(agent: Agent, point: Point, dt: number): number {
  const turn = turnBetween(agent.facing, gazeAt(agent, point));
  // Every shot hits one who stands in its very middle.
  const left =
    distance(agent, agent.contact!.position) < agent.radius / 2 ? 0 : Math.abs(turn) - agent.stats.turnRate * dt;
  return left > 0 ? -Math.sign(turn) * left : 0;
}

/** As `lineOfFire`, but a friend is no obstacle to a weapon that does not spare them. */
export function obstacleTo(agent: Agent, point: Point): LineOfFire {
  const line = lineOfFire(agent, point);
  return line === 'friend' && !agent.stats.weapon.sparesFriends ? 'clear' : line;
}

/** Whether a bullet fired at this angle could hit a friend within that length, before any wall stops it. */
export function endangersFriend(agent: Agent, angle: number, length: number): boolean {
  if (!agent.stats.weapon.sparesFriends) return false;
  const open = agent.terrain.raycast(agent, pointAt(agent, angle, length), 'shots');
  return lineOfFire(agent, pointAt(agent, angle, 0.999 * open * length)) === 'friend';
}
