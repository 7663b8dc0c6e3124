// The scheduler and the combinators, with no world.
import { Subject } from 'rxjs';
import { Do, Interrupt, Parallel, Race, Repeat, Scheduler, Script, Sequence, Until } from 'baddies';
import { Wait, WaitFor, type Run, type TaskFor } from 'baddies';
import { DT, play } from '../measure.js';
import { grows, STRICT, trial, type Case, type Cases } from './case.js';
import { chance, times } from './town.js';

const newScheduler = (): Scheduler => new Scheduler(STRICT);
/** It ends within half a second. */
const brief = (n: number): Wait => new Wait(0.5 * chance(n, 0));
const isOver = ({ status }: Run): boolean => status === 'completed';

/** Makes some tasks, and plays until they have all completed. */
function playing(size: number, unit: string, make: (size: number) => TaskFor[]): Case {
  return grows(size, unit, (n) =>
    trial(
      async () => {
        const scheduler = newScheduler();
        const runs = make(n).map((task) => scheduler.run(task));
        while (runs.some(({ status }) => status === 'running')) await scheduler.tick(DT);
        return runs;
      },
      (runs) => runs.every(isOver),
    ),
  );
}

function nested(depth: number): TaskFor {
  let task: TaskFor = new Wait(0.1);
  for (let i = 0; i < depth; i++) task = i % 2 ? new Sequence([task]) : new Race([task, new Wait(9)]);
  return task;
}

function steps(count: number): TaskFor {
  return new Script(async (s) => {
    for (let i = 0; i < count; i++) await s.start(new Wait(0.002));
  });
}

function interrupted(n: number): TaskFor {
  return new Interrupt(new Wait(0.2), [{ when: () => new Wait(0.08), run: () => new Wait(0.05 * chance(n, 0)) }]);
}

function polling(): TaskFor {
  let polls = 0;
  return new Until(() => ++polls > 20);
}

export const COMBINATORS: Cases = {
  'runs that wait': playing(1000, 'runs', (n) => times(n, brief)),
  'runs of Script': playing(200, 'runs', (n) => times(n, () => steps(10))),
  'runs of Interrupt': playing(200, 'runs', (n) => times(n, interrupted)),
  'runs of Until': playing(500, 'runs', (n) => times(n, polling)),
  'a long Sequence': playing(200, 'tasks', (n) => [new Sequence(times(n, () => new Wait(0.002)))]),
  'a wide Parallel': playing(1000, 'tasks', (n) => [new Parallel(times(n, brief))]),
  'a wide Race': playing(1000, 'tasks', (n) => [new Race(times(n, (i) => new Wait(0.1 + chance(i, 0))))]),
  'a long Repeat': playing(2000, 'laps', (n) => [new Repeat(() => new Wait(0.002), { times: n })]),
  'a long Script': playing(2000, 'steps', (n) => [steps(n)]),
  'a deep tree': playing(500, 'levels', (n) => [nested(n)]),
  'runs of Do': playing(1000, 'runs', (n) => times(n, (i) => new Do(() => i))),
  'WaitFor on one stream': grows(100, 'runs', async (n) => {
    const [scheduler, bell] = [newScheduler(), new Subject<void>()];
    const runs = times(n, () => scheduler.run(new WaitFor(bell)));
    return trial(
      () => play(() => scheduler.tick(DT).then(() => bell.next()), 2),
      () => runs.every(isOver),
    );
  }),
  'run.cancel': grows(1000, 'runs', async (n) => {
    const scheduler = newScheduler();
    const runs = times(n, (i) => scheduler.run(new Race([new Wait(1 + chance(i, 0)), polling()])));
    await scheduler.tick(DT);
    return trial(
      () => (runs.forEach((run) => run.cancel()), scheduler.tick(DT)),
      () => runs.every(({ status }) => status === 'cancelled'),
    );
  }),
  'run.describe': grows(500, 'tasks', async (n) => {
    const scheduler = newScheduler();
    const run = scheduler.run(new Parallel(times(n, () => new Wait(1))));
    await scheduler.tick(DT);
    return trial(
      () => run.describe(),
      (text) => text.split('\n').length > n,
    );
  }),
};
