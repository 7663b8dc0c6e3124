// Every preset, in a game whose own code keeps instances, shares objects, swaps brains, waits on timers and reads bodies.
import { inspect } from 'node:util';
import { interval, skip, timer } from 'rxjs';
import * as b from 'baddies';
import { dice, KINDS } from './busy-game.js';
import { MAP } from './game.js';

const at = (column, row) => ({ x: column * 32 + 16, y: row * 32 + 16 });
const POSTS = [at(23, 1), at(12, 1), at(22, 11), at(2, 11), at(8, 9), at(20, 6), at(16, 10), at(23, 5), at(2, 4)];

class Vector2 {
  constructor(x = 0, y = 0) {
    Object.assign(this, { x, y });
  }
  copy({ x, y }) {
    return Object.assign(this, { x, y });
  }
}
class Item {
  constructor(name, owner) {
    Object.assign(this, { name, owner });
  }
}
class Inventory {
  items = [];
  add(item) {
    if (this.items.push(item) > 3) this.items.shift();
  }
}
class Stopwatch {
  seconds = 0;
  laps = [];
}
/** A body whose side is behind a method, as an engine's sprite has it. */
class Sprite {
  #side;
  constructor({ x, y }, side) {
    Object.assign(this, { x, y });
    this.#side = side;
  }
  getData() {
    return this.#side;
  }
}
const sideOf = ({ body }) => body.side ?? body.getData();

class Dawdle extends b.Task {
  static label = 'Dawdle';
  watch = new Stopwatch();
  start() {
    this.from = new Vector2().copy(this.agent);
  }
  update(dt) {
    if ((this.watch.seconds += dt) > 0.1 * this.watch.laps.length) this.watch.laps.push(new Date(this.from.x));
    if (this.watch.seconds > 0.4) this.complete(this.from);
  }
}

async function hoard(s) {
  const { bag, heat, home } = s.agent.data;
  const from = await s.start(new Dawdle());
  home.copy(from);
  heat[Math.floor(s.random.between(0, 3))] += 0.25;
  await s.start(new b.WaitFor(timer(0.37, s.agent.world.clock)));
  await s.start(new b.Do((me) => bag.add(new Item(`loot ${heat[0]}`, me))));
  s.agent.data.clue = await s.start(new b.Do((me) => me.world.addClue(me, { kind: 'crumb' })));
  await s.start(new b.Race([new b.FindPath(s.random.pick(POSTS)), new b.Wait(0.6)]));
  await s.start(new b.Do(({ data }) => data.clue.remove()));
  s.agent.data.when.setTime(1000 * s.agent.world.time);
}

/** Makes a board in its own lines, hands it round, and goes on writing to it through a local. */
async function lead(s) {
  const board = (s.agent.data.board = { marks: [], count: 0 });
  await s.start(new b.Do(({ world }) => world.agents.forEach(({ data }) => (data.board = board))));
  for (let i = 0; i < 4; i++) {
    await s.start(new b.WaitFor(interval(0.11, s.agent.world.clock).pipe(skip(2))));
    board.marks.push(board.count);
  }
}

/** Holds the board, and the system's state, in locals. */
async function follow(s) {
  const { board } = s.agent.data;
  const ledger = await s.start(new b.Do(({ world }) => world.use(accounts).state));
  for (let i = 0; i < 3; i++) {
    await s.start(new b.Wait(0.15 + 0.05 * ((s.agent.data.board?.count ?? 0) % 3)));
    await s.start(new b.Do(() => [board && board.count++, ledger.visits.x++].length));
  }
}

const loop = (script) => () => new b.Repeat(() => new b.Script(script));
const enraged = () => new b.Repeat(() => new b.Sequence([new b.Pose('roar', 0.3), new b.Do((me) => me.fire())]));
const calmed = () =>
  new b.Script(async (s) => {
    while (true) await s.start(new b.Pose('doze', s.random.between(0.02, 0.05)));
  });

const accounts = b.defineSystem({
  name: 'accounts',
  state: () => ({ visits: new Vector2(), days: new Uint8Array(2), board: undefined }),
  agentState: () => ({ been: new Vector2() }),
  afterMove({ world, state, of }) {
    state.days[0]++;
    state.board = world.agents[0]?.data.board;
    for (const agent of world.agents) of(agent).been.copy(agent);
  },
});

