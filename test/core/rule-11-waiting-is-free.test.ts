import { expect, test } from 'vitest';
import { Parallel, Task } from 'baddies';
import { NODE } from '../../src/core/task.js';
import { Stage } from './stage.js';

class Sleeper extends Task {
  wakes = 0;

  constructor(private readonly seconds: number) {
    super();
  }

  protected start(): void {
    this.setAlarm(this.seconds);
  }

  protected onWake(): void {
    this.wakes++;
  }
}

/** Returns a list to which each read of a field of these objects adds its name. */
function watchReads(...objects) {
  const reads = [];
  for (const object of objects) {
    for (const name of Object.keys(object)) {
      let value = object[name];
      const get = () => {
        reads.push(name);
        return value;
      };
      const set = (next) => {
        value = next;
      };
      Object.defineProperty(object, name, { get, set });
    }
  }
  return reads;
}

/** The scheduler's record of a task. A walk of the tree reads that, and need never touch the task itself. */
const nodeOf = (task) => task[NODE];

test.each([100, Infinity])(
  'a task that sleeps for %d s is not visited, even beside one that updates',
  async (seconds) => {
    const t = new Stage();
    const sleeper = new Sleeper(seconds);
    const busy = t.probe('busy');
    const run = await t.play(new Parallel([sleeper, busy]));
    const reads = watchReads(sleeper, nodeOf(sleeper));
    await t.tick(1 / 60, 100);
    expect([reads, busy.updates.length]).toEqual([[], 101]);

    run.wake();
    await t.tick(1 / 60);
    expect(reads).not.toEqual([]);
  },
);

test('a run in which every task sleeps is passed over until an alarm rings', async () => {
  const t = new Stage();
  const run = await t.play(new Parallel([new Sleeper(10), new Sleeper(Infinity)]));
  const reads = watchReads(run);
  await t.tick(1, 8);
  expect(reads).toEqual([]);

  await t.tick(1);
  expect(reads).not.toEqual([]);
});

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
