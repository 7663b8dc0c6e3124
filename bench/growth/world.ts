// The members of World and Agent.
import { timer } from 'rxjs';
import { alliesOf, cells, changesSince, defineSystem, Do, HoldToken, neighboursOf, Repeat, reserve } from 'baddies';
import { runningTasks, Sequence, shareWork, tellAllies, Wait, WalkAround } from 'baddies';
import type { Agent, EnemyType } from 'baddies';
import { shooter } from 'baddies/presets';
import { grows, trial, type Case, type Cases } from './case.js';
import { CELL, CELLS_EACH, chance, IDLE, isMoving, placeNear, placesOn, streets, sum, times, Town } from './town.js';

const WALKER: EnemyType = { brain: () => new WalkAround() };
const IN_TURN: EnemyType = {
  brain: () =>
    new Repeat(() => new HoldToken(new Sequence([new Wait(0.05), new Do((me: Agent) => me.emit('arrived', {}))]))),
};
const COUNTING = defineSystem({
  name: 'counting',
  agentState: () => ({ ticks: 0 }),
  afterMove: ({ world, of }) => world.agents.forEach((agent) => of(agent).ticks++),
});

/** Calls something for each agent of a town, and plays so many frames. */
function forEach(
  act: (agent: Agent, town: Town, n: number) => unknown,
  check: (town: Town) => boolean,
  frames = 2,
): Case {
  return grows(150, 'agents', async (n) => {
    const town = await new Town(n, WALKER).play(2);
    const work = (): Promise<Town> => (town.agents.forEach((agent, i) => act(agent, town, i)), town.play(frames));
    return trial(work, check);
  });
}

/** Asks something five times for each agent of a town. Together the answers must come to one for each agent. */
function asking(ask: (agent: Agent, town: Town, n: number) => number | boolean): Case {
  return grows(150, 'agents', async (n) => {
    const town = await new Town(n, IDLE, { spawn: (i) => ({ squad: `squad ${i >> 2}` }) }).play(2);
    return trial(
      () => sum(5 * n, (i) => ask(town.agents[i % n]!, town, i)),
      (total) => total >= n,
    );
  });
}

/** Spawns into an empty town, and calls something after each. */
function spawning(type: EnemyType, after: (agent: Agent) => unknown = () => {}): Case {
  return grows(200, 'agents', (n) => {
    const town = new Town(0, IDLE, { grid: streets(n * CELLS_EACH), players: 1 });
    const places = placesOn(town.grid, n);
    const work = (): Promise<Town> => (places.forEach((place) => after(town.world.spawn(place, type))), town.play(1));
    return trial(work, () => town.world.agents.length === n);
  });
}

/** Plays 20 frames of a town, and calls something before each tick. */
function running(
  [size, unit]: [number, string],
  make: (size: number) => Town,
  check: (town: Town) => boolean,
  beforeTick?: (town: Town, frame: number) => unknown,
): Case {
  return grows(size, unit, (n) => {
    const town = make(n);
    return trial(() => town.play(20, (frame) => beforeTick?.(town, frame)), check);
  });
}

const AGENTS: [number, string] = [200, 'agents'];
const walkers = (n: number): Town => new Town(n, WALKER);
const areWalking = (town: Town): boolean => town.share(isMoving) > 0.5;
const isEmpty = ({ world }: Town): boolean => world.agents.length === 0;
const allSent = (type: Parameters<Town['sent']>[0]) => (town: Town) => town.sent(type) >= town.agents.length;
const haveHeard = (town: Town): boolean => town.share(({ contact }) => contact) > 0.5;
/** A fiftieth of the agents, and others in each frame. */
const someOf = ({ agents }: Town, frame: number): Agent[] => agents.filter((_, i) => i % 50 === frame % 50);

