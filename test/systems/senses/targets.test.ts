import { cells, distance } from 'baddies';
import { guard, orbiter, shooter, swarmer, trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { forSeeds, room } from '../../presets/scene.js';
import { stage } from '../../world/stage.js';

const legend = { '=': { blocksWalking: true, blocksShots: true }, _: { blocksWalking: true } };
const allRound = { angle: 2 * Math.PI };
// prettier-ignore
const booth = [
  '##################',
  '#........====....#',
  '#........=P.=....#',
  '#.R....E.====....#',
  '#................#',
  '#...........Q....#',
  '#................#',
  '##################',
];

describe.each([30, 144])('the choice of target at %i Hz', (hz) => {
  const gunmen = Object.entries({ shooter, guard, trooper, orbiter });

  test.each(gunmen)('a %s fires at the player in the open, and not at a nearer one behind glass', async (_, preset) => {
    const { world, at, spawn, play, all } = stage(booth, { legend });
    const [, open] = ['P', 'Q'].map((letter) => world.addPlayer(at(letter)));
    const agent = spawn('E', preset());
    const firedAt = [];
    world.on('shot').subscribe(() => firedAt.push(agent.contact.target));
    await play(4, hz);
    expect(new Set(firedAt)).toEqual(new Set([open]));
    expect(all('spotted')[0].contact.target).toBe(open);
  });

  test.each(gunmen)('a %s turns from one behind glass to one who shoots it in the back', async (_, preset) => {
    const { world, at, spawn, play, all } = stage(booth, { legend });
    world.addPlayer(at('P'));
    const agent = spawn('E', preset());
    await play(0.3, hz);
    const behind = world.addPlayer(at('R'));
    for (let i = 0; i < 5; i++) {
      agent.hit(behind, 1);
      await play(1, hz);
    }
    expect(agent.contact.target).toBe(behind);
    expect(all('shot').length).toBeGreaterThanOrEqual(4);
  });

  test.each(gunmen)('a %s hit in turn by two far snipers goes for one of them', async (_, preset) => {
    const { world, at, spawn, play, all } = stage(room(41, 7, { P: [2, 3], E: [20, 3], Q: [38, 3] }));
    const snipers = ['P', 'Q'].map((letter) => world.addPlayer(at(letter)));
    const agent = spawn('E', preset({ health: 1000 }), { facing: Math.PI / 2 });
    for (let i = 0; i < 8; i++) {
      agent.hit(snipers[i % 2], 1);
      world.noise({ x: snipers[i % 2].x, y: snipers[i % 2].y, radius: cells(40), source: snipers[i % 2] });
      await play(1, hz, () => expect(agent.x).toBeLessThan(at('E').x + 32));
    }
    expect(all('shot').length).toBeGreaterThan(0);
    expect(all('spotted').map(({ contact }) => contact.target)).not.toContain(snipers[1]);
  });

  test('of two in sight it takes the one who hurts it, and keeps to that one when both do', async () => {
    const { world, spawn, play, all } = stage();
    const [near, far] = [100, 160].map((x) => world.addPlayer({ x, y: 0 }));
    const agent = spawn({ x: 0, y: 0 });
    await play(0.2, hz);
    agent.hit(far, 1);
    await play(0.5, hz);
    near.body.x = 130;
    await play(0.1, hz);
    for (let i = 0; i < 6; i++) {
      agent.hit([near, far][i % 2], 1);
      await play(0.5, hz);
    }
    expect(all('spotted').map(({ contact }) => contact.target)).toEqual([near, far]);
  });

  test('a swarmer goes for the player that it can walk to, and not a nearer one on an island', async () => {
    const { world, at, spawn, play } = stage(['..___.....', 'E._P_.....', '..___.....', '.......Q..'], { legend });
    world.addPlayer(at('P'));
    world.addPlayer(at('Q'));
    const agent = spawn({ x: 16, y: 112 }, swarmer({ weapon: { range: cells(1) } }));
    await play(3, hz);
    expect(distance(agent, at('Q'))).toBeLessThan(48);
  });
});

test('an attacker at its back outranks a far one, and a grudge does not last', async () => {
  const { world, spawn, play } = stage();
  const [far, other, close] = [900, -900, -60].map((x) => world.addPlayer({ x, y: 0 }));
  const agent = spawn({ x: 0, y: 0 });
  const leadFrom = (player) => (agent.hit(player, 1), agent.takeLead()?.target);
  expect([far, other, close].map(leadFrom)).toEqual([far, undefined, close]);
  await play(6.1);
  expect(leadFrom(other)).toBe(other);
});

test('among crowds of several teams, each takes the nearest hostile, as a search of them all would', async () => {
  await forSeeds(10, async (roll) => {
    const { world, spawn, play } = stage();
    const place = () => ({ x: roll(2e6) / 1000, y: roll(2e6) / 1000 });
    for (let i = roll(30); i > 0; i--) world.addPlayer(place(), { visibility: [0, 1, 1, 2][roll(4)] });
    for (let i = 0; i < 150; i++)
      spawn(place(), { team: ['a', 'a', 'b', 'b', `c${roll(9)}`][roll(5)], sight: allRound });
    for (let round = 0; round < 2; round++) {
      await play(1 / 60);
      for (const agent of world.agents) {
        const inSight = [...world.players, ...world.agents].filter(
          (other) => other.team !== agent.team && distance(agent, other) <= 12 * 32 * other.visibility,
        );
        expect(agent.seesPlayer).toBe(inSight.length > 0);
        const nearest = Math.min(...inSight.map((other) => distance(agent, other)));
        // It keeps to a target that it has until another is a good deal nearer.
        if (agent.seesPlayer)
          expect(distance(agent, agent.contact.position)).toBeLessThanOrEqual(nearest * (round ? Math.SQRT2 : 1));
      }
      for (const { body } of [...world.players, ...world.agents]) Object.assign(body, place());
    }
  });
});

test('an agent asks only about those near it, however many players and comrades there are', async () => {
  const { world, spawn, play } = stage();
  for (let i = 0; i < 200; i++) world.addPlayer({ x: 5000 + 100 * i, y: 0 });
  for (let i = 0; i < 200; i++) spawn({ x: i, y: 0 }, { sight: allRound });
  spawn({ x: 0, y: 9000 }, { team: 'players' });
  let reads = 0;
  for (const actor of [...world.players, ...world.agents]) {
    const { visibility } = actor;
    Object.defineProperty(actor, 'visibility', { get: () => (reads++, visibility), set() {} });
  }
  await play(1 / 60);
  expect(reads).toBeGreaterThan(0);
  expect(reads).toBeLessThan(1000);
});

test('tell takes a body for its actor, and a player keeps the footsteps that it was added with', async () => {
  const { world, spawn, play } = stage();
  const footsteps = { walking: 50 };
  const player = world.addPlayer({ x: 0, y: 0 }, { footsteps });
  footsteps.walking = 999;
  const agent = spawn({ x: 900, y: 0 });
  agent.tell(player, player.body);
  expect(agent.contact.target).toBe(player);
  expect(() => agent.tell(player, player, 'fire')).toThrow('agent.tell: cause must be one of');
  await play(0.7, 60, () => player.body.x++);
  expect(world.noises.map(({ radius }) => radius)).toEqual([50]);
});

test.each([30, 60, 144])(
  'one that looks only now and then still turns to a much nearer target, at %i Hz',
  async (hz) => {
    const { world, spawn, play } = stage();
    world.addPlayer({ x: 300, y: 0 });
    const agents = Array.from({ length: 12 }, () => spawn({ x: 0, y: 0 }, { senseInterval: 0.1 }));
    await play(0.5, hz);
    const nearer = world.addPlayer({ x: 50, y: 0 });
    await play(0.7, hz);
    expect(agents.map(({ contact }) => contact.target)).toEqual(agents.map(() => nearer));
  },
);

test.each([false, true])('a hit that it has not acted on commits it to nobody (restored: %s)', async (isRestored) => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const [attacker, other] = [-600, 600].map((x) => world.addPlayer({ x, y: 0 }));
  const agent = spawn({ x: 0, y: 0 }, { sight: { range: 1 } });
  agent.hit(attacker, 1);
  await play(0.1);
  if (isRestored) await world.restore(JSON.parse(JSON.stringify(world.save())));
  world.noise({ x: 600, y: 0, radius: 5000, duration: 0, source: other });
  await play(0.1);
  expect(agent.leads.map(({ via }) => via)).toEqual(['hit', 'noise']);
});
