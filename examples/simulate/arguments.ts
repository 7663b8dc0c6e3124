import { parseArgs } from 'node:util';
import type { Trick } from 'baddies/testing';
import { CAST, SIDE_CAST } from './cast.js';
import type { Name, Side } from './cast.js';

const NAMES = Object.keys({ ...CAST, ...SIDE_CAST }) as Name[];

export const USAGE = `Usage: npm run simulate -- [MAP] [ENEMY] [--games N] [--seed N] [--player TRICK] [--count N] [--seconds N] [--side] [--climbs]
  MAP        a Tiled or LDtk file (default: a made-up map for each game)
  ENEMY      all, or one of ${NAMES.join(', ')} (default: shooter)
  --games    for each enemy (default 40). With 1, it also tells all that happened
  --seed     of the first game (default 0)
  --player   how the players play, such as camp or kite (default: in every way)
  --count    of enemies in each game (default: from 1 to 6)
  --seconds  of each game (default 24)
  --side     plays from the side, and lets the ordinary presets jump. The last four enemies are always played so
  --climbs   as --side, and lets them climb ladders too`;

export interface Arguments {
  readonly help: boolean;
  readonly map: string | undefined;
  readonly names: readonly Name[];
  /** `playtest` checks these. */
  readonly options: { games: number; seed?: number; count?: number; seconds?: number; tricks?: Trick[]; side?: Side };
}

export function readArguments(args: string[]): Arguments {
  const text = { type: 'string' } as const;
  const options = {
    games: text,
    seed: text,
    player: text,
    count: text,
    seconds: text,
    side: { type: 'boolean' },
    climbs: { type: 'boolean' },
    help: { type: 'boolean' },
  } as const;
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === 'option' && !Object.hasOwn(options, token.name)) fail(`unknown option ${token.rawName}`);
    if (token.kind === 'option' && token.value?.startsWith('--')) fail(`${token.rawName} needs a value`);
  }
  // A map's name has an extension, so a lone word is an enemy.
  const isLoneWord = positionals.length === 1 && !/[./\\]/.test(positionals[0]!);
  const [map, name = 'shooter', extra] = isLoneWord ? [undefined, ...positionals] : positionals;
  if (extra !== undefined) fail(`unexpected argument "${extra}"`);
  if (name !== 'all' && !NAMES.includes(name as Name)) fail(`unknown enemy "${name}"`);
  const side = values.climbs ? 'climbs' : values.side ? 'jumps' : undefined;
  const all = Object.keys(side ? SIDE_CAST : CAST) as Name[];
  if (side && name !== 'all' && !all.includes(name as Name))
    fail(`"${name}" cannot be played from the side; choose one of ${all.join(', ')}`);

  const numberOf = (option: 'games' | 'seed' | 'count' | 'seconds'): number | undefined => {
    const value = values[option];
    if (value === undefined) return undefined;
    // An option with no value comes as `true`.
    const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : NaN;
    return Number.isNaN(number)
      ? fail(`--${option} must be a number, got ${value === true ? 'nothing' : `"${value}"`}`)
      : number;
  };
  const [games = 40, seed, count, seconds] = (['games', 'seed', 'count', 'seconds'] as const).map(numberOf);
  return {
    help: values.help !== undefined,
    map,
    names: name === 'all' ? all : [name as Name],
    options: {
      games,
      seed,
      count,
      seconds,
      side,
      tricks: values.player === undefined ? undefined : [values.player as Trick],
    },
  };
}

function fail(problem: string): never {
  throw new Error(`${problem}\n${USAGE}`);
}
