/** What `testTask` and `testEnemy` share: a world on a text map, and the means to play it. */
import { checkAmount, checkFinite, checkFunction, checkOptions, checkPositive } from '../core/check.js';
import { getOrMake } from '../core/get-or-make.js';
import type { PlayerOptions } from '../world/actors/player.js';
import { Grid, type GridRowsOptions } from '../terrain/grid/grid.js';
import type { Vector } from '../terrain/point.js';
import type { WorldEvent, WorldEvents } from '../world/events.js';
import { World, WORLD_OPTIONS, type WorldOptions } from '../world/world.js';
import { checkTicks } from './limits.js';

export interface StageOptions extends Pick<GridRowsOptions, 'cellSize' | 'legend'> {
  /** `#` is a wall, `E` an agent and `P`, if there is one, the player. Default: one agent alone on open ground. */
  readonly map?: readonly string[];
  /** Default 0: to the right. */
  readonly facing?: number;
  /** Default 0. */
  readonly seed?: number;
  /** Ticks a second. Default 60. */
  readonly hz?: number;
  /** As for `world.addPlayer`. */
  readonly player?: PlayerOptions;
  /** More options for the world, such as `saveable` or `neutrals`. */
  readonly world?: Omit<WorldOptions, 'terrain' | 'seed' | 'onError'>;
}

export interface Stage {
  /** The player's body. Set its `x` and `y` to move it. */
  readonly player: Vector;
  readonly world: World;
  /** The map. Change its cells to open and close doors. */
  readonly grid: Grid;
  /** Every event so far. */
  readonly events: readonly WorldEvent[];
  /** Those of one type. */
  eventsOf<Type extends keyof WorldEvents>(type: Type): WorldEvent<Type>[];
  /** The middle of the cell that has this letter on the map. */
  at(letter: string): Vector;
  /** Plays this much game time, and calls `beforeTick` before each tick. If a task throws, so does this. */
  advance(seconds: number, beforeTick?: (dt: number) => unknown): Promise<void>;
  /** Plays until something is true, and gives the seconds that took. It throws after `limit` seconds, by default 30. */
  until(isTrue: () => unknown, limit?: number): Promise<number>;
}

/** @internal */
export const STAGE_OPTIONS = ['map', 'cellSize', 'legend', 'facing', 'seed', 'hz', 'player', 'world'];

/** @internal `letters` are those that stand for agents. The places are theirs, in reading order. */
export function setStage(
  owner: string,
  options: StageOptions,
  letters: readonly string[],
): { stage: Stage; places: { letter: string; body: Vector }[] } {
  const { map, cellSize, legend, seed, hz = 60, world: more = {} } = options;
  checkPositive(`${owner}: hz`, checkFinite(`${owner}: hz`, hz));
  const free = WORLD_OPTIONS.filter((name) => !['terrain', 'seed', 'onError'].includes(name));
  checkOptions(`${owner}: world`, more, free);
  const floor = Object.fromEntries([...letters, 'P'].map((letter) => [letter, false]));
  const grid = map && Grid.fromRows(map, { cellSize, legend: { ...floor, ...legend } });
  const lack = (what: string): never => {
    throw new Error(`${owner}: this needs a map with ${what}`);
  };
  const marks = (wanted: readonly string[]): { letter: string; body: Vector }[] =>
    (map ?? []).flatMap((line, row) =>
      Array.from(line).flatMap((letter, column) =>
        wanted.includes(letter) ? { letter, body: { ...grid!.centreOf(column, row) } } : [],
      ),
    );
  const marksOf = new Map<string, { body: Vector }[]>();
  const only = (letter: string): Vector | undefined => {
    const found = getOrMake(marksOf, letter, () => marks([letter]));
    if (found.length > 1)
      throw new RangeError(`${owner}: map has ${found.length} of ${letter}; use one, and add others through t.world`);
    return found[0] && { ...found[0].body };
  };

  const places = !map && letters.length === 1 ? [{ letter: letters[0]!, body: { x: 0, y: 0 } }] : marks(letters);
  for (const letter of letters)
    if (!places.some((place) => place.letter === letter)) lack(`an ${letter} for the agent`);
  const player = only('P');
  const errors: unknown[] = [];
  const events: WorldEvent[] = [];
  const world = new World({ maxDelta: Infinity, ...more, terrain: grid, seed, onError: (error) => errors.push(error) });
  const eventsByType = new Map<string, WorldEvent[]>();
  world.events.subscribe((event) => {
    events.push(event);
    getOrMake(eventsByType, event.type, () => []).push(event);
  });
  if (player) world.addPlayer(player, options.player);

  const checkSeconds = (subject: string, seconds: number): number =>
    checkTicks(subject, checkAmount(subject, seconds), hz);

  async function advance(seconds: number, beforeTick?: (dt: number) => unknown): Promise<void> {
    const frames = checkSeconds('advance: seconds', seconds) * hz;
    if (beforeTick !== undefined) checkFunction('advance: beforeTick', beforeTick);
    const tick = (dt: number): Promise<void> => {
      beforeTick?.(dt);
      return world.tick(dt);
    };
    const whole = Math.floor(frames + 1e-6);
    for (let frame = 0; frame < whole && errors.length === 0; frame++) await tick(1 / hz);
    if (frames - whole > 1e-6 || whole === 0) await tick((frames - whole) / hz);
    if (errors.length > 0) throw errors.shift();
  }

  async function until(isTrue: () => unknown, limit = 30): Promise<number> {
    checkFunction('until: the condition', isTrue);
    checkSeconds('until: limit', limit);
    let frames = 0;
    for (; !isTrue(); frames++) {
      if (frames >= limit * hz) throw new Error(`until: still not true after ${limit} s: ${String(isTrue)}`);
      await advance(1 / hz);
    }
    return frames / hz;
  }

  const stage: Stage = {
    world,
    events,
    advance,
    until,
    eventsOf: (type) => (eventsByType.get(type)?.slice() ?? []) as WorldEvent<typeof type>[],
    at: (letter) => only(letter) ?? lack(`the letter ${letter}`),
    get player() {
      return player ?? lack('a P for the player');
    },
    get grid() {
      return grid ?? lack('rows for the grid');
    },
  };
  return { stage, places };
}
