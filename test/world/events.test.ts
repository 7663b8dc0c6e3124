import { debounceTime, interval, map, throttleTime, timer } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { Do, PullTrigger, Race, Repeat, Sequence } from 'baddies';
import { act, stage } from './stage.js';

const gunman = { brain: () => new Repeat(() => new PullTrigger()), weapon: { magazine: Infinity, spread: 0 } };

test("a shot is an act: it leaves after the tick's move and turn, even though its task ended at once", async () => {
  const { world, spawn, all } = stage();
  const pose = act({ start: (task, agent) => [agent.steer(task, { x: 100, y: 0 }), agent.aim(task, 0.5)] });
  const agent = spawn({ x: 0, y: 0 }, { ...gunman, brain: () => new Sequence([new PullTrigger(), pose]) });
  await world.tick(0.1);
  expect(all('shot')).toEqual([{ type: 'shot', agent, time: 0.1, x: 10, y: 0, angle: 0, age: 0.1, damage: 10 }]);
});

test.each([7, 30, 60, 144])('a weapon keeps its rate at %i Hz, even one faster than the ticks', async (hz) => {
  const { spawn, play, all } = stage();
  const agents = [3, 100].map((rate) => spawn({ x: 0, y: 0 }, { ...gunman, weapon: { ...gunman.weapon, rate } }));
  await play(10, hz);
  expect(agents.map((agent) => all('shot').filter((shot) => shot.agent === agent).length)).toEqual([30, 1000]);
});

test("events are delivered at the tick's end, in order, a user's own among them", async () => {
  const { world, spawn } = stage();
  const log = [];
  world.on('taunt').subscribe(({ words }) => log.push(words));
  for (const words of ['a', 'b'])
    spawn(
      { x: 0, y: 0 },
      { brain: () => new Do((agent) => log.push(`ran ${words}`) && agent.emit('taunt', { words })) },
    );
  await world.tick(0.1);
  expect(log).toEqual(['ran a', 'ran b', 'a', 'b']);
});

test('a subscriber or an operator that throws goes to onError, and the rest still get the event', async () => {
  const { world, spawn, play, errors, all } = stage();
  const boom = () => {
    throw new Error('boom');
  };
  world.on('shot').subscribe(boom);
  world
    .on('shot')
    .pipe(map((shot) => shot.x))
    .subscribe({ next: boom });
  world.events.pipe(map(boom)).subscribe();
  spawn({ x: 0, y: 0 }, gunman);
  await play(0.4);
  expect(all('shot')).toHaveLength(2);
  expect(errors.filter((error) => error === 'a subscriber to "shot": boom')).toHaveLength(4);
  expect(errors.filter((error) => error === 'a subscriber to world.events: boom')).toHaveLength(1);
});

test('a new alert level is announced with the direction of its cause', () => {
  const { spawn, all } = stage();
  const agent = spawn({ x: 0, y: 0 });
  agent.setAlert('suspicious', { x: 0, y: 9 });
  agent.setAlert('suspicious', { x: 9, y: 0 });
  expect(all('alert')).toMatchObject([{ level: 'suspicious', previous: 'calm', direction: Math.PI / 2 }]);
  expect([agent.alert, agent.alertDirection]).toEqual(['suspicious', 0]);
});

test('a task can sleep until the host wakes it', async () => {
  const { spawn, play } = stage();
  let looks = 0;
  const watcher = act({ onWake: (task, agent) => ++looks && agent.data.stunned && task.complete() });
  const agent = spawn({ x: 0, y: 0 }, { brain: () => new Race([watcher]) });
  await play(1);
  agent.data.stunned = true;
  agent.wake();
  await play(1 / 60);
  expect([looks, agent.run.status]).toEqual([1, 'completed']);
});

describe('world.clock', () => {
  test('a timer obeys pause and slow motion', async () => {
    const { world, play } = stage();
    const rung = [];
    timer(1, world.clock).subscribe(() => rung.push(world.time));
    world.paused = true;
    await play(5);
    Object.assign(world, { paused: false, timeScale: 0.5 });
    await play(1.9);
    expect(rung).toEqual([]);
    await play(0.1);
    expect(rung).toEqual([expect.closeTo(1)]);
  });

  test.each([7, 144])('an interval does not drift at %i Hz, and stops when unsubscribed', async (hz) => {
    const { world, play } = stage();
    let count = 0;
    const subscription = interval(0.1, world.clock).subscribe(() => count++);
    await play(10, hz);
    subscription.unsubscribe();
    await play(1, hz);
    expect(count).toBe(100);
  });

  test('throttleTime and debounceTime work on events', async () => {
    const { world, spawn, play } = stage();
    const [throttled, debounced] = [[], []];
    world
      .on('shot')
      .pipe(throttleTime(0.9, world.clock))
      .subscribe(({ time }) => throttled.push(time));
    world
      .on('shot')
      .pipe(debounceTime(0.5, world.clock))
      .subscribe(() => debounced.push(world.time));
    const agent = spawn({ x: 0, y: 0 }, gunman);
    await play(3);
    world.remove(agent);
    await play(1);
    expect(throttled).toEqual([0, 1, 2].map((time) => expect.closeTo(time + 1 / 60)));
    expect(debounced).toEqual([expect.closeTo(3.25 + 1 / 60)]);
  });

  test('an interval of no time does not hang the tick', async () => {
    const { world } = stage();
    let count = 0;
    interval(0, world.clock).subscribe(() => count++);
    await world.tick(0.1);
    expect(count).toBeGreaterThan(0);
  });
});
