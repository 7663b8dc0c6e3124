import { angleTo, distance, turnBetween } from 'baddies';
import type { Point } from 'baddies';
import { HZ } from './play.js';
import type { Enemy, Frame, Game } from './play.js';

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

function shareThroughAllies({ events, enemies, player }: Game): number {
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
