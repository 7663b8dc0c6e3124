/** Moves a body that nothing else moves. The game may still put it somewhere, or carry it on a platform. */
import type { Drive } from '../../index.js';
import { isTeleport, ride, stopRiding } from './interference.js';
import type { Pilot } from './pilot.js';

export function moveOwn(pilot: Pilot, drive: Drive): void {
  const { agent, body, physique } = pilot;
  const dx = agent.x - body.handedX;
  const dy = agent.y - body.handedY;
  const y = agent.y + physique.waist;
  const sank = Math.max(0, y - body.seenY);
  body.oddY = dy === 0 ? 0 : body.oddY + 1;
  if (body.state === 'new' || isTeleport(pilot, dx, dy)) pilot.place(agent.x, y);
  else if (dx !== 0 || dy !== 0) {
    body.x = agent.x;
    if (dy !== 0) body.y = y;
    if (body.oddY > 1 && body.state !== 'ladder' && body.vy >= 0) ride(pilot, y);
  }
  if (body.state === 'riding' && dy === 0) stopRiding(pilot, sank / drive.dt);
  body.seenY = y;

  const { x } = body;
  pilot.advance(drive, drive.dt);
  drive.velocity.x = drive.step ? (body.x - x) / drive.dt : body.vx;
  drive.velocity.y = body.vy;
  // A rider presses down, or nothing would tell that its platform had gone.
  const press = body.state === 'riding' ? sank + physique.figures.gravity * drive.dt * drive.dt : 0;
  const feet =
    press > 0 ? Math.min(body.y + press, physique.floorBetween(body.x, body.y, body.y + press, body.y)) : body.y;
  drive.position.x = body.handedX = body.x;
  drive.position.y = body.handedY = feet - physique.waist;
}
