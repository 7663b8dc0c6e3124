// The scripted player. It is made of tasks too, on a plain Scheduler.
import {
  angleTo,
  cells,
  distance,
  isHidden,
  Parallel,
  pointAt,
  Race,
  Repeat,
  Script,
  Task,
  Until,
  Wait,
} from 'baddies';
import type { Agent, Point, ScriptContext, TaskFor, Vector, World } from 'baddies';
import type { Stage } from './stage.js';

export interface Intruder extends Vector {
  readonly world: World;
  readonly stage: Stage;
  /** Told of each noise that it makes. */
  readonly onNoise: (what: string) => void;
}

/** In cells a second. */
const WALK = 2.5;
const JOG = 3.8;
const RUN = 6;
/** In cells. */
const GUN_RANGE = 7;
const DAMAGE = 15;

/** The ways in which it can play. Each is one lap, which it repeats. */
export const STYLES = { raid, camp, kite, circle, hide };

export type Style = keyof typeof STYLES;

export function intrude(style: Style): TaskFor<unknown, Intruder> {
  return new Parallel([new Repeat(() => new Script(STYLES[style])), new Repeat(() => new Script(hitBack))]);
}

/** Walks up to an enemy, makes a noise, lingers, and runs off to lie low. */
async function raid(s: ScriptContext<Intruder>): Promise<void> {
  const { world, stage } = s.agent;
  const mark = world.agents.length > 0 ? s.random.pick(world.agents) : s.agent;
  await s.start(new Travel(stage.placeNear(mark, 4, 7), WALK));
  makeNoise(s.agent, 'kicks a can', 9);
  await s.start(new Wait(s.random.between(2, 5)));
  await s.start(new Travel(stage.placeNear(s.agent, 16, 26), RUN));
  await s.start(new Wait(s.random.between(5, 9)));
}

/** Stays where it is, and makes sure that everyone knows. */
async function camp(s: ScriptContext<Intruder>): Promise<void> {
  tripAlarm(s.agent);
  await s.start(new Wait(12));
}

/** Lets them come near, and then runs to wherever is furthest from them. */
async function kite(s: ScriptContext<Intruder>): Promise<void> {
  const { agent: player } = s;
  const isPressed = (): boolean => roomAt(player, player) < 6;
  if (roomAt(player, player) > 12) tripAlarm(player);
  await s.start(new Race([new Until(isPressed), new Wait(6)]));
  const [furthest] = placesNear(player, 5, 9).sort((a, b) => roomAt(player, b) - roomAt(player, a));
  await s.start(new Travel(furthest!, JOG));
}

/** Runs rings round the nearest enemy. */
async function circle(s: ScriptContext<Intruder>): Promise<void> {
  const { agent: player } = s;
  const { world, stage } = player;
  const [centre = stage.start] = world.agents.toSorted((a, b) => distance(player, a) - distance(player, b));
  const next = pointAt(centre, angleTo(centre, player) + 0.7, 4.5 * world.unit);
  await s.start(
    new Parallel([new Travel(stage.placeNear(next, 0, 1.5, stage.placeNear(centre, 3, 6)), JOG), new Wait(0.3)]),
  );
}

/** Shows itself, and then slips out of everyone's sight and keeps still. */
async function hide(s: ScriptContext<Intruder>): Promise<void> {
  const { agent: player } = s;
  const { world, stage } = player;
  tripAlarm(player);
  await s.start(new Race([new Until(() => world.agents.some((enemy) => enemy.seesPlayer)), new Wait(8)]));
  await s.start(new Wait(1));
  const watchers = (spot: Point): number =>
    world.agents.filter((threat) => !isHidden(world.terrain, { threat, spot, radius: stage.radius })).length;
  const [best] = placesNear(player, 5, 14).sort((a, b) => watchers(a) - watchers(b));
  await s.start(new Travel(best!, RUN));
  await s.start(new Wait(8));
}

function placesNear(player: Intruder, least: number, most: number): Point[] {
  return Array.from({ length: 12 }, () => player.stage.placeNear(player, least, most));
}

/** The cells from a point to the nearest enemy. */
function roomAt({ world }: Intruder, point: Point): number {
  return Math.min(...world.agents.map((enemy) => distance(enemy, point))) / world.unit;
}

/** Now and then it shoots an enemy that is fighting it. */
async function hitBack(s: ScriptContext<Intruder>): Promise<void> {
  const { agent: player } = s;
  const { terrain, agents } = player.world;
  const isTarget = (enemy: Agent): boolean =>
    enemy.alert === 'combat' &&
    distance(player, enemy) <= GUN_RANGE * terrain.cellSize &&
    terrain.raycast(player, enemy, 'shots') === 1;
  const target = agents.find(isTarget);
  if (target) {
    makeNoise(player, 'fires', 12);
    target.hit(player, DAMAGE);
  }
  await s.start(new Wait(s.random.between(2, 5)));
}

function tripAlarm(player: Intruder): void {
  for (const enemy of player.world.agents) enemy.tell(player, player.world.players[0]);
  player.onNoise('trips an alarm');
}

function makeNoise(player: Intruder, what: string, radius: number): void {
  player.world.noise({ x: player.x, y: player.y, radius: cells(radius), source: player });
  player.onNoise(what);
}

class Travel extends Task<void, Intruder> {
  static label = 'Travel';
  private points: Point[] = [];

  constructor(
    private readonly goal: Point,
    private readonly cellsASecond: number,
  ) {
    super();
  }

  protected start(): void {
    const { world, stage } = this.agent;
    this.points = [...world.terrain.findPath(this.agent, this.goal, { radius: stage.radius }).points];
  }

  protected update(dt: number): void {
    const { agent, points } = this;
    let stride = this.cellsASecond * agent.world.terrain.cellSize * dt;
    for (let next = points[0]; next; points.shift(), next = points[0]) {
      const away = distance(agent, next);
      const { x, y } = away > stride ? pointAt(agent, angleTo(agent, next), stride) : next;
      Object.assign(agent, { x, y });
      if (away > stride) return;
      stride -= away;
    }
    this.complete();
  }
}
