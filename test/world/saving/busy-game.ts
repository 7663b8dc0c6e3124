// A game that uses everything: every preset and way of moving, doors, clues, deaths, spawns, and players who come and go.
import { expect } from 'vitest';
import * as b from 'baddies';
import * as presets from 'baddies/presets';
import { MAP, TYPES } from './game.js';

const { cells } = b;
const at = (column, row) => ({ x: column * 32 + 16, y: row * 32 + 16 });
const POSTS = [at(23, 1), at(12, 1), at(22, 11), at(2, 11), at(8, 9), at(20, 6), at(16, 10), at(23, 5), at(2, 4)];
const DOOR = { blocksWalking: true, blocksSight: true, blocksShots: true, material: 'door' };
const ALL_ROUND = { angle: 2 * Math.PI, range: cells(14) };

/** Keeps locals for what is in its data, and for an array of its own. */
async function tally(s) {
  const { log } = s.agent.data;
  const laps = (s.agent.data.laps = []);
  for (let lap = 0; lap < 6; lap++) {
    const goal = await s.start(new b.Do(({ x }) => ({ ...POSTS[Math.floor(x) % POSTS.length] })));
    await s.start(new b.Race([new b.Follow(goal), new b.Wait(s.random.between(0.05, 0.6))]));
    await s.start(new b.Do(() => log.recent.push(lap) > 3 && log.recent.shift()));
    laps.push(s.agent.firstTime(`lap ${lap}`));
  }
}

const boss = (agent) =>
  new b.Repeat(
    () =>
      new b.Choose({
        slam: { weight: 3, cooldown: 2, when: () => agent.seesPlayer, run: () => new b.Pose('slam', 0.4) },
        dash: { cooldown: 1, run: () => new b.Dash(agent.facing + 1, { speed: cells(9), seconds: 0.3 }) },
        volley: { run: () => new b.Race([new b.Volley({ rounds: 2, bullets: 3, arc: 1 }), new b.Wait(1)]) },
        hunt: { run: () => new b.Race([new b.Hunt(at(12, 4), { seconds: 5 }), new b.Wait(2)]) },
        walk: { run: () => new b.Race([new b.FollowPath([at(12, 4), at(20, 4)]), new b.Wait(1)]) },
        spot: { run: () => new b.FindSpot({ score: ({ x }) => x }) },
      }),
  );

export const KINDS = {
  ...TYPES,
  rusher: () => presets.rusher(),
  sniper: () => presets.sniper(),
  turret: () => presets.turret(),
  watchman: () =>
    presets.guard({
      route: [at(2, 4), at(2, 9)],
      sight: { noticeTime: 1 },
      hearing: { roundCorners: true },
      movement: { opens: ['door'] },
      search: (place) => new b.Hunt(place, { seconds: 8 }),
    }),
  bat: () => presets.swarmer({ health: 60, movement: { flies: true, costs: { mud: 4 }, opens: ['door'] } }),
  dodger: () => presets.chaser({ avoidance: true, team: 'rebels', weapon: { pellets: 3, bulletSpeed: cells(12) } }),
  boss: () => ({ sight: ALL_ROUND, brain: boss }),
  clerk: () => ({ data: { log: { recent: [] } }, brain: () => new b.Repeat(() => new b.Script(tally)) }),
};

/** From 0 to 1, and always the same for the same arguments. */
export function dice(...words) {
  let bits = 1;
  for (const letter of words.join()) {
    bits = Math.imul(bits ^ letter.charCodeAt(0), 0x2c1b3c6d);
    bits ^= bits >>> 15;
  }
  return (Math.imul(bits, 0x297a2d39) >>> 0) / 2 ** 32;
}

