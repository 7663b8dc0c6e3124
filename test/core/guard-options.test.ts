import { checkPositive, guardOptions } from 'baddies';
import { expect, test } from 'vitest';

const guard = (options) => () => guardOptions('Sneak', options, { speed: checkPositive, note: null });

test('an option is put through its guard only if it is given, and has one', () => {
  expect(guard({ speed: undefined, note: -1 })).not.toThrow();
  expect(guard({ speed: -1 })).toThrow('Sneak: speed must be more than 0, got -1');
  expect(guard({ sped: 1 })).toThrow('Sneak: unknown option "sped"; use one of speed, note');
});
