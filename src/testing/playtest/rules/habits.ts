import { distance } from '../../../terrain/point.js';
import type { Game } from '../game.js';
import type { Habits } from './rule.js';
import { FOLLOW_THROUGH } from './warns-first.js';

/** @internal What a duel shows of a type. One that never attacks in it is allowed no pause. */
export function habitsIn({ enemies, events, scene, cast, trails, world }: Game): Habits {
  // In cells: the furthest from the player's body that an attack of the game's own is taken for a blow.
  const ARMS_LENGTH = 2;
  const { frames, agent } = enemies[0]!;
  const { hz } = scene;
  const attacks = frames.flatMap(({ attacked }, tick) => (attacked ? [tick] : []));
  // In the second half it is badly hurt, and may run away.
  const pauses = attacks.map((tick, i) =>
    tick < frames.length / 2 || i === 0 ? (tick - (attacks[i - 1] ?? 0)) / hz : 0,
  );

  const windUps = new Map<string, number>();
  for (const [i, tick] of attacks.entries()) {
    const end = frames.slice(0, tick).findLastIndex(({ pose }) => cast.windUps.includes(pose!));
    if (end <= (attacks[i - 1] ?? -1) || tick - end > FOLLOW_THROUGH * hz) continue;
    const pose = frames[end]!.pose!;
    const start = frames.slice(0, end).findLastIndex((frame) => frame.pose !== pose) + 1;
    windUps.set(pose, Math.min(windUps.get(pose) ?? Infinity, (end - start) / hz));
  }
  const isFromAfar = (tick: number): boolean =>
    distance(frames[tick]!, trails[0]![tick]!) > agent.radius + ARMS_LENGTH * world.unit;
  const kinds = events.map(({ event }) => event.type).filter((type) => cast.attacks.includes(type));
  // One that has not attacked is judged by its weapon's range.
  const shoots =
    attacks.length === 0 ||
    kinds.includes('shot') ||
    (kinds.some((type) => type !== 'strike') && attacks.some(isFromAfar));
  return { fights: attacks.length > 0, shoots, longestPause: Math.max(0, ...pauses), windUps };
}
