// What hosts do from inside subscribers, callbacks and loops.
import { expect, test } from 'vitest';
import { cells, Do, Repeat, Script, Wait } from 'baddies';
import { shooter, swarmer } from 'baddies/presets';
import { act, idle, stage } from './stage.js';

const origin = () => ({ x: 0, y: 0 });

test('a subscriber finds a hit complete, so an enemy that explodes on death dies once', () => {
  const { world, spawn, all } = stage();
  const hero = world.addPlayer(origin());
  const [bomb, neighbour] = [spawn(origin()), spawn(origin())];
  const healths = [];
  world.on('hit').subscribe(({ agent }) => healths.push(agent.health));
  world.on('died').subscribe(() => world.agents.forEach((agent) => agent.hit(origin(), 30)));
  bomb.hit(hero.body, 100);
  expect([healths, neighbour.health]).toEqual([[0, 70], 70]);
  expect(JSON.parse(JSON.stringify(all('died')))).toEqual([
    { type: 'died', time: 0, agent: { id: 'agent-0' }, by: { id: 'player-0' } },
  ]);
});

test('a loop over the agents can spawn as it goes', () => {
  const { world, spawn } = stage();
  spawn(origin());
  for (const _ of world.agents) if (world.agents.length < 9) spawn(origin());
  expect(world.agents).toHaveLength(2);
});

test('subscribers that answer each other for ever are stopped and reported', () => {
  const { world, spawn, errors } = stage();
  world.on('noticed').subscribe(({ agent }) => agent.tell(origin()));
  spawn(origin()).tell(origin());
  expect(errors).toEqual([expect.stringContaining('keep causing "noticed" events')]);
});

test('a brain is given a whole agent, and may spawn another', () => {
  const { world, spawn } = stage();
  const brain = (agent) => {
    agent.tell(origin());
    spawn(origin(), {}, { squad: agent.squad.name });
    return idle();
  };
  spawn(origin(), { brain }, { squad: 'a' });
  expect(world.squad('a').members.map(({ id }) => id)).toEqual(['agent-0', 'agent-1']);
});

test('removed waits for the cleanup of a brain that was swapped out', async () => {
  const { world, spawn, play } = stage();
  const log = [];
  world.on('removed').subscribe(() => log.push('removed'));
  const agent = spawn(origin(), { brain: () => new Script((s) => s.start(idle()).finally(() => log.push('finally'))) });
  await play(0.1);
  agent.setBrain(idle);
  world.remove(agent);
  await play(0.1);
  expect(log).toEqual(['finally', 'removed']);
});

test('a brain set by the stop hook of the last runs once', async () => {
  const { spawn, play } = stage();
  let updates = 0;
  const heir = () => act({ update: () => updates++ });
  const agent = spawn(origin(), { brain: () => act({ stop: (_task, self) => self.setBrain(heir) }) });
  await play(0.1);
  agent.setBrain(idle);
  await play(1);
  expect(updates).toBe(60);
});

test('a run that an earlier one unpauses loses no time', async () => {
  const { spawn, play } = stage();
  let lived = 0;
  spawn(origin(), {
    brain: () =>
      new Repeat(
        () => new Script(async (s) => [await s.start(new Wait(0.25)), (later.run.paused = !later.run.paused)]),
      ),
  });
  const later = spawn(origin(), { brain: () => act({ update: (_task, _agent, dt) => (lived += dt) }) });
  await play(1.1, 10);
  expect(later.run.describe()).toBe(`Act ${lived.toFixed(2)}s`);
  expect(lived).toBeCloseTo(0.7);
});

test('a pause from a subscriber holds the ticks that are queued', async () => {
  const { world, spawn } = stage();
  world.on('shot').subscribe(() => (world.paused = true));
  spawn(origin(), { brain: () => new Do((agent) => agent.fire()) });
  await Promise.all([0.1, 0.1, 0.1].map((dt) => world.tick(dt)));
  expect(world.time).toBe(0.1);
});

test('whether an agent can lie dormant between ticks follows from who is there now', async () => {
  const { world, spawn, play } = stage();
  const [sleeper, foe] = [spawn(origin()), spawn(origin(), { team: 'rebels' })];
  spawn({ x: 9000, y: 0 }, { team: 'rebels' });
  await play(0.1);
  sleeper.lieDormant(cells(3));
  expect(sleeper.dormant).toBe(false);
  world.remove(foe);
  sleeper.lieDormant(cells(3));
  expect(sleeper.dormant).toBe(true);
});

test('a player who has left is not attacked by those who have yet to look', async () => {
  const { world, spawn, play, events } = stage();
  const player = world.addPlayer({ x: 20, y: 0 });
  spawn(origin(), shooter({ senseInterval: 1, weapon: { rate: 50, magazine: 999 } }));
  spawn(origin(), swarmer({ senseInterval: 1, strikeTime: 0.02 }));
  await play(0.5);
  const attacks = () => events.filter(({ type }) => type === 'shot' || type === 'strike').length;
  const before = attacks();
  world.remove(player);
  await play(1);
  expect([before > 5, attacks()]).toEqual([true, before]);
});

test('a body that throws when it is read never makes the tick reject', async () => {
  const { grid, spawn, play, errors } = stage(['E..']);
  const { body } = spawn('E');
  Object.defineProperty(body, 'x', { get: () => JSON.parse('destroyed') });
  grid.set(2, 0, true);
  await play(0.1);
  expect(errors).toHaveLength(1);
});

test.each([
  [({ world }) => world.on('shot', () => {}), "write world.on('shot').subscribe(listener)"],
  [({ spawn }) => spawn(origin()).emit('grenade', { type: 'frag' }), 'rename the fields of "grenade"'],
  [({ world }) => (world.paused = 'no'), 'world.paused must be true or false, got "no"'],
  [() => 5 < cells(3), 'write agent.measure(cells(n))'],
  [({ spawn }) => (spawn(origin()).stats.weapon.rate = 1), 'read only'],
])('a slip of plain JavaScript is named (%#)', (slip, message) => expect(() => slip(stage())).toThrow(message));

test('a subscriber that spawns and removes for ever is stopped after some thousands', () => {
  const { world, spawn, errors } = stage();
  let spawned = 0;
  world.on('removed').subscribe(() => (spawned++, world.remove(spawn(origin()))));
  world.remove(spawn(origin()));
  expect([spawned, errors]).toEqual([2000, [expect.stringContaining('causing "removed" events')]]);
});
