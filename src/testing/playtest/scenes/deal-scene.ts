import type { Grid } from '../../../terrain/grid/grid.js';
import type { EnemyType } from '../../../world/enemy-type.js';
import type { Stats } from '../../../world/traits/stats.js';
import type { Game } from '../game.js';
import { HARMFUL } from '../rules/avoids-harm.js';
import { SideLand } from '../side/side-land.js';
import { sideMap } from '../side/side-map.js';
import { sideLegend, type SideView } from '../side/side-view.js';
import { Dice } from './dice.js';
import { levelMap } from './level-map.js';
import { DOORWAYS, LieOfTheLand } from './lie-of-the-land.js';
import { emptyRoom, madeUpMap } from './made-up-map.js';
import { gridOf, LEGEND } from './scene.js';
import type { Place, Scene, SceneEnemy, ScenePlayer, Trick, Twist, TwistKind } from './scene.js';

/** @internal What the scenes for one enemy type are dealt from. */
export interface Deck {
  readonly type: EnemyType;
  readonly side: SideView | undefined;
  readonly stats: Stats;
  readonly unit: number;
  readonly level: Grid | undefined;
  readonly tricks: readonly Trick[];
  readonly count: number | undefined;
  readonly seconds: number;
}

// A value that stands twice in a list comes twice as often.
const COUNTS = [1, 1, 1, 1, 2, 2, 3, 4, 6];
const SIZES = [1, 1, 1, 1, 1, 1, 0.7, 1.3, 2.5];
const RATES = [15, 20, 30, 30, 60, 60, 60, 144];
const VISIBILITIES = [1, 1, 1, 1, 0.5, 0.3];
const TWISTS: readonly TwistKind[] = [
  ...(['shut', 'open', 'crumble', 'block', 'block', 'fire', 'fire', 'push', 'stun', 'stun'] as const),
  ...(['charm', 'move', 'leave', 'leave', 'save', 'rewind'] as const),
];
/** What a roguelike does to its enemies. Half of all games have some of these too. */
const SPELLS: readonly TwistKind[] = [
  ...(['slow', 'haste', 'root', 'fear', 'beguile', 'taunt', 'vanish'] as const),
  ...(['forget', 'teleport', 'leash', 'attach', 'kill', 'barricade'] as const),
];
/** What comes in a side view, in place of the twists that need a doorway or a pit that is seen from above. */
const FROM_THE_SIDE: Partial<Record<TwistKind, TwistKind>> = {
  crumble: 'collapse',
  block: 'collapse',
  barricade: 'shut',
};
/** In cells: no body is made larger than this. */
const LARGEST_RADIUS = 0.95;

/** @internal The scene that a seed stands for. */
export function dealScene(deck: Deck, seed: number): Scene {
  const { type, side, stats, unit, level, seconds } = deck;
  const dice = new Dice(seed, 'scene');
  const tricks = Array.from({ length: dice.pick([1, 1, 1, 2, 2, 3]) }, () => dice.pick(deck.tricks));
  const size = Math.min(dice.pick(SIZES), Math.max(1, (LARGEST_RADIUS * unit) / stats.radius));
  const radius = size * stats.radius;
  const gap = Math.floor((2 * radius) / unit) + 1;
  const legend = side ? { ...LEGEND, ...sideLegend(side) } : LEGEND;
  const place = level
    ? levelMap(level, dice, unit, side)
    : { map: (side ? sideMap : madeUpMap)(dice, gap, tricks), legend, layout: { cellSize: unit } };
  const isCostly = (material = ''): boolean => material === 'hazard' || stats.movement.costs[material]! > HARMFUL;
  const grid = gridOf(place);
  const land = side ? new SideLand(grid, isCostly, { side, type, unit }) : new LieOfTheLand(grid, isCostly);

  const enemies = dealEnemies(land, dice, { count: deck.count ?? dice.pick(COUNTS), size, radius, unit });
  const players = tricks.map((trick) => dealPlayer(land, dice, { trick, foe: enemies[0]!, unit }));
  const fitting = (kind: TwistKind): TwistKind => (side && FROM_THE_SIDE[kind]) ?? kind;
  const dealTwists = (dice: Dice, kinds: readonly TwistKind[], counts: readonly number[]): Twist[] =>
    [...new Set(Array.from({ length: dice.pick(counts) }, () => fitting(dice.pick(kinds))))].map((kind) => {
      const at = Math.round(10 * momentFor(kind, dice) * seconds) / 10;
      return { kind, at, places: placesFor(kind, land, dice, gap), enemy: dice.roll(0, enemies.length - 1) };
    });
  const twists = [
    ...dealTwists(dice, TWISTS, [0, 1, 1, 2, 2, 3]),
    ...dealTwists(new Dice(seed, 'spells'), SPELLS, [0, 0, 0, 1, 2, 3]),
  ];
  return { seed, hz: dice.pick(RATES), seconds, ...place, enemies, squad: dice.chance(0.5), players, twists };
}

