import type { Base } from './base/base.js';

/** Plays one tick. At a `timeScale` of 0 no time passes, and bodies that the host moves are told to stand still. */
export async function playTick(base: Base, hostDt: number, timeScale: number): Promise<void> {
  const { frame, systems, events, rota } = base;
  frame.hostDt = hostDt;
  frame.dt = hostDt * timeScale;
  frame.timeScale = timeScale;
  if (timeScale === 0) return move(base);
  frame.ticks++;
  events.hold();
  base.isMidTick = true;

  // Our systems come first in each phase, so a game's `beforeSense` finds the players and the bodies already read.
  systems.play('beforeSense');
  systems.play('sense');
  systems.play('beforeThink');
  systems.play('think');
  await rota.play(frame.dt);
  systems.play('beforeMove');
  move(base);
  systems.play('afterMove');

  base.isMidTick = false;
  base.clock.advance(frame.dt);
  events.deliver();
  if (!rota.settled) await rota.whenSettled();
}

/** Motion chooses a velocity, accelerates to it and moves. Crowds correct each of the first two. */
function move({ systems }: Base): void {
  systems.play('steer');
  systems.play('accelerate');
  systems.play('move');
}
