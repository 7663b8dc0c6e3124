// A crowd that runs one atom, for those that search, or that have to do with other agents.
import { CallAllies, cells, Chase, Choose, Dash, FindFlank, FindPath, FindSpot, Flee, Follow, Hunt } from 'baddies';
import { Investigate, Leap, LieDormant, Patrol, PatrolAtRandom, Race, Repeat, Reposition, RunToAlly } from 'baddies';
import { SearchArea, Strike, Surround, TakeCover, Modes, Teleport, Vanish, Volley, Wait } from 'baddies';
import type { Agent, Grid, Point, TaskFor, Traits } from 'baddies';
import { grows, trial, type Case, type Cases } from './case.js';
import { CELLS_EACH, gated, isDone, isMoving, muddy, placeNear, placesOn, streets, times, Town } from './town.js';

interface Setting {
  readonly traits?: Traits;
  readonly street?: Parameters<typeof streets>[1];
  /** The share of the agents that must be seen at work. Default: a half. */
  readonly share?: number;
}

/** How many frames a crowd is played for. Each agent has a share of the search budget, so that a larger one does more. */
const FRAMES = 20;
const BUDGET_EACH = 60;

/** Each agent knows of a player, and is given the task and a place near it. It must be seen to move or to finish. */
function crowd(task: (me: Agent, place: Point, town: Town) => TaskFor<unknown, Agent>, setting: Setting = {}): Case {
  return grows(60, 'agents', (n) => {
    const grid = streets(n * CELLS_EACH, setting.street);
    const world = { searchBudget: n * BUDGET_EACH };
    const town = new Town(n, { ...setting.traits, brain: () => new Wait(1) }, { grid, world }).alarm();
    town.world.on('atDoor').subscribe(({ column, row }) => grid.set(column, row, false));
    for (const agent of town.agents) agent.setBrain((me) => task(me, placeNear(grid, me, 12), town));
    const areAtWork = (): boolean => town.share((agent) => isMoving(agent) || isDone(agent)) > (setting.share ?? 0.5);
    return trial(() => town.play(FRAMES).then(() => town.playUntil(areAtWork)), areAtWork);
  });
}

/** One agent on a map of so many cells, which plays until it sets off. */
function alone(size: number, task: (far: Point, grid: Grid) => TaskFor<unknown, Agent>, setting: Setting = {}): Case {
  return grows(size, 'cells', (n) => {
    const town = new Town(0, undefined, { grid: streets(n, setting.street) });
    const { grid, world } = town;
    const far = grid.centreOf(grid.columns - 1, 8 * Math.floor((grid.rows - 1) / 8));
    const agent = world.spawn({ ...grid.centreOf(0, 0) }, { ...setting.traits, brain: () => task(far, grid) });
    return trial(
      () => town.playUntil(() => isMoving(agent)),
      () => isMoving(agent),
    );
  });
}

const IN_MUD: Setting = { street: muddy, traits: { movement: { costs: { mud: 5 } } } };
const contactOf = ({ contact }: Agent): Point => contact!.position;

export const ATOMS: Cases = {
  FindPath: crowd((_, place) => new FindPath(place)),
  'FindPath, with costs': crowd((_, place) => new FindPath(place), IN_MUD),
  'FindPath, through doors': crowd((_, to) => new FindPath(to), {
    street: gated,
    traits: { movement: { opens: ['door'] } },
  }),
  'FindPath, across the map': alone(20_000, (far) => new FindPath(far)),
  'FindPath, across the map with costs': alone(20_000, (far) => new FindPath(far), IN_MUD),
  'FindPath, while the map changes': grows(60, 'agents', (n) => {
    const town = new Town(n, (_, at, grid) => ({ brain: () => new FindPath(placeNear(grid, at, 12)) }));
    const doors = placesOn(town.grid, n, 2).map((place) => town.grid.cellAt(place));
    const swing = (frame: number): void =>
      doors.forEach(({ column, row }, i) => i % 50 === frame && town.grid.set(column, row, true));
    return trial(
      () => town.play(FRAMES, swing),
      () => town.share(isMoving) > 0.3 && town.grid.version > n / 4,
    );
  }),
  Patrol: crowd(({ x, y }, place) => new Patrol([place, { x, y }])),
  PatrolAtRandom: crowd(() => new PatrolAtRandom(), { share: 0.2 }),
  Chase: crowd(() => new Chase()),
  Flee: crowd(() => new Flee(), { share: 0.2 }),
  Follow: crowd((me) => new Follow(me.contact!.target!)),
  'Follow, one leader': crowd((_me, _, { world }) => new Follow(world.players[0]!)),
  Investigate: crowd((_, place) => new Investigate(place, { hesitateTime: 0 })),
  FindSpot: crowd(
    () => new FindSpot({ range: cells(5), score: ({ openness, allyDistance }) => openness + allyDistance }),
    { share: 0.2 },
  ),
  Reposition: crowd(() => new Reposition(), { share: 0.2 }),
  TakeCover: crowd(() => new TakeCover(), { share: 0.2 }),
  FindFlank: crowd((me) => new Race([new FindFlank(contactOf(me)), new Wait(0.45)])),
  SearchArea: crowd((_, place) => new SearchArea(place), { share: 0.1 }),
  Hunt: crowd((me) => new Hunt(contactOf(me)), { share: 0.1 }),
  'Hunt, over a larger area': alone(2000, (_, grid) => new Hunt(grid.centreOf(8, 8), { range: cells(grid.rows) })),
  Surround: crowd(() => new Surround(new Strike()), { share: 0.2 }),
  CallAllies: crowd(() => new CallAllies({ range: cells(8) })),
  RunToAlly: crowd(() => new RunToAlly()),
  Dash: crowd((_, place) => new Dash(place)),
  Leap: crowd((_, place) => new Leap(place, { seconds: 0.3 })),
  Teleport: crowd((_, place) => new Teleport(place)),
  Vanish: crowd(() => new Race([new Vanish(), new Wait(0.3)])),
  Volley: crowd(() => new Volley({ rounds: 2, bullets: 8 })),
  Choose: crowd(
    () =>
      new Repeat(() => new Choose({ a: { run: () => new Wait(0.05) }, b: { run: () => new Wait(0.08) } }), {
        times: 5,
      }),
  ),
  'Modes, with a long table': grows(10, 'modes', (n) => {
    const unmet = Object.fromEntries(times(n, (i) => [`mode ${i}`, { when: () => false, run: () => new Wait(1) }]));
    const brain = (): TaskFor<unknown, Agent> =>
      new Modes({ ...unmet, last: { run: () => new Wait(0.1) } }, { once: true });
    const town = new Town(20, { brain });
    return trial(
      () => town.play(FRAMES),
      () => town.share(({ run }) => run.status !== 'failed') === 1,
    );
  }),
  LieDormant: crowd(() => new Race([new LieDormant(cells(3)), new Wait(0.45)])),
};
