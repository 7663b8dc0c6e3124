// A wave of 1,000 as fast as it can come, beside a game that spawns them all in one frame; and a column of creeps.
import { cells, type EnemyType, type Point } from 'baddies';
import { creep, spawnPoints, Wave } from 'baddies/encounters';
import { shooter, swarmer } from 'baddies/presets';
import { median, stopwatch } from './measure.js';
import { insist, result, table } from './report.js';
import { CELL, scene, type Scene } from './scenes.js';

const COUNT = 1000;
const FRAMES = 600;
const TAKES = 7;

const makeBody = (place: Point): Point => place;
const wave = ({ world }: Scene, type: EnemyType): unknown =>
  world.run(() => new Wave({ enemies: [{ type, count: COUNT }], rate: Infinity, makeBody }));

const WAYS: Record<string, (town: Scene) => unknown> = {
  'a wave of swarmers': (town) => wave(town, swarmer()),
  'a wave of shooters': (town) => wave(town, shooter()),
  'a wave of creeps': (town) => wave(town, creep({ goal: { x: 1.5 * CELL, y: 1.5 * CELL } })),
  'swarmers, all in one frame': ({ world }) => {
    const type = swarmer({ wakeRange: cells(100) });
    for (const place of spawnPoints(world, { count: COUNT, type })) world.spawn(place, type);
  },
};

export async function benchWaves(): Promise<void> {
  console.log(`${COUNT} enemies come into an empty town: milliseconds a frame, over ${FRAMES} frames`);
  const rows: (string | number)[][] = [['', 'median', 'worst', 'worst ÷ median']];
  for (const [name, begin] of Object.entries(WAYS)) {
    await take(begin);
    const takes: number[][] = [];
    while (takes.length < TAKES) takes.push(await take(begin));
    // Every take is the same game, so a frame's median over them is its cost without the machine's hiccups.
    const frames = takes[0]!.map((_, frame) => median(takes.map((times) => times[frame]!)));
    rows.push([name, median(frames), Math.max(...frames), Math.max(...frames) / median(frames)]);
  }
  table(rows);
  result('worst ÷ median, in the worst of the waves', Math.max(...rows.slice(1, -1).map((row) => row[3] as number)));
}

/** Plays the scene once, and returns the milliseconds of each frame. */
async function take(begin: (town: Scene) => unknown): Promise<number[]> {
  const town = scene({ count: COUNT, cellsEach: 20, cast: () => swarmer() });
  for (const agent of town.world.agents.slice()) town.world.remove(agent);
  await town.frame();
  let left = 0;
  town.world.on('arrived').subscribe(() => left++);
  const times: number[] = [];
  while (times.length < FRAMES) {
    const elapsed = stopwatch();
    if (times.length === 0) begin(town);
    await town.frame();
    times.push(elapsed());
  }
  const came = town.world.agents.length + left;
  insist(came === COUNT, `only ${came} of ${COUNT} came`);
  return times;
}
