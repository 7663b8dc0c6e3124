// The kit finds the mistakes that a restore cannot, and accuses nothing else.
import { timer } from 'rxjs';
import { expect, test } from 'vitest';
import { defineSystem, Do, FindPath, Repeat, Script, Task, Wait } from 'baddies';
import { guard, shooter } from 'baddies/presets';
import { recordSaves, testSaves } from 'baddies/testing';

const gameOf = (brain, more = {}) => ({
  start: (world) => void world.spawn({ x: 0, y: 0 }, { data: { loot: 0 }, brain }, { id: 'orc' }),
  ...more,
});
const check = async (game, today = game) =>
  testSaves(today, JSON.parse(JSON.stringify(await recordSaves(game, { seconds: 2 }))), { seconds: 2 });
const every = (seconds, effect) =>
  new Repeat(() => new Script((s) => s.start(new Wait(seconds)).then(() => s.start(new Do(effect)))));

class Count extends Task {
  #ticks = 0;
  update() {
    if (++this.#ticks === 100) this.agent.fire();
  }
}
class Key {
  opens = 'cellar';
}

test.each([
  [
    'a count in a closure',
    gameOf((me, count = 0) => every(0.7, () => (me.data.loot = ++count))),
    /at 1.40 s, in orc, data.loot is 1, but is 2 in a game that was never saved/,
  ],
  ['a count in a #private field', gameOf(() => new Count()), /in orc, ammo is \d+, but is/],
  [
    'Math.random outside a Do',
    gameOf(
      () =>
        new Script(async (s, goal = { x: 0, y: 900 * Math.random() }) => [
          await s.start(new Wait(1.2)),
          await s.start(new FindPath(goal)),
        ]),
    ),
    /^The save at 1.00 s: at \d.\d\d s, in orc, (y|tasks) is/,
  ],
  [
    'a thing in data that is not made again',
    gameOf(() => every(0.7, ({ data }) => (data.sound = new WeakSet()))),
    /data.sound is undefined, but is an instance of WeakSet/,
  ],
  [
    'a class that a fresh world has not met',
    gameOf(() => every(0.7, ({ data }) => void (data.key = new Key()))),
    /instance of Key/,
  ],
  [
    "a timer of the game's own",
    {
      start: (world) =>
        void (
          gameOf(() => new Wait(9)).start(world),
          timer(1.5, world.clock).subscribe(() => world.agents[0].emit('bell', {}))
        ),
    },
    /in orc, events is undefined/,
  ],
  [
    'a system that counts in a closure',
    {
      start: (world, count = 0) =>
        void world.use(
          defineSystem({
            name: 'rain',
            state: () => ({ drops: 0 }),
            afterMove: ({ state }) => void (state.drops = ++count),
          }),
        ),
    },
    /in the system rain, state.drops is 6, but is 66/,
  ],
])('it finds %s', async (_, game, problem) => {
  expect((await check(game))[0]).toMatch(problem);
});

test('it allows Math.random in a Do and in the set-up, and puts the real one back', async () => {
  const { random } = Math;
  const game = {
    start: (world) =>
      void world.spawn(
        { x: Math.random(), y: 0 },
        { brain: () => every(0.3, ({ data }) => (data.luck = Math.random())) },
      ),
  };
  expect(await Promise.all([check(game), check(game)])).toEqual([[], []]);
  expect(Math.random).toBe(random);
});

test('it allows an update that plays differently', async () => {
  const game = (runSpeed) => ({
    start(world) {
      world.addPlayer({ x: 200, y: 0 });
      world.spawn({ x: 0, y: 0 }, shooter({ runSpeed, strafe: runSpeed }));
      world.spawn({ x: 0, y: 900 }, guard({ route: [{ x: runSpeed, y: 900 }] }));
    },
    update: (world) => world.time > 1.5 && world.agents[0]?.hit(world.players[0], 5),
  });
  expect(await check(game(100), game(150))).toEqual([]);
});

test("it finds state of the game's that is not saved, and takes the game's own way of saving it", async () => {
  let coins;
  const game = {
    start: (world) => ((coins = 0), gameOf(() => every(0.3, ({ data }) => (data.loot = ++coins))).start(world)),
  };
  expect((await check(game))[0]).toContain('data.loot');
  expect(await check({ ...game, save: () => coins, load: (_, saved) => (coins = saved) })).toEqual([]);
});

test("it finds a script that changes the game's state in its own lines, which a replay does again", async () => {
  let sounds;
  const roar = async (s) => [sounds++, await s.start(new Wait(9))];
  const start = (world) => ((sounds = 0), gameOf(() => new Script(roar)).start(world));
  const game = { start, save: () => ({ sounds }), load: (_, saved) => ({ sounds } = saved) };
  expect((await check(game))[0]).toContain('in the game, save.sounds is 2, but is 1');
});

test('it finds a field that an update has added without declaring it', async () => {
  const fuse = (fields) =>
    class extends Task {
      static label = 'Fuse';
      start() {
        Object.assign(this, fields);
      }
    };
  const [old, today] = [{ burnt: 0 }, { burnt: 0, length: 3 }].map((fields) => gameOf(() => new (fuse(fields))()));
  expect((await check(old, today))[0]).toContain('in orc, Fuse lacks the new field "length"');
});

class Purse {
  #coins = 0;
  get coins() {
    return this.#coins;
  }
  add() {
    this.#coins++;
  }
}
class Pouch extends Map {
  add() {
    this.set(this.size, 'coin');
  }
}
class Bag {
  coins = 0;
  onChange = () => {};
  add() {
    this.coins++;
  }
}

test.each([Purse, Pouch, Bag])(
  'it finds state in data that a save cannot hold, though no enemy goes by it (%#)',
  async (Kind) => {
    const brain = () => every(0.3, ({ data }) => data.money.add());
    const game = {
      start: (world) => void world.spawn({ x: 0, y: 0 }, { data: { money: new Kind() }, brain }, { id: 'orc' }),
    };
    expect((await check(game))[0]).toContain('in orc, data.money.');
  },
);

test("it leaves alone a sprite's state, and a run that is kept in data", async () => {
  class Sprite {
    frame = 0;
    destroy() {}
  }
  const brain = () => every(0.3, ({ data, run }) => Object.assign(data, { run }).sprite.frame++);
  const start = (world) => {
    const agent = world.spawn({ x: 0, y: 0 }, { data: { sprite: new Sprite() }, brain });
    agent.data.run = agent.run;
  };
  expect(await check({ start })).toEqual([]);
});

test('it refuses to play or to save more than a test could wait for', async () => {
  const game = { start: () => expect.unreachable() };
  const limit = 'must be at most 166667, which is the limit of 10000000 ticks at 60 Hz, got 1000000000';
  await expect(recordSaves(game, { seconds: 1e9 })).rejects.toThrow(`recordSaves: seconds ${limit}`);
  await expect(recordSaves(game, { every: 1e-9 })).rejects.toThrow(
    'every must be at least 0.003, to keep to the limit',
  );
  await expect(testSaves(game, { saves: [{ time: 1 }] }, { seconds: 1e9 })).rejects.toThrow(`seconds ${limit}`);
  await expect(testSaves(game, { saves: [{ time: 1e9 }] })).rejects.toThrow(`the time of each save ${limit}`);
});
