import { cells, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

/** A player in smoke, or in shadow, six cells ahead of an agent that stands still. */
function watching({ smoke = false, visibility = 1, facing = 0, traits = {} }) {
  const t = testTask(new Wait(Infinity), { map: ['.E.....P..........'], player: { visibility }, facing, traits });
  for (let column = 0; column < 18; column++) if (smoke) t.grid.set(column, 0, { blocksSight: true });
  const seesAt = async (count) => {
    t.player.x = t.agent.x + 32 * count;
    await t.advance(0.1);
    return t.agent.seesPlayer;
  };
  return { t, seesAt };
}

test('one who is touched in smoke is seen until there are two cells between them', async () => {
  const { seesAt } = watching({ smoke: true });
  expect([await seesAt(1), await seesAt(0.65), await seesAt(2.6), await seesAt(2.8)]).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('a touch from behind is felt, and does not flicker', async () => {
  const { seesAt } = watching({ facing: Math.PI });
  expect([await seesAt(1), await seesAt(0.65), await seesAt(1), await seesAt(1.3)]).toEqual([false, true, true, false]);
});

test.each([{ smoke: true }, { visibility: 0.1 }])(
  'a hit gives its owner away for 3 seconds, with %j',
  async (cover) => {
    const { t, seesAt } = watching(cover);
    expect(await seesAt(6)).toBe(false);
    t.agent.hit(t.player);
    expect(await seesAt(6)).toBe(true);
    expect(await t.until(() => !t.agent.seesPlayer)).toBeCloseTo(2.9, 1);
  },
);

test('one who is all but touching is felt only by an agent that is roused', async () => {
  const { t, seesAt } = watching({ facing: Math.PI });
  expect(await seesAt(0.75)).toBe(false);
  t.agent.setAlert('searching');
  expect(await seesAt(0.75)).toBe(true);
});

test('one who fires and slips away in the smoke is not seen', async () => {
  const { t, seesAt } = watching({ smoke: true });
  t.agent.hit(t.player);
  expect(await seesAt(8)).toBe(false);
});

test('one who is invisible is seen neither by a touch nor by a hit', async () => {
  const { t, seesAt } = watching({ visibility: 0 });
  t.agent.hit(t.player);
  expect([await seesAt(6), await seesAt(0.5)]).toEqual([false, false]);
});

test.each([
  [1, 10, 10.5, 0],
  [0.4, 4, 5, 0],
  [1, 10, 10.5, 0.01],
])(
  'at a visibility of %f, a target is found at %f cells and followed to %f',
  async (visibility, found, followed, noticeTime) => {
    const { seesAt } = watching({ visibility, traits: { sight: { range: cells(10), noticeTime } } });
    const seen = [];
    for (const count of [14, found + 0.1, found - 0.1, followed - 0.1, followed + 0.1]) seen.push(await seesAt(count));
    expect(seen).toEqual([false, false, true, true, false]);
  },
);
