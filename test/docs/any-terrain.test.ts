// docs/terrain.md says that every atom and query works on any terrain. These run on one with no optional member.
import * as baddies from 'baddies';
import { expect, test } from 'vitest';

const { Grid, Race, Task, Wait, World } = baddies;
const grid = Grid.fromRows(['............', '....#.......', '....#.......', '............', '............']);
const terrain = {
  cellSize: grid.cellSize,
  version: 0,
  raycast: grid.raycast.bind(grid),
  canWalk: grid.canWalk.bind(grid),
  findPath: grid.findPath.bind(grid),
};
const at = (column, row) => ({ ...grid.centreOf(column, row) });
const [start, far, threat] = [at(3, 3), at(7, 1), at(10, 3)];

/** What each atom that has to be given something is given. */
const ARGUMENTS = {
  Choose: () => [{ rest: { run: () => new Wait(1) } }],
  Dash: () => [far],
  Face: () => [far],
  FindPath: () => [far],
  Follow: (player) => [player],
  FollowPath: () => [[at(6, 3), far]],
  GoRound: () => [{ place: threat, via: far, stops: [far] }],
  Hide: () => [threat],
  HoldPost: () => [far],
  HoldToken: () => [new Wait(1)],
  Hunt: () => [far],
  Investigate: () => [far],
  KeepPlace: () => [new Wait(1)],
  Leap: () => [at(7, 3)],
  LieDormant: () => [10],
  LookInto: () => [{ position: far, via: 'noise' }],
  Modes: () => [{ rest: { run: () => new Wait(1) } }],
  Patrol: () => [[start, far]],
  Pose: () => ['wave'],
  Pursue: () => [far],
  RaiseAlarm: () => [[far]],
  ReturnTo: () => [far],
  SearchArea: () => [far],
  StepBack: () => [threat],
  Surround: () => [new Wait(1)],
  TakePerch: () => [threat],
  Teleport: () => [far],
  Track: () => [{ position: far, via: 'noise' }],
  WindUp: () => [0.5],
};
const NEED_NO_WORLD = /^(Do|Interrupt|Parallel|Race|Repeat|Script|Sequence|Until|Wait|WaitFor)$/;
const atoms = Object.entries(baddies).filter(
  ([name, one]) => one.prototype instanceof Task && !NEED_NO_WORLD.test(name) && one !== baddies.PathFollower,
);

/** Plays an atom beside an idle ally. Gives how its run ended, and whether the agent left its place. */
async function play(map, name, Atom) {
  const errors = [];
  const world = new World({ terrain: map, onError: (error) => errors.push(error) });
  const player = world.addPlayer({ ...threat });
  world.spawn(at(0, 0), { brain: () => new Wait(Infinity) }, { squad: 'red' });
  const brain = () => new Race([new Atom(...(ARGUMENTS[name]?.(player) ?? [])), new Wait(2)]);
  const agent = world.spawn({ ...start }, { brain }, { squad: 'red' });
  for (let frame = 0; frame < 70; frame++) await world.tick(1 / 30);
  return { errors, status: agent.run.status, moved: baddies.distance(agent, start) > 1 };
}

test.each(atoms)('%s runs on it, and moves the agent if it does on a grid', async (name, Atom) => {
  const { moved } = await play(grid, name, Atom);
  expect(await play(terrain, name, Atom)).toEqual({ errors: [], status: 'completed', moved });
});

test('the queries answer on it', () => {
  const spots = baddies.coverSpots(terrain, threat, { radius: 12, range: 300 });
  expect(spots.length).toBeGreaterThan(0);
  expect(spots.filter((spot) => !baddies.isHidden(terrain, { threat, spot, radius: 12 }))).toEqual([]);
  expect(baddies.areaToSearch(terrain, far, { radius: 12, range: 96 }).keyPoints.length).toBeGreaterThan(0);
  expect(baddies.conePolygon(terrain, { ...start, facing: 0, angle: 1, range: 200 }).length).toBeGreaterThan(2);
  expect(
    new baddies.WaypointGraph([at(3, 1), at(4, 0), at(5, 1), at(3, 0), at(5, 0)], { terrain, radius: 8 }).hops(0, 2),
  ).toBe(3);
});
