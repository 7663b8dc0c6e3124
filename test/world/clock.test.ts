import { Wait, World } from 'baddies';
import { auditTime, debounceTime, delay, interval, observeOn, timer } from 'rxjs';
import { expect, test } from 'vitest';

function watch(world, operator) {
  const seen = [];
  world
    .on('removed')
    .pipe(operator)
    .subscribe({ next: () => seen.push('value'), complete: () => seen.push('end') });
  return seen;
}

test.each([
  ['observeOn', (clock) => observeOn(clock), ['value', 'end']],
  ['delay', (clock) => delay(0.5, clock), ['end']],
  ['auditTime', (clock) => auditTime(0.5, clock), ['end']],
  ['debounceTime', (clock) => debounceTime(0.5, clock), ['value', 'end']],
])('a stream piped through %s ends on dispose, with no further tick', async (_, operator, expected) => {
  const world = new World();
  world.spawn({ x: 0, y: 0 }, { brain: () => new Wait(Infinity) });
  const seen = watch(world, operator(world.clock));
  await world.tick(0.1);
  world.dispose();
  expect(seen).toEqual(expected);
});

test('it ends too if a delayed value is on its way, and the world is disposed during a tick', async () => {
  const world = new World();
  const seen = watch(world, delay(5, world.clock));
  world.remove(world.spawn({ x: 0, y: 0 }, { brain: () => new Wait(1) }));
  timer(0.05, world.clock).subscribe(() => world.dispose());
  await world.tick(0.1);
  await world.tick(0.1);
  expect(seen).toEqual(['end']);
});

test('the game’s own timers do not ring on dispose, even those that a subscriber set', async () => {
  const world = new World();
  const rung = [];
  timer(0, world.clock).subscribe(() => rung.push('own'));
  world.on('removed').subscribe(() => timer(1, world.clock).subscribe(() => rung.push('respawn')));
  world.spawn({ x: 0, y: 0 }, { brain: () => new Wait(1) });
  world.dispose();
  await world.tick(0.1);
  expect(rung).toEqual([]);
});

test('interval(0) fires once a tick', async () => {
  const world = new World();
  let count = 0;
  interval(0, world.clock).subscribe(() => count++);
  for (let tick = 0; tick < 5; tick++) await world.tick(0.1);
  expect(count).toBe(5);
});

test('an action that has been done can be scheduled again', async () => {
  const world = new World();
  const states = [];
  const action = world.clock.schedule((state) => states.push(state), 0.05, 'first');
  await world.tick(0.1);
  action.schedule('second', 0.05);
  await world.tick(0.1);
  expect(states).toEqual(['first', 'second']);
});

test('timers ring in order of time and then of setting, however many are called off', async () => {
  const world = new World({ maxDelta: 100 });
  const rung = [];
  const timers = Array.from({ length: 300 }, (_, id) => ({ id, at: 1 + ((id * 37) % 23) }));
  const subscriptions = timers.map(({ id, at }) => world.clock.schedule(() => rung.push(id), at));
  subscriptions.forEach((subscription, id) => id % 3 && subscription.unsubscribe());
  await world.tick(30);
  const kept = timers.filter(({ id }) => id % 3 === 0);
  expect(rung).toEqual(kept.sort((a, b) => a.at - b.at).map(({ id }) => id));
});
