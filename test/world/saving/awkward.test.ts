import { debounceTime } from 'rxjs';
import { expect, test } from 'vitest';
import { Do, Script, Task, Wait } from 'baddies';
import { idle, stage } from '../stage.js';

const origin = () => ({ x: 0, y: 0 });

/** The brain's result, which has to be the same with and without a restore along the way. */
async function resultWithRestore(type) {
  const results = [];
  for (const restores of [false, true]) {
    const { world, spawn, play, warnings, errors } = stage(undefined, { saveable: true });
    const agent = spawn(origin(), type);
    await play(1);
    if (restores) await world.restore(JSON.parse(JSON.stringify(world.save())));
    await play(2);
    results.push([agent.run.result, ...warnings, ...errors]);
  }
  expect(results[1]).toEqual(results[0]);
  return results[1][0];
}

test('a script may decide from whether it fired', async () => {
  const volley = async (s) => {
    const fired = [];
    while (fired.length < 8) fired.push(s.agent.fire() + ((await s.start(new Wait(0.2))) ?? 0));
    return fired.join('');
  };
  expect(await resultWithRestore({ brain: () => new Script(volley) })).toBe('10101010');
});

test('a script may keep an agent that has since been removed', async () => {
  const summon = async (s) => {
    const minion = await s.start(new Do(({ world }) => world.spawn({ x: 5, y: 0 }, { brain: idle }, { id: 'imp' })));
    await s.start(new Do(({ world }) => world.remove(minion)));
    await s.start(new Wait(2));
    return s.start(new Do(({ world }) => [world.remove(minion), minion.id, minion.x, minion.removed].slice(1)));
  };
  expect(await resultWithRestore({ brain: () => new Script(summon) })).toEqual(['imp', 5, true]);
});

test('a script may keep hold of a set in its data', async () => {
  const count = async (s) => {
    const { seen } = s.agent.data;
    for (let i = 0; i < 10; i++) await s.start(new Wait(seen.add(i) && 0.25));
    return s.agent.data.seen.size;
  };
  expect(await resultWithRestore({ data: { seen: new Set() }, brain: () => new Script(count) })).toBe(10);
});

test("an atom may keep its state in an engine's vector", async () => {
  class Vector2 {
    x = 0;
  }
  class Creep extends Task {
    gone = new Vector2();
    update(dt) {
      if ((this.gone.x += dt) > 1.5) this.complete([this.gone instanceof Vector2, this.agent.world.time.toFixed(1)]);
    }
  }
  expect(await resultWithRestore({ brain: () => new Creep() })).toEqual([true, '1.5']);
});

test("a script that weighed the host's health against the most it had replays on a wounded body", async () => {
  const { world, spawn, play, warnings } = stage(undefined, { saveable: true });
  const brain = () => new Script((s) => s.start(s.agent.health > s.agent.maxHealth / 2 ? new Do(() => 1) : idle()));
  const type = { health: (body) => body.hp, brain };
  const boss = spawn({ ...origin(), hp: 100 }, type);
  boss.body.hp = 30;
  await play(0.1);
  const saved = world.save();
  world.remove(boss);
  await world.restore(saved, { respawn: () => ({ body: { ...origin(), hp: 30 }, type }) });
  expect([warnings, world.agents[0].maxHealth]).toEqual([[], 100]);
});

test('nothing done during a restore upsets it, and the world works afterwards', async () => {
  const { world, spawn, play, all, warnings } = stage(undefined, { saveable: true });
  const view = spawn(Object.freeze(origin()), { move: () => {} });
  await play(0.1);
  const saved = world.save();
  spawn(origin(), { brain: () => new Script((s) => s.start(idle()).finally(() => world.remove(view))) });
  await play(0.1);

  const restoring = world.restore(saved);
  view.hit(origin(), 999);
  view.setBrain(() => new Wait(0));
  expect(() => spawn(origin())).toThrow('a save is being restored');
  await restoring;
  view.hit(origin(), 1);
  await play(0.1);
  expect([world.agents, view.health, view.run.status, warnings]).toEqual([[view], 99, 'running', []]);
  expect(all('hit').at(-1).damage).toBe(1);
});

test('a respawn that spawns by itself is refused, and the world still works', async () => {
  const { world, spawn } = stage(undefined, { saveable: true });
  const agent = spawn(origin());
  const saved = world.save();
  world.remove(agent);
  await expect(world.restore(saved, { respawn: () => spawn(origin()) })).rejects.toThrow('being restored');
  expect([spawn(origin())]).toEqual(world.agents);
});

test('a player with an id of its own is never taken for another', async () => {
  const [hers, his] = ['alice', 'bob'].map((id) => {
    const { world } = stage(undefined, { saveable: true });
    world.addPlayer(origin(), { id });
    return world;
  });
  await expect(his.restore(hers.save())).rejects.toThrow('a player, alice, that the world has not');
});

test('an operator on the clock is not held up by a rewind', async () => {
  const { world, spawn, play } = stage(undefined, { saveable: true });
  const agent = spawn(origin());
  const saved = world.save();
  let calls = 0;
  world
    .on('hit')
    .pipe(debounceTime(0.5, world.clock))
    .subscribe(() => calls++);
  await play(10);
  agent.hit(origin());
  await world.restore(saved);
  await play(0.6);
  expect(calls).toBe(1);
});

test('a body that has to be nudged clear of a wall, and cannot be, is refused and leaves nobody behind', () => {
  const { world, spawn } = stage(['####', '#..#', '####'], { saveable: true });
  const before = world.save();
  expect(() => spawn(Object.freeze({ x: 40, y: 48 }))).toThrow('touches a wall, and cannot be written to');
  expect(world.save()).toEqual(before);
});
