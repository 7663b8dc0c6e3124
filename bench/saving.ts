// What saving costs: the time to save and restore, the size of a save, and the recording that makes one possible.
import type { World } from 'baddies';
import { interleave, median, play, stopwatch } from './measure.js';
import { PRESETS } from './presets.js';
import { figure, insist, result, table } from './report.js';
import { benchRollback } from './rollback.js';
import { scene, shootersAndGuards } from './scenes.js';
import type { Cast, Scene } from './scenes.js';

const CASTS = Object.values(PRESETS);
const everyPreset: Cast = (n, at) => CASTS[n % CASTS.length]!(n, at);
const SECOND = 60;

export async function benchSaving(): Promise<void> {
  await timeRoundTrips(300);
  table([
    ['milliseconds, every preset mixed', 'save', 'to JSON', 'from JSON', 'restore'],
    await timeRoundTrips(100),
    await timeRoundTrips(1000),
  ]);

  const sizes = new Map<string, number[]>();
  for (const [name, cast] of Object.entries(PRESETS)) sizes.set(name, await bytesEach(cast));
  table([['bytes of JSON an agent', 'after 5 s', 'after 60 s'], ...Array.from(sizes, ([name, row]) => [name, ...row])]);
  result('the largest', Math.max(...[...sizes.values()].flat()) / 1000, ' kB an agent');

  const [off, on] = [town(1000, everyPreset, false), town(1000, everyPreset)];
  const times = await interleave({ off: off.frame, on: on.frame }, { frames: 30, warmUp: 6, rounds: 21 });
  insist(placesIn(off.world) === placesIn(on.world), 'recording changed the game');
  table([['recording, 1,000 agents', 'ms a frame'], ...Object.entries(times)]);
  result('the cost of recording', 100 * (times.on / times.off - 1), '%');

  await benchRollback({ 'every preset mixed': everyPreset, 'shooters and guards': shootersAndGuards });
}

function town(count: number, cast: Cast, saveable = true): Scene {
  return scene({ count, cellsEach: 20, cast, world: { saveable } });
}

/** Each time it saves, plays on, goes back, and checks that the same frames come to the same end. */
async function timeRoundTrips(count: number): Promise<(string | number)[]> {
  const { world, frame } = town(count, everyPreset);
  await play(frame, 5 * SECOND);
  const columns: number[][] = [[], [], [], []];
  const timed = async <T>(column: number, action: () => T | Promise<T>): Promise<T> => {
    const elapsed = stopwatch();
    const result = await action();
    columns[column]!.push(elapsed());
    return result;
  };
  for (let trip = 0; trip < 7; trip++) {
    const saved = await timed(0, () => world.save());
    const text = await timed(1, () => JSON.stringify(saved));
    await play(frame, SECOND / 4);
    const expected = placesIn(world);
    const parsed = await timed(2, () => JSON.parse(text) as typeof saved);
    await timed(3, () => world.restore(parsed));
    await play(frame, SECOND / 4);
    insist(placesIn(world) === expected, `${count} agents played differently after a restore`);
  }
  return [`${figure(count)} agents`, ...columns.map(median)];
}

async function bytesEach(cast: Cast): Promise<number[]> {
  const { world, frame } = town(100, cast);
  const sizes: number[] = [];
  for (const seconds of [5, 55]) {
    await play(frame, seconds * SECOND);
    sizes.push(Buffer.byteLength(JSON.stringify(world.save())) / world.agents.length);
  }
  return sizes;
}

function placesIn(world: World): string {
  return world.agents.map(({ x, y, facing }) => [x, y, facing]).join();
}
