import { checkFunction, checkOptions, refuse } from '../core/check.js';
import { TreeRecorder } from '../replay/recorder.js';
import { refuseSave, unseal } from '../saving/format.js';
import type { Contents, SavedWorld } from '../saving/format.js';
import { readInputs } from '../saving/inputs.js';
import { checkFits, restore } from '../saving/restore.js';
import type { SaveableWorld } from '../saving/saveable.js';
import { save } from '../saving/save.js';
import { Encoder } from '../saving/values.js';
import type { Actor } from '../systems/base/actors/actor.js';
import { checkPoint } from '../terrain/point.js';
import type { Point, Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';
import type { EnemyType } from './enemy-type.js';
import { makeAgent, removeAgent } from './spawning.js';
import type { World } from './world.js';

export interface RestoreOptions<Body extends Vector = Vector, Data = unknown> {
  /** Supplies the body and the type of an agent that is in the save but not in the world. */
  readonly respawn?: (id: string | number) => { body: Body; type: EnemyType<Data, NoInfer<Body>> };
}

/** @internal Joins a saveable world to the code that saves and restores it. */
export class Saves {
  /** While this is true, nobody may spawn or remove and the host hears nothing, or the world would change half way. */
  restoring = false;
  readonly #saveable: SaveableWorld<Agent>;

  constructor(private readonly world: World) {
    const { systems, terrain } = world;
    const { base, brains } = systems;
    const state = systems.savedState();
    const inputs = Object.values(state.inputs);
    const actorOf = (value: Point): Actor | undefined => world.actorOf(value);
    const newEncoder = (): Encoder => new Encoder(actorOf);
    brains.makeRecorder = (agent) =>
      new TreeRecorder({ newEncoder, readInputs: (encoder: Encoder) => readInputs(inputs, agent, encoder) });
    this.#saveable = {
      terrain,
      roster: brains.roster,
      population: base.population,
      events: base.events,
      state,
      actorOf,
      add: (agent) => systems.add(agent),
      remove: (agent) => removeAgent(world, agent),
      joinSquad: (agent, name) => systems.squads.join(agent, name),
      makeRun: (agent) => brains.makeRun(agent, agent.brain),
      resumeRun: (agent) => brains.enrol(agent),
      restartBrain: (agent) => brains.start(agent, agent.brain),
      stateRestored: () => systems.restored(),
      handOver: (agent) => systems.motion.handOver(agent, 0),
    };
  }

  save(): SavedWorld {
    return save(this.#saveable);
  }

  checksum(): number {
    return (this.save() as SavedWorld & { checksum: number }).checksum >>> 0;
  }

  async restore(saved: SavedWorld, options: RestoreOptions): Promise<void> {
    const { events } = this.world.systems.base;
    checkOptions('world.restore', options, ['respawn']);
    if (options.respawn !== undefined) checkFunction('world.restore: respawn', options.respawn);
    const contents = unseal(saved);
    const players = checkFits(this.#saveable, contents);
    this.restoring = true;
    events.hold();
    try {
      await restore(this.#saveable, contents, players, askForMissing(this.world, contents, options));
    } finally {
      this.restoring = events.muted = false;
      events.deliver();
    }
  }
}

/** Has the host supply each agent that is missing, and makes it, without yet putting it in the world. */
function askForMissing(world: World, saved: Contents, { respawn }: RestoreOptions): Map<string | number, Agent> {
  const { population } = world.systems.base;
  const missing = saved.agents.filter(({ id }) => !population.byId.has(id));
  if (missing[0] && !respawn) {
    refuseSave(`the save has an agent, ${missing[0].id}, that the world has not; spawn it first, or pass { respawn }`);
  }
  const inUse = new Set(population.byBody.keys());
  return new Map(
    missing.map(({ id }) => {
      const supplied = respawn!(id);
      if (!supplied?.type) refuse(`world.restore: what respawn returns for ${id}`, '{ body, type }', supplied);
      checkPoint(`world.restore: the body for ${id}`, supplied.body);
      if (inUse.has(supplied.body)) refuseSave(`the body for ${id} is in use; give each a free one`);
      inUse.add(supplied.body);
      const agent = makeAgent(world, supplied.body, supplied.type, id);
      // Replaying makes the real run. This one shows, while it can still be refused, that the brain works.
      agent.runner = world.systems.brains.makeRun(agent, agent.brain);
      return [id, agent];
    }),
  );
}
