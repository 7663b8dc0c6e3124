import { checkFunction, checkOneOf, checkOptions, refuse } from '../core/check.js';
import { Copier, Copy } from '../saving/replay/copy.js';
import { copyPlain } from '../saving/replay/plain-data.js';
import { TreeRecorder } from '../saving/replay/recorder.js';
import { checksum } from '../saving/checksum.js';
import { unseal } from '../saving/format.js';
import type { SavedWorld } from '../saving/format.js';
import { Ghost } from '../saving/ghost.js';
import { readInputs } from '../saving/image.js';
import { refuseSave } from '../saving/json/expect.js';
import { writeSave } from '../saving/json/write-save.js';
import { open } from '../saving/open.js';
import type { Choices } from '../saving/open.js';
import type { RestoreReport, SavedAgent } from '../saving/reports.js';
import type { Id, SaveableWorld } from '../saving/saveable.js';
import { Snapshots } from '../saving/snapshots.js';
import type { Snapshot } from '../saving/snapshots.js';
import { tablesOf } from '../saving/state.js';
import { isContact } from './actors/contact.js';
import { Player } from './actors/player.js';
import { checkPoint } from '../terrain/point.js';
import type { Point, Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';
import type { EnemyType } from './enemy-type.js';
import { makeAgent, removeAgent, removePlayer } from './spawning.js';
import type { World } from './world.js';

export interface RestoreOptions<Body extends Vector = Vector, Data = unknown> {
  /** Supplies the body and the type of an agent that is in the save but not in the world. */
  readonly respawn?: (id: string | number) => { body: Body; type: EnemyType<Data, NoInfer<Body>> };
  /** With `'changed'` a save of another map opens, and bodies are moved clear of its walls. Default `'same'`. */
  readonly map?: 'same' | 'changed';
  /** Whether an agent that is not in the save stays, with its brain at the top. Default false: it is removed. */
  readonly keep?: boolean | ((agent: Agent) => boolean);
  /** Whether a player who is in the save but not in the world is left out. Default false: the save is refused. */
  readonly dropPlayers?: boolean | ((id: string | number) => boolean);
}

/**
 * What `restore` really accepts. Its `respawn` is told more, and may return null. `RestoreOptions` cannot say so,
 * because a game may call the `respawn` of one with an id alone, and use the result without a check.
 */
export interface RestoreArgument<Body extends Vector = Vector, Data = unknown> extends Omit<RestoreOptions, 'respawn'> {
  /** Supplies the body and the type of an agent that is in the save but not in the world, or null to leave it out. */
  readonly respawn?: (
    id: string | number,
    saved: SavedAgent,
  ) => { body: Body; type: EnemyType<Data, NoInfer<Body>> } | null;
}

/** @internal Joins a world to the code that saves and restores it. */
export class Saves {
  /** While this is true, nobody may spawn or remove and the host hears nothing, or the world would change half way. */
  restoring = false;
  readonly snapshots: Snapshots;
  readonly #saveable: SaveableWorld<Agent>;

  constructor(
    private readonly world: World,
    /** Whether brains are recorded. A checksum needs no record. */
    readonly isRecording: boolean,
  ) {
    const { innerSystems: systems, terrain } = world;
    const { base, brains } = systems;
    const copier = new Copier((value) =>
      Array.isArray(value)
        ? undefined
        : isContact(value) || value instanceof Ghost
          ? value
          : world.actorOf(value as Point),
    );
    const saveable: SaveableWorld<Agent> = {
      terrain,
      roster: brains.roster,
      population: base.population,
      events: base.events,
      frame: base.frame,
      state: tablesOf(systems.savedState(), base.frame),
      copier,
      add: (agent) => systems.add(Object.assign(agent, { removed: false, squad: undefined })),
      remove: (actor) => (actor instanceof Player ? removePlayer(world, actor) : removeAgent(world, actor)),
      joinSquad: (agent, name) => systems.squads.join(agent, name),
      makeRun: (agent) => brains.makeRun(agent, agent.brain),
      resumeRun: (agent) => brains.enrol(agent),
      restartBrain: (agent) => brains.start(agent, agent.brain),
      stateRestored: () => systems.restored(),
      handOver: (agent) => systems.motion.handOver(agent, 0),
    };
    this.#saveable = saveable;
    this.snapshots = new Snapshots(saveable);
    if (isRecording) brains.makeRecorder = (agent) => new TreeRecorder(copier, () => readInputs(saveable, agent));
  }

  /** Notes how an agent that has just been made began. */
  register(agent: Agent, { health = 100, maxHealth }: EnemyType, note: unknown): void {
    if (!this.isRecording) return;
    const { copier, frame } = this.#saveable;
    const defaults = copier.keep(agent.data);
    // Spawning copied all of the type's data, but for what is in a set or is a map's key.
    const parts = defaults instanceof Copy ? defaults.parts : [];
    const owned = new WeakSet(parts.slice(0, 1).map(({ source }) => source));
    for (const { source, values } of parts) {
      if (source instanceof Set || !owned.has(source)) continue;
      for (const [i, value] of values.entries())
        if ((defaults as Copy).partOf(value) && !(source instanceof Map && i % 2 === 0)) owned.add(value as object);
    }
    agent.savedOrigin = {
      note: copyPlain(note),
      tick: frame.ticks,
      stats: agent.stats,
      maxHealth: maxHealth ?? (typeof health === 'number' ? health : undefined),
      defaults,
      owned,
      latestData: defaults,
    };
  }

  save(): SavedWorld {
    return writeSave(this.#saveable);
  }

  checksum(): number {
    return checksum(this.#saveable);
  }

  restore(saved: SavedWorld, options: RestoreArgument): Promise<RestoreReport> {
    return this.#change('world.restore', () => {
      const choices = choicesFrom(this.world, options);
      return open(this.#saveable, unseal(saved), choices);
    });
  }

  rewind(snapshot: Snapshot): Promise<RestoreReport> {
    return this.#change('world.rewind', () => this.snapshots.rewind(snapshot));
  }

  async #change(caller: string, change: () => Promise<RestoreReport>): Promise<RestoreReport> {
    const { events } = this.world.innerSystems.base;
    if (!this.isRecording || this.world.disposed)
      throw new Error(`${caller}: this needs a live world that was made with { saveable: true }`);
    this.restoring = true;
    events.hold();
    try {
      return await change();
    } finally {
      this.restoring = events.muted = false;
      events.deliver();
    }
  }
}

function choicesFrom(world: World, options: RestoreArgument): Choices<Agent> {
  checkOptions('world.restore', options, ['respawn', 'map', 'keep', 'dropPlayers']);
  const { respawn, map = 'same', keep = false, dropPlayers = false } = options;
  if (respawn !== undefined) checkFunction('world.restore: respawn', respawn);
  return {
    mayMapDiffer: checkOneOf('world.restore: map', map, ['same', 'changed']) === 'changed',
    keeps: asQuestion('keep', keep),
    dropsPlayer: asQuestion('dropPlayers', dropPlayers),
    respawn: respawn && ((id, saved, inUse) => makeAgain(world, id, respawn(id, saved), inUse)),
  };
}

function asQuestion<T>(name: string, answer: boolean | ((subject: T) => boolean)): (subject: T) => boolean {
  if (typeof answer === 'boolean') return () => answer;
  return typeof answer === 'function' ? answer : refuse(`world.restore: ${name}`, 'a boolean or a function', answer);
}

/** Makes the agent that the host has supplied, without yet putting it in the world. */
function makeAgain(
  world: World,
  id: Id,
  supplied: { body: Vector; type: EnemyType } | null,
  inUse: Set<Point>,
): Agent | undefined {
  if (supplied === null) return undefined;
  if (!supplied?.type)
    refuse(`world.restore: what respawn returns for ${id}`, '{ body, type }, or null to leave it out', supplied);
  checkPoint(`world.restore: the body for ${id}`, supplied.body);
  if (inUse.has(supplied.body)) refuseSave(`the body for ${id} is in use; give each a free one`);
  inUse.add(supplied.body);
  const agent = makeAgent(world, supplied.body, supplied.type, { id });
  // Replaying makes the real run. This one shows, while it can still be refused, that the brain works.
  agent.runner = world.innerSystems.brains.makeRun(agent, agent.brain);
  return agent;
}
