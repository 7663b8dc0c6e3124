/** Who is who in a save, and what the host wants done about those whom the world lacks. It changes nothing. */
import { refuse } from '../core/check.js';
import { Task } from '../core/task.js';
import type { Point } from '../terrain/point.js';
import type { Player } from '../world/actors/player.js';
import type { Contents } from './format.js';
import { kindOfEnemy } from './json/write-save.js';
import { Encoder } from './json/encoder.js';
import { refuseSave } from './json/expect.js';
import { hashOfJson } from './json/json-hash.js';
import type { SavedAgent } from './reports.js';
import type { Id, Mind, SaveableAgent, SaveableWorld } from './saveable.js';
import { spawners } from './spawners.js';
import type { Agent2 } from './versions/version-2.js';

/** The host's answers. Each is asked before anything has changed, and may throw. */
export interface Choices {
  readonly rerun?: (id: Id) => Mind['brain'] | null;
  readonly map?: 'same' | 'changed';
  readonly keep?: Answer<never>;
  readonly dropPlayers?: Answer<Id>;
  /** Makes an agent without putting it in the world, or declines it. Its body may not be one of these. */
  readonly respawn: ((id: Id, saved: SavedAgent, bodiesInUse: Set<Point>) => SaveableAgent | undefined) | undefined;
}

/** One answer for all, or a function that gives each its own. */
type Answer<Subject> = boolean | ((subject: Subject) => boolean);

export function answerFor<Subject>(answer: Answer<Subject> | undefined, subject: Subject): boolean | undefined {
  return typeof answer === 'function' ? answer(subject) : answer;
}

/** The world's player for each saved one: the one with its id, or, among default ids, the first that no other wants. */
export function matchPlayers(players: readonly Player[], saved: Contents, choices: Choices): (Player | undefined)[] {
  const isDefault = (id: Id): boolean => /^player-\d+$/.test(String(id));
  const spare = players.filter((player) => isDefault(player.id) && !saved.players.some(({ id }) => id === player.id));
  return saved.players.map(({ id }) => {
    const player = players.find((other) => other.id === id) ?? (isDefault(id) ? spare.shift() : undefined);
    if (!player && !answerFor(choices.dropPlayers, id))
      refuseSave(`the save has a player, ${id}, that the world has not; add it first, or pass { dropPlayers: true }`);
    return player;
  });
}

/** The world's agent for each saved one, unless `respawn` has to be asked for it. */
export function matchAgents(
  world: SaveableWorld,
  saved: Contents,
  { respawn }: Choices,
): (SaveableAgent | undefined)[] {
  const { population, reporter } = world.base;
  return saved.agents.map((entry) => {
    const { id } = entry;
    const agent = population.byId.get(id);
    if (spawners.isMissing?.(saved, entry, agent)) return undefined;
    if (!agent && !respawn)
      refuseSave(`the save has an agent, ${id}, that the world has not; spawn it first, or pass { respawn }`);
    if (!agent || !isAnother(world, agent, entry, saved)) return agent;
    if (respawn) return undefined;
    reporter.warn(`world.restore: ${id} was another kind of enemy in the save; pass { respawn } to remake it`);
    return agent;
  });
}

/** Whether an id has gone to another enemy: it has another note, or it came after the save and has other traits. */
function isAnother(world: SaveableWorld, agent: SaveableAgent, entry: Agent2, saved: Contents): boolean {
  const origin = agent.savedOrigin!;
  if (origin.note !== undefined && entry.note !== undefined)
    return hashOfJson(new Encoder(world).value(origin.note)) !== hashOfJson(entry.note);
  const cameAfter = agent.serial !== entry.serial && origin.tick > 0 && origin.tick >= (saved.world.ticks as number);
  return cameAfter && entry.kind !== undefined && entry.kind !== kindOfEnemy(origin);
}

/** The brain that an agent had in a save. One that the game has only just given it stands for any that is not known. */
export function matchBrain(
  { known }: SaveableWorld,
  agent: SaveableAgent,
  { brainName }: Agent2,
  saved: Contents,
): Mind['brain'] {
  const { brain } = agent.savedOrigin!;
  if (brainName === undefined) return saved.isUnlinked ? agent.brain : brain;
  const isSupplied = agent.brain !== brain && agent.runner.root.phase === 'new';
  const found = known.brainCalled(String(brainName), brain) ?? (isSupplied && agent.brain);
  if (typeof found === 'function') return found as Mind['brain'];
  const fix = "list it in the world's known, or call setBrain first";
  return refuseSave(`${agent.id} had a brain, ${brainName}, that this world has not met; ${fix}`);
}

/** Stands for the code of a script that had finished, and that this world has never run. */
const noCode = (): Task => new (class extends Task {})();

/** The world's script for a saved one, or a new one, or none if the host declines. */
export function matchScript(world: SaveableWorld, { id, brain }: Agent2, { rerun }: Choices): Mind | undefined {
  const known = world.scripts.all.find((other) => other.id === id && (other.brain !== noCode || brain === undefined));
  if (known) return known;
  if (brain !== undefined && !rerun)
    refuseSave(`the save has a script, ${id}, that the world has not; call world.run first, or pass { rerun }`);
  const code = brain === undefined ? noCode : rerun!(id);
  if (code === null) return undefined;
  if (typeof code !== 'function') refuse(`world.restore: what rerun returns for ${id}`, 'a function or null', code);
  const script = world.scripts.make(id, code);
  // Replaying makes the real run. This one shows, while it can still be refused, that the script works.
  script.runner = world.brains.makeRun(script, code);
  return script;
}

/** Those that were set up with the level, and that the save has never heard of. They are new to the game. */
export function newScripts({ scripts }: SaveableWorld, runs: readonly Agent2[]): Mind[] {
  return scripts.all.filter(
    ({ id, isFromSetUp, brain }) => isFromSetUp && brain !== noCode && runs.every((run) => run.id !== id),
  );
}
