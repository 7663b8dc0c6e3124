import { FollowPath, Wait, World } from 'baddies';
import type { Point, Terrain, TerrainHistory } from 'baddies';
import { describe, expect, it, vi } from 'vitest';

const WALL = 100;
const NO_PATH = { found: false, points: [], length: 0 };
const idle = { radius: 10, brain: () => new Wait(Infinity) };

/** Open ground, but for a wall that fills everything east of x = 100. It has only what every terrain must have. */
function field(more: Partial<Terrain>): Terrain {
  return {
    cellSize: 32,
    version: 0,
    raycast: (from, to) => (from.x > WALL ? 0 : to.x > WALL ? (WALL - from.x) / (to.x - from.x) : 1),
    canWalk: (from, to, radius) => Math.max(from.x, to.x) + radius <= WALL,
    findPath: () => NO_PATH,
    ...more,
  };
}

describe("a game's own terrain", () => {
  it('moves bodies with its slide, and what that leaves in the step is their velocity', async () => {
    // A belt that turns every step to the south.
    const terrain = field({
      slide(position, step) {
        [step.x, step.y] = [0, Math.hypot(step.x, step.y)];
        position.y += step.y;
      },
    });
    const world = new World({ terrain });
    const agent = world.spawn({ x: 0, y: 0 }, { radius: 10, brain: () => new FollowPath([{ x: -500, y: 0 }]) });
    for (let tick = 0; tick < 10; tick++) await world.tick(1 / 60);
    expect([agent.body.x, agent.velocity.x]).toEqual([0, 0]);
    expect(Math.min(agent.body.y, agent.velocity.y)).toBeGreaterThan(0);
  });

  it('frees a body from a wall with its nearestFit', async () => {
    const nearestFit = vi.fn((point: Point, radius: number) => ({ x: WALL - radius, y: point.y }));
    const world = new World({ terrain: field({ nearestFit }) });
    const { body } = world.spawn({ x: 0, y: 7 }, idle);
    await world.tick(1 / 60);
    expect(nearestFit).not.toHaveBeenCalled();
    // Deeper than the world would look by itself.
    body.x = 1000;
    await world.tick(1 / 60);
    expect(body).toEqual({ x: 90, y: 7 });
  });

  it.each([
    { work: 99, isSecondServed: true },
    { work: 100, isSecondServed: false },
  ])('finds paths with its planPath, and a budget of 100 is charged $work', async ({ work, isSecondServed }) => {
    const goal = { x: 500, y: 0 };
    const path = { found: false, points: [{ x: 0, y: 0 }], length: 0 };
    const planPath = vi.fn(() => ({ path, work }));
    const world = new World({ terrain: field({ planPath }), searchBudget: 100 });
    const [first, second] = [0, 50].map((y) => world.spawn({ x: 0, y }, idle));
    await world.tick(1 / 60);
    expect(first!.findPath(goal, { nearest: true })).toEqual(path);
    expect(planPath).toHaveBeenCalledExactlyOnceWith({ x: 0, y: 0 }, goal, { radius: 10, nearest: true });
    expect(second!.findPath(goal) !== undefined).toBe(isSecondServed);
  });
});

describe("the history of a game's own terrain", () => {
  /** A map whose only changes are which of its gates are open. */
  function newGame(fingerprint = 'keep') {
    const gates = new Set<string>();
    const terrain = { ...field({ history: () => history }) };
    const open = (...names: string[]): void => {
      for (const name of names) gates.add(name);
      terrain.version++;
    };
    const restore = vi.fn((changes: unknown) => {
      gates.clear();
      open(...(changes as string[]));
    });
    const history: TerrainHistory = { fingerprint, changes: () => [...gates].sort(), restore };
    return { world: new World({ terrain, saveable: true }), gates, open, restore };
  }

  it('is saved and restored', async () => {
    const [before, after] = [newGame(), newGame()];
    before.open('north');
    after.open('south');
    await after.world.restore(JSON.parse(JSON.stringify(before.world.save())));
    expect([...after.gates]).toEqual(['north']);
    expect(after.restore).toHaveBeenCalledExactlyOnceWith(['north'], false);
  });

  it('refuses a save with another fingerprint, unless the game says that the map has changed', async () => {
    const [before, after] = [newGame(), newGame('tower')];
    before.open('north');
    const saved = before.world.save();
    await expect(async () => after.world.restore(saved)).rejects.toThrow('another map (keep, not tower)');
    await after.world.restore(saved, { map: 'changed' });
    expect(after.restore).toHaveBeenCalledExactlyOnceWith(['north'], true);
  });

  it('is rewound', async () => {
    const { world, gates, open } = newGame();
    open('north');
    const snapshot = world.snapshot();
    open('south');
    await world.rewind(snapshot);
    expect([...gates]).toEqual(['north']);
  });

  it('is hashed', () => {
    const [north, alsoNorth, south] = ['north', 'north', 'south'].map((name) => {
      const { world, open } = newGame();
      open(name);
      return world.checksum();
    });
    expect(alsoNorth).toBe(north);
    expect(south).not.toBe(north);
  });
});
