// Which objects a restore or a rewind writes to, and which it leaves alone.
import { describe, expect, test } from 'vitest';
import { Do, Follow, Script, Task, Until, Wait } from 'baddies';
import { idle, stage } from '../stage.js';

const origin = () => ({ x: 0, y: 0 });
const throughJson = (saved) => JSON.parse(JSON.stringify(saved));

/** Each takes a moment, and gives what goes back to it. */
const WAYS = {
  restore: (world) =>
    (
      (saved) => () =>
        world.restore(saved)
    )(throughJson(world.save())),
  rewind: (world) =>
    (
      (snapshot) => () =>
        world.rewind(snapshot)
    )(world.snapshot()),
};

describe.each(Object.entries(WAYS))('%s', (_, mark) => {
  function start(type) {
    const s = stage(undefined, { saveable: true });
    return { ...s, agent: s.spawn(origin(), type) };
  }

  test.each([
    ['came with its type', async ({ agent }) => agent.data.orders],
    ['it made', async ({ agent }) => (agent.data.orders = [])],
    ['a Do made', (s) => s.start(new Do(({ data }) => (data.orders = [])))],
  ])('a script keeps hold of an array in its data that %s', async (_, take) => {
    const obey = async (s) => {
      const orders = await take(s);
      while (true) {
        await s.start(new Until(() => orders.length > 0));
        s.agent.data.done += orders.shift();
      }
    };
    const { world, agent, play, warnings } = start({ data: { orders: [], done: '' }, brain: () => new Script(obey) });
    const order = (text) => play(0.1).then(() => agent.data.orders.push(text) && play(0.1));
    await order('a');
    const back = mark(world);
    await order('x');
    await back();
    await order('b');
    expect([agent.data.done, warnings]).toEqual(['ab', []]);
  });

  test('a local keeps the object that it had, when another is put in its place', async () => {
    const remember = async (s) => {
      const { goal } = s.agent.data;
      for (let i = 0; i < 4; i++) await s.start(new Wait(0.5));
      return [goal.x, s.agent.data.goal.x];
    };
    const { world, agent, play } = start({ data: { goal: { x: 1 } }, brain: () => new Script(remember) });
    await play(0.1);
    agent.data.goal = { x: 2 };
    await play(1);
    const back = mark(world);
    await play(0.6);
    await back();
    await play(1);
    expect(agent.run.result).toEqual([1, 2]);
  });

  test("an atom shares a script's local, and an array of the data, as it did", async () => {
    class Tally extends Task {
      constructor(readonly count) {
        super();
      }
      start() {
        this.log = this.agent.data.log;
      }
      update() {
        if (this.log.push(++this.count.n) === 60) this.complete();
      }
    }
    const total = async (s, count = { n: 0 }) =>
      (await s.start(new Tally(count))) ?? [count.n, s.agent.data.log.length];
    const { world, agent, play } = start({ data: { log: [] }, brain: () => new Script(total) });
    await play(0.5);
    const back = mark(world);
    await play(0.2);
    await back();
    await play(1);
    expect(agent.run.result).toEqual([60, 60]);
  });

  class Escort extends Task {
    constructor(readonly cart) {
      super();
    }
  }

  test.each([
    ['a built-in atom', (_, cart) => new Follow(cart)],
    ["a user's atom", (_, cart) => new Escort(cart)],
    ['data, from a script', ({ data }, cart) => ((data.cart = cart), idle())],
  ])("an object of the host's that was given to %s is not written to", async (_, use) => {
    const cart = { x: 99, y: 0, gold: 1, load: [] };
    const { world, play, warnings } = start({ brain: () => new Script((s) => s.start(use(s.agent, cart))) });
    await play(0.1);
    const back = mark(world);
    Object.assign(cart, { gold: 50, lamp: true }).load.push('ore');
    await back();
    expect([cart, warnings]).toEqual([{ x: 99, y: 0, gold: 50, load: ['ore'], lamp: true }, []]);
  });

  test('linked data comes back linked, however deep', async () => {
    const ring = Array.from({ length: 5000 }, (_, n) => ({ n }));
    ring.forEach((link, n) => Object.assign(link, { next: ring.at(n - 4999), last: ring.at(n - 1) }));
    const { world, agent } = start({ data: { at: ring[0] } });
    const [back, sum] = [mark(world), world.checksum()];
    agent.data.at = Object.assign(agent.data.at.next, { n: -1 });
    expect(world.checksum()).not.toBe(sum);
    await back();
    const { at } = agent.data;
    expect([at.n, at.next.n, at.last.n, at.next.last === at, world.checksum()]).toEqual([0, 1, 4999, true, sum]);
  });

  test('a player who left is not taken for a later one with the same id', async () => {
    const { world, agent, play } = start({});
    const first = world.addPlayer({ x: 50, y: 0 }, { id: 'ann', size: 10 });
    await play(0.1);
    world.remove(first);
    const second = world.addPlayer({ x: -900, y: 0 }, { id: 'ann' });
    agent.data.both = [first, second];
    await mark(world)();
    expect(agent.data.both[1]).toBe(second);
    expect(agent.data.both[0]).toMatchObject({ id: 'ann', x: 50, radius: 5, removed: true });
    expect(JSON.stringify(agent.contact.target)).toBe('{"id":"ann"}');
  });
});

test('what does not change in data is saved once', async () => {
  const count = async (s) => {
    while (true) s.agent.data.n += (await s.start(new Wait(0.1))) ?? 1;
  };
  const sizes = [];
  for (const length of [0, 1000]) {
    const { world, spawn, play } = stage(undefined, { saveable: true });
    spawn(origin(), { data: { n: 0, table: Array(length).fill(1) }, brain: () => new Script(count) });
    await play(10, 10);
    sizes.push(JSON.stringify(world.save()).length);
  }
  expect(sizes[1] - sizes[0]).toBeLessThan(2100);
});

test('a brain that is nested too deep for JSON starts again alone', async () => {
  const state = () => new Script((s) => s.start(new Wait(0.25)).then(() => s.start(state())));
  const { world, spawn, play, warnings } = stage(undefined, { saveable: true });
  spawn(origin(), { brain: state }, { id: 'deep' });
  spawn(origin());
  await play(180, 4);
  expect((await world.restore(throughJson(world.save()))).restarted).toEqual([]);
  await play(20, 4);
  expect((await world.restore(throughJson(world.save()))).restarted).toEqual(['deep']);
  expect(warnings).toEqual([expect.stringContaining('nested more than 750 deep')]);
});
