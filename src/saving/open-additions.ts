/** Reading what a game has added to its world: its scripts and its systems. Nothing in the world changes. */
import { refuse } from '../core/check.js';
import { Task } from '../core/task.js';
import type { Contents } from './format.js';
import { imageOfAgent, type AgentImage } from './image.js';
import type { Decoder } from './json/decoder.js';
import { expectArray, expectRecord, expectThat, refuseSave } from './json/expect.js';
import { SaveReader } from './json/read-save.js';
import type { Id, Mind, SaveableScript, SaveableWorld } from './saveable.js';
import { storesOf, type Store, type StoreImage } from './stores.js';

/** Stands for the code of a script that had finished, and that this world has never run. */
const noCode = (): Task => new (class extends Task {})();

/** One that was set up with the level, and that the save has never heard of, is new to the game. It starts afresh. */
export function readScripts(
  { scripts }: SaveableWorld,
  { scripts: saved = { inputs: [], runs: [] }, shapes }: Contents,
  given: { decoder: Decoder; rerun: ((id: Id) => Mind['brain'] | null) | undefined; started: number },
): AgentImage<SaveableScript>[] {
  const { decoder, rerun, started } = given;
  const { inputs, runs } = expectRecord(saved, 'the scripts');
  const reader = new SaveReader({ inputs: expectArray(inputs, 'the scripts'), shapes }, scripts.state, decoder, '~s');
  const { all } = scripts.list;
  const images = expectArray(runs, 'the scripts').flatMap((entry) => {
    const { id, brain, serial } = expectRecord(entry, 'a script');
    expectThat(Number.isInteger(serial), 'a script');
    let script = all.find((other) => other.id === id && (other.brain !== noCode || brain === undefined));
    if (!script) {
      if (brain !== undefined && !rerun)
        refuseSave(`the save has a script, ${id}, that the world has not; call world.run first, or pass { rerun }`);
      const code = brain === undefined ? noCode : rerun!(id);
      if (code === null) return [];
      if (typeof code !== 'function') refuse(`world.restore: what rerun returns for ${id}`, 'a function or null', code);
      script = scripts.make(id, code);
      // Replaying makes the real run. This one shows, while it can still be refused, that the script works.
      script.runner = scripts.makeRun(script);
    }
    return reader.agent(entry, script);
  });
  const added = all.filter(
    ({ id, isFromSetUp, brain }) => isFromSetUp && brain !== noCode && runs.every((run) => run.id !== id),
  );
  const afresh = added.map((script, i) => ({ ...imageOfAgent(scripts, script), serial: started + i, tasks: '' }));
  return [...images, ...afresh] as AgentImage<SaveableScript>[];
}

/** A system that the save lacks is new to the game. It comes after the rest, with its state as it begins. */
export function readSystems(
  { base }: SaveableWorld,
  { systems = [] }: Contents,
  decoder: Decoder,
  agents: readonly AgentImage[],
): StoreImage[] {
  const holders = agents.map(({ agent, serial }) => [agent, serial] as const);
  const images = expectArray(systems, 'the systems').map((json) => {
    const { name } = expectRecord(json, 'a system') as { name: string };
    const store = base.systems.byName.get(name)?.parts.store as Store | undefined;
    if (!store) refuseSave(`the save holds the system "${name}", which this world lacks; call world.use with it first`);
    return store.read(json, decoder, holders);
  });
  const added = storesOf(base).filter((store) => images.every(({ name }) => name !== store.name));
  return [...images, ...added.map((store) => store.read({}, decoder, holders))];
}
