import { delay, filter, first, interval, merge, NEVER, skip, tap, timer } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { Do, Sequence, Wait, WaitFor } from 'baddies';
import { game, origin, WAYS_BACK } from './ways-back.js';

const fuse = (source, world) => new Sequence([new Wait(0.21), new WaitFor(source), new Do(() => world.time)]);
const inBrain =
  (make) =>
  ({ world, spawn }) => {
    const agent = spawn(origin(), { brain: () => fuse(make(world), world) });
    return { result: () => agent.run.result };
  };
const inScript =
  (make) =>
  ({ world }) => {
    const run = world.run(() => fuse(make(world), world), { id: 'fuse' });
    return { result: () => run.result };
  };

describe.each(WAYS_BACK)('%s', (_, mark) => {
  test.each([
    ['a timer', inBrain(({ clock }) => timer(3, clock))],
    ["a timer in a world's script", inScript(({ clock }) => timer(3, clock))],
    ['an interval that has rung twice', inBrain(({ clock }) => interval(0.6, clock).pipe(skip(4)))],
    ['a timer that has set another', inBrain(({ clock }) => timer(1, clock).pipe(delay(2, clock)))],
    ['a timer among other sources', inBrain(({ clock }) => merge(NEVER, timer(3, clock)).pipe(first()))],
    ['a timer that rang in the last tick', inBrain(({ clock }) => timer(1.3, clock))],
    ['a poll that ends', inBrain((world) => interval(1, world.clock).pipe(first(() => world.time > 1.4)))],
    ['a poll', inBrain((world) => interval(1, world.clock).pipe(filter(() => world.time > 1.4)))],
  ])('%s goes off when it would have', async (_, setUp) => {
    const [straight, played] = [game(setUp), game(setUp)];
    await straight.play(5);
    await played.play(1.5);
    const back = mark(played);
    await played.play(0.5);
    const { play, result, warnings, errors } = await back();
    await play(3.5);
    expect(straight.result()).toBeGreaterThan(1.5);
    expect([result(), warnings, errors]).toEqual([straight.result(), [], []]);
  });
});

test("the game's own timers go on as they were", async () => {
  const { world, play } = game(inBrain(({ clock }) => timer(3, clock)));
  const rings = [];
  interval(1, world.clock).subscribe(() => rings.push(world.clock.now()));
  await play(1.5);
  await world.rewind(world.snapshot());
  await play(1);
  expect(rings).toEqual([1, 2]);
});

test.each(WAYS_BACK)('after a %s, a poison has not done its past harm again', async (_, mark) => {
  const poison = (me) =>
    new WaitFor(
      interval(0.5, me.world.clock).pipe(
        tap(() => (me.health -= 5)),
        skip(5),
      ),
    );
  const played = game(({ spawn }) => ({ agent: spawn(origin(), { brain: poison }) }));
  await played.play(1.7);
  const { agent, play } = await mark(await mark(played)())();
  await play(3);
  expect(agent.health).toBe(70);
});
