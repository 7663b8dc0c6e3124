import { describe, expect, test } from 'vitest';
import { angleTo, cells, distance, roll, Vanish } from 'baddies';
import { defineBullet, type Bullet } from 'baddies/projectiles';
import { range, ROOM } from './range.js';

const east = { x: 20, y: 35, angle: 0, speed: 100 };
const near = (value: number) => expect.closeTo(value, 2) as number;

describe('a plain bullet', () => {
  test('hurts the first agent in its way through hit, and ends there', async () => {
    const t = range();
    const hero = { x: 20, y: 35 };
    const source = t.world.addPlayer(hero);
    const [second, first] = [t.dummy(80, 35), t.dummy(60, 35)];
    const by: unknown[] = [];
    t.world.on('hit').subscribe((hit) => by.push(hit.by));
    const id = t.bullets.fire({ ...east, damage: 25, source: hero });
    await t.play(1);
    expect([first.health, second.health, by]).toEqual([75, 100, [source]]);
    expect(t.hits).toEqual([
      { id, name: 'bullet', x: near(57), y: 35, angle: 0, source, target: first, damage: 25, isBlast: false },
    ]);
    expect(t.ends).toMatchObject([{ id, cause: 'body', blastRadius: 0 }]);
  });

  test('reports the damage that armour let through', async () => {
    const t = range();
    t.dummy(60, 35, { armour: ({ damage }) => damage / 2 });
    t.bullets.fire(east);
    await t.play(1);
    expect(t.hits).toMatchObject([{ damage: 5 }]);
  });

  test('stops at a wall, and says so with no target', async () => {
    const t = range({ map: ROOM });
    t.bullets.fire(east);
    await t.play(1);
    expect(t.hits).toMatchObject([{ target: undefined, x: near(110) }]);
    expect(t.ends).toMatchObject([{ cause: 'wall' }]);
  });

  test('meets a door that shuts, and passes one that opens, after it was fired', async () => {
    const t = range({ map: ROOM });
    t.grid.set(8, 1, true);
    t.bullets.fire({ ...east, y: 15 });
    t.bullets.fire(east);
    await t.play(0.3);
    t.grid.set(8, 1, false);
    t.grid.set(8, 3, true);
    t.grid.set(3, 1, true);
    await t.play(1);
    expect(t.hits).toMatchObject([
      { x: near(80), y: 35 },
      { x: near(110), y: 15 },
    ]);
  });

  test('hits an agent that stands in a solid cell', async () => {
    const t = range({ map: ROOM });
    t.grid.set(8, 3, true);
    const tower = t.dummy(85, 35, { runSpeed: 0, walkSpeed: 0 });
    t.bullets.fire(east);
    await t.play(1);
    expect([tower.x, tower.health]).toEqual([85, 90]);
    expect(t.hits).toHaveLength(1);
  });

  test('spares friends and neutrals unless asked not to, and never hits its source', async () => {
    for (const hitsFriends of [false, true]) {
      const t = range({ world: { neutrals: ['town'] } });
      const all = [t.dummy(20, 35), t.dummy(50, 35), t.dummy(70, 35, { team: 'town' })];
      t.bullets.fire({ ...east, source: all[0]!, bullet: defineBullet({ hitsFriends, pierce: 9 }) });
      await t.play(1);
      expect(all.map(({ health }) => health)).toEqual(hitsFriends ? [100, 90, 90] : [100, 100, 100]);
    }
  });

  test('passes an agent that has vanished, but hits an invisible player', async () => {
    const t = range();
    t.world.spawn({ x: 50, y: 35 }, { brain: () => new Vanish() });
    const player = t.world.addPlayer({ x: 80, y: 35 }, { visibility: 0 });
    t.bullets.fire(east);
    await t.play(1);
    expect(t.hits.map(({ target }) => target)).toEqual([player]);
  });

  test('passes whoever canHit says no to', async () => {
    const t = range({ options: { canHit: (target, bullet) => target.x > 60 && bullet.name === 'bullet' } });
    const all = [t.dummy(50, 35), t.dummy(80, 35)];
    t.bullets.fire(east);
    await t.play(1);
    expect(all.map(({ health }) => health)).toEqual([100, 90]);
  });

  test('does not hit a player who teleports across it', async () => {
    const t = range();
    const hero = { x: 30, y: 0 };
    t.world.addPlayer(hero);
    t.bullets.fire({ x: 30, y: 35, angle: 0, speed: 0 });
    await t.play(0.1);
    hero.y = 70;
    await t.play(0.1);
    expect(t.hits).toEqual([]);
  });

  test("still spares its source's friends once that has died", async () => {
    const t = range();
    const [source, friend] = [t.dummy(20, 35), t.dummy(50, 35)];
    const player = t.world.addPlayer({ x: 80, y: 35 });
    source.health = 0;
    t.bullets.fire({ ...east, source });
    await t.play(1);
    expect([friend.health, t.hits[0]?.target]).toEqual([100, player]);
  });

  test('stands still while the world is paused', async () => {
    const t = range();
    t.bullets.fire(east);
    await t.play(0.5);
    t.world.paused = true;
    await t.play(0.5);
    expect(t.all()).toMatchObject([{ x: near(70), age: near(0.5) }]);
  });

  test('vanishes as it leaves the bounds, but may come in from outside them', async () => {
    const t = range({ options: { bounds: { left: 50, top: 0, right: 100, bottom: Infinity } } });
    t.bullets.fire({ ...east, bullet: defineBullet({ blast: { radius: 5 } }) });
    await t.play(1);
    expect(t.ends).toMatchObject([{ cause: 'removed', x: near(100), blastRadius: 0 }]);
  });
});

