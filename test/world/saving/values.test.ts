// Instances of classes: which are values, and how a save finds their classes again.
import { EventEmitter } from 'node:events';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { Subject } from 'rxjs';
import * as three from 'three';
import { describe, expect, test } from 'vitest';
import { defineSystem, Do, Grid, Script, Task, Wait, World } from 'baddies';
import { stage } from '../stage.js';
import { game, origin, throughJson, WAYS_BACK } from './ways-back.js';

class Vector2 {
  constructor(x = 0, y = 0) {
    Object.assign(this, { x, y });
  }
}
class Item {
  constructor(name) {
    this.name = name;
  }
}
class Inventory {
  items = [new Item('bread')];
  get names() {
    return this.items.map(({ name }) => name).join();
  }
}
/** As Phaser makes its classes. */
function OldPoint(x) {
  this.x = x;
}
OldPoint.prototype.twice = function () {
  return 2 * this.x;
};

const gap = (a, b) => b.x - a.x;
class Reach {
  x = 1;
  to(other) {
    return gap(this, other);
  }
}
const DEFAULTS = { step: 2 };
const VALUES = [
  ['a vector', () => new Vector2(1, 2), (value) => value.x++],
  ["three's vector", () => new three.Vector3(1, 2, 3), (value) => value.multiplyScalar(2)],
  ['an old-fashioned class', () => new OldPoint(1), (value) => (value.x = value.twice())],
  [
    'an object over defaults',
    () => Object.assign(Object.create(DEFAULTS), { x: 1 }),
    (value) => (value.x += value.step),
  ],
  ['a vector that passes itself to a function', () => new Reach(), (value) => (value.x = value.to({ x: 9 }))],
  ['a typed array', () => Float32Array.of(0.5, NaN), (value) => value[0]++],
  ['an array of big integers', () => BigInt64Array.of(-(2n ** 60n)), (value) => value[0]++],
  ['a date', () => new Date(5), (value) => value.setTime(+value + 1)],
  ['an inventory', () => new Inventory(), (value) => value.items.push(new Item('key'))],
];

describe.each(WAYS_BACK)('%s', (_, mark) => {
  test.each(VALUES)('%s in data or in state comes back, and each agent has its own', async (_, make, change) => {
    const type = { data: { value: make() } };
    const system = defineSystem({ name: 's', state: () => ({ value: make() }), agentState: () => type.data });
    const played = game(({ world, spawn }) => {
      const [ann, bob, { state, of }] = [spawn(origin(), type), spawn(origin(), type), world.use(system)];
      return { changing: [ann.data, state, of(ann)], others: [bob.data, of(bob), type.data] };
    });
    const changeAll = () => played.changing.forEach(({ value }) => change(value));
    const [before, wanted] = [played.world.checksum(), make()];
    change(wanted);
    changeAll();
    const [back, checksum] = [mark(played), played.world.checksum()];
    changeAll();
    const { changing, others, world, warnings } = await back();
    expect(changing.map(({ value }) => value)).toStrictEqual([wanted, wanted, wanted]);
    expect(others.map(({ value }) => value)).toStrictEqual([make(), make(), make()]);
    expect([world.checksum(), checksum === before, warnings]).toEqual([checksum, false, []]);
  });

  test('a typed array that has been swapped for a longer one comes back', async () => {
    const played = game(({ spawn }) => ({ agent: spawn(origin(), { data: { list: new Int8Array(1) } }) }));
    played.agent.data.list = Int8Array.of(1, 2);
    const back = mark(played);
    played.agent.data.list = Int8Array.of(1, 2, 3);
    expect((await back()).agent.data.list).toStrictEqual(Int8Array.of(1, 2));
  });

  test("a clue and a squad are the world's own again, even a clue that has been removed", async () => {
    const played = game(({ spawn }) => ({ agent: spawn(origin(), {}, { squad: 'red' }) }));
    const [body, gone] = ['body', 'gone'].map((kind) => played.world.addClue({ x: 900, y: 5 }, { kind }));
    gone.remove();
    Object.assign(played.agent.data, { body, gone, squad: played.agent.squad });
    const back = mark(played);
    body.remove();
    const { agent, world } = await back();
    expect(agent.data.body).toBe(world.clues[0]);
    expect(agent.data.squad).toBe(agent.squad);
    expect([agent.data.body.removed, agent.data.gone.removed, agent.data.gone.kind]).toEqual([false, true, 'gone']);
  });

  test("an atom's instances come back: its constructor's, one that it made later, and its result", async () => {
    class Shop extends Task {
      bag = new Inventory();
      update() {
        this.since ??= new Vector2(7);
        if (this.bag.items.push(new Item(this.since.x++)) === 5) this.complete(this.bag);
      }
    }
    const shop = async (s) => {
      const bag = await s.start(new Shop());
      return [bag.names, (await s.start(new Shop())).names];
    };
    const setUp = ({ spawn }) => ({ agent: spawn(origin(), { brain: () => new Script(shop) }) });
    const played = game(setUp, { known: { Vector2, Item, Inventory } });
    await played.play(6 / 60);
    const back = mark(played);
    await played.play(1 / 60);
    const { agent, play, warnings } = await back();
    await play(1);
    expect([agent.run.result, warnings]).toEqual([['bread,7,8,9,10', 'bread,7,8,9,10'], []]);
  });

  test('what the world knows by name is referred to, and is never copied or written to', async () => {
    const known = { shop: { coins: 3 }, greet: () => 'hello', FIRE: Symbol('fire') };
    const played = game(({ spawn }) => ({ agent: spawn(origin(), { data: { shop: known.shop } }) }), { known });
    Object.assign(played.agent.data, { greet: known.greet, element: known.FIRE });
    const back = mark(played);
    Object.assign(played.agent.data, { greet: null, element: null }).shop.coins++;
    const { data } = (await back()).agent;
    expect([data.shop === known.shop, data.greet, data.element, known.shop.coins]).toEqual([
      true,
      known.greet,
      known.FIRE,
      4,
    ]);
  });
});

