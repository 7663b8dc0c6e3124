import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { Interrupt, Race, Script, Wait, WaitFor, WalkAround } from 'baddies';
import type { TaskFor } from 'baddies';
import { testTask } from 'baddies/testing';
import { settle, Stage } from './stage.js';

/** An entry that fires once, after that long, and reacts for that long. */
function once(t: Stage, name: string, after: number, lasting: number): { when: () => Wait; run: () => TaskFor } {
  let made = 0;
  return { when: () => new Wait(made++ === 0 ? after : Infinity), run: () => t.succeed(name, lasting) };
}

test.each([1, 4, 60])('the clock of the body stops during the reaction, at %i Hz', async (hz) => {
  const t = new Stage();
  const body = t.succeed('body', 1.1);
  const watch = t.probe('watch');
  t.run(new Race([watch, new Interrupt(body, [once(t, 'duck', 0.3, 0.45)])]));
  await t.tick(1 / hz, 2 * hz);
  expect(t.log.slice(1, -1)).toEqual([
    'start body',
    'suspend body',
    'start duck',
    'completed duck',
    'resume body',
    'completed body',
  ]);
  expect(body.lived).toBeCloseTo(1.1, 9);
  expect(watch.lived).toBeCloseTo(1.55, 9);
});

test('a body set aside and resumed in one tick is updated once, and gets the rest in the next', async () => {
  const t = new Stage();
  const body = t.probe('body');
  t.run(new Interrupt(body, [once(t, 'duck', 0.25, 0.25)]));
  await t.tick(1, 3);
  expect(body.updates).toEqual([0.25, 1.5, 1]);
});

test('tasks are suspended last to first, and resumed first to last', async () => {
  const t = new Stage();
  await t.play(new Interrupt(new Race([t.probe('a'), t.probe('b')]), [once(t, 'duck', 0.25, 0)]));
  expect(t.log.slice(2)).toEqual(['suspend b', 'suspend a', 'start duck', 'completed duck', 'resume a', 'resume b']);
});

test.each(['outside', 'update', 'onWake'])('a completion from %s is held until the body resumes', async (from) => {
  const t = new Stage();
  const body = t.probe('body', { [from]: () => body.finish() });
  const run = await t.play(new Interrupt(body, [once(t, 'duck', 0.5, 2)]));
  if (from === 'outside') body.finish();
  run.wake();
  await t.tick(1);
  expect(run.status).toBe('running');
  await t.tick(1);
  expect([run.result, t.log.slice(-3)]).toEqual(['body', ['completed duck', 'resume body', 'completed body']]);
});

test('an earlier entry interrupts the reaction of a later one, and the body sleeps through both', async () => {
  const t = new Stage();
  await t.play(new Interrupt(t.probe('body'), [once(t, 'high', 2, 1), once(t, 'low', 1, 2)]), 9);
  expect(t.log.slice(1)).toEqual([
    'suspend body',
    'start low',
    'suspend low',
    'start high',
    'completed high',
    'resume low',
    'completed low',
    'resume body',
  ]);
});

test.each([1, 2])('a later entry due at %i s waits for the reaction of an earlier one', async (due) => {
  const t = new Stage();
  await t.play(new Interrupt(new Wait(9), [once(t, 'high', 1, 3), once(t, 'low', due, 1)]), 8);
  expect(t.log).toEqual(['start high', 'completed high', 'start low', 'completed low']);
});

test('a body under two interrupts is told once, and resumes when both are over', async () => {
  const t = new Stage();
  const body = t.probe('body');
  t.run(new Interrupt(new Interrupt(body, [once(t, 'inner', 1, 2)]), [once(t, 'outer', 2, 3)]));
  await t.tick(1, 10);
  expect(t.log.filter((line) => line.endsWith('body'))).toEqual(['start body', 'suspend body', 'resume body']);
  expect(body.lived).toBe(5);
});

test('the claims of the body are withdrawn during the reaction, and return after it', async () => {
  const t = testTask(new Interrupt(new WalkAround(), [once(new Stage(), 'duck', 0.5, 0.5)]));
  const moving = [];
  for (let i = 0; i < 3; i++) {
    await t.advance(0.4);
    moving.push(Math.hypot(t.agent.velocity.x, t.agent.velocity.y) > 0);
  }
  expect(moving).toEqual([true, false, true]);
});

test.each([5, Infinity])(
  'an alarm set during suspension counts from the resumption (reaction: %d s)',
  async (lasting) => {
    const t = new Stage();
    const body = t.succeed('body', 99);
    const bell = new Subject<void>();
    let made = 0;
    const when = (): Wait => new Wait(made++ === 0 ? 1 : Infinity);
    t.run(new Interrupt(body, [{ when, run: () => new Race([new WaitFor(bell), new Wait(lasting)]) }]));
    await t.tick(1, 3);
    body.alarm(2);
    await t.tick(1, 2);
    bell.next();
    await t.tick(1, 9);
    expect([body.lived, t.log.at(-1)]).toEqual([3, 'completed body']);
  },
);

test('a suspended script that comes back from a foreign promise starts no step until it resumes', async () => {
  const t = new Stage();
  const body = new Script(async (s) => {
    await settle();
    await s.start(t.probe('step'));
  });
  await t.play(new Interrupt(body, [once(t, 'duck', 0.5, 2)]));
  await settle();
  await t.tick(1, 2);
  expect(t.log).toEqual(['start duck', 'completed duck', 'start step']);
});
