// The worst frames of a game in which everything happens: every preset, doors, a blast and a hunt.
import { cells, Hunt } from 'baddies';
import type { Grid, World } from 'baddies';
import { guard } from 'baddies/presets';
import { median, percentile, play, stopwatch } from './measure.js';
import { PRESETS } from './presets.js';
import { figure, insist, result, table } from './report.js';
import { BLOCK, CELL, routeRound, scene, STREET } from './scenes.js';
import type { Cast, Scene } from './scenes.js';

const COUNT = 1000;
/** In frames: before the clock starts, on the clock, and when the alarm and the blast come. */
const SETTLING = 180;
const FRAMES = 900;
const ALARM = 60;
const BLAST = 420;
const TAKES = 5;
/** The seconds for which a door stays open. */
const AJAR = 2;

const hunters: Cast = (_, at) => guard({ route: routeRound(at), search: (place) => new Hunt(place) });
const CASTS = Object.values({ ...PRESETS, guard: hunters });
const everyone: Cast = (n, at) => ({ ...CASTS[n % CASTS.length]!(n, at), movement: { opens: ['door'] } });

export async function benchBusy(): Promise<void> {
  await take();
  const takes: Take[] = [];
  while (takes.length < TAKES) takes.push(await take());
  const typical = (of: (frames: number[]) => number): number => median(takes.map(({ times }) => of(times)));
  const { opened, hunting, heard } = takes[0]!;
  console.log(`${figure(COUNT)} enemies of every preset and a player, over ${FRAMES} frames.`);
  console.log(`They open ${opened} door cells, up to ${hunting} guards hunt, and ${heard} notice a blast.`);
  table([
    ['', 'median', '99th percentile', 'worst'],
    ['ms a frame', ...[0.5, 0.99, 1].map((share) => typical((frames) => percentile(frames, share)))],
  ]);
  result(
    '99th percentile ÷ median',
    typical((frames) => percentile(frames, 0.99) / median(frames)),
  );
}

interface Take {
  readonly times: number[];
  opened: number;
  hunting: number;
  heard: number;
}

async function take(): Promise<Take> {
  const { world, grid, frame } = busyTown();
  const taken: Take = { times: [], opened: 0, hunting: 0, heard: 0 };
  const blast = { x: 71.5 * CELL, y: 71.5 * CELL };
  world.on('atDoor').subscribe(() => taken.opened++);
  world.on('noticed').subscribe(({ contact: { position } }) => {
    if (position.x === blast.x && position.y === blast.y) taken.heard++;
  });
  await play(frame, SETTLING);

  const guards = world.agents.filter(({ squad }) => squad);
  for (let i = 0; i < FRAMES; i++) {
    const elapsed = stopwatch();
    if (i === ALARM) for (const agent of guards) agent.tell(agent.squad!.members[0]!, undefined, 'alarm');
    if (i === BLAST) world.noise({ ...blast, radius: cells(grid.columns) });
    await frame();
    taken.times.push(elapsed());
    if (i % 60 > 0) continue;
    taken.hunting = Math.max(taken.hunting, guards.filter(({ run }) => run.describe().includes('Hunt')).length);
  }
  const { opened, hunting, heard } = taken;
  insist(opened > 20 && hunting > 20 && heard > COUNT / 2, `${opened} opened, ${hunting} hunted, ${heard} heard`);
  return taken;
}

/** The guards of each nine blocks are a squad. */
export function busyTown(): Scene {
  const district = (along: number): number => Math.floor(along / (3 * BLOCK * CELL));
  const town = scene({
    count: COUNT,
    cellsEach: 20,
    cast: everyone,
    squad: (n, { x, y }) => (CASTS[n % CASTS.length] === hunters ? `${district(x)} ${district(y)}` : undefined),
  });
  addDoors(town.world, town.grid);
  return town;
}

/** A door crosses every other street that runs down the map, half way along each block. */
function addDoors(world: World, grid: Grid): void {
  const door = { blocksWalking: true, blocksSight: true, blocksShots: true, material: 'door' };
  for (let row = STREET + 3; row < grid.rows; row += BLOCK) {
    for (let column = 0; column < grid.columns; column++) {
      const isGated = (column + STREET) % (2 * BLOCK) >= BLOCK;
      if (isGated && !grid.isSolid(column, row)) grid.set(column, row, door);
    }
  }
  world.on('atDoor').subscribe(({ column, row }) => {
    grid.set(column, row, false);
    world.clock.schedule(() => grid.set(column, row, door), AJAR);
  });
}
