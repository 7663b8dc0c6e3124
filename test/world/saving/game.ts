import { Grid, World, cells } from 'baddies';
import * as presets from 'baddies/presets';

export const MAP = [
  '##########################',
  '#........#...............#',
  '#..##....#....##.....##..#',
  '#..##.........##.....##..#',
  '#........................#',
  '#......####.......#......#',
  '#.................#......#',
  '####.#####....##..#...####',
  '#.............##.........#',
  '#...##...................#',
  '#...##......#.......##...#',
  '#...........#............#',
  '##########################',
];
const at = (column, row) => ({ x: column * 32 + 16, y: row * 32 + 16 });
const POSTS = [at(23, 1), at(12, 1), at(22, 11), at(2, 11), at(8, 9), at(20, 6), at(16, 10), at(23, 5)];

export const TYPES = {
  shooter: () => presets.shooter(),
  coverShooter: () => presets.shooter({ cover: true, flinch: true }),
  chaser: () => presets.chaser(),
  coward: () => presets.coward(),
  sentry: () => presets.guard(),
  guard: () => presets.guard({ route: [at(20, 4), at(10, 8), at(2, 8)], cover: true }),
  orbiter: () => presets.orbiter(),
  swarmer: () => presets.swarmer({ wakeRange: cells(8), health: 60, sight: { range: cells(12) } }),
  trooper: () => presets.trooper(),
};

/** A database may have put the keys of a saved object in another order. */
const inOrder = (value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A game whose every input follows from the frame's number, so that it can be played on from any frame. */
export function makeGame(kinds, { seed = 1, spawn = true } = {}) {
  const grid = Grid.fromRows(MAP);
  const problems = [];
  const report = (problem) => problems.push(problem);
  const world = new World({
    terrain: grid,
    seed,
    saveable: true,
    searchBudget: 300,
    onError: report,
    onWarning: report,
  });
  const hero = at(1, 1);
  world.addPlayer(hero);
  const make = (id) => ({ body: { ...POSTS[id % POSTS.length] }, type: TYPES[kinds[id % kinds.length]]() });
  const enter = (id) => world.spawn(make(id).body, make(id).type, { id, squad: 'all', facing: id });
  if (spawn) kinds.forEach((_, id) => enter(id));

  let log = [];
  world.events.subscribe(({ agent, ...event }) =>
    log.push(
      JSON.stringify([agent.id, event], (key, value) =>
        key === 'target' ? value?.id : key === 'allies' ? value.length : inOrder(value),
      ),
    ),
  );

  async function play(from, frames) {
    log = [];
    for (let frame = from; frame < from + frames; frame++) {
      // Along the open fourth row, with spells in two far corners.
      const hidden = [undefined, at(1, 1), undefined, at(1, 11)][Math.floor(frame / 330) % 4];
      Object.assign(hero, hidden ?? { x: 416 + 350 * Math.sin(frame / 90), y: 144 });
      if (frame % 170 === 100) grid.set(4, 7, frame % 340 === 100);
      if (frame % 410 === 50) world.noise({ ...at((frame % 20) + 2, 4), radius: 600, duration: 1 });
      if (frame % 130 === 70) world.agents[frame % world.agents.length]?.hit(hero, 38);
      if (frame % 500 === 250) enter(100 + frame);
      await world.tick([1 / 60, 1 / 30, 1 / 144][frame % 3]);
      log.push(world.agents.map(({ id, body, facing, ammo }) => [id, body.x, body.y, facing, ammo]).join(' '));
    }
    return log;
  }

  return { world, grid, hero, problems, play, restore: (saved) => world.restore(saved, { respawn: make }) };
}

/** The first line at which two logs differ, or nothing. A whole diff of a game that has drifted is no help. */
export function firstDifference(actual, expected) {
  const line = expected.findIndex((text, i) => text !== actual[i]);
  if (line < 0 && actual.length === expected.length && actual.length > 0) return undefined;
  return { line, actual: actual[line], expected: expected[line] };
}
