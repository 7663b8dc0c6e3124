import { expect, test } from 'vitest';
import { AimAndShoot, Interrupt, Parallel, Pose, Race, Reload, Repeat, Script, Sequence, Until, Wait } from 'baddies';
import { testEnemy, testTask } from 'baddies/testing';

const posesOf = (t) => t.eventsOf('poseChanged').map(({ pose, time }) => [pose, Number(time.toFixed(1))]);

test('a pose lasts for its time, and the one before it returns', async () => {
  const t = testTask(new Parallel([new Pose('crouch', 2), new Sequence([new Wait(0.5), new Pose('peek', 0.5)])]));
  await t.advance(3);
  expect(posesOf(t)).toEqual([
    ['crouch', 0],
    ['peek', 0.5],
    ['crouch', 1],
    [undefined, 2],
  ]);
  expect(t.eventsOf('poseChanged')[1].previous).toBe('crouch');
});

test('a cancelled reload takes its pose back', async () => {
  const t = testTask(new Race([new Wait(0.5), new Reload()]));
  t.agent.ammo = 0;
  await t.advance(2);
  expect(posesOf(t)).toEqual([
    ['reload', 0],
    [undefined, 0.5],
  ]);
});

test('AimAndShoot says when it aims and reloads, until its brain is replaced', async () => {
  const t = testTask(new AimAndShoot(), { map: ['E..P'], traits: { weapon: { magazine: 2, rate: 2 } } });
  await t.advance(2.5);
  t.agent.setBrain(() => new Wait(1));
  await t.advance(0.1);
  expect(posesOf(t)).toEqual([
    ['aim', 0],
    ['reload', 0.8],
    ['aim', 2.3],
    [undefined, 2.5],
  ]);
});

test('a pose is dropped while its task is set aside', async () => {
  let stunned = false;
  const t = testTask(
    new Interrupt(new Pose('windup', 1), [{ when: () => new Until(() => stunned), run: () => new Wait(1) }]),
  );
  await t.advance(0.5);
  stunned = true;
  await t.advance(1 / 60);
  stunned = false;
  await t.advance(2);
  expect(posesOf(t)).toEqual([
    ['windup', 0],
    [undefined, 0.5],
    ['windup', 1.5],
    [undefined, 2],
  ]);
});

test('a pose that is taken up again at once is no change', async () => {
  const t = testTask(new Repeat(() => new Pose('dance', 0.1)));
  await t.advance(1);
  expect(posesOf(t)).toEqual([['dance', 0]]);
});

test('a save keeps poses, the order of their events, and what a script saw of them', async () => {
  const act = async (s) => {
    await s.start(new Wait(s.agent.id === 'E0' ? 0.2 : 0.1));
    const show = new Script(async (inner) => {
      await inner.start(new Wait(0.1));
      await inner.start(inner.agent.pose === 'a' ? new Pose('b') : new Wait(9));
    });
    await s.start(new Race([new Pose('a'), show, new Until(({ world }) => world.time > 1)]));
  };
  const warnings = [];
  const world = { saveable: true, onWarning: (warning) => warnings.push(warning) };
  const [t, copy] = [0, 1].map(() => testEnemy({ brain: () => new Script(act) }, { map: ['E.E'], world }));
  await t.advance(0.5);
  await copy.world.restore(JSON.parse(JSON.stringify(t.world.save())));
  expect(copy.agents.map(({ pose }) => pose)).toEqual(['b', 'b']);
  for (const game of [t, copy]) await game.advance(1);
  expect(JSON.stringify(copy.events)).toBe(JSON.stringify(t.events.slice(-2)));
  expect([warnings, copy.events.map(({ agent }) => agent.id)]).toEqual([[], ['E0', 'E1']]);
});

test('bad arguments are refused', () => {
  expect(() => new Pose(0.4)).toThrow('Pose: name must be a string, got 0.4');
  expect(() => new Pose('a', NaN)).toThrow('Pose: seconds must be 0 or more, got NaN');
});
