import { World } from 'baddies';
import { interval } from 'rxjs';
import { expect, test } from 'vitest';

function setUp(options = {}) {
  const warnings = [];
  const world = new World({ onWarning: (warning) => warnings.push(warning), ...options });
  return { world, warnings };
}

test('a tiny interval is parked and named once, goes on ringing, and leaves other timers in step', async () => {
  const { world, warnings } = setUp();
  let rung = 0;
  const times = [];
  interval(2e-6, world.clock).subscribe(() => rung++);
  interval(0.125, world.clock).subscribe(() => times.push(world.clock.now()));
  world.timeScale = 10;
  await world.tick(0.1);
  expect(rung).toBeLessThan(130_000);
  const first = rung;
  await world.tick(0.1);
  expect(rung - first).toBeGreaterThan(100);
  expect(rung - first).toBeLessThan(2000);
  expect(times).toEqual(Array.from({ length: 16 }, (_, i) => (i + 1) / 8));
  expect(warnings).toEqual([
    expect.stringMatching(/world\.clock: a timer, set for every 0\.000002 s, loops too often/),
  ]);
});

test.each([1e12, 1e300])('a tick of %d seconds does not freeze', async (seconds) => {
  const { world, warnings } = setUp({ maxDelta: Infinity });
  let rung = 0;
  world.clock.schedule(function heartbeat() {
    rung++;
    this.schedule(undefined, 1);
  }, 1);
  await world.tick(seconds);
  await world.tick(seconds);
  expect(rung).toBeLessThan(110_000);
  expect(warnings).toEqual([expect.stringContaining('heartbeat, set for every 1 s')]);
});

test('timers that multiply are stopped within the tick', async () => {
  const { world } = setUp();
  // After a warning the limit is lower, which keeps this test quick.
  const spinning = interval(2e-6, world.clock).subscribe();
  world.timeScale = 10;
  await world.tick(0.1);
  spinning.unsubscribe();
  world.timeScale = 1;
  let rung = 0;
  const breed = () => {
    rung++;
    for (let i = 0; i < 4; i++) world.clock.schedule(breed, 0.001);
  };
  world.clock.schedule(breed, 0.001);
  await world.tick(0.1);
  expect(rung).toBeGreaterThan(1000);
  expect(rung).toBeLessThan(13_000);
});

test('a long fast-forward is played in full', async () => {
  const { world, warnings } = setUp();
  let rung = 0;
  interval(1 / 64, world.clock).subscribe(() => rung++);
  world.timeScale = 64_000;
  await world.tick(1 / 16);
  expect(rung).toBe(256_000);
  expect(warnings).toEqual([]);
});
