import type { Frame, Game } from '../game.js';
import type { Scene, TwistKind } from '../scenes/scene.js';
import type { Finding } from './rule.js';

/** @internal */
export function has({ twists }: Scene, ...kinds: TwistKind[]): boolean {
  return twists.some(({ kind }) => kinds.includes(kind));
}

/** @internal The first time, up to a limit, at which an enemy does something else in one game than in another. */
export function parting(game: Game, twin: Game, message: string, until = Infinity): Finding | undefined {
  const { hz } = game.scene;
  const differs = (a: Frame, b: Frame | undefined): boolean =>
    b !== undefined && (Object.keys(a) as (keyof Frame)[]).some((key) => a[key] !== b[key]);
  const partings = game.enemies.map(({ agent, frames }, index) => {
    const tick = frames.findIndex((frame, i) => differs(frame, twin.enemies[index]!.frames[i]));
    return { enemy: agent.id, time: tick < 0 ? Infinity : (tick + 1) / hz, message };
  });
  const [first] = partings.sort((a, b) => a.time - b.time || 0);
  return first!.time < until - 0.5 / hz ? first : undefined;
}
