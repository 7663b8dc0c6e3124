/** What a body does when the game or its engine has moved it, or has kept it from moving. */
import type { Pilot } from './pilot.js';

/** Whether it is so far from where it should be that it has been put there. */
export function isTeleport({ agent }: Pilot, dx: number, dy: number): boolean {
  return Math.abs(dx) + Math.abs(dy) > agent.world.unit;
}

/** Something that the map does not have holds its feet up at this height. */
export function ride(pilot: Pilot, y: number): void {
  const { body, physique } = pilot;
  const isOnFloor = physique.floorBetween(body.x, y, y + physique.half / 100, y) < Infinity;
  if (isOnFloor || !physique.fits(body.x, y)) return body.state === 'ground' ? undefined : pilot.place(body.x, y);
  body.y = y;
  if (body.state === 'air') pilot.land('riding');
  else body.state = 'riding';
}

/** Whatever held it up has gone. It was going down at this speed. */
export function stopRiding(pilot: Pilot, vy: number): void {
  const { body, agent, guide } = pilot;
  const { vx } = body;
  pilot.place(agent.x, agent.y + guide.waist);
  body.vx = vx;
  if (pilot.physique.floorBetween(body.x, body.y, body.y, body.y) < Infinity) return;
  pilot.takeOff(undefined);
  body.vy = vy;
}
