import { checkFunction, checkOneOf, guardOptions, refuse } from '../core/check.js';
import type { TaskFor } from '../core/task.js';
import { open } from '../saving/open.js';
import { unseal, type SavedWorld } from '../saving/format.js';
import { expectRecord, refuseSave } from '../saving/json/expect.js';
import type { Choices } from '../saving/cast.js';
import type { RestoreReport, SavedAgent } from '../saving/reports.js';
import type { Id, Mind, SaveableWorld } from '../saving/saveable.js';
import { Known } from '../saving/known.js';
import { Clue, type ClueState } from '../systems/senses/clue.js';
import { SquadState } from '../systems/squads/squads.js';
import { LONG_RECORD, TreeRecorder } from '../saving/replay/recorder.js';
import { defaults, type Defaults } from './default-systems.js';
import { checkDepth, Copier, originOf } from '../saving/replay/copy.js';
import { rewindTo, type Snapshot } from '../saving/snapshots.js';
import { readInputs } from '../saving/image.js';
import { tablesOf } from '../saving/state.js';
import { isContact } from './actors/contact.js';
import { makeAgent, removeAgent, removePlayer } from './spawning.js';
import { Player } from './actors/player.js';
import { checkPoint, type Point, type Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';
import type { Base } from './base/base.js';
import { joinStates, type Fields, type SavedState } from './base/saved-state.js';
import type { System } from './base/systems.js';
import type { EnemyType } from './enemy-type.js';
import type { World } from './world.js';

export interface RestoreOptions<Body extends Vector = Vector, Data = unknown> {
  /** Supplies the body and the type of an agent that is in the save but not in the world, or null to leave it out. */
  readonly respawn?: (
    id: string | number,
    saved: SavedAgent,
  ) => { body: Body; type: EnemyType<Data, NoInfer<Body>> } | null;
  /** Supplies what `world.run` was given, for a script that is running in the save but is not in the world, or null. */
  readonly rerun?: (id: string | number) => ((world: World) => TaskFor<unknown, World>) | null;
  /** With `'changed'` a save of another map opens, and bodies are moved clear of its walls. Default `'same'`. */
  readonly map?: 'same' | 'changed';
  /** Whether an agent that is not in the save stays, with its brain at the top. Default false: it is removed. */
  readonly keep?: boolean | ((agent: Agent) => boolean);
  /** Whether a player who is in the save but not in the world is left out. Default false: the save is refused. */
  readonly dropPlayers?: boolean | ((id: string | number) => boolean);
}

/** @internal The world as saving sees it. It is the last of our systems, since it gathers the state of them all. */
export const saves: System<SaveableWorld> = {
  name: 'baddies/saves',
  install: ({ world }) => ({ handle: asSaveable(world as World) }),
};

function asSaveable(world: World): SaveableWorld {
  const ours = world.use(defaults);
  const { base, brains } = ours;
  const { systems, frame, settings } = base;
  const copier = new Copier((value) => {
    if (Array.isArray(value)) return known.given.has(value) ? value : undefined;
    return isContact(value) || references.to(value) ? value : world.actorOf(value as Point);
  });
  const known = new Known(settings.known, copier);
  const references: SaveableWorld['references'] = {
    to(value) {
      if (value instanceof Clue) return ['~clue', value.state];
      if (value instanceof SquadState) return ['~squad', value.name];
      return known.given.has(value) ? ['~known', known.given.get(value)] : undefined;
    },
    from(tag, detail) {
      if (tag === '~clue') return ours.senses.clues.handleOf(expectRecord(detail()) as ClueState);
      if (tag === '~squad') return ours.squads.keep(String(detail()));
      if (tag !== '~known') return undefined;
      return (
        known.byName.get(detail() as string) ??
        refuseSave(`the save holds "${detail() as string}"; list it in the world's known`)
      );
    },
  };
  const warned = new Set<string>();
  const states = joinStates(systems.inUse.map(({ parts }) => (parts.savedState?.() ?? {}) as SavedState<Mind>));
  const { now, dt } = states.inputs;
  const saveable: SaveableWorld = {
    ...(ours as Defaults & { base: Base<Agent> }),
    copier,
    known,
    references,
    written: new Set(),
    warnOnce(warning, subject) {
      if (warned.size < warned.add(subject).size) base.reporter.warn(warning);
    },
    state: tablesOf(states, frame),
    scriptState: tablesOf({ inputs: { now, dt, ...brains.savedState().inputs } as Fields<Mind> }, frame),
    remove: (actor) => (actor instanceof Player ? removePlayer(world, actor) : removeAgent(world, actor as Agent)),
  };
  if (settings.saveable) {
    brains.makeRecorder = (thinker, brain) => {
      const warnOfLength = (path: string, code: unknown): void =>
        saveable.warnOnce(
          `${path} of ${(thinker as Agent).id} has taken ${LONG_RECORD} steps, which slows saves; loop with Repeat`,
          path + String(code),
        );
      return new TreeRecorder(copier, () => readInputs(saveable, thinker as Agent), brain, warnOfLength);
    };
  }
  return saveable;
}

/** @internal Notes how an agent that has just been made began. */
export function noteOrigin(world: World, agent: Agent, { health = 100, maxHealth }: EnemyType, note: unknown): void {
  const { base, copier } = world.use(saves);
  if (!base.settings.saveable) return;
  const data = copier.keep(agent.data, undefined, true);
  checkDepth('spawn: data', data);
  agent.savedOrigin = {
    note: copier.copy(note),
    brain: agent.brain,
    tick: base.frame.ticks,
    stats: agent.stats,
    maxHealth: maxHealth ?? (typeof health === 'number' ? health : undefined),
    ...originOf(data),
  };
}

/** @internal Takes the brain that an agent now has for its type's, in saves old and new. */
export function noteReload({ world, savedOrigin, brain }: Agent): void {
  if (savedOrigin) savedOrigin.brain = brain;
  world.use(saves).written.clear();
}

/** @internal */
export function restoreSave(world: World, saved: SavedWorld, options: RestoreOptions): Promise<RestoreReport> {
  return change(world, 'world.restore', (saveable) => {
    const choices = choicesFrom(world, options);
    return open(saveable, unseal(saved), choices, !saveable.written.has(saved.checksum));
  });
}

/** @internal */
export function rewind(world: World, snapshot: Snapshot): Promise<RestoreReport> {
  return change(world, 'world.rewind', (saveable) => rewindTo(saveable, snapshot));
}

async function change(
  world: World,
  caller: string,
  makeChange: (saveable: SaveableWorld) => Promise<RestoreReport>,
): Promise<RestoreReport> {
  const saveable = world.use(saves);
  const { base } = saveable;
  const { events, systems } = base;
  const { inUse } = systems;
  if (!base.settings.saveable || base.disposed)
    throw new Error(`${caller}: this needs a live world, made with { saveable: true }`);
  base.restoring = true;
  events.hold();
  try {
    return await makeChange(saveable);
  } catch (error) {
    // The types that `respawn` gave may have brought systems.
    systems.keepOnly(inUse);
    throw error;
  } finally {
    base.restoring = events.muted = false;
    events.deliver(true);
  }
}

function choicesFrom(world: World, options: RestoreOptions): Choices {
  guardOptions('world.restore', options, {
    respawn: checkFunction,
    rerun: checkFunction,
    map: (subject, map) => checkOneOf(subject, map, ['same', 'changed']),
    keep: checkAnswer,
    dropPlayers: checkAnswer,
  });
  const { respawn } = options;
  return { ...options, respawn: respawn && ((id, saved, inUse) => makeAgain(world, id, respawn(id, saved), inUse)) };
}

function checkAnswer(subject: string, answer: unknown): void {
  if (typeof answer !== 'boolean' && typeof answer !== 'function') refuse(subject, 'a boolean or a function', answer);
}

/** @internal Makes the agent that the host has supplied, without yet putting it in the world. */
export function makeAgain(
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
  const agent = makeAgent(world, supplied.body, supplied.type, id);
  for (const system of supplied.type.systems ?? []) world.use(system);
  // Replaying makes the real run. This one shows, while it can still be refused, that the brain works.
  agent.runner = world.use(defaults).brains.makeRun(agent, agent.brain);
  return agent;
}
