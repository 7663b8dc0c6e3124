import { Subject } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { Race, Repeat, Script, Wait, WaitFor, World } from 'baddies';
import { shooter } from 'baddies/presets';
import { act, idle, stage } from '../stage.js';

const origin = () => ({ x: 0, y: 0 });

test('only a brain that has taken a step is replayed', async () => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const calls = { 0.1: 0, 9: 0 };
  for (const seconds of [0.1, 9])
    spawn(origin(), { brain: () => (calls[seconds]++, new Repeat(() => new Wait(seconds))) });
  await play(0.05);
  const snapshot = world.snapshot();
  await play(0.2);
  await world.rewind(snapshot);
  expect([calls, world.time]).toEqual([{ 0.1: 2, 9: 1 }, snapshot.time]);
});

test('those who left come back as the same objects, those who came are removed, and it can go forward again', async () => {
  const { world, spawn, play, events } = stage(undefined, { saveable: true });
  const hero = world.addPlayer({ x: 100, y: 0 }, { id: 'hero' });
  const victim = spawn(origin(), shooter(), { id: 'victim' });
  await play(0.5);
  const [early, earlySum] = [world.snapshot(), world.checksum()];
  victim.hit(hero, 999);
  world.remove(hero);
  const heir = spawn(victim.body, shooter(), { id: 'heir' });
  await play(0.5);
  const [late, lateSum] = [world.snapshot(), world.checksum()];

  events.length = 0;
  expect((await world.rewind(early)).returned).toEqual(['victim', 'hero']);
  expect(events).toMatchObject([{ type: 'removed', agent: heir }]);
  expect(world.agentOf(victim.body)).toBe(victim);
  expect([victim.removed, hero.removed, world.checksum()]).toEqual([false, false, earlySum]);
  await world.rewind(late);
  expect([heir.removed, world.players, world.checksum()]).toEqual([false, [], lateSum]);
});

test('the claims of brains that are still unwinding are in no snapshot', async () => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const claim = (task, agent) => [agent.claimToken(task), agent.claimPose(task, 'odd'), agent.steerTo(task, origin())];
  const brain = () => new Race([act({ start: claim }), new Script((s) => s.start(idle()))]);
  const [removed, swapped] = [0, 1].map(() => spawn(origin(), { brain }, { squad: 'red' }));
  await play(0.1);
  world.remove(removed);
  swapped.setBrain(idle);
  const [snapshot, sum] = [world.snapshot(), world.checksum()];
  await play(0.1);
  await world.rewind(snapshot);
  expect(world.checksum()).toBe(sum);
});

test('a value that an observable gave after the snapshot is forgotten, and it is subscribed to once', async () => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const bell = new Subject();
  const agent = spawn(origin(), { brain: () => new WaitFor(bell) });
  await play(0.1);
  const snapshot = world.snapshot();
  bell.next('wrong');
  await world.rewind(snapshot);
  await play(0.1);
  expect([agent.run.status, bell.observers.length]).toEqual(['running', 1]);
});

test('a brain that waits on a promise is left waiting, unless it has gone on', async () => {
  const { world, spawn, play, warnings } = stage(undefined, { saveable: true });
  let settle;
  const wait = (s) => s.start(new WaitFor(new Promise((resolve) => (settle = resolve))));
  spawn(origin(), { brain: () => new Script(wait) }, { id: 'e' });
  await play(0.1);
  const snapshot = world.snapshot();
  await play(0.1);
  expect((await world.rewind(snapshot)).restarted).toEqual([]);
  settle();
  await play(0.1);
  expect((await world.rewind(snapshot)).restarted).toEqual(['e']);
  expect(warnings).toEqual([expect.stringMatching(/world.rewind: the brain of e.*waited on a promise/)]);
});

test.each([
  ['of another world', () => new World({ saveable: true }).snapshot(), /of another world/],
  ['that is a save', (world) => world.save(), /a save is for world.restore/],
  ['that has been through JSON', (world) => JSON.parse(JSON.stringify(world.snapshot())), /is not a snapshot/],
  ['that is nothing', () => undefined, /undefined is not a snapshot/],
])('a snapshot %s is refused with the cause, and changes nothing', async (_, make, cause) => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  spawn(origin(), shooter());
  const bad = make(world);
  await play(0.5);
  const before = world.save();
  await expect(world.rewind(bad)).rejects.toThrow(cause);
  expect(world.save()).toEqual(before);
});

test('a save, a snapshot and a checksum can be taken in the subscriber of any event', async () => {
  const { world, spawn, play, errors, warnings } = stage(undefined, { saveable: true });
  const hero = world.addPlayer({ x: 100, y: 0 });
  const [agent, victim] = [0, 40].map((y) => spawn({ x: 0, y }, shooter()));
  const taken = new Map();
  world.events.subscribe(({ type }) => taken.set(type, [world.save(), world.snapshot(), world.checksum()]));
  await play(1);
  agent.hit(hero, 1);
  victim.hit(hero, 999);
  await play(0.1);
  expect([...taken.keys()]).toEqual(expect.arrayContaining(['spotted', 'shot', 'hit', 'died', 'removed']));
  for (const [saved, snapshot, sum] of new Map(taken).values()) {
    await world.rewind(snapshot);
    expect(world.checksum()).toBe(sum);
    await world.restore(saved);
    expect(world.checksum()).toBe(sum);
  }
  expect([errors, warnings]).toEqual([[], []]);
});

describe('ticks without await', () => {
  async function play(frames, isAwaited) {
    const { world, spawn, warnings } = stage();
    const hero = { x: 150, y: 0, light: 1 };
    world.addPlayer(hero, { visibility: ({ light }) => light });
    spawn(origin(), shooter());
    let last;
    for (let frame = 0; frame < frames; frame++) {
      Object.assign(hero, { y: 3 * frame, light: frame < 12 ? 1 : 0 });
      last = world.tick(0.05);
      if (isAwaited) await last;
    }
    await last;
    return [world.checksum(), warnings];
  }

  test('give the same game, as each has the players where they were when it was asked for', async () => {
    expect(await play(20, false)).toEqual(await play(20, true));
  });

  test('are warned of once when they pile up', async () => {
    expect((await play(100, false))[1]).toEqual([expect.stringContaining('write await world.tick(dt)')]);
  });

  test('behind a rewind have the players where that puts them', async () => {
    const { world } = stage(undefined, { saveable: true });
    const hero = world.addPlayer(origin());
    const snapshot = world.snapshot();
    hero.body.x = 50;
    await Promise.all([world.tick(0.1), world.rewind(snapshot), world.tick(0.1)]);
    expect(hero.x).toBe(0);
  });
});
