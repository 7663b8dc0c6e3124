// An object that was shared is one object after a restore, and two that were not are two.
import { describe, expect, test } from 'vitest';
import { defineSystem, Do, Script, Until, Wait } from 'baddies';
import { hashOfJson } from '../../../src/saving/json/json-hash.js';
import { game, origin, throughJson, WAYS_BACK } from './ways-back.js';

const pair = (types = [{}, {}]) =>
  game(({ spawn }) => ({ ann: spawn(origin(), types[0]), bob: spawn(origin(), types[1]) }));
const script = (body) => ({ brain: () => new Script(body) });

describe.each(WAYS_BACK)('%s', (_, mark) => {
  test("a blackboard stays one, and the game's own object is not written to", async () => {
    const played = pair();
    const board = (played.ann.data.board = played.bob.data.board = { seen: [1] });
    const back = mark(played);
    board.seen.push(2);
    const { ann, bob } = await back();
    expect(ann.data.board).toBe(bob.data.board);
    expect([ann.data.board, board]).toEqual([{ seen: [1] }, { seen: [1, 2] }]);
  });

  test("a blackboard that the game has put back is still the game's, though scripts saw it change", async () => {
    const board = { count: 0 };
    const count = async (s) => {
      while (true) await s.start(new Wait(0.1)).then(() => s.agent.data.board.count++);
    };
    const played = game(({ spawn }) => ({
      agents: [0, 1].map(() => Object.assign(spawn(origin(), script(count)).data, { board })),
    }));
    await played.play(0.55);
    const back = mark(played);
    await played.play(0.3);
    board.count = 10;
    const { agents, play } = await back();
    expect([board.count, ...agents.map((data) => data.board === board)]).toEqual([10, true, true]);
    await play(0.1);
    expect(board.count).toBe(12);
  });

  test('two that were apart are apart again, though they are alike', async () => {
    const played = pair([{ data: { list: [] } }, { data: { list: [] } }]);
    const back = mark(played);
    played.bob.data.list = played.ann.data.list;
    const { ann, bob } = await back();
    expect(ann.data.list).not.toBe(bob.data.list);
  });

  test("an agent's data, and a system's state, stay the same objects when an earlier agent holds them", async () => {
    const tally = defineSystem({ name: 'tally', state: () => ({ count: 0 }) });
    const played = game(({ world, spawn }) => {
      const [ann, bob] = [spawn(origin()), spawn(origin(), { data: { n: 1 } })];
      return { ann, bob, data: bob.data, state: world.use(tally).state };
    });
    Object.assign(played.ann.data, { his: played.data, state: played.state });
    const back = mark(played);
    played.state.count = played.data.n = 5;
    const { ann, bob, data, state } = await back();
    expect([ann.data.his === data, bob.data === data, ann.data.state === state]).toEqual([true, true, true]);
    expect([data.n, state.count]).toEqual([1, 0]);
  });

  test('a script keeps hold of an array that it put in its data, and that was filled during its step', async () => {
    const obey = async (s) => {
      const orders = (s.agent.data.orders = []);
      await s.start(new Until(() => orders.length === 2));
      return orders.join('');
    };
    const played = pair([script(obey), {}]);
    await played.play(0.1);
    played.ann.data.orders.push('a');
    const back = mark(played);
    played.ann.data.orders.push('x');
    await played.play(0.1);
    const { ann, play } = await back();
    ann.data.orders.push('b');
    await play(0.1);
    expect(ann.run.result).toBe('ab');
  });

  test("a follower that has taken no step since holds what its leader's script makes anew", async () => {
    const lead = async (s) => {
      const plan = (s.agent.data.plan = { stage: 0 });
      for (; plan.stage < 9; plan.stage++) await s.start(new Wait(0.2));
    };
    const follow = async (s) => {
      const began = s.agent.world.time;
      await s.start(new Wait(0.1));
      const plan = await s.start(new Do(({ world }) => world.agents[1].data.plan));
      await s.start(new Until(() => plan.stage === 4));
      return [began, s.agent.world.time].map((time) => time.toFixed(1)).join();
    };
    const played = pair([script(follow), script(lead)]);
    await played.play(0.3);
    const back = mark(played);
    await played.play(0.2);
    const { ann, play, warnings } = await back();
    await play(1);
    expect([ann.run.result, warnings]).toEqual(['0.0,0.8', []]);
  });

  test('two steps that gave one object give one again', async () => {
    const room = { name: 'hall' };
    const look = async (s) => {
      const [a, b] = [await s.start(new Do(() => room)), await s.start(new Do(() => room))];
      await s.start(new Wait(0.2));
      await s.start(new Wait(0.2));
      return a === b;
    };
    const played = pair([script(look), {}]);
    await played.play(0.1);
    const back = mark(played);
    await played.play(0.2);
    const { ann, play } = await back();
    await play(1);
    expect(ann.run.result).toBe(true);
  });
});

test('a save of version 2 does not say what was shared, so what the level has set up as one stays one', async () => {
  const played = pair([{ data: { board: { count: 0 } } }, {}]);
  played.ann.data.board.count = 3;
  played.bob.data.board = { count: 3 };
  const { format, version: _, checksum: __, ...contents } = throughJson(played.world.save());
  const { world, ann, bob } = played.again();
  bob.data.board = ann.data.board;
  await world.restore({ format, version: 2, checksum: hashOfJson(contents), ...contents });
  expect([ann.data.board === bob.data.board, ann.data.board.count]).toEqual([true, 3]);
});

test("an object of the game's that one replay has written to is put back, though another's takes its place", async () => {
  const peek = async (s) => {
    await s.start(new Wait(0.1));
    await s.start(new Do(({ world }) => world.agents[1].data.plan));
    await s.start(new Wait(9));
  };
  const lead = async (s) => {
    for (const plan = (s.agent.data.plan = { stage: 0 }); ; plan.stage++) await s.start(new Wait(0.2));
  };
  const played = pair([script(peek), script(lead)]);
  await played.play(0.5);
  const { world, bob } = played.again();
  const mine = (bob.data.plan = { stage: 2 });
  await world.restore(throughJson(played.world.save()));
  expect([mine, bob.data.plan]).toEqual([{ stage: 2 }, { stage: 2 }]);
});
