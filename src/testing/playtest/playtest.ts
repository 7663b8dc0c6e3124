import { checkCount, checkFinite, checkFunction, checkOneOf, checkOptions, checkPositive } from '../../core/check.js';
import { checkString, hasTag, isObject, refuse } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import { Grid } from '../../terrain/grid/grid.js';
import type { Point, Vector } from '../../terrain/point.js';
import type { System } from '../../world/base/systems.js';
import type { EnemyType } from '../../world/enemy-type.js';
import { statsOf } from '../../world/traits/stats.js';
import { World, WORLD_OPTIONS, type WorldOptions } from '../../world/world.js';
import { withSameDice } from '../same-dice.js';
import type { Cast, Site } from './cast.js';
import type { Game } from './game.js';
import { drawGame } from './picture.js';
import { Referee, type Charge } from './referee.js';
import { replayOf } from './replay.js';
import { RULES, type RuleName } from './rules/index.js';
import type { Finding, Rule } from './rules/rule.js';
import { checkScene } from './scenes/check-scene.js';
import { dealScene, type Deck } from './scenes/deal-scene.js';
import type { Scene, Trick } from './scenes/scene.js';
import { shrink } from './shrink.js';
import { checkTopDown, sideViewOf } from './side/side-view.js';
import { TRICKS } from './tricks.js';

export interface PlaytestOptions<Data = unknown, Body extends Vector = Vector> {
  /** The first game's seed. Each game after it has the next number. Default 0. */
  readonly seed?: number;
  /** Default 40. */
  readonly games?: number;
  /** The length of each game, up to 600. Default 24. */
  readonly seconds?: number;
  /** Your own map, which is not changed. Default: each game has a made-up one. */
  readonly level?: Grid;
  /** `sideView()`, from `baddies/side-view`, to play every game from the side. Default: they are seen from above. */
  readonly sideView?: System;
  /** The enemies in each game, up to 200. Default: from 1 to 6. */
  readonly count?: number;
  /** How the players may play. Default: in every way. */
  readonly tricks?: readonly Trick[];
  /** The rules that this enemy is not meant to keep. */
  readonly skip?: readonly RuleName[];
  /** Your own rules, by their names. */
  readonly rules?: Readonly<Record<string, Rule<Data>>>;
  /** The events that are attacks. Default `['shot', 'strike']`. */
  readonly attacks?: readonly string[];
  /** The poses that warn of an attack. Default `['windup']`. */
  readonly windUps?: readonly string[];
  /** Makes each enemy's body, for a brain that reads more of it than `x` and `y`. Default: a plain point. */
  readonly body?: (place: Point) => Body;
  /** More options for each world, such as `neutrals` or `known`. */
  readonly world?: Omit<WorldOptions, 'terrain' | 'seed' | 'onError' | 'saveable'>;
  /** Changes each scene before it is played, or gives another in its place. */
  readonly adjust?: (scene: Scene) => Scene;
  /** Is called after each game, with the rules that were broken in it. */
  readonly onGame?: (game: Game, broken: readonly string[]) => void;
}

/** A broken rule, in the smallest scene that was found to show it. */
export interface Fault {
  readonly rule: string;
  readonly message: string;
  /** The seed of the first game that showed it. */
  readonly seed: number;
  /** When it shows in `scene`. */
  readonly time: number;
  /** The id of the enemy at fault, if it is one alone. */
  readonly enemy: string | number | undefined;
  readonly scene: Scene;
  /** The seeds of all the games that showed it. */
  readonly seeds: readonly number[];
  /** The scene, ready to be played from its start. */
  again(): Game;
  /** The scene, as an SVG document. */
  picture(): string;
}

export interface PlaytestReport {
  /** One for each way in which a rule was broken. */
  readonly faults: readonly Fault[];
  readonly games: number;
}

const OPTIONS =
  'seed games seconds level sideView count tricks skip rules attacks windUps body world adjust onGame'.split(' ');
const LONGEST = 600;
const MOST_ENEMIES = 200;

/**
 * Plays an enemy in seeded, made-up games against players who look for cheap tricks, and reports each rule of good
 * sense that it breaks. For a type that needs places on the map, give a function that makes it.
 *
 * @example
 * const { faults } = await playtest(shooter(), { seed: 1 });
 * expect(faults).toEqual([]);
 */
export async function playtest<Data, Body extends Vector = Vector>(
  type: EnemyType<Data, Body> | ((site: Site) => EnemyType<Data, Body>),
  given: PlaytestOptions<NoInfer<Data>, NoInfer<Body>> = {},
): Promise<PlaytestReport> {
  const options = given as PlaytestOptions;
  checkOptions('playtest', options, OPTIONS);
  const { seed = 0, games = 40, adjust = (scene: Scene): Scene => scene, onGame = (): void => {} } = options;
  if (!Number.isSafeInteger(seed)) refuse('playtest: seed', 'a whole number', seed);
  checkCount('playtest: games', checkFinite('playtest: games', games), 1);
  checkFunction('playtest: adjust', adjust);
  checkFunction('playtest: onGame', onGame);
  const cast = castOf(type as EnemyType, options);
  const deck = deckOf(cast, options);
  const charges = chargesOf(options);

  return withSameDice(async (dice) => {
    const referee = new Referee(cast, dice, options.skip ?? []);
    const found = new Map<Charge, Proof & { seeds: number[] }>();
    for (let next = seed; next < seed + games; next++) {
      const scene = checkScene('playtest: what adjust returns', adjust(dealScene(deck, next)));
      const { game, findings } = await referee.judge(scene, charges);
      for (const [charge, finding] of findings)
        getOrMake(found, charge, () => ({ game, finding, seeds: [] })).seeds.push(next);
      onGame(game, [...new Set([...findings.keys()].map(({ rule }) => rule))]);
    }
    const faults: Fault[] = [];
    for (const [charge, first] of found) faults.push(await faultOf(referee, charge, first, first.seeds));
    return { faults, games };
  });
}

