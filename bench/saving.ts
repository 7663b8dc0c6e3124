// What saving costs: the time to save and restore, the size of a save, and the recording that makes one possible.
import { FindPath, Grid, Script, Wait, World, type Agent, type ScriptContext } from 'baddies';
import { shooter } from 'baddies/presets';
import { DT, interleave, median, play, stopwatch, type Frame } from './measure.js';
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

  await benchLongRecords();
  await benchDugMap();
  await benchRollback({ 'every preset mixed': everyPreset, 'shooters and guards': shootersAndGuards });
}

async function roam(s: ScriptContext<Agent>): Promise<never> {
  while (true) {
    await s.start(new FindPath({ x: s.random.between(40, 240), y: s.random.between(40, 240) }));
    await s.start(new Wait(0.5));
  }
}

/** An hour of a script that never lets go of its record. */
async function benchLongRecords(): Promise<void> {
  const terrain = Grid.from({ columns: 30, rows: 30, cell: () => false });
  const world = new World({ terrain, saveable: true, onWarning: () => {} });
  for (let i = 0; i < 20; i++) world.spawn({ x: 100 + 20 * i, y: 100 }, { brain: () => new Script(roam) });
  await play(() => world.tick(0.1), 36_000);
  const [snapshot, { length }] = [world.snapshot(), JSON.stringify(world.save())];
  await play(() => world.tick(0.1), 50);
  const elapsed = stopwatch();
  await world.rewind(snapshot);
  table([
    ['an hour of while (true)', 'MB of JSON', 'ms to rewind'],
    ['20 agents', length / 1e6, elapsed()],
  ]);
}

/** A game digs a cell and takes a snapshot in each frame, in a cave that was built so or was dug before. */
async function benchDugMap(): Promise<void> {
  const [built, dug] = [false, true].map((isDug) => {
    const terrain = Grid.from({ columns: 200, rows: 200, cell: (_, row) => isDug || row >= 100 });
    for (let i = 0; isDug && i < 20_000; i++) terrain.set(i % 200, Math.floor(i / 200), false);
    const world = new World({ terrain, saveable: true });
    for (let i = 0; i < 20; i++) world.spawn(terrain.centreOf(5 + 3 * i, 5), shooter());
    let count = 0;
    return async () => {
      terrain.set(count % 200, 100 + Math.floor(count++ / 200), false);
      await world.tick(DT);
      world.snapshot();
    };
  }) as [Frame, Frame];
  const times = await interleave({ built, dug }, { frames: 60, warmUp: 10, rounds: 21 });
  table([['a tick and a snapshot, in a cave of 20,000 cells', 'ms'], ...Object.entries(times)]);
  result('dug ÷ built', times.dug / times.built);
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