/** The host keeps no state: all that it does in a frame follows from the world and from that frame's `input`. */
export function busyGame(kinds, { seed = 1, spawn = true, saveable = true, swapsBrains = false } = {}) {
  const grid = b.Grid.fromRows(MAP);
  grid.set(4, 7, DOOR);
  grid.set(12, 5, { material: 'mud' });
  const problems = [];
  const report = (problem) => problems.push(problem);
  const world = new b.World({ terrain: grid, seed, saveable, searchBudget: 300, onError: report, onWarning: report });
  const hero = at(1, 1);
  world.addPlayer(hero, { id: 'hero' });
  const admit = () => world.addPlayer(at(17, 4), { id: 'guest' });
  const enter = (kind, n) =>
    world.spawn({ ...POSTS[n % POSTS.length] }, KINDS[kind](), { squad: `squad ${n % 2}`, facing: n, note: kind });
  if (spawn) kinds.forEach(enter);

  let events = [];
  world.events.subscribe(({ type, agent }) => type === 'removed' || events.push(`${agent.id} ${type}`));
  world.on('atDoor').subscribe(({ column, row }) => grid.set(column, row, false));
  world.on('died').subscribe(({ agent }) => world.addClue(agent, { kind: 'body' }));

  /** Plays a frame, and returns all that can be seen of it. */
  async function step(frame, input) {
    const roll = (what) => dice(input, frame, what);
    const pick = (items) => items[Math.floor(roll('which') * items.length)];
    const someone = pick(world.agents);
    const guest = world.players.find(({ id }) => id === 'guest');
    events = [];
    const corner = [undefined, at(1, 1), undefined, at(1, 11)][Math.floor(frame / 150) % 4];
    Object.assign(hero, corner ?? { x: 416 + 350 * Math.sin(frame / 90) + roll('sway'), y: 144 });
    if (roll('door') < 0.02) grid.set(4, 7, roll('shut') < 0.7 && DOOR);
    if (roll('noise') < 0.01) world.noise({ ...pick(POSTS), radius: 600, duration: 0.5 });
    if (roll('hit') < 0.04) someone?.hit(hero, roll('hard') < 0.3 ? 500 : 20);
    if (roll('spawn') < 0.02 && world.agents.length < 9) enter(pick(kinds), frame);
    if (roll('guest') < 0.02 && guest) world.remove(guest);
    else if (roll('guest') < 0.02) admit();
    if (roll('push') < 0.02) someone?.push({ x: 200, y: -100 });
    if (roll('traits') < 0.01) someone?.setTraits({ runSpeed: cells(3 + 3 * roll('pace')), weapon: { magazine: 5 } });
    if (roll('slow') < 0.01 && someone) someone.run.timeScale = pick([0.5, 1, 1]);
    if (roll('pause') < 0.01 && someone) someone.run.paused = roll('on') < 0.3;
    if (swapsBrains && roll('brain') < 0.005) someone?.setBrain(KINDS[pick(['shooter', 'boss'])]().brain);
    if (roll('tokens') < 0.005) world.squad('squad 0').tokens = pick([1, 2]);
    await world.tick([1 / 60, 1 / 30, 1 / 144][frame % 3]);
    const agents = world.agents.map(({ id, body, facing, ammo, health, pose, alert, data, squad }) => {
      return [id, body.x, body.y, facing, ammo, health, pose, alert, JSON.stringify(data), squad.members[0].id].join();
    });
    return { frame, events, agents, players: world.players.map(({ id }) => id) };
  }

  function restore(saved) {
    if (saved.players.length > world.players.length) admit();
    return world.restore(saved, { respawn: (_, { note }) => ({ body: at(1, 1), type: KINDS[note]() }) });
  }
  return { world, problems, step, restore };
}

/** The places at which two saves differ, which says more than that two checksums do. */
export function differences(a, b, path = '') {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return a === b ? [] : [`${path}: ${JSON.stringify(a)}, not ${JSON.stringify(b)}`];
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].flatMap((key) => differences(a[key], b[key], `${path}.${key}`));
}

export function expectSameState(game, straight) {
  if (game.world.checksum() === straight.world.checksum()) return;
  expect.fail(`The checksums differ. ${differences(game.world.save(), straight.world.save()).slice(0, 8).join('\n')}`);
}
