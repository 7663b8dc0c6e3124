import { EMPTY, of, Subject, throwError } from 'rxjs';
import { expect, test } from 'vitest';
import { Race, Sequence, Wait, WaitFor } from 'baddies';
import { testTask } from 'baddies/testing';
import { boom, explode, settle } from '../../core/stage.js';

test('it ends with the value of a promise, in the tick after it resolves', async () => {
  let resolve!: (value: number) => void;
  const t = testTask(new WaitFor(new Promise<number>((fulfil) => (resolve = fulfil))));
  await t.advance(1);
  resolve(7);
  await settle();
  expect(t.status).toBe('running');
  await t.advance(0);
  expect(t.result).toBe(7);
});

test('it ends with the first value of an observable, whatever follows, and unsubscribes', async () => {
  const source = new Subject<number>();
  const t = testTask(new WaitFor(source));
  await t.advance(1);
  source.next(1);
  source.next(2);
  await t.advance(0);
  expect([t.result, source.observed]).toEqual([1, false]);
});

test('a value that is there already wins a race at once', async () => {
  const t = testTask(new Race([new WaitFor(of(1, 2)), new Wait(0)]));
  await t.advance(0);
  expect(t.result).toEqual({ winner: 0, value: 1 });
});

test('an error that is there already fails a race at once', async () => {
  await expect(testTask(new Race([new WaitFor(throwError(() => boom)), new Wait(0)])).advance(0)).rejects.toBe(boom);
});

test('it fails when the source does, or ends with no value', async () => {
  const source = new Subject<number>();
  const t = testTask(new WaitFor(source));
  await t.advance(1);
  source.error(boom);
  await expect(t.advance(0)).rejects.toBe(boom);
  await expect(testTask(new WaitFor(EMPTY)).advance(1)).rejects.toThrow('without a value');
});

test('a promise rejected before the task starts fails it then, and is not left unhandled meanwhile', async () => {
  const t = testTask(new Sequence([new Wait(1), new WaitFor(Promise.reject(boom))]));
  await settle();
  await t.advance(0.5);
  await expect(t.advance(1)).rejects.toBe(boom);
});

test('cancelling it unsubscribes, and a rejection after that is ignored', async () => {
  const source = new Subject<number>();
  const t = testTask(new Race([new WaitFor(source), new WaitFor(settle().then(explode))]));
  await t.advance(0);
  expect(source.observed).toBe(true);
  t.agent.run.cancel();
  await settle();
  await t.advance(1);
  expect([t.status, source.observed]).toEqual(['cancelled', false]);
});

test.each([undefined, 1, () => {}, new Wait(1)])('it refuses the source %#', (source) => {
  expect(() => new WaitFor(source as never)).toThrow('WaitFor: source must be a promise or an observable');
});
