// What a dozen enemies look like together, measured over a whole game. The playtest's rules judge each alone.
import { angleTo, distance, turnBetween } from 'baddies';
import type { Point } from 'baddies';
import type { Enemy, Frame, Game } from 'baddies/testing';

export const HZ = 60;

/** What makes a group look foolish. */
export interface Faults {
  /** The share of the time that an enemy's centre is within 1.5 radii of another's. */
  readonly overlap: number;
  /** The share of shots that meet an ally before they are as far off as the player. */
  readonly throughAllies: number;
  // The rest are for each enemy and minute.
  /** Spells of 3 s in which it is alerted, has no shot and no pose, and stays within half a cell. */
  readonly stalls: number;
  /** Reversals of its velocity from one tick to the next. */
  readonly jitter: number;
  /** Alert levels that last less than half a second, and give way to the one before. */
  readonly alertFlickers: number;
}

const STALL = 3 * HZ;
const FLICKER = 0.5 * HZ;

export function faultsOf(game: Game): Faults {
  const { enemies, grid } = game;
  const total = (count: (enemy: Enemy) => number): number => enemies.reduce((sum, enemy) => sum + count(enemy), 0);
  const ticks = total(({ frames }) => frames.length);
  const perMinute = (count: (frames: Frame[]) => number): number =>
    (total(({ frames }) => count(frames)) * 60 * HZ) / ticks;
  return {
    overlap: total((enemy) => ticksSunk(enemy, enemies)) / ticks,
    throughAllies: shareThroughAllies(game),
    stalls: perMinute((frames) => countStalls(frames, grid.cellSize)),
    jitter: perMinute((frames) => countJitter(frames, grid.cellSize)),
    alertFlickers: perMinute(countFlickers),
  };
}

function ticksSunk({ agent, frames }: Enemy, all: readonly Enemy[]): number {
  const others = all.filter((other) => other.agent !== agent);
  const isSunk = (at: Point, tick: number): boolean =>
    others.some(({ frames }) => tick < frames.length && distance(at, frames[tick]!) < 1.5 * agent.radius);
  return frames.filter(isSunk).length;
}

function shareThroughAllies({ events, enemies, trails: [player] }: Game): number {
  const shots = events.flatMap(({ event }) => (event.type === 'shot' ? [event] : []));
  const through = shots.filter((shot) => {
    const tick = Math.max(0, Math.min(player.length, Math.round(shot.time * HZ)) - 1);
    return enemies.some(({ agent, frames }) => {
      const at = frames[tick];
      if (!at || agent === shot.agent) return false;
      const turn = turnBetween(shot.angle, angleTo(shot, at));
      const [along, aside] = [Math.cos(turn), Math.abs(Math.sin(turn))].map((share) => share * distance(shot, at));
      return along! > 0 && along! < distance(shot, player[tick]!) && aside! < agent.radius;
    });
  });
  return through.length / Math.max(1, shots.length);
}

function countStalls(frames: readonly Frame[], cellSize: number): number {
  let count = 0;
  let since = 0;
  for (const [tick, frame] of frames.entries()) {
    const isStalled = frame.alert !== 'calm' && !frame.isBusy && distance(frame, frames[since]!) < cellSize / 2;
    if (isStalled && tick - since >= STALL) count++;
    if (!isStalled || tick - since >= STALL) since = tick;
  }
  return count;
}

function countJitter(frames: readonly Frame[], cellSize: number): number {
  let count = 0;
  let last: { heading: number; tick: number } | undefined;
  for (let tick = 1; tick < frames.length; tick++) {
    const [from, to] = [frames[tick - 1]!, frames[tick]!];
    if (distance(from, to) * HZ < cellSize / 4) continue;
    const heading = angleTo(from, to);
    if (last?.tick === tick - 1 && Math.abs(turnBetween(last.heading, heading)) > Math.PI / 2) count++;
    last = { heading, tick };
  }
  return count;
}

function countFlickers(frames: readonly Frame[]): number {
  const changes = frames.flatMap(({ alert }, tick) => (alert === frames[tick - 1]?.alert ? [] : [{ alert, tick }]));
  return changes.filter(
    ({ alert, tick }, i) => alert === changes[i - 2]?.alert && tick - changes[i - 1]!.tick < FLICKER,
  ).length;
}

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
