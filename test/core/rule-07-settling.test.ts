import { Subject } from 'rxjs';
import { afterEach, expect, test, vi } from 'vitest';
import { Script, Wait, WaitFor } from 'baddies';
import { Stage } from './stage.js';

afterEach(() => void vi.useRealTimers());

function counting(t: Stage): { laps: number } {
  const count = { laps: 0 };
  t.run(
    new Script(async (s) => {
      for (;;) {
        await s.start(new Wait(0.1));
        count.laps++;
      }
    }),
  );
  return count;
}

test('a tick settles on microtasks alone', async () => {
  const t = new Stage();
  vi.useFakeTimers();
  const count = counting(t);
  await t.tick(1);
  expect([count.laps, vi.getTimerCount()]).toEqual([10, 0]);
});

test('600 ticks asked for in one synchronous loop are all played', async () => {
  const t = new Stage();
  const count = counting(t);
  await Promise.all(Array.from({ length: 600 }, () => t.scheduler.tick(1 / 60)));
  expect(count.laps).toBe(100);
});

test('queued ticks keep their order and their own dt, even one asked for from inside a tick', async () => {
  const t = new Stage();
  const probe = t.probe('a', { start: () => t.scheduler.tick(2) });
  t.run(probe);
  counting(t);
  void t.scheduler.tick(1);
  await t.scheduler.tick(3);
  expect(probe.updates).toEqual([1, 2, 3]);
});

test('each run settles before the next has its turn, in order of creation, even after a sleep', async () => {
  const t = new Stage();
  const runs = [0, 1, 2, 3].map((n) => {
    const bell = new Subject<void>();
    t.run(
      new Script(async (s) => {
        await s.start(n === 1 ? new Wait(1.5) : new WaitFor(bell));
        await s.start(new Wait(0.1));
        t.log.push(`run ${n}`);
      }),
    );
    return bell;
  });
  await t.tick(1);
  for (const bell of runs.reverse()) bell.next();
  await t.tick(1);
  expect(t.log).toEqual(['run 0', 'run 1', 'run 2', 'run 3']);
});
