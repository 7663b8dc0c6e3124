import { expect, test } from 'vitest';
import { Parallel, Task } from 'baddies';
import { Stage } from './stage.js';

/** Counts every look that the scheduler takes at its hooks. */
class Sleeper extends Task {
  looks = 0;
  wakes = 0;

  constructor(private readonly seconds: number) {
    super();
    Object.defineProperty(this, 'update', {
      get: () => {
        this.looks++;
      },
    });
  }

  protected start(): void {
    this.setAlarm(this.seconds);
  }

  protected onWake(): void {
    this.wakes++;
  }
}

test.each([100, Infinity])(
  'a task that sleeps for %d s is not visited, even beside one that updates',
  async (seconds) => {
    const t = new Stage();
    const sleeper = new Sleeper(seconds);
    await t.play(new Parallel([sleeper, t.probe('busy')]));
    const { looks } = sleeper;
    await t.tick(1 / 60, 100);
    expect(looks).toBeGreaterThan(0);
    expect([sleeper.looks, sleeper.wakes]).toEqual([looks, 0]);
  },
);

test('a watcher is woken once, at the next tick, however often wake was called', async () => {
  const t = new Stage();
  const sleeper = new Sleeper(Infinity);
  const run = await t.play(sleeper);
  await t.tick(1, 3);
  run.wake();
  run.wake();
  expect(sleeper.wakes).toBe(0);
  await t.tick(1, 3);
  expect(sleeper.wakes).toBe(1);
});