const lowered = (source) => {
  const { code } = transformSync(`${source}; made = new Purse()`, { target: 'es2020', minify: true });
  return runInNewContext(`${code}; made`, { Object });
};

test.each([
  [
    'a sprite that can be destroyed',
    () =>
      new (class Sprite {
        x = 0;
        destroy() {}
      })(),
  ],
  ["three's sprite", () => new three.Sprite()],
  ['what leads to such a thing', () => new Item({ all: [new EventEmitter()] })],
  ['what holds a function', () => new Item(() => {})],
  [
    'an instance with a #private field',
    () =>
      new (class Purse {
        open = true;
        #coins = 3;
        count() {
          return this.#coins;
        }
      })(),
  ],
  [
    'the same, built for older browsers',
    () => lowered('class Purse { open = true; #coins = 3; count() { return this.#coins } }'),
  ],
  ['a subject', () => new Subject()],
  ['a grid', () => Grid.fromRows(['..'])],
  ['a task', () => new Wait(1)],
])("%s stays the game's own", async (_, make) => {
  const thing = make();
  const played = game(({ spawn }) => ({ agent: spawn(origin(), { data: { thing } }) }));
  for (const [, mark] of WAYS_BACK) {
    const back = mark(played);
    const x = (thing.x = (thing.x ?? 0) + 1);
    const { agent, warnings } = await back();
    expect([agent.data.thing === thing, thing.x, warnings]).toEqual([true, x, []]);
  }
});

test("an agent's own body in its type's data is that body, before and after a load", async () => {
  const played = game(({ spawn }, body = new Vector2()) => ({ agent: spawn(body, { data: { at: body } }) }));
  for (const [, mark] of WAYS_BACK) {
    const { agent } = await mark(played)();
    expect([agent.data.at === agent.body, Object.keys(agent.data)]).toEqual([true, ['at']]);
  }
});

test('a frozen instance is shared, so that it can be one of an enumeration', () => {
  const FIRE = Object.freeze(new Item('fire'));
  expect(stage().spawn(origin(), { data: { element: FIRE } }).data.element).toBe(FIRE);
});

test("a rewind gives a script the very door that a step found, though the door's class is like a value's", async () => {
  const door = new (class Door {
    state = 'shut';
  })();
  const find = async (s) => [await s.start(new Do(() => door)), await s.start(new Wait(1)), await s.start(new Wait(1))];
  const { world, agent, play } = game(({ spawn }) => ({ agent: spawn(origin(), { brain: () => new Script(find) }) }));
  await play(0.5);
  door.state = 'open';
  const snapshot = world.snapshot();
  await play(1);
  await world.rewind(snapshot);
  await play(2);
  expect(agent.run.result[0]).toBe(door);
});

