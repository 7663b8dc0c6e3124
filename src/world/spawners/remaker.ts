import { getOrMake } from '../../core/get-or-make.js';
import { matchBrain, matchPlayers, matchScript, type Choices } from '../../saving/cast.js';
import type { Contents } from '../../saving/format.js';
import { Decoder } from '../../saving/json/decoder.js';
import { refuseSave } from '../../saving/json/expect.js';
import { readMind } from '../../saving/json/read-save.js';
import { kindOfEnemy } from '../../saving/json/write-save.js';
import { tablesFor, type Mind, type SaveableAgent, type SaveableWorld } from '../../saving/saveable.js';
import type { Agent2, Json } from '../../saving/versions/version-2.js';
import type { SpawnerTrail } from '../../saving/versions/version-3.js';
import type { Point, Vector } from '../../terrain/point.js';
import type { Actor } from '../actors/actor.js';
import type { Agent } from '../agent.js';
import type { EnemyType } from '../enemy-type.js';
import { makeAgain } from '../saves.js';
import { makeAgent } from '../spawning.js';
import type { World } from '../world.js';
import { followTrail } from './follow-trail.js';
import type { Making } from './trail.js';

/** A spawner's node, with its hooks in reach. The task itself cannot be what a promise gives. */
interface SpawnerNode {
  readonly task: { typeFor(key: Json): EnemyType | undefined; bodyFor(key: Json, place: Point): object | null };
}

/** An engine's adapter has this, since a spawner may give it a sprite. */
interface Host {
  bodyToRestore?(given: object): Vector;
}

/** Makes again, in one restore, the agents that spawners made. */
export class Remaker {
  readonly #spawners = new Map<SpawnerTrail, Promise<SpawnerNode>>();

  /** @param agents The world's agent for each of the save's. It fills up as the restore goes on, in the order of spawning. */
  constructor(
    private readonly saveable: SaveableWorld,
    private readonly saved: Contents,
    private readonly choices: Choices,
    private readonly agents: readonly (SaveableAgent | undefined)[],
  ) {}

  get #world(): World & Host {
    return this.saveable.base.world as World;
  }

  /** Undefined if it cannot be done, and the game has a `respawn` to ask. */
  async remake(entry: Agent2, making: Making, place: Point, bodiesInUse: Set<Point>): Promise<Agent | undefined> {
    let type: EnemyType;
    try {
      type = await this.#typeOf(making);
      this.#checkKind(entry, making[0], type);
    } catch (error) {
      return this.#giveUp(entry, making, error instanceof Error ? error.message : String(error));
    }
    const given = (await this.#spawnerAt(making[0])).task.bodyFor(making[1], place);
    if (given === null && !this.#spareBody(entry, bodiesInUse))
      return this.#giveUp(
        entry,
        making,
        'the game has no body to spare for it, and the world has none of its kind to give up',
      );
    const body =
      given === null ? this.#spareBody(entry, bodiesInUse)! : (this.#world.bodyToRestore?.(given) ?? (given as Vector));
    return makeAgain(this.#world, entry.id, { body, type }, bodiesInUse);
  }

  #giveUp({ id }: Agent2, [{ mind }]: Making, cause: string): undefined {
    if (this.choices.respawn) return undefined;
    const why = cause.replace('world.restore: ', '');
    refuseSave(`${id} was made by ${mind.id}, which cannot make it again: ${why}; to do without it, pass { respawn }`);
  }

  /** A pool may have lent its last body, since the save, to one of the same kind whom this restore is about to remove. */
  #spareBody({ kind, note }: Agent2, bodiesInUse: Set<Point>): Vector | undefined {
    const isAlike = ({ savedOrigin: origin, body }: SaveableAgent): boolean =>
      !bodiesInUse.has(body) && kindOfEnemy(origin!) === kind && origin!.note === note;
    return this.saveable.base.population.agents.find(isAlike)?.body;
  }

  async #typeOf([trail, key]: Making): Promise<EnemyType> {
    const type = (await this.#spawnerAt(trail)).task.typeFor(key);
    if (!type) throw new Error(`it no longer has the enemy ${JSON.stringify(key)}`);
    return type;
  }

  /** A script whose id has gone to another may have had other code, so then only the very same enemy will do. */
  #checkKind({ id, kind }: Agent2, { isScript, mind }: SpawnerTrail, type: EnemyType): void {
    const successor =
      isScript && this.saved.scripts?.runs.find((run) => run.id === mind.id && run.serial !== mind.serial);
    if (successor && kindOfEnemy(makeAgent(this.#world, { x: 0, y: 0 }, type, id).savedOrigin!) !== kind)
      throw new Error('another script has taken its id');
  }

  #spawnerAt(trail: SpawnerTrail): Promise<SpawnerNode> {
    return getOrMake(this.#spawners, trail, async () => {
      const { saveable, saved } = this;
      const mind = trail.isScript ? matchScript(saveable, trail.mind, this.choices) : await this.#agentOf(trail);
      if (!mind) throw new Error('it is no longer in the world');
      const decoder = new Decoder(saveable, this.#actors(trail, mind), { ...saved.gone, ...trail.gone });
      // A trail holds none of its agent's state, just as a script has none.
      const tables = { ...tablesFor(saveable, mind), agent: saveable.scriptState.agent };
      const brain = trail.isScript ? mind.brain : matchBrain(saveable, mind as SaveableAgent, trail.mind, saved);
      const image = { ...readMind(decoder, tables, trail, trail.mind, mind), brain };
      return (await followTrail(saveable, image)) as object as SpawnerNode;
    });
  }

  /** One who had died by the time of the save may still be in a fresh world, or have a spawner of its own. */
  async #agentOf({ mind: { id, serial }, mindMadeBy }: SpawnerTrail): Promise<Mind | undefined> {
    const index = this.saved.agents.findIndex((entry) => entry.serial === serial);
    if (index >= 0 || !mindMadeBy) return this.agents[index] ?? this.saveable.base.population.byId.get(id);
    const standIn = makeAgain(
      this.#world,
      id,
      { body: { x: 0, y: 0 }, type: await this.#typeOf(mindMadeBy) },
      new Set(),
    );
    return Object.assign(standIn!, { removed: true });
  }

  /** By their references. The decoder has a ghost stand in for any other. */
  #actors({ isScript, mind: { serial } }: SpawnerTrail, mind: Mind): Map<string, Actor> {
    const { saved, agents } = this;
    const players = matchPlayers(this.saveable.base.population.players, saved, this.choices);
    const entries = [
      ...saved.agents.map((entry, i) => [`~a${entry.serial}`, agents[i]]),
      ...saved.players.map(({ id }, i) => [`~p${JSON.stringify(id)}`, players[i]]),
      [`~a${serial}`, !isScript && mind],
    ];
    return new Map(entries.filter(([, actor]) => actor) as [string, Actor][]);
  }
}
