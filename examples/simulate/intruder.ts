// The scripted player. It is made of tasks too, on a plain Scheduler.
import { angleTo, cells, distance, Parallel, pointAt, Repeat, Script, Task, Wait } from 'baddies';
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
const RUN = 6;
/** In cells. */
const GUN_RANGE = 7;
const DAMAGE = 15;

export function intrude(): TaskFor<unknown, Intruder> {
  return new Parallel([new Repeat(() => new Script(raid)), new Repeat(() => new Script(hitBack))]);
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
