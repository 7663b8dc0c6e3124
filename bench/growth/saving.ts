// Saves, snapshots and checksums, of worlds that are large in different ways.
import { defineSystem, FindPath, Script, Wait, type SavedWorld } from 'baddies';
import { grows, trial, type Cases } from './case.js';
import { MIXED } from './presets.js';
import { IDLE, isMoving, muddy, placesOn, streets, times, Town } from './town.js';
import { insist } from '../report.js';

export const SAVEABLE = { saveable: true };

/** The ways of keeping a world. Each plays a frame first, since what has not changed since the last costs less. */
export function keeping(what: string, [size, unit]: [number, string], make: (size: number) => Promise<Town>): Cases {
  return {
    [`save and restore, ${what}`]: grows(size, unit, async (n) => {
      const town = await make(n);
      const { world } = town;
      const checksum = world.checksum();
      const work = async (): Promise<unknown> => {
        const text = JSON.stringify(world.save());
        await town.play(1);
        return world.restore(JSON.parse(text) as SavedWorld);
      };
      return trial(work, () => world.checksum() === checksum);
    }),
    [`snapshot, checksum and rewind, ${what}`]: grows(size, unit, async (n) => {
      const town = await make(n);
      const { world } = town;
      const work = async (): Promise<number> => {
        const [first, checksum] = [world.snapshot(), world.checksum()];
        await town.play(4, () => [world.snapshot(), world.checksum()]);
        await world.rewind(first);
        return checksum;
      };
      return trial(work, (checksum) => world.checksum() === checksum);
    }),
  };
}

function fight(agents: number): Promise<Town> {
  return new Town(agents, MIXED, { world: SAVEABLE }).alarm().play(10);
}

function carved(changes: number): Promise<Town> {
  const town = new Town(10, IDLE, { grid: streets(4 * changes), world: SAVEABLE });
  const { grid } = town;
  times(changes, (i) => grid.set(i % grid.columns, Math.floor(i / grid.columns), { material: 'dug' }));
  return town.play(1);
}

/** An agent is a third of the way through the search for a path across a map of so many cells. */
async function searching(cells: number): Promise<Town> {
  const town = new Town(0, IDLE, { grid: streets(cells, muddy), world: SAVEABLE });
  const { grid, world } = town;
  const brain = (): FindPath => new FindPath(grid.centreOf(grid.columns - 1, 8 * Math.floor((grid.rows - 1) / 8)));
  const agent = world.spawn({ ...grid.centreOf(0, 0) }, { movement: { costs: { mud: 5 } }, brain });
  await town.play(Math.ceil(cells / 20_000));
  insist(!isMoving(agent), 'the search is over');
  return town;
}

function scripted(steps: number): Promise<Town> {
  const brain = (): Script =>
    new Script(async (s) => {
      for (;;) await s.start(new Wait(1 / 600));
    });
  return new Town(5, { brain }, { world: SAVEABLE }).play(steps / 10);
}

function withState(items: number): Promise<Town> {
  const town = new Town(10, IDLE, { world: SAVEABLE });
  const traps = defineSystem({
    name: 'traps',
    state: () => ({ traps: placesOn(town.grid, items) }),
    afterMove: ({ state }) => state.traps[0]!.x++,
  });
  town.world.use(traps);
  return town.play(1);
}

export const SAVING: Cases = {
  ...keeping('of every preset', [20, 'agents'], fight),
  ...keeping('of a carved map', [2000, 'changes'], carved),
  ...keeping('in a long search', [30_000, 'cells'], searching),
  ...keeping('of long scripts', [100, 'steps'], scripted),
  ...keeping("of a system's state", [500, 'items'], withState),
  'restore into a new world': grows(20, 'agents', async (n) => {
    const old = await fight(n);
    const saved = old.world.save();
    const { world } = new Town(0, IDLE, { grid: old.grid, players: old.world.players.length, world: SAVEABLE });
    const types = new Map(old.agents.map(({ id, type }) => [id, type]));
    const work = (): Promise<unknown> =>
      world.restore(saved, { respawn: (id, { x, y }) => ({ body: { x, y }, type: types.get(id)! }) });
    return trial(work, () => world.checksum() === old.world.checksum());
  }),
  'rewind to before many deaths': grows(20, 'agents', async (n) => {
    const town = await fight(n);
    const snapshot = town.world.snapshot();
    await town.play(2, () => town.agents.forEach((agent) => town.world.remove(agent)));
    return trial(
      () => town.world.rewind(snapshot),
      () => town.world.agents.length === n,
    );
  }),
  'a snapshot in every frame': grows(20, 'frames', async (n) => {
    const town = await fight(10);
    const kept: unknown[] = [];
    return trial(
      () => town.play(n, () => kept.push(town.world.snapshot())),
      () => kept.length === n,
    );
  }),
};
