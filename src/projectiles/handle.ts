import { checkDistance, checkFinite, checkFunction, checkNotNegative, guardOptions } from '../index.js';
import { checkAmount, refuse, type Actor, type Point, type World } from '../index.js';
import { ID } from './flight/columns.js';
import type { Engine } from './flight/engine.js';
import { inUnits } from './language/checks.js';
import type { Bullets, Launch } from './types.js';

const LAUNCH = {
  x: null,
  y: null,
  angle: null,
  speed: checkDistance,
  damage: checkNotNegative,
  source: null,
  bullet: null,
  range: checkDistance,
};

export function checkDifficulty(subject: string, difficulty: unknown): number {
  return checkAmount(subject, difficulty) <= 1 ? (difficulty as number) : refuse(subject, 'from 0 to 1', difficulty);
}

/**
 * What a game is given. It checks its arguments, and leaves the rest to the engine.
 *
 * @param engineInUse Gives the engine, and has the world use it again if a rewind has put it out of use.
 */
export function handleOf(engine: Engine, engineInUse: () => Engine): Bullets {
  const { state, impacts } = engine;
  return {
    get count() {
      return state.count;
    },
    get difficulty() {
      return state.difficulty;
    },
    set difficulty(difficulty) {
      state.difficulty = checkDifficulty('bullets.difficulty', difficulty);
    },
    hits: impacts.hits.stream,
    ends: impacts.ends.stream,
    fire: (launch) => fire(engineInUse(), launch),
    forEach(visit) {
      checkFunction('bullets.forEach: visit', visit);
      engine.forEach((bullet) => visit(bullet));
    },
    clear(which) {
      if (which !== undefined) checkFunction('bullets.clear: which', which);
      engine.clear(which);
    },
  };
}

function fire(engine: Engine, launch: Launch): number | undefined {
  const { world, table } = engine;
  guardOptions('bullets.fire', launch, LAUNCH);
  const { speed = engine.speed, damage = 10, range } = launch;
  const kind = engine.kindOf('bullets.fire: bullet', launch.bullet);
  table.open();
  const at = engine.launcher.launch(kind, {
    x: checkFinite('bullets.fire: x', launch.x),
    y: checkFinite('bullets.fire: y', launch.y),
    time: world.time,
    angle: checkFinite('bullets.fire: angle', launch.angle),
    speed: inUnits(speed, world.unit),
    damage,
    source: launch.source === undefined ? undefined : actorOf(world, launch.source),
    range: range === undefined ? undefined : inUnits(range, world.unit),
  });
  return at === undefined ? undefined : table.rows[at + ID];
}

/** One who has left the world may still be a source, as a bomber that bursts as it dies is. */
function actorOf(world: World, source: object): Actor {
  const isTheirs = (player: Actor): boolean =>
    player === source || player.body === source || Reflect.get(player.body, 'sprite') === source;
  const given = source as Actor;
  if (given?.body && world.agentOf(given.body) === given) return given;
  const actor = world.players.find(isTheirs) ?? world.agentOf(source as Point);
  if (actor) return actor;
  if (given?.body && given.removed) return given;
  return refuse('bullets.fire: source', "what this world's addPlayer or spawn returned, or its body or sprite", source);
}
