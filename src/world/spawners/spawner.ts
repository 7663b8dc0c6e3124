import { isObject, refuse } from '../../core/check.js';
import { NODE, Task } from '../../core/task.js';
import type { SpawnerTrail } from '../../saving/versions/version-3.js';
import { checkPoint, type Point, type Vector } from '../../terrain/point.js';
import { Agent } from '../agent.js';
import type { AnyEnemyType, EnemyType } from '../enemy-type.js';
import { saves } from '../saves.js';
import type { SpawnOptions } from '../spawning.js';
import type { World } from '../world.js';
import { makings } from './makings.js';
import { trailTo } from './trail.js';

/**
 * A task that spawns enemies, in a world's script or an agent's brain. A save that holds them opens with no `respawn`,
 * even once the task has ended: the code that made the task is run again, and the new task is asked for each of them by
 * its key. So `typeFor` and `bodyFor` must need nothing but the constructor's arguments and `world`.
 */
export abstract class Spawner<Result = void, Key extends string | number = string | number> extends Task<
  Result,
  World | Agent
> {
  static savedFields: readonly string[] = [];
  #trail: SpawnerTrail | undefined;

  /** The world that it runs on, or that its agent is in. */
  protected get world(): World {
    return this.agent instanceof Agent ? this.agent.world : this.agent;
  }

  /** The type that a key stands for. An old save may ask for one that is no longer known. */
  protected abstract typeFor(key: Key): AnyEnemyType | undefined;
  /** A free body at this place: a point, or under an engine's adapter a sprite. Null if there is none to spare. */
  protected abstract bodyFor(key: Key, place: Point): object | null;

  /** Spawns the enemy that a key stands for, unless there is no body for it. */
  protected spawn(key: Key, place: Point, options?: SpawnOptions): Agent | undefined {
    const { world } = this;
    const node = this[NODE]!;
    if (typeof key !== 'string' && !Number.isFinite(key))
      refuse(`${node.name}: a key`, 'a string or a finite number', key);
    checkPoint(`${node.name}: the place to spawn at`, place);
    const type = this.typeFor(key) as EnemyType;
    const body = this.bodyFor(key, { x: place.x, y: place.y });
    if (body === null) return undefined;
    if (!isObject(body)) refuse(`${node.name}: the body that is made`, 'an object with x and y, or null', body);
    const agent = world.spawn(body as Vector, type, options);
    if (node.runner.recorder) this.#trail ??= trailTo(node, world.use(saves), makings);
    if (this.#trail) makings.set(agent, [this.#trail, key]);
    return agent;
  }
}
