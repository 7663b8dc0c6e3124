import { angleTo, distance, turnBetween } from 'baddies';
import { HZ } from './play.js';
import type { Enemy, Game } from './play.js';

/** What a picture hides, averaged over the enemies. */
export interface Motion {
  /** Shares of the time. */
  standing: number;
  touchingWalls: number;
  /** For each enemy and minute: going back the way it came at speed, turning to and fro, and sight lost only briefly. */
  reversals: number;
  twitches: number;
  flickers: number;
}

/** In seconds: anything undone within this long looks like a fault, not a decision. */
const BRIEF = 0.25;

export function motionOf({ grid, enemies, events }: Game): Motion {
  const motion = { standing: 0, touchingWalls: 0, reversals: 0, twitches: 0, flickers: 0 };
  const ticks = enemies.reduce((sum, { frames }) => sum + frames.length, 0);
  const perMinute = (60 * HZ) / ticks;
  for (const enemy of enemies) {
    const { agent, frames } = enemy;
    const speedAt = (i: number): number => (distance(frames[i - 1]!, frames[i]!) * HZ) / grid.cellSize;
    for (let i = 1; i < frames.length; i++) {
      if (speedAt(i) < 0.1) motion.standing += 1 / ticks;
      if (!grid.canWalk(frames[i]!, frames[i]!, agent.radius * 1.02)) motion.touchingWalls += 1 / ticks;
    }
    motion.reversals += countReversals(enemy, grid.cellSize) * perMinute;
    motion.twitches += countTwitches(enemy) * perMinute;
    const sight = events.map(({ event }) => event).filter((e) => e.agent === agent && /spotted|lost/.test(e.type));
    motion.flickers +=
      sight.filter((e, i) => e.type === 'spotted' && e.time - (sight[i - 1]?.time ?? -1) < BRIEF).length * perMinute;
  }
  return motion;
}

function countReversals({ frames }: Enemy, cellSize: number): number {
  const span = BRIEF * HZ;
  let count = 0;
  for (let i = span; i + span < frames.length; i++) {
    const [before, now, after] = [frames[i - span]!, frames[i]!, frames[i + span]!];
    if (Math.min(distance(before, now), distance(now, after)) < 0.1 * cellSize) continue;
    if (Math.abs(turnBetween(angleTo(before, now), angleTo(now, after))) < 0.75 * Math.PI) continue;
    count++;
    i += span;
  }
  return count;
}

function countTwitches({ frames }: Enemy): number {
  let count = 0;
  let side = 0;
  let since = -Infinity;
  for (let i = 1; i < frames.length; i++) {
    const rate = turnBetween(frames[i - 1]!.facing, frames[i]!.facing) * HZ;
    if (Math.abs(rate) < 2 || Math.sign(rate) === side) continue;
    if (i - since < BRIEF * HZ) count++;
    [side, since] = [Math.sign(rate), i];
  }
  return count;
}