async function flown(bullet: Bullet, seconds: number, map?: string[], angle = 0) {
  const t = range({ map });
  t.bullets.fire({ ...east, angle, bullet: defineBullet(bullet) });
  await t.play(seconds);
  return t;
}

describe('a kind of bullet', () => {
  test('is spent after its lifetime or its range, or ten seconds', async () => {
    expect((await flown({ lifetime: 0.333 }, 1)).ends).toMatchObject([{ cause: 'spent', x: near(53.3) }]);
    expect((await flown({ range: cells(4.5) }, 1)).ends).toMatchObject([{ cause: 'spent', x: near(65) }]);
    expect((await flown({}, 11)).ends).toMatchObject([{ cause: 'spent', x: near(1020) }]);
    expect((await flown({ lifetime: Infinity }, 25)).all()).toMatchObject([{ x: near(2520) }]);
  });

  test('may be given another range as it is fired', async () => {
    const t = range();
    t.bullets.fire({ ...east, range: 12, bullet: defineBullet({ range: 50 }) });
    await t.play(1);
    expect(t.ends).toMatchObject([{ x: near(32) }]);
  });

  test('with a radius hits what a point would miss', async () => {
    const t = range();
    const agent = t.dummy(60, 40);
    t.bullets.fire(east);
    t.bullets.fire({ ...east, damage: 1, bullet: defineBullet({ radius: 2.1 }) });
    await t.play(1);
    expect(agent.health).toBe(99);
  });

  test.each([1, 144])('pierces so many bodies, and hits each once, at %i Hz', async (hz) => {
    const t = range({ hz });
    const all = [90, 50, 70, 110].map((x) => t.dummy(x, 35));
    t.bullets.fire({ ...east, bullet: defineBullet({ pierce: 2 }) });
    await t.play(1);
    expect(all.map(({ health }) => health)).toEqual([90, 90, 90, 100]);
    expect(t.hits.map(({ target }) => target!.x)).toEqual([50, 70, 90]);
  });

  test('bounces off walls as light does, so many times', async () => {
    const t = await flown({ bounces: 2 }, 2, ROOM, Math.PI / 4);
    expect(t.hits).toMatchObject([
      { x: near(45), y: near(60) },
      { x: near(95), y: near(10) },
      { x: near(110), y: near(25) },
    ]);
    expect(t.ends).toMatchObject([{ cause: 'wall' }]);
  });

  test('comes straight back out of a corner', async () => {
    const t = range({ map: ROOM });
    t.bullets.fire({ x: 90, y: 40, angle: Math.PI / 4, speed: 100, bullet: defineBullet({ bounces: 1 }) });
    await t.play(0.5);
    expect(t.all()).toMatchObject([{ angle: near((-3 * Math.PI) / 4) }]);
  });

  test('does not bounce for ever inside a door that has shut on it', async () => {
    const t = await flown({ bounces: Infinity }, 0.25, ROOM);
    t.grid.set(4, 3, true);
    await t.play(0.1);
    expect([t.hits.length, t.bullets.count, t.warnings]).toEqual([1, 0, []]);
  });

  test('falls in an arc, and bounces up again', async () => {
    expect((await flown({ gravity: 80 }, 1)).all()).toMatchObject([{ x: near(120), y: near(75) }]);
    const t = await flown({ gravity: 200, bounces: 1 }, 0.7, ROOM);
    expect(t.all()[0]!.vy).toBeLessThan(-50);
  });

  test('speeds up to its top speed', async () => {
    const t = await flown({ acceleration: 100, topSpeed: 150 }, 1);
    expect(t.all()).toMatchObject([{ speed: near(150), x: near(20 + 62.5 + 75) }]);
  });

  test('curves round a circle', async () => {
    const t = await flown({ curve: Math.PI }, 1);
    expect(t.all()[0]!.x).toBeCloseTo(20, 1);
    expect(t.all()[0]!.y).toBeCloseTo(35 + 200 / Math.PI, 1);
  });

  test('homes on the nearest hostile, and on the next when it has gone through that', async () => {
    const t = range();
    const source = t.world.addPlayer({ x: 20, y: 30 });
    const all = [t.dummy(60, 90), t.dummy(0, 190), t.dummy(30, 40, { team: 'players' })];
    t.bullets.fire({ ...east, source, bullet: defineBullet({ homing: 6, pierce: 1 }) });
    await t.play(4);
    expect(t.hits.map(({ target }) => target)).toEqual(all.slice(0, 2));
  });

  test('turns no faster than its homing', async () => {
    const t = range();
    t.dummy(20, 500);
    t.bullets.fire({ ...east, bullet: defineBullet({ homing: 0.5 }) });
    await t.play(1);
    expect(t.all()[0]!.angle).toBeCloseTo(0.5, 1);
  });

  test('explodes on those who are near and not behind a wall, and does not hit the struck one twice', async () => {
    const t = range({ map: ROOM });
    t.grid.set(6, 4, true);
    const all = [t.dummy(68, 35), t.dummy(65, 15), t.dummy(65, 55), t.dummy(100, 35)];
    t.bullets.fire({ ...east, damage: 5, bullet: defineBullet({ blast: { radius: 25, damage: 30 } }) });
    await t.play(1);
    expect(all.map(({ health }) => health)).toEqual([70, 70, 100, 100]);
    expect(t.hits[1]).toMatchObject({ isBlast: true, angle: near(-Math.PI / 2) });
    expect(t.ends).toMatchObject([{ cause: 'body', blastRadius: 25 }]);
  });

  test('can be lobbed over walls and bodies, to explode where it lands', async () => {
    const t = range({ map: ROOM });
    t.grid.set(5, 3, true);
    const all = [t.dummy(35, 35), t.dummy(90, 35)];
    const shell = defineBullet({ throughWalls: true, throughBodies: true, blast: { radius: 10 } });
    t.bullets.fire({ ...east, range: 65, bullet: shell });
    await t.play(1);
    expect(all.map(({ health }) => health)).toEqual([100, 90]);
  });

  test('splits into a pattern where it ends, which may take its time and is not itself a bullet', async () => {
    const shard = { name: 'shard' };
    const t = await flown({ lifetime: 0.5, split: [{ fire: shard, count: 4 }, { wait: 0.25 }, { fire: shard }] }, 0.6);
    expect([t.bullets.count, t.all().length]).toEqual([4, 4]);
    await t.play(0.4);
    expect(t.all().map(({ x, y }) => [x, y])).toEqual(
      [
        [120, 35],
        [70, 85],
        [20, 35],
        [70, -15],
        [95, 35],
      ].map((place) => place.map(near)),
    );
    expect(t.ends).toHaveLength(1);
  });
});

