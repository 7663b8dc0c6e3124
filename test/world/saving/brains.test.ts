import { describe, expect, test } from 'vitest';
import { Pose } from 'baddies';
import { hashOfJson } from '../../../src/saving/json/json-hash.js';
import { game, origin, throughJson, WAYS_BACK } from './ways-back.js';

const phase = (name) => () => new Pose(name, 99);
const [one, two, three] = ['one', 'two', 'three'].map(phase);
const fight = (brain = one, options?) =>
  game(({ spawn }) => ({ boss: spawn(origin(), { brain }, { id: 'boss' }) }), options);

async function saveIn(played, brain?, options?) {
  if (brain) played.boss.setBrain(brain, options);
  await played.play(0.1);
  return throughJson(played.world.save());
}

/** The pose of a brain that starts afresh, which shows which brain it is whatever the save's step was given. */
async function brainAfter(played, saved, options?) {
  await played.world.restore(saved, options);
  return played.world.agents[0].brain().name;
}

describe.each(WAYS_BACK)('%s', (_, mark) => {
  test.each([
    [undefined, 'one'],
    [two, 'two'],
  ])('an agent has the brain that it had (%#)', async (brain, pose) => {
    const played = fight(one, { known: { two } });
    await saveIn(played, brain);
    const back = mark(played);
    await saveIn(played, three);
    const { boss, play, warnings } = await back();
    await play(0.1);
    expect([boss.pose, boss.brain, warnings]).toEqual([pose, brain ?? one, []]);
  });
});

test('a world knows the brains of its own saves, even for an agent that has died since', async () => {
  const played = fight();
  const [second, third] = [await saveIn(played, two), await saveIn(played, three)];
  expect([await brainAfter(played, second), await brainAfter(played, third)]).toEqual(['two', 'three']);
  played.world.remove(played.boss);
  expect(await brainAfter(played, second, { respawn: () => ({ body: origin(), type: { brain: one } }) })).toBe('two');
});

test('a world that cannot know the brain refuses the save, says how to supply it, and takes it so', async () => {
  const saved = await saveIn(fight(), two);
  const fresh = fight();
  const before = await saveIn(fresh, three);
  await expect(fresh.world.restore(saved)).rejects.toThrow(/boss had a brain.*known.*setBrain first/);
  expect(throughJson(fresh.world.save())).toEqual(before);
  fresh.boss.setBrain(two);
  expect(await brainAfter(fresh, saved)).toBe('two');
});

describe('hot reload', () => {
  const edited = phase('edited');

  test('the edited brain opens earlier saves, and later ones open once the page has been loaded again', async () => {
    const played = fight();
    const [earlier, later] = [await saveIn(played), await saveIn(played, edited, { reload: true })];
    expect([await brainAfter(played, earlier), await brainAfter(fight(edited), later)]).toEqual(['edited', 'edited']);
  });

  test('without the option, a brain whose source shows the edit is found as well', async () => {
    const make = () => () => new Pose('edited', 99);
    expect(await brainAfter(fight(make()), await saveIn(fight(), make()))).toBe('edited');
  });

  test('a bad option is refused, and the brain stays', () => {
    const { boss } = fight();
    expect(() => boss.setBrain(two, { reload: 1 })).toThrow('agent.setBrain: reload must be true or false, got 1');
    expect(boss.brain).toBe(one);
  });
});

test('a save of version 2 does not say which brain an agent had, so it keeps the one that it has', async () => {
  const { format, version: _, checksum: __, ...contents } = await saveIn(fight());
  const fresh = fight();
  await saveIn(fresh, two);
  expect(await brainAfter(fresh, { format, version: 2, checksum: hashOfJson(contents), ...contents })).toBe('two');
});
