import { areaToSearch, distance, isInRange } from 'baddies';
import { loadLevel } from 'baddies/levels';
import { playtest } from 'baddies/testing';
import { expect, test } from 'vitest';
import { CAST } from '../../examples/simulate/cast.js';
import { faultsOf, HZ, motionOf } from './manners.js';

const level = await loadLevel('examples/simulate/depot.tmx');
const PRESETS = ['shooter', 'chaser', 'coward', 'guard', 'orbiter', 'swarmer', 'trooper', 'rusher', 'sniper', 'turret'];

/** Each leaves about half as much again as the worst of the five games. */
const CEILINGS = {
  overlap: 0.01,
  throughAllies: 0.03,
  stalls: 1,
  jitter: 12,
  alertFlickers: 5,
  touchingWalls: 0.22,
  reversals: 25,
  twitches: 15,
  flickers: 6,
};
const EXCEPTIONS = {
  // It is always on the move, and turns back at each wall and ally.
  orbiter: { jitter: 30, reversals: 42 },
  // A swarm may press closer, and each member faces the way that it is jostled.
  swarmer: { overlap: 0.06, twitches: 45 },
  // Those who wait their turn round a cornered player have nowhere to circle.
  rusher: { stalls: 2, jitter: 30 },
  // These lie in wait.
  sniper: { stalls: 8 },
  turret: { stalls: 12 },
};

// A scene's map has a border of one cell round the level.
const placeOf = (point) => ({ column: level.grid.cellAt(point).column + 1, row: level.grid.cellAt(point).row + 1 });
const [start] = level.objects;
const homes = areaToSearch(level.grid, start, { range: 40 * 32, radius: 0.35 * 32 }).cells.filter(
  (home) => distance(home, start) >= 14 * 32 && distance(home, start) <= 28 * 32,
);

/** One squad, spread out far off, against one player, who fires now and then, and nothing else happens. */
async function plainGame(preset, trick) {
  let game;
  const adjust = (scene) => ({
    ...scene,
    hz: HZ,
    squad: true,
    twists: [],
    enemies: scene.enemies.map((enemy, i) => ({
      ...enemy,
      ...placeOf(homes[Math.floor((i * homes.length) / 12)]),
      size: 1,
    })),
    players: [{ ...scene.players[0], ...placeOf(start), visibility: 1, firesEvery: 3.5, damage: 0.15 }],
  });
  const noteBusy =
    ({ agent, frames }) =>
    () =>
      void (frames.at(-1).isBusy = !!agent.pose || isInRange(agent));
  const options = { level: level.grid, seed: 2, games: 1, count: 12, seconds: 15, tricks: [trick], adjust };
  await playtest(CAST[preset][0], { ...options, rules: { noteBusy }, onGame: (played) => (game = played) });
  return game;
}

test.each(PRESETS)(
  'a dozen of %s keep apart, keep moving, hold their fire and do not flicker, however the player plays',
  async (preset) => {
    const ceilings = { ...CEILINGS, ...EXCEPTIONS[preset] };
    let attacks = 0;
    for (const trick of ['raid', 'camp', 'kite', 'circle', 'hide']) {
      // A camper's alarms would keep turrets that cannot see it on the alert throughout, with nothing that they could do.
      const game = await plainGame(preset, preset === 'turret' && trick === 'camp' ? 'corner' : trick);
      const measured = { ...faultsOf(game), ...motionOf(game) };
      for (const name of Object.keys(ceilings))
        expect.soft(measured[name], `${name} against ${trick}`).toBeLessThanOrEqual(ceilings[name]);
      attacks += game.events.filter(({ event }) => event.type === 'shot' || event.type === 'strike').length;
    }
    expect(attacks).toBeGreaterThan(10);
  },
  60_000,
);

test('the faults are counted in a game that has each of them', () => {
  const frames = (at) =>
    Array.from({ length: 600 }, (_, tick) => ({ x: 0, y: 0, facing: 0, alert: 'combat', isBusy: false, ...at(tick) }));
  const [gunman, shaker] = [{ radius: 11 }, { radius: 11 }];
  const shot = (angle) => ({ event: { type: 'shot', agent: gunman, time: 1, x: 0, y: 0, angle } });
  const game = {
    grid: level.grid,
    trails: [frames(() => ({ x: 200 }))],
    events: [shot(0), shot(Math.PI)],
    enemies: [
      { agent: gunman, frames: frames((tick) => ({ alert: tick === 100 ? 'searching' : 'combat' })) },
      { agent: shaker, frames: frames((tick) => ({ x: 14 + (tick % 2), alert: 'calm' })) },
    ],
  };
  const { jitter, ...rest } = faultsOf(game);
  expect(rest).toEqual({ overlap: 1, throughAllies: 0.5, stalls: 9, alertFlickers: 3 });
  expect(jitter).toBe(598 * 3);
});