describe('the handle', () => {
  test('shows every bullet through one object, oldest first, with ids that last', async () => {
    const t = range();
    const ids = [1, 0.1, 1].map((lifetime) => t.bullets.fire({ ...east, bullet: { lifetime } }));
    await t.play(0.5);
    const views = new Set<object>();
    t.bullets.forEach((view) => views.add(view));
    expect([views.size, t.all().map(({ id }) => id)]).toEqual([1, [ids[0], ids[2]]]);
  });

  test('clears some bullets or all, with no blast, and with the patterns that splits have left', async () => {
    const t = range();
    const agent = t.dummy(45, 40);
    t.bullets.fire({ ...east, bullet: { name: 'bomb', blast: { radius: 50 } } });
    t.bullets.fire({ ...east, bullet: { lifetime: 0.1, split: [{ wait: 1 }, { fire: {} }] } });
    t.bullets.fire(east);
    await t.play(0.25);
    t.bullets.clear(({ name }) => name === 'bomb');
    expect(t.ends.at(-1)).toMatchObject({ name: 'bomb', cause: 'removed', x: near(45) });
    expect([t.bullets.count, agent.health]).toEqual([1, 100]);
    t.bullets.clear();
    await t.play(2);
    expect(t.bullets.count).toBe(0);
  });

  test("can be fired and cleared from the game's code in the middle of a hit or of a loop", async () => {
    const t = range();
    const armour = () => {
      t.bullets.clear();
      for (let i = 0; i < 200; i++) t.bullets.fire({ ...east, y: 500 });
      return 1;
    };
    t.dummy(60, 35, { armour });
    for (let i = 0; i < 3; i++) t.bullets.fire({ ...east, bullet: { pierce: 1, blast: { radius: 9 } } });
    await t.play(1);
    expect([t.hits.length, t.bullets.count, t.all().length]).toEqual([1, 200, 200]);
    t.bullets.forEach(() => (t.bullets.clear(), t.bullets.fire(east)));
    expect([t.bullets.count, t.all().length]).toEqual([1, 1]);
  });

  test('loses only the one bullet when an armour throws', async () => {
    const t = range({ hz: 1 });
    t.dummy(60, 35, { armour: () => NaN });
    const other = t.dummy(60, 80);
    t.bullets.fire(east);
    t.bullets.fire({ ...east, y: 80 });
    await expect(t.play(1)).rejects.toThrow('armour');
    expect([other.health, t.bullets.count]).toEqual([90, 0]);
  });
});

