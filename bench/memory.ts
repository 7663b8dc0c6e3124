// The memory that an agent keeps alive once its brain is running.
import { setFlagsFromString } from 'node:v8';
import { BRAINS } from './brain-contenders.js';
import { populate } from './brain-work.js';
import { bytesInUse, play } from './measure.js';
import type { Frame } from './measure.js';
import { PRESETS } from './presets.js';
import { result, table } from './report.js';
import { scene } from './scenes.js';

const COUNT = 5000;
const FRAMES = 20;

/** Every crowd stays alive to the end, or freeing one would be taken off the next one's figure. */
const kept: Frame[] = [];

export async function benchMemory(): Promise<void> {
  setFlagsFromString('--no-flush-bytecode'); // Or code that the engine drops would be taken off a figure.
  const brains = new Map<string, number>();
  for (const [name, make] of Object.entries(BRAINS)) {
    brains.set(name, await bytesEach((count) => populate(make, count).frame));
  }
  table([['a brain and its unit', 'bytes'], ...brains]);
  result('a baddies brain', brains.get('baddies')! / 1000, ' kB');

  const agents = new Map<string, number>();
  for (const [name, cast] of Object.entries(PRESETS)) {
    agents.set(name, await bytesEach((count) => scene({ count, cellsEach: 6, cast }).frame));
  }
  table([['a whole agent, with its body and its share of the map', 'bytes'], ...agents]);
}

async function bytesEach(build: (count: number) => Frame): Promise<number> {
  const playOne = (count: number, frames: number): Promise<void> => {
    kept.push(build(count));
    return play(kept.at(-1)!, frames);
  };
  // A small crowd goes first, so that compiled code is not counted.
  await playOne(COUNT / 10, 5 * FRAMES);
  const before = bytesInUse();
  await playOne(COUNT, FRAMES);
  return (bytesInUse() - before) / COUNT;
}