describe('a class that a fresh world has not met', () => {
  const saveOf = (value, options?) => {
    const { world, agent } = game(({ spawn }) => ({ agent: spawn(origin()) }), options);
    agent.data.value = value;
    return throughJson(world.save());
  };
  const open = async (saved, data, options?) => {
    const { world, agent } = game(({ spawn }) => ({ agent: spawn(origin(), { data }) }), options);
    await world.restore(saved);
    return agent.data.value;
  };

  test('is refused by name, and nothing changes', async () => {
    const { world } = game(({ spawn }) => ({ agent: spawn(origin(), { data: { home: new Vector2() } }) }));
    const before = world.save();
    await expect(world.restore(saveOf(new Item('key')))).rejects.toThrow(
      /instance of Item.*list it in the world's known/,
    );
    expect(world.save()).toEqual(before);
  });

  test('opens once it is known', async () => {
    expect(await open(saveOf(new Item('key')), {}, { known: { Item } })).toStrictEqual(new Item('key'));
  });

  test('restarts a brain whose step gave one, and says why', async () => {
    const brain = () =>
      new Script(async (s) => [await s.start(new Do(() => new Vector2())), await s.start(new Wait(9))]);
    const played = game(({ spawn }) => ({ agent: spawn(origin(), { brain }) }));
    await played.play(0.1);
    const { warnings } = await WAYS_BACK[2][1](played)();
    expect(warnings).toEqual([expect.stringMatching(/starts again.*instance of Vector2/)]);
  });

  const [e, t, n] = [
    class e {
      x = 1;
      add() {}
    },
    class t {
      x = 0;
      add() {}
    },
    class n {
      x = 0;
      grow() {}
    },
  ];

  test('is told by its fields and methods after a minifier has renamed it', async () => {
    expect(await open(saveOf(new e()), { a: new n(), b: new t() })).toStrictEqual(Object.assign(new t(), { x: 1 }));
  });

  test('is not guessed at if two would do', async () => {
    await expect(
      open(saveOf(new e()), {
        a: new n(),
        b: new (class r {
          x = 0;
        })(),
      }),
    ).rejects.toThrow('instance of e');
  });

  test('is not taken for another because its name is short', async () => {
    const [Axe, Bow, Sword] = [
      class Axe {
        damage = 1;
      },
      class Bow {
        damage = 2;
      },
      class Sword {
        damage = 3;
      },
    ];
    for (const Other of [Bow, Sword])
      await expect(open(saveOf(new Axe()), { held: new Other() })).rejects.toThrow('instance of Axe');
  });

  test('may have no fields, if it is known', async () => {
    const known = { Idle: class {}, Angry: class {} };
    expect(await open(saveOf(new known.Angry(), { known }), { value: new known.Idle() }, { known })).toBeInstanceOf(
      known.Angry,
    );
  });

  test('a Node buffer opens as the typed array that it is', async () => {
    expect(await open(saveOf(Buffer.of(1, 2)), {})).toStrictEqual(Uint8Array.of(1, 2));
  });

  test('goes by its name in known, whatever else has changed', async () => {
    expect(await open(saveOf(new e(), { known: { Spot: e } }), {}, { known: { Spot: n } })).toBeInstanceOf(n);
  });

  test('gets the fields that an update has added', async () => {
    const Newer = class Item {
      name = '';
      count = 1;
      use() {}
    };
    expect(await open(saveOf(new Item('key')), { value: new Newer() })).toStrictEqual(
      Object.assign(new Newer(), { name: 'key' }),
    );
  });

  test('the same goes for an object that was known, and no longer is', async () => {
    const shop = {};
    await expect(open(saveOf(shop, { known: { shop } }), {})).rejects.toThrow(/"shop"; list it in the world's known/);
  });
});

test('known has to be an object', () => {
  expect(() => new World({ known: [Item] })).toThrow(
    'World: known must be an object, such as { Inventory }, got an array',
  );
});

describe('data that is nested more than 10,000 deep', () => {
  const nested = (depth) => Array.from({ length: depth - 1 }).reduce((next) => ({ next }), {});

  test('is refused at a spawn, by a system and in a save', () => {
    const { world, spawn } = stage(undefined, { saveable: true });
    const data = nested(100_000);
    expect(() => spawn(origin(), { data })).toThrow(/spawn: data must be nested at most 10000 deep.*got 100000/);
    expect(() => world.use(defineSystem({ name: 's', state: () => data }))).toThrow(/"s" must be nested at most/);
    expect(world.agents).toEqual([]);
    spawn(origin()).data = data;
    expect(() => world.save()).toThrow(/world.save: the data of agent-0 must be nested at most/);
  });

  test('is the first that is', async () => {
    const { world, spawn } = stage(undefined, { saveable: true });
    expect(() => spawn(origin(), { data: nested(10_001) })).toThrow('got 10001');
    spawn(origin(), { data: nested(10_000) });
    const checksum = world.checksum();
    await world.restore(throughJson(world.save()));
    expect(world.checksum()).toBe(checksum);
  });
});
