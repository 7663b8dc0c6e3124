// Walkers who are in each other's way, beside DetourCrowd: how well they get through, and what that costs.
import { FindPath, Grid, World } from 'baddies';
import type { Point } from 'baddies';
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { countSunk, RADIUS, SCENES, SEPARATION, SPEED } from './crowd-scenes.js';
import type { CrowdScene } from './crowd-scenes.js';
import { DT, interleave, noise } from './measure.js';
import type { Frame } from './measure.js';
import { abort, figure, insist, result, table } from './report.js';

interface Contender {
  readonly frame: Frame;
  readonly places: () => readonly Point[];
}

/** A walker has arrived once it has been this near to its goal. A scene is given up after this many seconds. */
const THERE = 0.5;
const LONGEST = 60;
const SQUARE = { walkers: 1000, side: 100 };

export async function benchCrowd(): Promise<void> {
  await init();
  const rows = [];
  for (const scene of SCENES) {
    const voxel = scene.isWall(12, 0) ? 0.05 : 0.25;
    rows.push({ scene, ours: await score(scene, walkers(scene)), theirs: await score(scene, detour(scene, voxel)) });
  }
  table([
    ['', 'seconds', '% sunk', 'arrive', 'DetourCrowd: seconds', '% sunk', 'arrive'],
    ...rows.map(({ scene, ours, theirs }) => [scene.name, ...Object.values(ours), ...Object.values(theirs)]),
  ]);
  for (const { scene, ours, theirs } of rows) {
    insist(ours.arrived === scene.trips.length, `only ${ours.arrived} arrived of ${scene.name}`);
    result(`${scene.name}, time ÷ DetourCrowd's`, ours.seconds / theirs.seconds);
  }
  await benchSquare();
}

/** Everyone starts on a lattice and crosses the middle, to a place at least half the square away. */
async function benchSquare(): Promise<void> {
  const { walkers: count, side } = SQUARE;
  const across = Math.ceil(Math.sqrt(count));
  const trips = Array.from({ length: count }, (_, i) => {
    const place = (step: number, salt: number): number => 2 + ((side - 4) * (step + 0.5 * noise(i, salt))) / across;
    const from = { x: place(i % across, 0), y: place(Math.floor(i / across), 1) };
    const beyond = (start: number, salt: number): number =>
      2 + ((start + side * (0.35 + 0.2 * noise(i, salt))) % (side - 4));
    return { from, to: { x: beyond(from.x, 2), y: beyond(from.y, 3) } };
  });
  const scene = { name: 'square', columns: side, rows: side, isWall: () => false, trips };
  const contenders = [walkers(scene), detour(scene, 0.25)] as const;
  const sunk = [0, 0];
  const schedule = { frames: 20, warmUp: 9, rounds: 27 };
  const afterRound = (): void => {
    contenders.forEach(({ places }, i) => (sunk[i]! += (100 * countSunk(places())) / count / schedule.rounds));
  };
  const times = await interleave(
    { ours: contenders[0].frame, theirs: contenders[1].frame },
    { ...schedule, afterRound },
  );
  const [ourGain, theirGain] = contenders.map(({ places }) => {
    const gains = places().map((place, i) => gap(trips[i]!.from, trips[i]!.to) - gap(place, trips[i]!.to));
    return gains.reduce((sum, gain) => sum + gain) / count;
  }) as [number, number];
  insist(
    Math.min(ourGain, theirGain) > 15,
    `the walkers closed in by ${ourGain} cells, and DetourCrowd's by ${theirGain}`,
  );

  console.log(
    `${figure(count)} walkers cross an open square of ${side} cells in all directions. Ours is the whole tick.`,
  );
  table([
    ['', 'ms a frame', '% sunk', 'cells closed in'],
    ['baddies', times.ours, sunk[0]!, ourGain],
    ['DetourCrowd', times.theirs, sunk[1]!, theirGain],
  ]);
  result('Sunk', sunk[0]!, '%');
  result('DetourCrowd ÷ baddies', times.theirs / times.ours);
}

async function score(
  { trips }: CrowdScene,
  { frame, places }: Contender,
): Promise<Record<'seconds' | 'sunk' | 'arrived', number>> {
  const arrived = new Set<number>();
  let frames = 0;
  let sunk = 0;
  for (; arrived.size < trips.length && frames * DT < LONGEST; frames++) {
    await frame();
    const now = places();
    sunk += countSunk(now);
    for (const [i, { to }] of trips.entries()) if (gap(now[i]!, to) < THERE) arrived.add(i);
  }
  return { seconds: frames * DT, sunk: (100 * sunk) / frames / trips.length, arrived: arrived.size };
}

function walkers({ columns, rows, isWall, trips }: CrowdScene): Contender {
  const world = new World({ terrain: Grid.from({ columns, rows, cellSize: 1, cell: isWall }), onError: abort });
  const traits = { radius: RADIUS, runSpeed: SPEED, separation: SEPARATION };
  for (const { from, to } of trips) world.spawn({ ...from }, { ...traits, brain: () => new FindPath(to) });
  return { frame: () => world.tick(DT), places: () => world.agents };
}

/** Its mesh is built from one quad for each floor cell. It anticipates turns, avoids, and optimises its corridors. */
function detour({ columns, rows, isWall, trips }: CrowdScene, voxel: number): Contender {
  const corners: number[] = [];
  const triangles: number[] = [];
  for (let z = 0; z < rows; z++) {
    for (let x = 0; x < columns; x++) {
      if (isWall(x, z)) continue;
      triangles.push(...[0, 1, 2, 0, 2, 3].map((corner) => corners.length / 3 + corner));
      corners.push(x, 0, z, x, 0, z + 1, x + 1, 0, z + 1, x + 1, 0, z);
    }
  }
  const { navMesh } = generateSoloNavMesh(corners, triangles, {
    cs: voxel,
    ch: 0.2,
    walkableRadius: Math.round(RADIUS / voxel),
  });
  insist(navMesh !== undefined, 'Recast built no mesh');
  const crowd = new Crowd(navMesh, { maxAgents: trips.length, maxAgentRadius: RADIUS });
  const traits = { radius: RADIUS, height: 1, maxSpeed: SPEED, maxAcceleration: 40, updateFlags: 1 | 2 | 8 | 16 };
  const agents = trips.map(({ from, to }) => {
    const agent = crowd.addAgent({ x: from.x, y: 0, z: from.y }, { ...traits, collisionQueryRange: 2.5 });
    agent.requestMoveTarget({ x: to.x, y: 0, z: to.y });
    return agent;
  });
  return {
    // The wrapper's own update also copies every position into an object, which is not DetourCrowd's cost.
    frame: () => crowd.raw.update(DT, undefined as never),
    places: () => agents.map((agent) => agent.position()).map(({ x, z }) => ({ x, y: z })),
  };
}

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
