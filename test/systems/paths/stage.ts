import { Grid, World } from 'baddies';
import type { Terrain, WorldEvent, WorldOptions } from 'baddies';

const WALL = { blocksWalking: true, blocksSight: true, blocksShots: true, blocksSound: true };
const legend = {
  _: { blocksWalking: true },
  '~': { material: 'lava' },
  '=': { material: 'road' },
  D: { ...WALL, material: 'door' },
};

/** A world of one unit a cell, in which `_` is a pit, `~` lava, `=` road and `D` a shut door. An error fails the test. */
export function stage(map: string[] | Grid, options: WorldOptions & { wrap?: (grid: Grid) => Terrain } = {}) {
  const { wrap = (grid) => grid, ...rest } = options;
  const grid = map instanceof Grid ? map : Grid.fromRows(map, { cellSize: 1, legend });
  const problems: unknown[] = [];
  const note = (problem: unknown) => problems.push(problem);
  const world = new World({ terrain: wrap(grid), onError: note, onWarning: note, ...rest });
  const events: WorldEvent[] = [];
  world.events.subscribe((event) => events.push(event));
  const all = (letter: string) =>
    (map as string[]).flatMap((line, row) =>
      Array.from(line).flatMap((c, column) => (c === letter ? grid.centreOf(column, row) : [])),
    );
  return {
    grid,
    world,
    all,
    at: (letter: string) => all(letter)[0]!,
    events: (type: string): any[] => events.filter((event) => event.type === type),
    /** Plays until `each` gives true or the time is up, and gives the seconds played. */
    async play(seconds: number, each?: () => unknown) {
      for (let tick = 1; tick <= seconds * 60; tick++) {
        await world.tick(1 / 60);
        if (problems.length > 0) throw problems[0];
        if (each?.() === true) return tick / 60;
      }
      return Infinity;
    },
  };
}
