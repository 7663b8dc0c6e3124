/**
 * Moves a body by the host's physics. An engine that adds gravity in steps falls short of the true arc, by more the
 * longer its steps are. So the pilot flies that arc a step ahead of the engine, and the engine is given whatever
 * velocity will bring the body there, less what its own gravity has been seen to add.
 */
import type { Drive } from '../../index.js';
import { clamp } from '../map/surfaces.js';
import { isTeleport, ride, stopRiding } from './interference.js';
import type { Pilot } from './pilot.js';

/** How quickly it comes to expect another length of step, or another pull. */
const LEARNING = 0.25;
/** No engine adds more than this many times gravity to a velocity in a step. */
const MOST_PULL = 3;
/** The pull can be told only from two steps whose lengths are within this ratio. */
const EVEN = 1.03;
/** In cells: a body that is out by less is where it should be, one that is lower by more has a step to get up, and how far over that it is lifted. */
const EXACT = 1e-4;
const STEP = 0.04;
const LIFT = 0.02;

export function moveByHost(pilot: Pilot, drive: Drive): void {
  const { agent, body, guide, physique } = pilot;
  const { hostSeconds } = drive;
  const { unit } = agent.world;
  const y = agent.y + guide.waist;
  const sank = Math.max(0, y - body.seenY);
  if (body.state === 'new') pilot.place(agent.x, y);
  else reconcile(pilot, y, hostSeconds);

  const before = body.horizon;
  body.horizon = before > 0 ? before + (hostSeconds - before) * LEARNING : hostSeconds;
  const rate = drive.dt / hostSeconds;
  pilot.advance(drive, rate * (before > 0 ? hostSeconds + body.horizon - before : hostSeconds));

  const fall = physique.figures.gravity * body.horizon;
  const isBelow = body.state === 'ground' && y - body.y > STEP * unit;
  drive.passesFloors = body.passesFloors = body.state !== 'riding' && passesFloors(pilot, y);
  const isAloft = drive.passesFloors || isBelow || body.state === 'air';
  body.handedX = (body.x - agent.x) / body.horizon;
  // With no floor to stop it, a long step would sink it a little, and it would catch on the sides of the tiles.
  const lift = isAloft && body.state === 'ground' ? LIFT * unit + (fall * body.horizon) / 2 : 0;
  body.handedY = (body.y - lift - y) / body.horizon - (isAloft ? body.pull * fall : 0);
  // A rider goes on down as it was, and presses a little, so that it keeps up with a platform that sinks.
  if (body.state === 'riding') body.handedY = sank / hostSeconds + fall;
  else if (!isAloft && Math.abs(body.y - y) < STEP * unit) body.handedY = Math.max(0, body.handedY);
  if (Math.abs(body.x - agent.x) < EXACT * unit) body.handedX = 0;
  body.seenX = agent.x;
  body.seenY = y;
  body.handedFor = hostSeconds;
  drive.velocity.x = body.handedX / rate;
  drive.velocity.y = body.handedY / rate;
}

/** It looks where the body is as well as where it is going, and just under each, for a ledge that it is dropping through. */
function passesFloors({ body, physique, agent }: Pilot, y: number): boolean {
  const isLeaving =
    body.state === 'air' && body.vy > 0 && (body.move?.flight?.ledgesFrom ?? -Infinity) > y + physique.rise;
  const slack = physique.half / 5;
  return (
    physique.isAmongThinCells(body.x, body.y) || physique.isAmongThinCells(agent.x, isLeaving ? y + slack : y - slack)
  );
}

/**
 * Compares the host's step with what was asked of it. A body that is held back for one step has only clipped a corner,
 * and catches up. Anything else is the game's doing, and is never fought.
 */
function reconcile(pilot: Pilot, y: number, hostSeconds: number): void {
  const { agent, body, physique } = pilot;
  const exact = EXACT * agent.world.unit;
  // An engine plays a velocity for as long as its next step takes, and other hosts for the tick that gave it.
  const [shorter, longer] =
    hostSeconds < body.handedFor ? [hostSeconds, body.handedFor] : [body.handedFor, hostSeconds];
  const surplus = (moved: number, speed: number, pulled: number): number =>
    moved - clamp(moved, Math.min(speed * shorter, speed * longer), Math.max(speed * shorter, speed * longer) + pulled);
  const fall = physique.figures.gravity * hostSeconds * hostSeconds;
  const [movedX, movedY] = [agent.x - body.seenX, y - body.seenY];
  const dx = surplus(movedX, body.handedX, 0);
  const dy = surplus(movedY, body.handedY, MOST_PULL * physique.figures.gravity * longer * longer);
  // What is more than falling short of the way that it was sent.
  const [shovedX, shovedY] = [movedX * dx > exact * exact ? dx : 0, movedY * dy > exact * exact ? dy : 0];
  if (isTeleport(pilot, shovedX, shovedY)) return pilot.place(agent.x, y);

  body.oddX = Math.abs(dx) > exact ? body.oddX + 1 : 0;
  body.oddY = Math.abs(dy) > exact ? body.oddY + 1 : 0;
  if (body.oddX > 1 || shovedX !== 0) shiftTowards(pilot, agent.x, dx);

  const isFree = body.oddY === 0 && (body.state === 'air' || body.state === 'ladder') && body.flown > 2 * hostSeconds;
  if (isFree && longer < EVEN * shorter && Math.abs(movedY) > 2 * fall)
    body.pull += (clamp((movedY - body.handedY * hostSeconds) / fall, 0, MOST_PULL) - body.pull) * 2 * LEARNING;

  if (body.state === 'riding')
    return dy < -exact ? ride(pilot, y) : stopRiding(pilot, Math.max(0, movedY / hostSeconds));
  if (body.oddY < 2) return;
  if (dy < 0 && body.y > y + STEP * agent.world.unit && body.vy >= 0) ride(pilot, y);
  else if (dy > 0 && body.y < y && body.state === 'air' && physique.fits(body.x, y)) {
    // Its head has met something.
    body.y = y;
    body.vy = Math.max(0, body.vy);
  } else if (dy > 0 && y - body.y > physique.cells.height) pilot.place(agent.x, y);
}

/** Moves the pilot's body by as much as the host has moved the real one, but never past that. */
function shiftTowards({ body, physique }: Pilot, x: number, by: number): void {
  const to = x > body.x ? clamp(body.x + by, body.x, x) : clamp(body.x + by, x, body.x);
  if (body.state === 'ground') {
    const floor = physique.floorBetween(to, body.y - physique.rise, body.y + physique.rise, body.y);
    if (floor < Infinity && physique.fits(to, floor)) body.y = floor;
  }
  if (physique.fits(to, body.y)) body.x = to;
}
