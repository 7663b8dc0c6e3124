/** Noting how a spawner came to be, so that a save can find it again even when it has ended. */
import type { TaskNode } from '../../core/node.js';
import { readInputs } from '../../saving/image.js';
import { Encoder } from '../../saving/json/encoder.js';
import { usualUnder } from '../../saving/json/node-json.js';
import { writeBrain } from '../../saving/json/write-brain.js';
import { writeMoments } from '../../saving/json/write-save.js';
import { notesOn } from '../../saving/replay/recorder.js';
import type { TaskImage } from '../../saving/replay/records.js';
import { tablesFor, type Mind, type SaveableAgent, type SaveableWorld } from '../../saving/saveable.js';
import type { Json } from '../../saving/versions/version-2.js';
import type { SpawnerTrail } from '../../saving/versions/version-3.js';

/** Which spawner made an agent, and with which key. It is JSON, so it holds on to no task. */
export type Making = readonly [trail: SpawnerTrail, key: Json];

/** For each agent that a spawner made in a saveable world. */
export type Makings = WeakMap<object, Making>;

/** Enemies that breed would otherwise carry their whole family tree. */
const MOST_FOREBEARS = 8;

/** Undefined if its script could not be replayed, as when that has waited on a promise. */
export function trailTo(spawner: TaskNode, world: SaveableWorld, makings: Makings): SpawnerTrail | undefined {
  const mind = spawner.runner.owner as object as Mind;
  const { names } = tablesFor(world, mind).inputs;
  const encoder = new Encoder(world);
  const inputs = readInputs(world, mind);
  try {
    const [brain, earlier] = writeBrain({ tasks: imagesDownTo(spawner), inputs }, encoder);
    const moments = writeMoments([...earlier, inputs], names, encoder);
    const madeBy = makings.get(mind);
    return {
      isScript: !!mind.subject,
      mind: { id: mind.id, serial: mind.serial, state: {}, run: {}, moments, brain: brain!, ...brainOf(world, mind) },
      ...(madeBy && forebearsOf(madeBy) < MOST_FOREBEARS && { mindMadeBy: madeBy }),
      inputs: ['data', ...names],
      gone: encoder.gone(),
    };
  } catch (problem) {
    if (typeof problem !== 'string') throw problem;
    return undefined;
  }
}

/** They have their recipes alone. Nothing on the way is ever run again, so its progress does not matter. */
function imagesDownTo(spawner: TaskNode): TaskImage[] {
  const state = usualUnder(undefined);
  const images: TaskImage[] = [];
  for (let node: TaskNode | undefined = spawner; node; node = node.parent) {
    const recipe = notesOn(node);
    const { steps = [], problem } = recipe;
    images.push({ node, recipe, stepCount: steps.length, problem, state, names: [], values: [] });
  }
  return images.reverse();
}

function brainOf({ known, base }: SaveableWorld, mind: Mind): { brainName?: string } {
  const usual = mind.subject ? mind.brain : (mind as SaveableAgent).savedOrigin!.brain;
  return mind.brain === usual ? {} : { brainName: known.nameOfBrain(mind.brain, usual, base.frame.ticks) };
}

function forebearsOf([{ mindMadeBy }]: Making): number {
  return mindMadeBy ? 1 + forebearsOf(mindMadeBy) : 1;
}
