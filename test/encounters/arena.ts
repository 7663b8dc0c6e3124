import { Grid, roll, Wait, World } from 'baddies';

/** It stands where it is put, so that a test can see where that was. */
export const dummy = { brain: () => new Wait(Infinity) };
export const makeBody = (place) => place;

export function room(columns, rows) {
  return Array.from({ length: rows }, (_, row) =>
    row === 0 || row === rows - 1 ? '#'.repeat(columns) : `#${'.'.repeat(columns - 2)}#`,
  );
}

export function put(map, column, row, letters) {
  return map.with(row, map[row].slice(0, column) + letters + map[row].slice(column + letters.length));
}

export const LEGEND = {
  T: { blocksWalking: true, material: 'tower' },
  D: { blocksWalking: true, blocksSight: true, blocksShots: true, material: 'door' },
  '~': { material: 'lava' },
  o: { blocksWalking: true },
};

/** A world with cells of 1 unit, and a player on each P. With no map it is open ground, and the player is at 0, 0. */
export function arena(map, { hz = 60, ...options } = {}) {
  const warnings = [];
  const errors = [];
  const grid = map && Grid.fromRows(map, { cellSize: 1, legend: LEGEND });
  const reports = { onWarning: (warning) => warnings.push(warning), onError: (error) => errors.push(error) };
  const world = new World({ terrain: grid, unit: 1, ...reports, ...options });
  const all = (letter) =>
    map.flatMap((line, row) =>
      [...line].flatMap((each, column) => (each === letter ? grid.centreOf(column, row) : [])),
    );
  const heroes = map ? all('P').map((place) => ({ ...place })) : [{ x: 0, y: 0 }];
  for (const hero of heroes) world.addPlayer(hero);
  /** Each agent, with where and when it was first seen. */
  const arrivals = [];
  const seen = new Set();
  const tick = async () => {
    await world.tick(1 / hz);
    if (errors.length > 0) throw errors.shift();
    for (const agent of world.agents)
      if (seen.size < seen.add(agent).size) arrivals.push({ agent, x: agent.x, y: agent.y, time: world.time });
  };
  const play = async (seconds, each = () => {}) => {
    for (let i = 0; i < Math.round(seconds * hz); i++) {
      each();
      await tick();
    }
  };
  const until = async (isTrue, limit = 30) => {
    for (const end = world.time + limit; !isTrue(); await tick())
      if (world.time > end) throw new Error('It never happened');
  };
  const killAll = () => [...world.agents].forEach((agent) => (agent.health = 0));
  return {
    world,
    grid,
    hero: heroes[0],
    heroes,
    all,
    at: (letter) => all(letter)[0],
    warnings,
    arrivals,
    tick,
    play,
    until,
    killAll,
  };
}

/** Whole numbers below a limit. */
export function dice(seed) {
  let rolls = 0;
  return (limit) => Math.floor(roll(seed, rolls++) * limit);
}

export const throughJson = (saved) => JSON.parse(JSON.stringify(saved));