test('a ball that bounces for ever neither gains nor loses height', async () => {
  const t = range({ map: ROOM });
  t.bullets.fire({ x: 50, y: 30, angle: 0, speed: 0, bullet: { gravity: 200, bounces: Infinity } });
  await t.play(8);
  let top = Infinity;
  await t.play(1.5, () => (top = Math.min(top, t.all()[0]!.y)));
  expect(Math.abs(top - 30)).toBeLessThan(2);
});

test.each([1, 5, 50, 600])(
  'among 600 bodies of which %i are foes, a bullet aims at the nearest of those',
  async (foes) => {
    const t = range();
    const place = (i) => [1500 * roll(foes, 2 * i), 1500 * roll(foes, 2 * i + 1)] as const;
    const crowd = Array.from({ length: 600 }, (_, i) =>
      t.dummy(...place(i), { team: i < foes ? 'rebels' : 'enemies' }),
    );
    const targets = [...crowd.slice(0, foes), t.world.addPlayer({ x: 700, y: 700 })];
    const source = t.dummy(-99, -99);
    const bullet = { throughBodies: true, steps: [{ turn: 0, from: 'target' }] } as const;
    const starts = Array.from({ length: 200 }, (_, i) => ({ x: place(600 + i)[0], y: place(600 + i)[1] }));
    for (const start of starts) t.bullets.fire({ ...start, angle: 0, source, bullet });
    await t.play(1 / 60);
    const nearestTo = (start) => targets.toSorted((a, b) => distance(a, start) - distance(b, start))[0]!;
    expect(t.all().map(({ angle }) => angle)).toEqual(starts.map((start) => near(angleTo(start, nearestTo(start)))));
  },
);
