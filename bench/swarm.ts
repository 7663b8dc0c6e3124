// A horde that chases one player through a town: the whole tick, beside Yuka's vehicles.
import type { Point, World } from 'baddies';
import * as YUKA from 'yuka';
import { DT, interleave } from './measure.js';
import type { Frame } from './measure.js';
import { figure, insist, percent, result, table } from './report.js';
import { CELL, horde, isMoving, scene, shareOf } from './scenes.js';
import type { Scene } from './scenes.js';

const COUNT = 5000;
const CELLS_EACH = 6;
const SCHEDULE = { frames: 15, warmUp: 6, rounds: 11 };
/** Yuka tests every partition for each query, so more is not better. The quickest of these counts across is used. */
const PARTITIONS = [6, 9, 13, 18, 25];

export async function benchSwarm(): Promise<void> {
  const town = scene({ count: COUNT, cellsEach: CELLS_EACH, cast: horde() });
  const doubled = scene({ count: 2 * COUNT, cellsEach: CELLS_EACH, cast: horde() });
  const trials = Object.fromEntries(PARTITIONS.map((across) => [across, yukaCrowd(town, across).frame]));
  const tried = await interleave(trials, { frames: 2, warmUp: 2, rounds: 3 });
  const partitions = PARTITIONS.toSorted((a, b) => tried[a]! - tried[b]!)[0]!;
  const yuka = yukaCrowd(town, partitions);

  const ourPlaces = (): readonly Point[] => town.world.agents;
  const target = town.world.players[0]!.body;
  const before = meanDistance(ourPlaces(), target);
  const afterRound = (): void => [town.world, doubled.world].forEach(checkChasing);
  const contenders = { ours: town.frame, yuka: yuka.frame, doubled: doubled.frame };
  const times = await interleave(contenders, { ...SCHEDULE, afterRound });
  const [ourGain, yukaGain] = [ourPlaces(), yuka.places()].map((places) => before - meanDistance(places, target));
  const agrees = ourGain! > 5 && Math.abs(ourGain! / yukaGain! - 1) < 0.35;
  insist(agrees, `the swarm closed in by ${ourGain} cells, and Yuka's by ${yukaGain}`);

  console.log(
    `Awake swarmers, one to ${CELLS_EACH} cells. Yuka's start in the same places, but have no walls or senses.`,
  );
  const row = (name: string, time: number, count: number): (string | number)[] => {
    return [`${name}, ${figure(count)}`, time, (1e6 * time) / count];
  };
  table([
    ['', 'ms a frame', 'ns an agent', 'cells closed in'],
    [...row('baddies', times.ours, COUNT), ourGain!],
    [...row(`Yuka with ${partitions}×${partitions} partitions`, times.yuka, COUNT), yukaGain!],
    row('baddies', times.doubled, 2 * COUNT),
  ]);
  console.log(
    `  At the end, ${percent(shareOf(town.world, isMoving))} move and ${percent(routed(town.world))} need a route.`,
  );
  result('Yuka ÷ baddies', times.yuka / times.ours);
  result(`${figure(2 * COUNT)} swarmers`, times.doubled, ' ms');
}

/** Stops the benchmark unless the whole horde is awake, and most of it is running along routes. */
export function checkChasing(world: World): void {
  const hunting = shareOf(world, (agent) => !agent.dormant && agent.seesPlayer);
  const moving = shareOf(world, isMoving);
  insist(hunting === 1, `only ${percent(hunting)} of the swarm is awake and hunting`);
  insist(moving > 0.9, `only ${percent(moving)} of the swarm is moving`);
  insist(routed(world) > 0.5, `only ${percent(routed(world))} of the swarm needs a route`);
}

function routed(world: World): number {
  return shareOf(world, (agent) => !world.terrain.canWalk(agent, agent.contact!.position, agent.radius));
}

/** In cells. */
function meanDistance(places: readonly Point[], to: Point): number {
  return places.reduce((sum, { x, y }) => sum + Math.hypot(x - to.x, y - to.y), 0) / places.length / CELL;
}

/** Vehicles with the swarmers' places, speed, spacing and target. Yuka's unit is a cell, and its origin the centre. */
function yukaCrowd({ world, grid }: Scene, partitions: number): { frame: Frame; places: () => Point[] } {
  const half = grid.columns / 2;
  const place = (vector: YUKA.Vector3, { x, y }: Point): void => void vector.set(x / CELL - half, 0, y / CELL - half);
  const manager = new YUKA.EntityManager();
  manager.spatialIndex = new YUKA.CellSpacePartitioning(grid.columns, 1, grid.rows, partitions, 1, partitions);
  const target = new YUKA.Vector3();
  for (const agent of world.agents) {
    const vehicle = new YUKA.Vehicle();
    place(vehicle.position, agent);
    vehicle.maxSpeed = agent.stats.runSpeed / CELL;
    vehicle.updateNeighborhood = true;
    vehicle.neighborhoodRadius = agent.stats.separation / CELL;
    vehicle.steering.add(new YUKA.SeparationBehavior()).add(new YUKA.SeekBehavior(target));
    manager.add(vehicle);
  }
  return {
    frame(): void {
      place(target, world.players[0]!.body);
      manager.update(DT);
    },
    places: () => manager.entities.map(({ position: { x, z } }) => ({ x: (x + half) * CELL, y: (z + half) * CELL })),
  };
}
