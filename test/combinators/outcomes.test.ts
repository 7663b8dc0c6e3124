import { describe, expect, test } from 'vitest';
import { Interrupt, Parallel, Race, Repeat, Script, Sequence, Wait } from 'baddies';
import type { Run, TaskFor } from 'baddies';
import { boom, Stage } from '../core/stage.js';

const wrappers: [string, (task: TaskFor) => TaskFor, unknown][] = [
  ['Race', (task) => new Race([new Wait(9), task]), { winner: 1, value: 'a' }],
  ['Parallel', (task) => new Parallel([new Wait(0), task]), [undefined, 'a']],
  ['Sequence', (task) => new Sequence([new Wait(0), task]), 'a'],
  ['Script', (task) => new Script(async (s) => await s.start(task)), 'a'],
  ['Repeat', (task) => new Repeat(() => task, { times: 1 }), undefined],
  ['Interrupt', (task) => new Interrupt(task, [{ when: () => new Wait(9), run: () => new Wait(1) }]), 'a'],
];

describe.each(wrappers)('%s', (name, wrap, result) => {
  describe.each([
    ['at once', 0],
    ['later', 1.5],
  ])('%s', (_, seconds) => {
    async function play(t: Stage, run: Run): Promise<void> {
      if (seconds > 0) {
        await t.tick(1);
        expect([run.status, t.log]).toEqual(['running', ['start a']]);
      }
      await t.tick(seconds);
    }

    test('completes with its task', async () => {
      const t = new Stage();
      const run = t.run(wrap(t.succeed('a', seconds)));
      await play(t, run);
      expect([run.status, run.result, t.log, t.errors]).toEqual(['completed', result, ['start a', 'completed a'], []]);
    });

    test('fails with its task', async () => {
      const t = new Stage();
      const run = t.run(wrap(t.fail('a', seconds)));
      await play(t, run);
      expect([run.error, t.log, t.errors]).toEqual([boom, ['start a', 'failed a'], [[boom, `${name} > Probe`]]]);
    });

    test('cancels its task when it is cancelled', async () => {
      const t = new Stage();
      const run = t.run(new Race([wrap(t.probe('a')), new Wait(seconds)]));
      await play(t, run);
      expect([run.result?.winner, t.log, t.errors]).toEqual([1, ['start a', 'cancelled a'], []]);
    });
  });
});
