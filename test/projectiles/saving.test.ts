import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { World, type SavedWorld } from 'baddies';
import { projectiles, type Launch } from 'baddies/projectiles';
import { list, range } from './range.js';

const east = { x: 0, y: 0, angle: 0, speed: 100 };
const throughJson = (world: World) => JSON.parse(JSON.stringify(world.save())) as SavedWorld;

test('a save opens in a world that has never met its kinds of bullet', async () => {
  const [before, after] = [range(), range()];
  const split = [{ wait: 0.5 }, { fire: { name: 'shard', bounces: Infinity }, count: 3 }];
  before.bullets.fire({ ...east, bullet: { lifetime: 0.2, split } });
  before.bullets.fire({ ...east, bullet: { name: 'curly', curve: 1, lifetime: Infinity } });
  await before.play(0.4);
  await after.world.restore(throughJson(before.world));
  await Promise.all([before.play(1), after.play(1)]);
  expect(after.all().map(({ name }) => name)).toEqual(['curly', 'shard', 'shard', 'shard']);
  expect(after.all()).toEqual(before.all());
});

test('the checksum tells apart bullets that differ in any way', () => {
  const changes: Partial<Launch>[] = [{}, { x: 1 }, { angle: 1 }, { damage: 1 }, { bullet: { pierce: 1 } }];
  const checksums = [...changes, {}].map((change) => {
    const t = range();
    t.bullets.fire({ ...east, ...change });
    return t.world.checksum();
  });
  expect(new Set(checksums).size).toBe(changes.length);
});

test('a bullet that is half way through a body does not hit it again after a restore', async () => {
  const [before, after] = [range(), range()];
  before.dummy(50, 0);
  const agent = after.dummy(50, 0);
  before.bullets.fire({ ...east, bullet: { pierce: 5 } });
  await before.play(0.5);
  await after.world.restore(throughJson(before.world));
  await after.play(0.5);
  expect([agent.health, after.bullets.count]).toEqual([90, 1]);
});

test('after a rewind to before the system was used, the handle works again', async () => {
  const world = new World({ saveable: true });
  const start = world.snapshot();
  const bullets = world.use(projectiles());
  bullets.fire(east);
  await world.rewind(start);
  expect(list(bullets)).toEqual([]);
  bullets.fire(east);
  await world.tick(0.25);
  expect(list(bullets)).toMatchObject([{ id: 1, x: 25 }]);
});

test('a save keeps nothing of bullets, kinds and shooters that have gone', async () => {
  const t = range();
  t.world.addPlayer({ x: 5, y: 0 });
  const empty = JSON.stringify(t.world.save()).length;
  t.bullets.fire({ ...east, y: 90, bullet: { name: 'lasting', lifetime: Infinity } });
  for (let i = 0; i < 300; i++) {
    const source = t.dummy(0, 50);
    t.bullets.fire({ ...east, source, bullet: { name: `kind ${i}`, lifetime: 0.1, pierce: 1 } });
    t.world.remove(source);
  }
  await t.play(1.1);
  expect(JSON.stringify(t.world.save()).length).toBeLessThan(empty + 400);
  expect(t.hits).toHaveLength(300);
  expect(t.all()).toMatchObject([{ name: 'lasting', source: undefined }]);
});

test('a rewind brings back kinds that have been dropped, and forgets those that came later', async () => {
  const t = range();
  const names = () => t.all().map(({ name }) => name);
  t.bullets.fire({ ...east, bullet: { name: 'first', lifetime: 0.5 } });
  const before = t.world.snapshot();
  t.bullets.fire({ ...east, bullet: { name: 'second' } });
  const after = t.world.snapshot();
  await t.play(1.5);
  expect(names()).toEqual(['second']);
  await t.world.rewind(before);
  t.bullets.fire({ ...east, bullet: { name: 'third' } });
  expect(names()).toEqual(['first', 'third']);
  await t.world.rewind(after);
  expect(names()).toEqual(['first', 'second']);
});

test('the world lets go of the first shooter, once it and its bullets have gone', async () => {
  setFlagsFromString('--expose-gc');
  const t = range();
  const shooter = new WeakRef(t.dummy(0, 0));
  t.bullets.fire({ ...east, source: shooter.deref(), bullet: { lifetime: 0.1 } });
  t.bullets.fire({ ...east, bullet: { lifetime: 0.2 } });
  t.world.remove(shooter.deref()!);
  await t.play(1.5);
  t.ends.length = 0;
  // The optimising compiler holds what it is working on, on a thread of its own.
  for (let attempt = 0; attempt < 20 && shooter.deref(); attempt++) {
    await new Promise((resolve) => setTimeout(resolve, 10));
    runInNewContext('gc')();
  }
  expect([t.bullets.count, shooter.deref()?.id]).toEqual([0, undefined]);
});

afterEach(() => vi.unstubAllGlobals());

const NodeBuffer = Buffer;
class NewerBytes extends Uint8Array {
  static used = new Set<string>();
  static fromBase64(text: string) {
    NewerBytes.used.add('fromBase64');
    return NodeBuffer.from(text, 'base64');
  }
  toBase64() {
    NewerBytes.used.add('toBase64');
    return NodeBuffer.from(this).toString('base64');
  }
}

test.each([
  ['an older browser', Uint8Array],
  ['a newer browser', NewerBytes],
])('%s writes the same save as Node does, and opens it', async (_, Bytes) => {
  const played = async () => {
    const t = range();
    for (let i = 0; i < 200; i++) t.bullets.fire({ ...east, angle: i });
    t.dummy(-500, 0);
    await t.play(0.1);
    return t;
  };
  const [inNode, inBrowser, fresh] = [await played(), await played(), await played()];
  const saved = throughJson(inNode.world);
  fresh.bullets.clear();
  vi.stubGlobal('Buffer', undefined).stubGlobal('Uint8Array', Bytes);
  const savedInBrowser = throughJson(inBrowser.world);
  await fresh.world.restore(saved);
  vi.unstubAllGlobals();
  const places = (t) => t.all().map(({ x, y }) => [x, y]);
  expect(savedInBrowser).toEqual(saved);
  expect(places(fresh)).toEqual(places(inNode));
  if (Bytes === NewerBytes) expect([...NewerBytes.used]).toEqual(['toBase64', 'fromBase64']);
});
