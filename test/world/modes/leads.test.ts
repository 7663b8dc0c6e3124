import { bestLead, Interrupt, Modes, Pose, Race, Wait, WaitFor } from 'baddies';
import { testEnemy, testTask } from 'baddies/testing';
import { Subject } from 'rxjs';
import { describe, expect, test } from 'vitest';

const [here, there] = [100, 200].map((x) => ({ x, y: 0 }));

/** A blind agent, and two players. */
function listener(task = new Wait(Infinity)) {
  const t = testTask(task, { traits: { sight: [] } });
  const [ann, bob] = [here, there].map((place) => t.world.addPlayer({ ...place }));
  return Object.assign(t, { ann, bob });
}

const noise = (t, place, source) => t.world.noise({ ...place, radius: 999, duration: 0, source });

test.each([
  ['the newest of two signs of one enemy', (t) => t.agent.hit(t.ann), (t) => t.agent.tell(there, t.ann), 'call'],
  ['a hit, before newer word of someone else', (t) => t.agent.hit(t.ann), (t) => t.agent.tell(there, t.bob), 'hit'],
  ['a hit from nobody, before a stone', (t) => t.agent.hit(here), (t) => noise(t, there), 'hit'],
  ['word of a target, before a stone', (t) => t.agent.tell(here, t.ann), (t) => noise(t, there), 'call'],
  ['the newest of two that are of nobody', (t) => t.agent.tell(here), (t) => noise(t, there), 'noise'],
])('the lead that matters most is %s', async (_, first, second, via) => {
  const t = listener();
  for (const deed of [first, second]) {
    deed(t);
    await t.advance(0.2);
  }
  expect([bestLead(t.agent).via, t.agent.leads.length]).toEqual([via, 2]);
});

test('an old hit gives way to news of someone else', async () => {
  const t = listener();
  t.agent.hit(t.ann);
  await t.advance(4);
  t.agent.tell(there, t.bob);
  expect([bestLead(t.agent).via, bestLead(t.agent, ['hit']).via, bestLead(t.agent, () => false)]).toEqual([
    'call',
    'hit',
    undefined,
  ]);
  expect(() => bestLead(t.agent, 'hit')).toThrow('bestLead: filter must be an array of senses');
});

test("an ally's cry does not erase word of the target, but later word does replace it", () => {
  const t = listener();
  t.agent.tell(here, t.ann);
  t.agent.tell(there, undefined, 'hurt');
  expect(t.agent.leads).toMatchObject([{ via: 'call', target: t.ann, position: here }]);
  t.agent.tell(there);
  expect(t.agent.takeLead()).toMatchObject({ via: 'call', target: undefined, position: there });
});

test.each([
  ['an alarm', 'alarm', 0],
  ['a cry, once it is stale,', 'hurt', 3.1],
])('%s takes the place of word of the target', async (_, cause, seconds) => {
  const t = listener();
  t.agent.tell(here, t.ann);
  await t.advance(seconds);
  t.agent.tell(there, undefined, cause);
  expect(t.agent.leads).toMatchObject([{ cause, position: there }]);
});

function follower(lead, others = {}) {
  const places = [];
  const run = (_, { position }) => (places.push(position.x), new Pose('reach', 2));
  const modes = () =>
    Modes.onWake({
      ...others,
      reach: { lead, alert: 'searching', run },
      rest: { alert: 'calm', run: () => new Pose('rest') },
    });
  return { places, modes };
}

test('a mode takes the leads, makes the best its contact and its cause, and begins again for a newer one', async () => {
  const { places, modes } = follower(true);
  const t = listener(modes());
  t.agent.hit(t.ann);
  t.agent.tell(there);
  await t.advance(1);
  expect([t.agent.leads, t.agent.contact.via, t.agent.alertCause]).toEqual([[], 'hit', here]);
  t.agent.tell(there);
  expect(await t.until(() => t.agent.alert === 'calm')).toBeCloseTo(2, 1);
  expect(places).toEqual([100, 200]);
});

test.each([[['hit']], [({ position }) => position.x === 100]])(
  'a mode leaves alone the leads that %s does not mean',
  async (lead) => {
    const { places, modes } = follower(lead);
    const t = listener(modes());
    t.agent.tell(there);
    await t.advance(1);
    expect([t.agent.pose, t.agent.leads.length]).toEqual(['rest', 1]);
    t.agent.hit(t.ann);
    await t.advance(1);
    expect(places).toEqual([100]);
  },
);

test.each(['an earlier mode', 'a mode of a table above', 'a suspension', 'a new brain'])(
  'a lead is taken up again after %s, and only once',
  async (cause) => {
    const breaks = new Subject();
    const pause = { on: () => new WaitFor(breaks), run: () => new Wait(1) };
    const { places, modes } = follower(true, cause === 'an earlier mode' ? { pause } : {});
    const stuns = cause === 'a suspension' ? [{ when: pause.on, run: pause.run }] : [];
    const isNested = cause === 'a mode of a table above';
    const brain = () => new Interrupt(isNested ? new Modes({ pause, inner: { run: modes } }) : modes(), stuns);
    const t = testEnemy({ brain });
    t.agent.tell(here);
    await t.advance(1);
    if (cause === 'a new brain') t.agent.setBrain(brain);
    else breaks.next(1);
    await t.advance(9);
    expect([places, t.agent.alert]).toEqual([[100, 100], 'calm']);
  },
);

test("modes inside a lead's mode do not hand that lead back", async () => {
  const inner = follower(['hit']);
  let begun = 0;
  const t = listener(new Modes({ outer: { lead: true, alert: 'searching', run: () => (begun++, inner.modes()) } }));
  t.agent.tell(here);
  await t.advance(1);
  expect([begun, t.agent.pose]).toEqual([1, 'rest']);
});

describe('a lead does not come back when a mode that did not take it is cut off', () => {
  const shout = { on: () => new Wait(1), run: () => new Wait(0.1) };
  const rest = { alert: 'calm', run: () => new Pose('rest') };

  test.each([
    [
      'after',
      () => new Wait(0.5),
      { look: { when: (_, mode) => mode === 'reach', run: () => new Wait(3) } },
      { shout },
    ],
    [
      'inside',
      () =>
        new Race([new Wait(3), new Modes({ shout, go: { lead: ['hit'], run: rest.run }, stay: { run: rest.run } })]),
    ],
  ])("%s the lead's own", async (_, task, later, earlier) => {
    let begun = 0;
    const reach = { lead: true, alert: 'searching', run: () => (begun++, task()) };
    const t = listener(new Modes({ ...earlier, reach, ...later, rest }));
    t.agent.tell(here);
    await t.advance(9);
    expect([begun, t.agent.alert]).toEqual([1, 'calm']);
  });
});
