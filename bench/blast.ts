// The worst frames: a blast that everyone hears at once, and for which everyone wants a path.
import { cells, distance } from 'baddies';
import type { Agent } from 'baddies';
import { median, percentile, play, stopwatch } from './measure.js';
import { figure, insist, percent, table, verdict } from './report.js';
import { CELL, scene, shareOf, shootersAndGuards } from './scenes.js';

const COUNT = 1000;
/** In frames: before the clock starts, then on the clock before the blast and after it. */
const SETTLING = 120;
const BEFORE = 60;
const AFTER = 540;
const TAKES = 5;

export async function benchBlast(): Promise<void> {
  await take();
  const takes: number[][] = [];
  while (takes.length < TAKES) takes.push(await take());
  const typical = (of: (frames: number[]) => number): number => median(takes.map(of));

  console.log(`${figure(COUNT)} shooters and guards, and a blast: milliseconds a frame, over ${BEFORE + AFTER} frames`);
  table([
    ['median before the blast', typical((frames) => median(frames.slice(0, BEFORE)))],
    ['median', typical(median)],
    ['99th percentile', typical((frames) => percentile(frames, 0.99))],
    ['worst', typical((frames) => percentile(frames, 1))],
  ]);
  const spike = typical((frames) => percentile(frames, 0.99) / median(frames));
  verdict('99th percentile ÷ median', spike, { atMost: 3, aim: 2, unit: '×' });
}

/** Plays the scene once, and returns the milliseconds of each frame. */
async function take(): Promise<number[]> {
  const { world, frame } = scene({ count: COUNT, cellsEach: 20, cast: shootersAndGuards, players: false });
  const blast = { x: 71.5 * CELL, y: 71.5 * CELL };
  const heardFrom = new Map<Agent, number>();
  world.on('noticed').subscribe(({ agent }) => heardFrom.set(agent, distance(agent, blast)));
  await play(frame, SETTLING);

  const times: number[] = [];
  for (let i = -BEFORE; i < AFTER; i++) {
    const elapsed = stopwatch();
    if (i === 0) world.noise({ ...blast, radius: cells(200) });
    await frame();
    times.push(elapsed());
  }
  const came = shareOf(world, (agent) => distance(agent, blast) < heardFrom.get(agent)! - CELL);
  insist(heardFrom.size === COUNT, `only ${heardFrom.size} of ${COUNT} heard the blast`);
  insist(came > 0.9, `only ${percent(came)} went towards the blast`);
  return times;
}