interface Proof {
  readonly game: Game;
  readonly finding: Finding;
}

async function faultOf(referee: Referee, charge: Charge, first: Proof, seeds: number[]): Promise<Fault> {
  // An enemy that keeps state outside the world may not show its fault a second time.
  let proof = first;
  const shows = async (scene: Scene): Promise<boolean> => {
    const { game, findings } = await referee.judge(scene, [charge], true);
    const finding = findings.get(charge);
    if (finding) proof = { game, finding };
    return finding !== undefined;
  };
  const whole = first.game.scene;
  if (!first.finding.game && (await shows(whole))) await shrink(whole, shows, !!first.game.cast.side);
  const { finding } = proof;
  const { game = proof.game } = finding;
  const { scene } = game;
  const { rule } = charge;
  const { time, enemy } = finding;
  const message = `${enemy ?? 'An enemy'} ${finding.message}.`;
  const again = (): Game => replayOf(game);
  const picture = (): string => drawGame(game, `${rule}, at ${time.toFixed(1)} s: ${message}`);
  return { rule, message, seed: seeds[0]!, time, enemy, scene, seeds, again, picture };
}

function castOf(type: EnemyType | Cast['typeAt'], options: PlaytestOptions): Cast {
  const { world = {}, attacks = ['shot', 'strike'], windUps = ['windup'] } = options;
  const { body = ({ x, y }: Point): Vector => ({ x, y }) } = options;
  checkFunction('playtest: body', body);
  const taken = ['terrain', 'seed', 'onError', 'saveable'];
  checkOptions(
    'playtest: world',
    world,
    WORLD_OPTIONS.filter((name) => !taken.includes(name)),
  );
  checkEach('attacks', attacks, checkString);
  checkEach('windUps', windUps, checkString);
  const typeAt = (site: Site): EnemyType => {
    const made = typeof type === 'function' ? makeAt(type, site) : type;
    return isObject(made) && 'brain' in made ? made : refuse('playtest: the type', 'an enemy type, with a brain', made);
  };
  return { typeAt, body, world, attacks, windUps, side: sideViewOf(options.sideView) };
}

function makeAt(make: Cast['typeAt'], site: Site): EnemyType {
  try {
    return make(site);
  } catch (cause) {
    const advice = 'if that function is a preset, call it, as in shooter()';
    throw new TypeError(`playtest: the function that makes the type threw "${String(cause)}"; ${advice}`, { cause });
  }
}

function deckOf(cast: Cast, options: PlaytestOptions): Deck {
  const all = Object.keys(TRICKS) as Trick[];
  const { level, count, seconds = 24, tricks = all } = options;
  if (level !== undefined && !(level instanceof Grid)) refuse('playtest: level', 'a Grid, such as level.grid', level);
  if (count !== undefined && checkCount('playtest: count', count, 1) > MOST_ENEMIES)
    refuse('playtest: count', `${MOST_ENEMIES} or fewer`, count);
  if (checkPositive('playtest: seconds', seconds) > LONGEST)
    refuse('playtest: seconds', `${LONGEST} or fewer`, seconds);
  checkEach('tricks', tricks, (subject, trick) => checkOneOf(subject, trick, all));
  if (tricks.length === 0) refuse('playtest: tricks', 'at least one', tricks);
  const world = new World({ unit: level?.cellSize, ...cast.world });
  const home = { x: 0, y: 0 };
  const type = cast.typeAt({ home, nearby: () => home });
  if (!cast.side) checkTopDown(type);
  return {
    type,
    side: cast.side,
    stats: statsOf('playtest', type, world.unit),
    unit: world.unit,
    level,
    tricks,
    count,
    seconds,
  };
}

function chargesOf({ skip = [], rules = {} }: PlaytestOptions): Charge[] {
  const names = Object.keys(RULES) as RuleName[];
  checkEach('skip', skip, (subject, name) => checkOneOf(subject, name, names));
  if (!hasTag(rules, 'Object')) refuse('playtest: rules', 'an object of rules by their names', rules);
  const own = Object.entries(rules).map(([rule, make]): Charge => {
    checkFunction(`playtest: rules.${rule}`, make);
    return {
      rule,
      test(enemy, game) {
        const check = make(enemy, game);
        checkFunction(`playtest: what rules.${rule} returns`, check);
        return () => {
          const answer = check();
          if (!answer || typeof answer === 'string') return answer;
          return refuse(`playtest: the answer of rules.${rule}`, 'a sentence or false, at once', answer);
        };
      },
    };
  });
  const kept = names.filter((name) => !skip.includes(name));
  return [...kept.flatMap((rule) => RULES[rule].map((test) => ({ rule, test }))), ...own];
}

function checkEach<T>(name: string, list: readonly T[], check: (subject: string, item: T) => unknown): void {
  if (!Array.isArray(list)) refuse(`playtest: ${name}`, 'an array', list);
  for (const item of list as T[]) check(`playtest: each of ${name}`, item);
}
