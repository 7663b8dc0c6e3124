// The worst frames: a blast that everyone hears, and for which everyone wants a path; and those after a large spawn.
import { cells, distance } from 'baddies';
import type { Agent } from 'baddies';
import { median, percentile, play, stopwatch } from './measure.js';
import { figure, insist, percent, result, table } from './report.js';
import { CELL, scene, shareOf, shootersAndGuards } from './scenes.js';
import type { Cast } from './scenes.js';

const COUNT = 1000;
/** In frames: before the clock starts, then on the clock before the blast and after it. */
const SETTLING = 120;
const BEFORE = 60;
const AFTER = 540;
const TAKES = 5;
/** Searches are spread over frames, but every agent reacts in the frame in which it hears. So the duration matters. */
const RINGS = { 'takes the default time': undefined, 'takes 0.25 s': 0.25, 'takes no time': 0 };

/** Walls would keep the blast from most of the guards. */
const keenEared: Cast = (n, at) => ({ ...shootersAndGuards(n, at), hearing: { muffling: 0 } });

export async function benchBlast(): Promise<void> {
  await take(0);
  console.log(`${figure(COUNT)} shooters and guards, and a blast: milliseconds a frame, over ${BEFORE + AFTER} frames`);
  const rows: (string | number)[][] = [['its ring', 'median', '99th percentile', 'worst', '99th ÷ median']];
  for (const [name, duration] of Object.entries(RINGS)) {
    const takes: number[][] = [];
    while (takes.length < TAKES) takes.push(await take(duration));
    const typical = (of: (frames: number[]) => number): number => median(takes.map(of));
    const [worst, nearWorst] = [1, 0.99].map((share) => typical((frames) => percentile(frames, share)));
    rows.push([
      name,
      typical(median),
      nearWorst!,
      worst!,
      typical((frames) => percentile(frames, 0.99) / median(frames)),
    ]);
  }
  table(rows);
  result('99th percentile ÷ median, by default', rows[1]![4] as number);

  const spawns: [number, number][] = [];
  while (spawns.length < 2 * TAKES) spawns.push(await takeOfSpawn());
  result(`spawning ${figure(COUNT)} at once`, median(spawns.map(([spawning]) => spawning)), ' ms');
  result('the worst frame after that', median(spawns.map(([, worst]) => worst)), ' ms');
}

/** The milliseconds that it takes to spawn them all into a game that is being played, and of the worst frame after. */
async function takeOfSpawn(): Promise<[spawning: number, worst: number]> {
  const { world, frame } = scene({ count: COUNT, cellsEach: 20, cast: shootersAndGuards });
  const crowd = world.agents.map(({ x, y, type }) => ({ body: { x, y }, type }));
  for (const agent of world.agents) world.remove(agent);
  await play(frame, BEFORE);
  const spawning = stopwatch();
  for (const { body, type } of crowd) world.spawn(body, type);
  const times = [spawning()];
  while (times.length <= BEFORE) {
    const elapsed = stopwatch();
    await frame();
    times.push(elapsed());
  }
  return [times[0]!, Math.max(...times.slice(1))];
}

/** Plays the scene once, and returns the milliseconds of each frame. */
async function take(duration: number | undefined): Promise<number[]> {
  const { world, frame } = scene({ count: COUNT, cellsEach: 20, cast: keenEared, players: false });
  const blast = { x: 71.5 * CELL, y: 71.5 * CELL };
  const heardFrom = new Map<Agent, number>();
  world.on('noticed').subscribe(({ agent }) => heardFrom.set(agent, distance(agent, blast)));
  await play(frame, SETTLING);

  const times: number[] = [];
  for (let i = -BEFORE; i < AFTER; i++) {
    const elapsed = stopwatch();
    if (i === 0) world.noise({ ...blast, radius: cells(200), duration });
    await frame();
    times.push(elapsed());
  }
  const came = shareOf(world, (agent) => distance(agent, blast) < heardFrom.get(agent)! - CELL);
  insist(heardFrom.size === COUNT, `only ${heardFrom.size} of ${COUNT} heard the blast`);
  insist(came > 0.9, `only ${percent(came)} went towards the blast`);
  return times;
}
