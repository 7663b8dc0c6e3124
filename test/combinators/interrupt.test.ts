import { expect, test } from 'vitest';
import { Do, Interrupt, Sequence, Wait } from 'baddies';
import type { TaskFor } from 'baddies';
import { boom, explode, Stage } from '../core/stage.js';

test('the reaction is given the result of the trigger, and a fresh trigger is made after it', async () => {
  const t = new Stage();
  let made = 0;
  await t.play(
    new Interrupt(new Wait(2.5), [
      { when: () => new Sequence([new Wait(1), new Do(() => made++)]), run: (n) => t.succeed(`${n}`, 1) },
    ]),
    9,
  );
  expect(t.log).toEqual(['start 0', 'completed 0', 'start 1', 'completed 1']);
});

test('a trigger that holds from the outset delays the start of the body', async () => {
  const t = new Stage();
  let made = 0;
  await t.play(
    new Interrupt(t.probe('body'), [{ when: () => new Wait(made++ === 0 ? 0 : 9), run: () => t.succeed('duck', 0.5) }]),
  );
  expect(t.log).toEqual(['start duck', 'completed duck', 'start body']);
});

test('a trigger beats the body on a tie, and is cancelled when the body ends', async () => {
  const t = new Stage();
  await t.play(new Interrupt(new Wait(1), [{ when: () => t.succeed('when', 1), run: () => t.succeed('duck') }]));
  expect(t.log).toEqual([
    'start when',
    'completed when',
    'start duck',
    'completed duck',
    'start when',
    'cancelled when',
  ]);
});

test('cancelled during a reaction, it stops the reaction and then the body, which is not resumed', async () => {
  const t = new Stage();
  (await t.play(new Interrupt(t.probe('body'), [{ when: () => new Wait(0.5), run: () => t.probe('duck') }]))).cancel();
  expect(t.log.slice(1)).toEqual(['suspend body', 'start duck', 'cancelled duck', 'cancelled body']);
});

test.each<[string, (t: Stage) => { when: () => TaskFor; run: () => TaskFor }]>([
  ['a trigger', (t) => ({ when: () => t.fail('when', 0.5), run: () => new Wait(1) })],
  ['a reaction', (t) => ({ when: () => new Wait(0.5), run: () => t.fail('duck', 0.25) })],
  ['the factory of a reaction', () => ({ when: () => new Wait(0.5), run: explode })],
])('an error from %s fails it and cancels the body', async (_, entry) => {
  const t = new Stage();
  const run = await t.play(new Interrupt(t.probe('body'), [entry(t)]));
  expect([run.error, t.log.at(-1), t.errors.length]).toEqual([boom, 'cancelled body', 1]);
});

test.each(['suspend', 'resume'])('an error from %s fails it when the reaction is over', async (hook) => {
  const t = new Stage();
  const run = await t.play(
    new Interrupt(t.probe('body', { [hook]: explode }), [
      { when: () => new Wait(0.5), run: () => t.succeed('duck', 0.25) },
    ]),
  );
  expect([run.error, t.log.slice(-3)]).toEqual([boom, ['completed duck', 'resume body', 'failed body']]);
});
