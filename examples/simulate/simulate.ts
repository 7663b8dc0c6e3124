import type { Level } from 'baddies/levels';
import { drawGame, playtest } from 'baddies/testing';
import type { Game, PlaytestOptions } from 'baddies/testing';
import type { Arguments } from './arguments.js';
import { entryOf } from './cast.js';
import type { Name } from './cast.js';
import { timeline } from './timeline.js';

export interface Outcome {
  readonly lines: readonly string[];
  /** SVG documents, by the names of their files. */
  readonly pictures: Readonly<Record<string, string>>;
  /** In how many games a rule was broken. */
  readonly faultyGames: number;
}

/** Playtests one enemy of the cast. `onGame` is called after each game. */
export async function simulate(
  name: Name,
  { level, side, ...options }: Arguments['options'] & Pick<PlaytestOptions, 'adjust'> & { readonly level?: Level },
  onGame: () => void,
): Promise<Outcome> {
  const [type, needs] = entryOf(name, side);
  let first: Game | undefined;
  let faultyGames = 0;
  const { faults, games } = await playtest(type, {
    ...needs,
    ...options,
    level: level?.grid,
    onGame(game, broken) {
      first ??= game;
      if (broken.length > 0) faultyGames++;
      onGame();
    },
  });

  const title = `${name}${side ? ' from the side' : ''}${level ? ` on ${level.name}` : ''}`;
  const lines = games === 1 ? timeline(first!) : [];
  const pictures = { [`${name}.svg`]: drawGame(first!, `${title}, seed ${first!.scene.seed}`) };
  lines.push(`${title}: a rule was broken in ${faultyGames} of ${games} games`);
  for (const [index, fault] of faults.entries()) {
    const file = `${name}-fault-${index + 1}.svg`;
    pictures[file] = fault.picture();
    lines.push(`  ${fault.rule}, seed ${fault.seed}, at ${fault.time.toFixed(1)} s: ${fault.message} See out/${file}`);
  }
  return { lines, pictures, faultyGames };
}