export const OWN_KINDS = {
  hoarder: () => ({
    data: { bag: new Inventory(), heat: new Float32Array(3), home: new Vector2(), when: new Date(0), big: 2n ** 70n },
    brain: loop(hoard),
  }),
  leader: () => ({ brain: loop(lead) }),
  follower: () => ({ brain: loop(follow) }),
};
export const ALL_KINDS = { ...KINDS, ...OWN_KINDS };

async function chime(s) {
  const bells = new Vector2();
  while (true) {
    await s.start(new b.WaitFor(timer(0.9, s.agent.clock)));
    bells.x++;
    await s.start(new b.Do((world) => world.noise({ ...POSTS[bells.x % POSTS.length], radius: 200 })));
  }
}

export function ownCodeGame(kinds, { seed, spawn = true }) {
  const problems = [];
  const report = (problem) => problems.push(problem);
  const world = new b.World({
    terrain: b.Grid.fromRows(MAP),
    seed,
    saveable: true,
    known: { Item, Inventory, enraged, calmed },
    hostile: (one, other) => sideOf(one) !== sideOf(other),
    onError: report,
    onWarning: report,
  });
  world.use(accounts);
  world.run(() => new b.Script(chime), { id: 'chime' });
  const hero = { ...at(1, 1), side: 'heroes' };
  world.addPlayer(hero, { id: 'hero' });
  // Teams say otherwise than sides, so that a rule which could not read a body would show.
  const make = ({ kind, n }) => ({
    body: n % 2 ? new Sprite(POSTS[n % POSTS.length], 'orcs') : { ...POSTS[n % POSTS.length], side: 'orcs' },
    type: { ...ALL_KINDS[kind](), team: `team ${n % 3}` },
  });
  const enter = (note, { body, type } = make(note)) => world.spawn(body, type, { note, squad: `squad ${note.n % 2}` });
  if (spawn) kinds.forEach((kind, n) => enter({ kind, n }));
  let events = [];
  world.events.subscribe(({ type, agent }) => type === 'removed' || events.push(`${agent.id} ${type}`));

  async function step(frame, input) {
    const roll = (what) => dice(input, frame, what);
    const pick = (items, what = 'which') => items[Math.floor(roll(what) * items.length)];
    const [someone, other] = [pick(world.agents), pick(world.agents, 'other')];
    events = [];
    Object.assign(hero, { x: 416 + 350 * Math.sin(frame / 90) + roll('sway'), y: 144 });
    if (roll('spawn') < 0.04 && world.agents.length < 12) enter({ kind: pick(kinds), n: frame });
    if (roll('phase') < 0.01) someone?.setBrain(pick([enraged, calmed], 'to'));
    if (roll('pact') < 0.02 && someone) someone.data.pact = other.data.pact = { deals: 0, squad: someone.squad };
    if (roll('deal') < 0.3 && someone?.data.pact) someone.data.pact.deals++;
    if (roll('split') < 0.01 && someone?.data.pact) someone.data.pact = { ...someone.data.pact };
    if (roll('shot') < 0.02 && someone) {
      world.noise({ x: someone.x, y: someone.y, radius: 500, duration: 0.6, source: someone });
      world.remove(someone);
    }
    await world.tick([1 / 60, 1 / 30, 1 / 144][frame % 3]);
    return { frame, events, agents: world.agents.map(lookAt), state: textOf(world.use(accounts).state) };
  }

  const textOf = (value) => inspect(JSON.parse(JSON.stringify(value, withClasses)), { depth: 9 });
  function withClasses(key, value) {
    if (typeof value === 'bigint') return `${value}n`;
    if (key === 'squad') return value?.name;
    const raw = this[key];
    const isValue = [Vector2, Item, Inventory, Float32Array, Uint8Array].some((type) => raw instanceof type);
    return isValue ? { ...value, class: raw.constructor.name } : value;
  }
  /** Who is the first to have the same object. */
  const sharer = (agent, key) => world.agents.find(({ data }) => data[key] === agent.data[key]).id;
  const lookAt = (agent) => {
    const { id, x, y, pose, alert, leads, data } = agent;
    const shared = ['board', 'pact', 'bag'].map((key) => sharer(agent, key));
    return [id, x, y, pose, alert, leads.length, shared, textOf(data), textOf(world.use(accounts).of(agent))].join();
  };

  const restore = (saved) => world.restore(saved, { respawn: (_, { note }) => make(note) });
  return { world, problems, step, restore };
}
