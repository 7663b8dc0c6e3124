import { describe, expect, test } from 'vitest';
import { alliesOf, cells, FindSpot, Race, reserve, Script, Task, tellAllies, volunteer, Wait } from 'baddies';
import { testEnemy } from 'baddies/testing';

const idle = { brain: () => new Wait(Infinity) };

/** Waits for a seat, and sits for a second. */
class Sit extends Task {
  static label = 'Sit';
  isSeated = false;

  start() {
    this.onWake();
  }

  onWake() {
    if (this.isSeated || !reserve(this.agent, 'bench', { task: this, seats: 2 })) return;
    this.isSeated = true;
    this.agent.data.satAt = Math.round(this.agent.world.time);
    this.setAlarm(1);
  }

  onAlarm() {
    this.complete();
  }
}

describe('reserve', () => {
  test.each([false, true])('gives seats to tasks in the order in which they asked (saved: %s)', async (isSaved) => {
    const t = testEnemy({ brain: () => new Sit() }, { map: ['EEEEE'], world: { saveable: true } });
    await t.advance(0.5);
    if (isSaved) await t.world.restore(JSON.parse(JSON.stringify(t.world.save())));
    await t.advance(3);
    expect(t.agents.map(({ data }) => data.satAt)).toEqual([0, 0, 1, 1, 2]);
  });

  test('a seat comes free however its task stops', async () => {
    const t = testEnemy({ brain: () => new Race([new Sit(), new Wait(0.3)]) }, { map: ['EE.'] });
    const other = t.world.spawn({ x: 80, y: 16 }, idle);
    const isFree = () => reserve(other, 'bench', { seconds: 0, seats: 2 });
    await t.advance(0.1);
    expect(isFree()).toBe(false);
    t.agents[0].health = 0;
    expect(isFree()).toBe(true);
  });

  test('a booking for a time does not wait, can be shortened, and outlives its agent and a save', async () => {
    const t = testEnemy(idle, { map: ['EEE'], world: { saveable: true } });
    const [a, b, c] = t.agents;
    expect([a, b].map((agent) => reserve(agent, 'lever', { seconds: 9 }))).toEqual([true, false]);
    reserve(a, 'lever', { seconds: 1 });
    a.health = 0;
    await t.world.restore(JSON.parse(JSON.stringify(t.world.save())));
    await t.advance(0.9);
    expect(reserve(c, 'lever', { seconds: 1 })).toBe(false);
    await t.advance(0.2);
    expect([c, b].map((agent) => reserve(agent, 'lever', { seconds: 1 }))).toEqual([true, false]);
  });

  test('a spot is kept from others, and from FindSpot, for its term and then while the agent stands on it', async () => {
    const t = testEnemy(idle, { map: ['E.E.x.y'] });
    const [a, b] = t.agents;
    expect([a, b].map((agent) => reserve(agent, t.at('x'), { seconds: 1 }))).toEqual([true, false]);
    b.setBrain(() => new Script((s) => s.start(new FindSpot({ candidates: [t.at('x'), t.at('y')] }))));
    await t.advance(0.5);
    expect(b.run.result).toEqual(t.at('y'));
    await t.advance(1);
    expect(reserve(b, t.at('x'), { seconds: 1 })).toBe(true);
    expect(reserve(a, a, { seconds: 0 })).toBe(true);
    await t.advance(1);
    expect(reserve(b, a, { seconds: 1 })).toBe(false);
  });

  test('volunteer books a job for each team apart', () => {
    const t = testEnemy({ R: { ...idle, team: 'red' }, B: { ...idle, team: 'blue' } }, { map: ['RRB'] });
    expect(t.agents.map((agent) => volunteer(agent, 'alarm', 1))).toEqual([true, false, true]);
  });

  test.each([
    ['bench', {}, 'say how long the booking lasts'],
    ['bench', { seconds: -1 }, 'reserve: seconds must be 0 or more'],
    ['bench', { seconds: 1, seats: 1.5 }, 'reserve: seats must be a whole number'],
    ['bench', { task: new Wait(1) }, 'reserve: task must be a task that has started'],
    [{ x: 0, y: 0 }, { seconds: 1, seats: 2 }, 'unknown option "seats"'],
    [{ x: NaN, y: 0 }, { seconds: 1 }, 'reserve: the spot.x must be a finite number'],
  ])('it refuses %o with %o', (what, options, message) => {
    expect(() => reserve(testEnemy(idle).agent, what, options)).toThrow(message);
  });
});

describe('allies', () => {
  function cast(world = {}) {
    const t = testEnemy({ E: idle, F: { ...idle, team: 'foes' } }, { map: ['E..E.FE....EP'], squad: 'red', world });
    t.world.spawn({ x: 48, y: 16 }, idle, { id: 'loner' });
    return t;
  }
  const idsOf = (agents) => agents.map(({ id }) => id).join();

  test.each([
    [{}, 'loner,E1,E2,E3'],
    [{ range: cells(3) }, 'loner,E1'],
    [{ squad: true }, 'E1,E2,E3'],
    [{ from: { x: 400, y: 16 }, range: cells(6) }, 'E3,E2'],
    [{ filter: ({ id }) => id !== 'E1' }, 'loner,E2,E3'],
  ])('alliesOf with %o gives %s', (options, wanted) => {
    expect(idsOf(alliesOf(cast().agent, options))).toBe(wanted);
  });

  test('one of its own team to whom it is hostile is no ally', () => {
    const t = cast({ hostile: (a, b) => a.team !== b.team || b.id === 'E1' });
    expect(idsOf(alliesOf(t.agent))).toBe('loner,E2,E3');
  });

  test('tellAllies leaves each a lead, and sends one call, but none for an alarm or for nobody', () => {
    const t = cast();
    const news = { position: t.player, target: t.world.players[0] };
    expect(idsOf(tellAllies(t.agent, news, { range: cells(3) }))).toBe('loner,E1');
    tellAllies(t.agent, news, { range: 0 });
    expect(t.agents[1].contact).toMatchObject({ via: 'call', ...news });
    tellAllies(t.agent, { ...news, cause: 'alarm' });
    expect(t.eventsOf('call').map(({ allies }) => idsOf(allies))).toEqual(['loner,E1']);
    expect(t.agents.at(-1).contact.cause).toBe('alarm');
  });

  test('bad news is refused before anyone is told', () => {
    const t = cast();
    expect(() => tellAllies(t.agent, t.player)).toThrow('tellAllies: news.position must be an object with x and y');
    expect(() => tellAllies(t.agent, { position: t.player, cause: 'boo' })).toThrow('news.cause must be one of');
    expect(t.events).toEqual([]);
  });
});

test('a body in place of an agent is refused', () => {
  const body = { x: 0, y: 0 };
  expect(() => reserve(body, 'bench', { seconds: 1 })).toThrow('reserve: agent must be an agent; for a body, use');
  expect(() => volunteer(body, 'alarm', 1)).toThrow('volunteer: agent must be');
  expect(() => alliesOf(body)).toThrow('alliesOf: agent must be');
});
