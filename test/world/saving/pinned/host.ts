// The host of the fixtures' games. It uses the public API alone, and keeps no state that a save does not give back:
// all that it does follows from the seed, the frame's number and the world.
import { World } from 'baddies';
import { GAMES } from './casts.js';
import { at, makeGrid, Yard } from './maps.js';
import { ADDITIONS, eventOf, stateOf } from './observe.js';

const POSTS = [at(23, 1), at(12, 1), at(22, 11), at(2, 11), at(8, 9), at(20, 6), at(16, 10), at(2, 4), at(12, 4)];
const DELTAS = [1 / 60, 1 / 30, 1 / 144];
/** The frames for which the hero keeps to one plan. */
const SPELL = 120;

/** A game at its first frame. */
export function newGame(name, seed) {
  const game = makeGame(name, seed, 0, seed);
  game.reinforce();
  return game;
}

/** A fresh world, with another seed and no agents, into which a save from that frame of that game has been restored. */
export async function openGame({ game: name, seed, frame, saved }) {
  const game = makeGame(name, seed, frame, -1);
  await game.restore(saved);
  return game;
}

function makeGame(name, seed, frame, worldSeed) {
  const {
    cast,
    squad,
    searchBudget = 300,
    customTerrain,
    hostMoves,
    guest,
    meddles,
    swapsBrains,
    scatters,
    enchants,
    parts,
    setUp,
  } = GAMES[name];
  const ids = Object.keys(cast);
  const terrain = customTerrain ? new Yard() : makeGrid(GAMES[name].rows);
  // Made before any cell changes, as a waypoint graph keeps the links that it finds then.
  const types = Object.fromEntries(ids.map((id) => [id, cast[id](terrain)]));
  const problems = [];
  const world = new World({
    terrain,
    seed: worldSeed,
    saveable: true,
    searchBudget,
    onError: (error) => error?.message === 'meant to fail' || problems.push(error),
    onWarning: (warning) => problems.push(warning),
  });

  if (setUp) ADDITIONS.set(world, setUp(world));

  /** From 0 to 1, and always the same for one purpose and one number. */
  function dice(purpose, number = frame) {
    let bits = seed;
    for (const letter of `${purpose} ${number}`) {
      bits = Math.imul(bits ^ letter.charCodeAt(0), 0x2c1b3c6d);
      bits ^= bits >>> 15;
    }
    return (Math.imul(bits, 0x297a2d39) >>> 0) / 2 ** 32;
  }
  const pick = (items, purpose, number) => items[Math.floor(dice(purpose, number) * items.length)];
  const spell = () => Math.floor(frame / SPELL);
  const isGateShut = () => frame % 340 >= 170;
  const hasGuest = () => guest && frame % 600 < 400;

  const hero = at(1, 1);
  world.addPlayer(hero, {
    // Now and then it vanishes for long enough that every search is given up.
    visibility: () => (dice('vanish', Math.floor(frame / 900)) < 0.3 ? 0 : pick([1, 1, 1, 0.5, 0], 'light', spell())),
    footsteps: { materials: { gravel: 2 } },
  });
  const visitor = at(17, 4);
  const admit = () => world.addPlayer(visitor, { id: 'guest', team: 'rebels' });
  if (hasGuest()) admit();
  if (customTerrain) terrain.setGate(isGateShut());

  function make(id) {
    const body = { ...pick(POSTS, `post ${id}`), vx: 0, vy: 0 };
    if (!hostMoves) return { body, type: types[id] };
    const move = ({ velocity }) => Object.assign(body, { vx: velocity.x, vy: velocity.y });
    return { body, type: { ...types[id], move, health: () => 100 - (Math.floor(frame / 50) % 60) } };
  }

  function reinforce() {
    for (const id of ids) {
      if (world.agents.some((agent) => agent.id === id)) continue;
      const { body, type } = make(id);
      const carrier = world.agents.find((agent) => agent.id === parts?.[id]);
      if (carrier) Object.assign(body, { x: carrier.x + 4, y: carrier.y });
      world.spawn(body, type, { id, squad, facing: 6 * dice(`facing ${id}`), attachTo: carrier });
    }
  }

  function slide(body, dx, dy, radius) {
    if (terrain.canWalk(body, { x: body.x + dx, y: body.y }, radius)) body.x += dx;
    if (terrain.canWalk(body, { x: body.x, y: body.y + dy }, radius)) body.y += dy;
  }

  function moveHero(dt) {
    if (frame % SPELL === 0) {
      const victim = pick(world.agents, 'ambush');
      const behind = victim && { x: victim.x + 20, y: victim.y + 6 };
      const place = pick([hero, hero, behind, pick(POSTS, 'leap')], 'plan');
      if (place && terrain.canWalk(place, place, 10)) Object.assign(hero, { x: place.x, y: place.y });
    }
    const step = pick([0, 0, 70, 170], 'pace', spell()) * dt;
    slide(hero, step * pick([-1, 1], 'east', spell()), step * pick([-0.5, 0, 0.5], 'south', spell()), 10);
  }

  /** What a host does between two ticks. A save comes after it, and so holds what has yet to be noticed. */
  function act(dt) {
    const someone = pick(world.agents, 'someone');
    const isQuiet = dice('vanish', Math.floor(frame / 900)) < 0.3;
    if (!isQuiet) moveHero(dt);
    if (hostMoves) for (const { body, radius } of world.agents) slide(body, body.vx * dt, body.vy * dt, radius - 1);
    if (customTerrain) terrain.setGate(isGateShut());
    else if (frame % 170 === 0) {
      terrain.set(4, 7, isGateShut());
      terrain.set(13, 4, { blocksSight: isGateShut(), material: 'ash' });
    }
    if (!isQuiet && dice('stone') < 1 / 400) world.noise({ ...pick(POSTS, 'stone at'), radius: 500, duration: 1 });
    if (!isQuiet && dice('hit') < 1 / 90) someone?.hit(hero, 18);
    if (frame % 200 === 0) reinforce();
    if (swapsBrains && frame % 50 === 0) for (const agent of world.agents) agent.setBrain(types[agent.id].brain);
    if (guest && frame % 600 === 0) admit();
    if (guest && frame % 600 === 400) world.remove(world.players.find(({ id }) => id === 'guest'));
    if (scatters && frame % 100 === 0) scatter(someone);
    if (meddles && frame % 60 === 30 && someone) meddle(someone);
    if (enchants && frame % 70 === 0 && someone) enchant(someone);
  }

  function enchant(agent) {
    const effects = {
      slow: { timeScale: 0.5 },
      stun: { stuns: true },
      fear: { fleesFrom: hero },
      charm: { team: 'rebels' },
      taunt: { focusesOn: hero },
      weakness: { traits: { weapon: { damage: 1 } } },
    };
    const name = pick(Object.keys(effects), 'spell');
    agent.addEffect(name, { ...effects[name], seconds: 1.5 });
  }

  function scatter(agent) {
    const deeds = [
      () => agent?.push({ x: 300, y: 100 }),
      () => agent?.setTraits({ runSpeed: 120, weapon: { magazine: 5 } }),
      () => world.addClue(pick(POSTS, 'clue'), { kind: 'body' }),
      () => terrain.set(4, 7, { blocksWalking: true, material: 'door' }),
    ];
    pick(deeds, 'deed')();
  }

  function meddle(agent) {
    const deeds = [
      () => (agent.run.paused = true),
      () => (agent.run.timeScale = 0.5),
      () => agent.tell(hero, world.players[0]),
      () => squad && (world.squad(squad).tokens = 3 - world.squad(squad).tokens),
      () => guest && (agent.team = agent.team === 'rebels' ? 'enemies' : 'rebels'),
      () => world.agents.forEach(({ run }) => Object.assign(run, { paused: false, timeScale: 1 })),
      () => world.agents.forEach(({ run }) => (run.paused = false)),
    ];
    pick(deeds, 'deed')();
  }

  const events = [];
  world.events.subscribe((event) => events.push(eventOf(event)));

  /** Plays one frame, and returns its events. */
  async function step() {
    const dt = DELTAS[frame % 3];
    if (meddles) world.timeScale = frame % 500 < 400 ? 1 : 0.5;
    await world.tick(dt);
    frame++;
    act(dt);
    // An event that follows on microtasks, as `removed` may, counts to the next frame however many of them it takes.
    return events.splice(0);
  }

  /** Plays on, and returns all that could be seen in each frame. */
  async function play(frames) {
    const seen = [];
    events.length = 0;
    while (seen.length < frames) seen.push({ events: await step(), ...stateOf(world) });
    return seen;
  }

  const restore = (saved) => world.restore(saved, { respawn: make });
  const save = () => ({ game: name, seed, frame, saved: JSON.parse(JSON.stringify(world.save())) });
  return { world, problems, reinforce, step, play, restore, save };
}