export const WORLD: Cases = {
  spawn: spawning(IDLE),
  'spawn a preset': spawning(shooter()),
  'spawn, reading world.agents between': spawning(IDLE, ({ world }) => world.agents.length),
  'spawn, asking world.near between': spawning(IDLE, (agent) => agent.world.near(agent, cells(3))),
  remove: forEach((agent, { world }) => world.remove(agent), isEmpty),
  'remove, reading world.agents between': forEach((agent, { world }) => (world.remove(agent), world.agents), isEmpty),
  dispose: forEach((_, { world }, n) => n === 0 && world.dispose(), isEmpty, 0),
  'spawn and remove for a long time': grows(100, 'frames', (n) => {
    const town = new Town(50);
    const { world } = town;
    const replace = (frame: number): unknown => {
      const { x, y } = world.agents[0]!;
      world.remove(world.agents[0]!);
      return world.spawn({ x, y }, IDLE, { squad: `squad ${frame}` });
    };
    return trial(
      () => town.play(n, replace),
      () => town.sent('removed') === n,
    );
  }),
  'tick, walking': running(AGENTS, walkers, areWalking),
  'tick, with avoidance': running(AGENTS, (n) => new Town(n, { ...WALKER, avoidance: true }), areWalking),
  'tick, among many players': running(
    [20, 'players'],
    (players) => new Town(200, WALKER, { players }),
    (town) => town.sent('spotted') > 0,
  ),
  'tick, with as many players as agents': running(
    [50, 'agents'],
    (n) => new Town(n, WALKER, { players: n }),
    (town) => town.sent('spotted') > town.agents.length / 2,
  ),
  'tick, on many teams': running(
    AGENTS,
    (n) => new Town(n, (i) => ({ ...WALKER, team: `team ${i >> 2}` })),
    (town) => town.sent('spotted') > town.agents.length / 4,
  ),
  'tick, with a hostile rule': running(
    AGENTS,
    (n) => new Town(n, WALKER, { world: { hostile: (a, b) => a.x < b.x } }),
    (town) => town.sent('spotted') > town.agents.length / 10,
  ),
  'tick, on a larger map': running([40_000, 'cells'], (n) => new Town(100, WALKER, { grid: streets(n) }), areWalking),
  'tick, for a long time': grows(200, 'frames', (n) => {
    const town = walkers(50);
    return trial(() => town.play(n), areWalking);
  }),
  'addPlayer and remove': grows(8, 'players', (n) => {
    const { world, grid } = new Town(50, IDLE, { players: 0 });
    const work = (): number =>
      placesOn(grid, n)
        .map((at) => world.addPlayer(at))
        .map((one) => world.remove(one)).length;
    return trial(work, (count) => count === n && world.players.length === 0);
  }),
  near: asking((agent, { world }) => world.near(agent, cells(4)).length),
  neighboursOf: asking((agent) => neighboursOf(agent, cells(4)).length),
  alliesOf: asking((agent) => alliesOf(agent, { range: cells(6) }).length),
  'alliesOf, in a squad': asking((agent) => alliesOf(agent, { squad: true }).length),
  tellAllies: asking((agent) => tellAllies(agent, { position: agent }, { range: cells(6) }).length),
  agentOf: asking((agent, { world }) => world.agentOf(agent.body) === agent),
  'squad.members': asking((agent, { world }) => world.squad(agent.squad!.name).members.length),
  canSee: asking((agent) => agent.canSee({ x: agent.x + 9, y: agent.y })),
  reserve: asking((agent) => reserve(agent, { x: agent.x, y: agent.y }, { seconds: 5 })),
  'noises, each near a few': forEach(
    (agent, { world }, n) => n % 4 || world.noise({ x: agent.x, y: agent.y, radius: cells(8) }),
    haveHeard,
    40,
  ),
  'one noise that all hear': grows(200, 'agents', (n) => {
    const town = new Town(n);
    const middle = (CELL * town.grid.rows) / 2;
    const { x, y } = placeNear(town.grid, { x: middle, y: middle }, 3);
    town.world.noise({ x, y, radius: 4 * middle });
    return trial(() => town.play(40).then(() => town.playUntil(() => haveHeard(town))), haveHeard);
  }),
  clues: forEach(
    ({ x, y }, { world }) => world.addClue({ x: x + 9, y }),
    (town) => town.sent('clueFound') > town.agents.length / 4,
    20,
  ),
  'clue.remove': grows(1000, 'clues', (n) => {
    const { world, grid } = new Town(50);
    const clues = placesOn(grid, n).map((place) => world.addClue(place));
    return trial(
      () => clues.forEach((clue) => clue.remove()),
      () => world.clues.length === 0,
    );
  }),
  hit: forEach((agent, { world }) => agent.hit(world.players[0]!, 1), allSent('hit')),
  'hit, to the death': forEach((agent, { world }) => agent.hit(world.players[0]!, 1000), allSent('died')),
  'tell and forget': forEach((agent, { world }) => (agent.forget(), agent.tell(world.players[0]!)), haveHeard),
  push: forEach((agent) => agent.push({ x: 99, y: 0 }), areWalking, 10),
  setBrain: forEach(
    (agent) => agent.setBrain(() => new Wait(0)),
    (town) => town.share(({ run }) => run.status === 'completed') === 1,
  ),
  'a change of team': forEach(
    (agent, _, n) => (agent.team = `team ${n % 2}`),
    (town) => town.sent('spotted') > town.agents.length / 10,
    15,
  ),
  setTraits: forEach(
    (agent) => agent.setTraits({ runSpeed: 77 }),
    (town) => town.share(({ stats }) => stats.runSpeed === 77) === 1,
  ),
  'setTraits in every frame': running(
    AGENTS,
    walkers,
    (town) => town.agents[19]!.stats.runSpeed === 119,
    (town, frame) => someOf(town, frame).forEach((agent) => agent.setTraits({ runSpeed: 100 + frame })),
  ),
  'effects that come and go': running(
    AGENTS,
    walkers,
    (town) => town.sent('effectEnded') > town.agents.length / 4,
    (town, frame) =>
      someOf(town, frame).forEach((agent) => agent.addEffect('slow', { traits: { walkSpeed: 9 }, seconds: 0.1 })),
  ),
  'a stun on all': forEach(
    (agent) => agent.addEffect('stun', { stuns: true, seconds: 0.05 }),
    allSent('effectEnded'),
    6,
  ),
  'a charm on half': forEach(
    (agent, _, n) => agent.addEffect('charm', n % 2 ? { team: 'rebels' } : {}),
    allSent('effectStarted'),
    15,
  ),
  'fear in all': forEach(
    (agent, { world }) => agent.addEffect('fear', { fleesFrom: world.players[0]! }),
    areWalking,
    15,
  ),
  'many effects on one': grows(5, 'effects', (n) => {
    const town = new Town(10);
    const add = (agent: Agent): unknown => times(n, (i) => agent.addEffect(`${i}`, { seconds: 0.2 * chance(i, 0) }));
    return trial(
      () => (town.agents.forEach(add), town.play(15)),
      () => town.sent('effectEnded') === 10 * n,
    );
  }),
  focus: forEach((agent, { world }) => agent.focus(world.players[0]!, { seconds: 5 }), haveHeard, 15),
  'attached parts': grows(50, 'carriers', (n) => {
    const town = walkers(n);
    const attach = (attachTo: Agent): unknown => town.world.spawn({ x: attachTo.x, y: attachTo.y }, IDLE, { attachTo });
    const work = async (): Promise<Town> => {
      for (const agent of town.agents) times(3, () => attach(agent));
      await town.play(10);
      for (const agent of town.agents) agent.health = 0;
      return town.play(2);
    };
    return trial(work, () => town.sent('died') === 4 * n);
  }),
  'tokens, in small squads': running(
    AGENTS,
    (n) => new Town(n, IN_TURN, { spawn: (i) => ({ squad: `squad ${i >> 2}` }) }),
    (town) => town.sent('arrived') > town.agents.length / 4,
  ),
  'tokens, in one squad': running(
    AGENTS,
    (n) => new Town(n, IN_TURN, { spawn: () => ({ squad: 'all' }) }),
    (town) => town.sent('arrived') > town.agents.length / 4,
    ({ world, agents }) => (world.squad('all').tokens = agents.length / 10),
  ),
  events: grows(5000, 'events', (n) => {
    const town = new Town(50);
    const emit = (): unknown => times(n, (i) => town.agents[i % 50]!.emit('arrived', {}));
    return trial(
      () => town.play(1, emit),
      () => town.sent('arrived') === n,
    );
  }),
  'subscribers that come and go': grows(300, 'streams', (n) => {
    const town = new Town(50);
    let heard = 0;
    const work = async (): Promise<void> => {
      const subscriptions = times(n, () => town.world.on('arrived').subscribe(() => heard++));
      await town.play(10, () => town.agents[0]!.emit('arrived', {}));
      for (const subscription of subscriptions) subscription.unsubscribe();
    };
    return trial(work, () => heard === 10 * n);
  }),
  'timers on world.clock': grows(500, 'timers', (n) => {
    const town = new Town(10);
    let rung = 0;
    const set = (): unknown => times(n, (i) => timer(0.2 * chance(i, 0), town.world.clock).subscribe(() => rung++));
    return trial(
      () => (set(), town.play(15)),
      () => rung === n,
    );
  }),
  'world.run and runningTasks': grows(300, 'scripts', (n) => {
    const town = new Town(10);
    let seen = 0;
    const begin = (): unknown => times(n, (i) => town.world.run(() => new Wait(0.2 * chance(i, 0))));
    const look = (): number => (seen = Math.max(seen, runningTasks(town.world, Wait).length));
    return trial(
      () => (begin(), town.play(15, look)),
      () => seen > n / 2,
    );
  }),
  'a system with state for each agent': running(
    AGENTS,
    (n) => new Town(n, { ...IDLE, systems: [COUNTING] }),
    (town) => town.share((agent) => town.world.use(COUNTING).of(agent).ticks === 20) === 1,
  ),
  'many systems, with shareWork and changesSince': grows(20, 'systems', (n) => {
    const town = new Town(50);
    const { world, grid } = town;
    let changes = 0;
    const look = (): number => ((changes += changesSince(world, Math.max(0, world.terrainVersion - 1)).length), 1);
    const use = (name: string): unknown =>
      world.use(defineSystem({ name, afterMove: () => shareWork(world, name, look) }));
    const work = (): Promise<Town> => (times(n, (i) => use(`${i}`)), town.play(60, (i) => grid.set(0, 0, i % 2 === 0)));
    return trial(work, () => changes > 30 * n);
  }),
};
