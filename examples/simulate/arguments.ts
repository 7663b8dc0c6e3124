import { parseArgs } from 'node:util';
import { CASTS } from './cast.js';
import type { PresetName } from './cast.js';
import { STYLES } from './intruder.js';
import type { Style } from './intruder.js';

const NAMES = Object.keys(CASTS).join(', ');
const STYLE_NAMES = Object.keys(STYLES).join(', ');
const LONGEST = 600;
const MOST = 200;

export const USAGE = `Usage: npm run simulate -- [MAP] [PRESET] [--player STYLE] [--count N] [--seed N] [--seconds N]
  MAP        a Tiled or LDtk file (default: examples/simulate/depot.tmx)
  PRESET     ${NAMES} (default: shooter, with cover)
  --player   ${STYLE_NAMES} (default: raid)
  --count    of enemies, up to ${MOST} (default 12)
  --seed     a whole number (default 1)
  --seconds  of game time, up to ${LONGEST} (default 60)`;

export interface Arguments {
  readonly help: boolean;
  readonly map: string | undefined;
  readonly preset: PresetName;
  readonly player: Style;
  readonly count: number;
  readonly seed: number;
  readonly seconds: number;
}

export function readArguments(args: string[]): Arguments {
  const text = { type: 'string' } as const;
  const options = { player: text, count: text, seed: text, seconds: text, help: { type: 'boolean' } } as const;
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === 'option' && !Object.hasOwn(options, token.name)) fail(`unknown option ${token.rawName}`);
  }
  // A map's name has an extension, so a lone word is a preset.
  const isLoneWord = positionals.length === 1 && !/[./\\]/.test(positionals[0]!);
  const [map, preset = 'shooter', extra] = isLoneWord ? [undefined, ...positionals] : positionals;
  if (extra !== undefined) fail(`unexpected argument "${extra}"`);
  if (!Object.hasOwn(CASTS, preset)) fail(`unknown preset "${preset}"; use one of ${NAMES}`);

  const { player = 'raid' } = values;
  if (!Object.hasOwn(STYLES, String(player))) fail(`--player must be one of ${STYLE_NAMES}, got ${shown(player)}`);
  const count = numberOf(values.count ?? '12');
  if (!(Number.isInteger(count) && count >= 1 && count <= MOST))
    fail(`--count must be a whole number from 1 to ${MOST}, got ${shown(values.count)}`);
  const seed = numberOf(values.seed ?? '1');
  const seconds = numberOf(values.seconds ?? '60');
  if (!Number.isSafeInteger(seed)) fail(`--seed must be a whole number, got ${shown(values.seed)}`);
  if (!(seconds >= 1 && seconds <= LONGEST))
    fail(`--seconds must be from 1 to ${LONGEST}, got ${shown(values.seconds)}`);
  return {
    help: values.help !== undefined,
    map,
    preset: preset as PresetName,
    player: player as Style,
    count,
    seed,
    seconds,
  };
}

/** An option with no value comes as `true`. */
function numberOf(value: string | boolean): number {
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : NaN;
}

function shown(value: string | boolean | undefined): string {
  return typeof value === 'string' ? `"${value}"` : 'nothing';
}

function fail(problem: string): never {
  throw new Error(`${problem}\n${USAGE}`);
}
