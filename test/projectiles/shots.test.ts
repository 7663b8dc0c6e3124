import { expect, test } from 'vitest';
import { cells, PullTrigger, Sequence, Wait, World, type Weapon } from 'baddies';
import { shooter } from 'baddies/presets';
import { bulletsOf, defineBullet, projectiles } from 'baddies/projectiles';
import { range, ROOM } from './range.js';

function gunman(t: ReturnType<typeof range>, weapon: Weapon, after = 0, place = { x: 20, y: 35 }) {
  const brain = () => new Sequence([new Wait(after), new PullTrigger(), new Wait(Infinity)]);
  return t.world.spawn(place, { weapon: { spread: 0, ...weapon }, brain });
}

test('a shooter with no settings fires bullets that can be seen, and that hit the player', async () => {
  const t = range({ map: ROOM });
  const player = t.world.addPlayer({ x: 90, y: 35 });
  const enemy = t.world.spawn({ x: 30, y: 35 }, shooter());
  const speeds = new Set<number>();
  await t.play(4, () => t.bullets.forEach(({ speed }) => speeds.add(Math.round(speed))));
  expect([...speeds]).toEqual([120]);
  expect(t.hits.find(({ target }) => target === player)).toMatchObject({ source: enemy, damage: 10, isBlast: false });
});

test("a bullet has its weapon's speed, damage and kind", async () => {
  const t = range();
  const source = gunman(t, { bulletSpeed: cells(5), damage: 7, bullet: defineBullet({ name: 'dart', radius: 2 }) });
  await t.play(1);
  expect(t.all()).toMatchObject([{ name: 'dart', radius: 2, speed: 50, damage: 7, source, y: 35 }]);
  expect(t.all()[0]!.x).toBeCloseTo(70);
});

test.each([4, 30, 144])('a shot from the middle of a tick has flown for the rest of it, at %i Hz', async (hz) => {
  const t = range({ hz });
  gunman(t, { bulletSpeed: 100 }, 0.437);
  await t.play(0.5);
  expect(t.all()[0]!.x).toBeCloseTo(20 + 6.3, 6);
});

test('a shot can hit in the tick in which it is fired', async () => {
  const t = range({ hz: 4 });
  gunman(t, { bulletSpeed: 100 }, 0.01);
  const player = t.world.addPlayer({ x: 35, y: 35 });
  await t.play(0.25);
  expect(t.hits.map(({ target }) => target)).toEqual([player]);
  expect(t.bullets.count).toBe(0);
});

test('each pellet is a bullet', async () => {
  const t = range();
  gunman(t, { pellets: 5, spread: 0.3 });
  await t.play(0.1);
  expect(new Set(t.all().map(({ angle }) => angle)).size).toBe(5);
});

test.each([
  ['an instant bullet', {}, { bullet: defineBullet({ instant: true }) }],
  ['an infinite speed', { speed: Infinity }, {}],
])('with %s, a shot arrives in its own tick', async (_, options, weapon) => {
  const t = range({ options });
  gunman(t, weapon);
  const player = t.world.addPlayer({ x: 900, y: 35 }, { size: 6 });
  await t.play(1 / 60);
  expect(t.hits).toMatchObject([{ target: player }]);
  expect(t.hits[0]!.x).toBeCloseTo(897, 3);
  expect(t.bullets.count).toBe(0);
});

test('an instant bullet that meets nothing says where it ended', async () => {
  const t = range();
  gunman(t, { bullet: defineBullet({ instant: true }) });
  await t.play(1 / 60);
  expect(t.ends).toMatchObject([{ cause: 'spent' }]);
  expect(t.ends[0]!.x).toBeCloseTo(1020, 3);
});

test('a shot between ticks meets the bodies that are there now', async () => {
  const t = range({ options: { speed: Infinity } });
  const source = t.dummy(0, 0, { weapon: { spread: 0 } });
  await t.play(0.1);
  const player = t.world.addPlayer({ x: 50, y: 0 });
  source.fire();
  await t.play(1 / 60);
  expect(t.hits).toMatchObject([{ target: player }]);
});

test('a weapon can be given another bullet as the game goes', async () => {
  const t = range();
  gunman(t, {}, 0.1).setTraits({ weapon: { bullet: defineBullet({ name: 'ice', pierce: Infinity }) } });
  await t.play(0.2);
  expect(t.all()).toMatchObject([{ name: 'ice' }]);
});

test("the game can keep some weapons' shots for itself", async () => {
  const t = range({ options: { shots: ({ damage }) => damage === 1 } });
  gunman(t, { damage: 1 });
  gunman(t, { damage: 2, bullet: { mine: true } });
  await t.play(0.1);
  expect(t.all()).toMatchObject([{ damage: 1 }]);
});

test('a weapon whose bullet is not one is reported by name, and the other guns still fire', async () => {
  const t = range();
  const odd = gunman(t, { bullet: { mine: true } });
  gunman(t, {});
  await t.world.tick(0.1);
  expect(String(t.errors)).toContain(`The weapon of ${odd.id}: bullet: unknown option "mine"`);
  expect(t.bullets.count).toBe(1);
});

test('used twice with no options, it is one system, and a shot is one bullet', async () => {
  const t = range();
  expect(t.world.use(projectiles())).toBe(t.bullets);
  t.world.spawn({ x: 0, y: 0 }, { systems: [projectiles()], brain: () => new PullTrigger() });
  await t.play(0.1);
  expect(t.bullets.count).toBe(1);
});

test('a second set of options is refused, and bulletsOf gives the first', () => {
  const t = range({ options: { speed: 5 } });
  expect(() => t.world.use(projectiles({ speed: 6 }))).toThrow('another system is called "projectiles"');
  expect(bulletsOf(t.world)).toBe(t.bullets);
  expect(() => bulletsOf(new World())).toThrow('bulletsOf: this world has no bullets; call world.use(projectiles())');
});
