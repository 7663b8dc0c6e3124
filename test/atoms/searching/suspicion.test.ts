import { angleTo, distance, Hesitate, LookInto, Modes, Pose, RaiseAlarm, Track, Wait } from 'baddies';
import { testEnemy, testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

const hall = { map: ['E.........', '..........', '.......N..'], cellSize: 1, legend: { N: false } };
const lead = { position: { x: 7.5, y: 2.5 }, via: 'noise' };

test('Hesitate faces the contact for its time, and leaves the lead', async () => {
  const t = testTask(new Hesitate(0.5), { ...hall, facing: 3 });
  t.agent.tell(t.at('N'));
  expect(await t.until(() => t.status === 'completed')).toBeCloseTo(0.5, 1);
  expect([t.agent.facing, t.agent.leads.length]).toEqual([expect.closeTo(angleTo(t.agent, t.at('N'))), 1]);
});

test.each([
  ['a noise', (t) => t.world.noise({ ...t.at('N'), radius: 20, duration: 0 }), [false, true]],
  ['an order', (t) => t.agents.forEach((agent) => agent.tell(t.at('N'))), [true, true]],
])('LookInto sends the right ones of a squad to %s', async (_, cause, go) => {
  const run = (me, lead) => new LookInto(lead, { investigators: 1 });
  const brain = () =>
    new Modes({
      hesitate: { when: (me) => me.alert === 'calm' && me.leads.length, alert: 'suspicious', run: () => new Wait(0.1) },
      look: { lead: true, run },
    });
  const t = testEnemy({ brain }, { ...hall, map: ['E.E.......', '..........', '.......N..'], squad: 'watch' });
  cause(t);
  await t.advance(5);
  expect(t.agents.map((agent) => distance(agent, t.at('N')) < 1)).toEqual(go);
});

test.each([
  [undefined, 1],
  [0, 0],
])(
  'Track with a callRange of %s tells %i calm squadmates, does its errand, and runs to the place',
  async (callRange, told) => {
    const idler = { brain: () => new Wait(Infinity) };
    const E = { brain: () => new Track(lead, { callRange, errand: new Pose('errand', 1) }) };
    const t = testEnemy({ E, A: idler }, { ...hall, map: ['EAA.......', '..........', '.......N..'], squad: 'watch' });
    t.agents[2].setAlert('searching');
    await t.advance(0.9);
    expect([t.agent.pose, t.agent.x, ...t.agents.slice(1).map(({ leads }) => leads.length)]).toEqual([
      'errand',
      0.5,
      told,
      0,
    ]);
    await t.until(() => t.agent.run.status === 'completed', 4);
    expect(distance(t.agent, t.at('N'))).toBeLessThan(0.6);
  },
);

test('Track ends on its way when there is a newer lead', async () => {
  const t = testTask(new Track(lead), hall);
  await t.advance(0.3);
  t.agent.tell(t.agent);
  await t.advance(0.05);
  expect([t.status, t.agent.x < 3]).toEqual(['completed', true]);
});

test.each([
  [true, false],
  [false, true],
])('RaiseAlarm with flinch %s, hit before it starts and again on its way, gives %s', async (flinch, result) => {
  const t = testTask(new RaiseAlarm([lead.position], { flinch }), hall);
  t.agent.hit({ x: 0, y: 0 });
  await t.advance(0.5);
  expect(t.status).toBe('running');
  t.agent.hit({ x: 0, y: 0 });
  await t.advance(5);
  expect(t.result).toBe(result);
});

test.each([
  [() => new Hesitate(-1), 'Hesitate: seconds'],
  [() => new LookInto(lead.position), 'LookInto: lead.position'],
  [() => new LookInto(lead, { investigators: 0.5 }), 'LookInto: investigators'],
  [() => new Track(undefined), 'Track: lead.position'],
  [() => new Track(lead, { errand: () => new Wait(1) }), 'Track: errand must be a task'],
])('%s is refused', (make, message) => {
  expect(make).toThrow(message);
});