/** They start as a loose group. Where there is little room, there are fewer. */
function dealEnemies(
  land: LieOfTheLand,
  dice: Dice,
  { count, size, radius, unit }: Record<'count' | 'size' | 'radius' | 'unit', number>,
): SceneEnemy[] {
  const spread = (3 + Math.sqrt(count)) * unit + 2 * radius;
  const enemies: SceneEnemy[] = [];
  for (let free = land.roomFor(radius); free.length > 0 && enemies.length < count;) {
    const near = free.filter((place) => !enemies[0] || land.apart(place, enemies[0]) < spread);
    const place = dice.pickFirst(near, free)!;
    enemies.push({ ...place, size, facing: dice.roll(-3, 3) });
    free = free.filter((other) => land.apart(other, place) > 2.5 * radius);
  }
  if (enemies.length > 0) return enemies;
  if (size > 1) return dealEnemies(land, dice, { count, size: 1, radius: radius / size, unit });
  throw new RangeError(
    `playtest: the level has no room for a radius of ${radius}; give a smaller body, or a level with ground that does it no harm`,
  );
}

/** One who stays put picks a place from which it can shoot, if its trick leaves it the choice. */
function dealPlayer(
  land: LieOfTheLand,
  dice: Dice,
  { trick, foe, unit }: { trick: Trick; foe: Place; unit: number },
): ScenePlayer {
  const isInReach = (place: Place): boolean => land.apart(place, foe) > 3 * unit && land.apart(place, foe) < 20 * unit;
  const hasShot = (place: Place): boolean =>
    land.apart(place, foe) < 13 * unit && land.grid.raycast(land.pointOf(place), land.pointOf(foe), 'shots') === 1;
  const suited = land.suited(trick);
  const choices = suited.length > 0 ? suited : land.ground;
  const near = choices.filter(isInReach);
  const place = dice.pickFirst(
    trick === 'camp' ? [] : near.filter(hasShot),
    near,
    land.ground.filter(isInReach),
    choices,
  )!;
  const holdsFire = suited.length === 0 && dice.chance(0.3);
  return {
    ...place,
    trick,
    visibility: dice.pick(VISIBILITIES),
    firesEvery: holdsFire ? 0 : dice.pick([0.5, 1, 2]),
    damage: dice.pick([0, 0, 0.01, 0.04]),
  };
}

/** As a share of the game. A doorway is changed while there are still ways to choose, and a camp once it has been found. */
function momentFor(kind: TwistKind, dice: Dice): number {
  if (DOORWAYS.includes(kind)) return dice.between(0, 0.1);
  return kind === 'move' ? dice.between(0.4, 0.5) : dice.between(0.04, 0.5);
}

function placesFor(kind: TwistKind, land: LieOfTheLand, dice: Dice, gap: number): readonly Place[] {
  const isJourney = kind === 'move' || kind === 'leave' || kind === 'teleport';
  return isJourney ? [dice.pick(land.ground)] : land.cellsFor(kind, dice, gap);
}

/** @internal One enemy, and one player who fires at it, face to face in an empty room, seen as a game is. */
export function duel({ world, cast }: Game, player: Pick<ScenePlayer, 'trick' | 'damage'>): Scene {
  const place = { map: emptyRoom(41, 41), legend: LEGEND, layout: { cellSize: world.unit } };
  // From the side, the enemy starts a little above the floor, so that a flyer or a tall body has room.
  const [enemyRow, playerRow] = cast.side ? [37, 39] : [20, 20];
  const enemies = [{ column: 20, row: enemyRow, size: 1, facing: 0 }];
  const players = [{ column: 24, row: playerRow, visibility: 1, firesEvery: 0.5, ...player }];
  return { seed: 0, hz: 60, seconds: 24, ...place, enemies, squad: false, players, twists: [] };
}
