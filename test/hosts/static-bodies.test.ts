import { distance, FindPath, Grid, Wait } from 'baddies';
import { shooter, swarmer, turret } from 'baddies/presets';
import { sideView } from 'baddies/side-view';
import { describe, expect, test } from 'vitest';
import { ex } from './excalibur-stage.js';
import { PHASERS } from './phaser-stage.js';
import { draw } from './stage.js';
import { arcadeYard, BOX_YARDS, excaliburYard, YARDS } from './yards.js';

const idler = { brain: () => new Wait(Infinity) };
const goingTo = (x, y) => ({ brain: () => new FindPath({ x, y }) });
const room = (columns, rows) => Array<string>(rows).fill('.'.repeat(columns));
const [PLAYER, ENEMY, GHOST, BARRIER] = [2, 4, 8, 16];
const isWalledAt200 = (world) => world.terrain.raycast({ x: 150, y: 200 }, { x: 250, y: 200 }, 'sight') < 1;

function countShots(world) {
  const shots: unknown[] = [];
  world.on('shot').subscribe((shot) => shots.push(shot));
  return shots;
}

describe.each(YARDS)('under %s', (_, open) => {
  test.each([
    ['a shooter', () => shooter(), 'figure'],
    ['a turret on a static body', () => turret(), 'block'],
  ])('%s does not fire through a static body, and does once that has gone', async (_, type, body) => {
    const yard = await open();
    const wall = yard.block(200, 200, 20, 2000);
    const world = yard.makeWorld();
    const hero = world.addPlayer(yard.figure(280, 200));
    const agent = world.spawn(yard[body](120, 200, 20, 20), type());
    const shots = countShots(world);
    await yard.play(90);
    expect(shots).toEqual([]);
    yard.destroy(wall);
    agent.tell(hero, hero);
    await yard.play(240);
    expect(shots).not.toEqual([]);
  });

  test('an enemy walks round a wall that was added after the world', async () => {
    const yard = await open();
    const agent = yard.makeWorld().spawn(yard.figure(150, 200), goingTo(250, 200));
    yard.block(200, 200, 20, 120);
    await yard.play(200);
    expect(agent.run.result).toMatchObject({ arrived: true });
  });

  test('a barrier is a wall only once it stops some enemy, and stays one when that enemy has gone', async () => {
    const yard = await open();
    yard.filter(yard.block(200, 200, 20, 2000), BARRIER, PLAYER + ENEMY);
    const world = yard.makeWorld();
    const [ghost, other] = [yard.figure(150, 200), yard.figure(50, 50)];
    yard.filter(ghost, GHOST, -1);
    const agent = world.spawn(ghost, goingTo(250, 200));
    await yard.play(100);
    expect([agent.run.result?.arrived, isWalledAt200(world)]).toEqual([true, false]);
    world.spawn(other, idler);
    yard.filter(other, ENEMY, -1);
    await yard.play(2);
    expect(isWalledAt200(world)).toBe(true);
    yard.destroy(other);
    await yard.play(2);
    expect(isWalledAt200(world)).toBe(true);
  });

  test('a rewind to before the first tick does not bring back a barrier that stops no enemy', async () => {
    const yard = await open();
    yard.filter(yard.block(200, 200, 20, 200), BARRIER, PLAYER);
    const world = yard.makeWorld({ saveable: true });
    const enemy = yard.figure(50, 50);
    yard.filter(enemy, ENEMY, -1);
    world.spawn(enemy, idler);
    const snapshot = world.snapshot();
    await yard.play(3);
    await world.rewind(snapshot);
    await yard.play(2);
    expect(isWalledAt200(world)).toBe(false);
  });

  test('a hit from a hero who has been destroyed comes from where that hero was', async () => {
    const yard = await open();
    const world = yard.makeWorld();
    const hero = yard.figure(300, 100);
    world.addPlayer(hero);
    const agent = world.spawn(yard.figure(100, 100), idler);
    await yard.play(3);
    yard.destroy(hero);
    await yard.play(2);
    const body = world.bodyOf(hero);
    agent.hit(body, 34);
    expect([agent.health, body.x, body.y]).toEqual([66, expect.closeTo(300), expect.closeTo(100)]);
  });

  test('a large static body that has been a wall can become a turret, and stays a wall if that is refused', async () => {
    const yard = await open();
    const tower = yard.block(200, 200, 80, 80);
    const world = yard.makeWorld();
    await yard.play(2);
    expect(() => world.spawn(tower, turret(), { facing: NaN })).toThrow(/facing/);
    expect(isWalledAt200(world)).toBe(true);
    expect([world.spawn(tower, turret()).x, isWalledAt200(world)]).toEqual([expect.closeTo(200), false]);
  });

  test('a turret on a static body is restored through respawn', async () => {
    const yard = await open();
    const first = yard.makeWorld({ saveable: true, terrain: Grid.fromRows(room(8, 8)) });
    const sprite = yard.block(100, 100, 20, 20);
    first.spawn(sprite, turret());
    const saved = first.save();
    first.dispose();
    const world = yard.makeWorld({ saveable: true, terrain: Grid.fromRows(room(8, 8)) });
    await world.restore(saved, { respawn: () => ({ body: world.bodyOf(sprite), type: turret() }) });
    expect(world.agentOf(sprite)).toMatchObject({ x: expect.closeTo(100), radius: expect.closeTo(10) });
  });

  test('from the side, a body leaves a ledge as it is, and a lift stops changing the map', async () => {
    const yard = await open({ map: room(4, 4) });
    const lift = yard.block(112, 48, 32, 32);
    const world = yard.makeWorld({ tilemap: yard.tilemap });
    world.use(sideView());
    world.grid.set(0, 1, { material: 'ledge' });
    yard.block(16, 48, 32, 32);
    await yard.play(3);
    expect(draw(world.grid)).toEqual(['....', '...#', '....', '....']);
    yard.move(lift, 112, 50);
    await yard.play(2);
    const { version } = world.grid;
    for (const y of [80, 112, 48]) await yard.play(5, () => yard.move(lift, 112, y));
    expect([draw(world.grid), world.grid.version]).toEqual([room(4, 4), version]);
  });
});

describe.each(BOX_YARDS)('under %s', (_, open) => {
  async function onTiles(map) {
    const yard = await open({ map });
    const makeWorld = () => yard.makeWorld({ tilemap: yard.tilemap, saveable: true });
    const world = makeWorld();
    return { ...yard, makeWorld, world, picture: () => yard.play(2).then(() => draw(world.grid)) };
  }

  test('with no tilemap the ground has no end, and paths lead round walls from far off', async () => {
    const yard = await open();
    yard.block(200, 200, 20, 120);
    const { terrain, unit } = yard.makeWorld();
    await yard.play(2);
    const [from, to] = [-9000, 9000].map((x) => ({ x, y: 200 }));
    const { found, points, length } = terrain.findPath(from, to, { radius: 10 });
    expect([found, points[0], points.at(-1), unit]).toEqual([true, from, to, 32]);
    expect(points.slice(1).every((point, i) => terrain.canWalk(points[i], point, 10))).toBe(true);
    expect(length).toBeLessThan(18_020);
    expect(terrain.raycast(from, to, 'shots') * 18_000 - 9000).toBeCloseTo(184);
    yard.block(-5000, 200, 32, 32);
    await yard.play(2);
    expect(terrain.raycast(from, to, 'shots') * 18_000 - 9000).toBeCloseTo(-5016);
    expect(terrain.canWalk({ x: 150, y: 200 }, { x: 250, y: 200 }, 0)).toBe(false);
  });

  test('with no tilemap, swarmers come round a wall', async () => {
    const yard = await open();
    yard.block(200, 200, 20, 160);
    const world = yard.makeWorld();
    const hero = world.addPlayer(yard.figure(260, 200));
    const agents = [170, 200, 230].map((y) => world.spawn(yard.figure(140, y), swarmer({ radius: 10 })));
    for (const agent of agents) agent.tell(hero, hero);
    await yard.play(300);
    expect(agents.map((agent) => distance(agent, hero) < 70 && agent.x > 210)).toEqual([true, true, true]);
  });

  test('on tiles a body takes the cells whose middles it covers, or that it runs through', async () => {
    const { block, picture, move } = await onTiles(room(6, 3));
    const crate = block(58, 40, 32, 32);
    block(130, 48, 4, 96);
    expect(await picture()).toEqual(['....#.', '.#..#.', '....#.']);
    move(crate, 70, 70);
    expect(await picture()).toEqual(['....#.', '....#.', '..#.#.']);
  });

  test.each([-15, -8, 8, 15])('an enemy gets past a crate that is %i units off its tile', async (off) => {
    const { block, figure, world, play } = await onTiles(room(9, 5));
    block(144, 80 + off, 32, 32);
    const agents = [48, 112].map((y) => world.spawn(figure(48, y), goingTo(240, y)));
    await play(180);
    expect(agents.map(({ run }) => run.result?.arrived)).toEqual([true, true]);
  });

  test('pits, smoke and tiles under a body are there when it has gone', async () => {
    const { block, destroy, world, picture, setTile } = await onTiles(['...#.']);
    world.grid.set(0, 0, { blocksWalking: true });
    world.grid.set(1, 0, { blocksSight: true, material: 'mud' });
    const before = [0, 1].map((column) => world.grid.get(column, 0));
    const long = block(80, 16, 160, 32);
    expect([await picture(), world.grid.get(0, 0)]).toEqual([['#####'], before[0]]);
    setTile(2, 0, true);
    setTile(3, 0, false);
    expect(await picture()).toEqual(['#####']);
    destroy(long);
    expect([await picture(), [0, 1].map((column) => world.grid.get(column, 0))]).toEqual([['#.#..'], before]);
  });

  test('a save is the same with bodies as without, and a restore leaves the bodies that the scene has', async () => {
    const { block, destroy, world, picture } = await onTiles(['....']);
    world.grid.set(3, 0, true);
    const mapIn = ({ map, cells }) => ({ map, cells });
    const bare = world.save();
    const [kept, broken] = [block(16, 16, 32, 32), block(48, 16, 32, 32)];
    expect(await picture()).toEqual(['##.#']);
    const saved = world.save();
    expect(mapIn(saved)).toEqual(mapIn(bare));
    destroy(broken);
    await picture();
    const { version } = world.grid;
    await world.restore(saved);
    expect([draw(world.grid), world.grid.version]).toEqual([['#..#'], version]);
    destroy(kept);
    expect(await picture()).toEqual(['...#']);
  });

  test('with no tilemap, a save is one of open ground', async () => {
    const yard = await open();
    yard.block(200, 200, 20, 120);
    const world = yard.makeWorld({ saveable: true });
    await yard.play(2);
    expect(world.save()).toMatchObject({ map: 'no grid, cells of 32', cells: [] });
  });

  test('a terrain that the game gives is left alone', async () => {
    const yard = await open();
    yard.block(16, 16, 32, 32);
    const { grid } = yard.makeWorld({ terrain: Grid.fromRows(['..']) });
    await yard.play(2);
    expect(draw(grid)).toEqual(['..']);
  });

  test('from the side a body takes only the rows that it fills, and a platform added in play only hides', async () => {
    const yard = await open({ map: room(8, 3) });
    yard.block(16, 56, 32, 80);
    yard.block(80, 36, 32, 8);
    const world = yard.makeWorld({ tilemap: yard.tilemap });
    world.use(sideView());
    yard.block(192, 48, 64, 32);
    await yard.play(2);
    expect([draw(world.grid), world.grid.get(5, 1).blocksShots]).toEqual([['........', '#.......', '#.......'], true]);
  });
});

describe.each(PHASERS)('under Arcade $VERSION', (Phaser) => {
  async function walledBy(join, makeWall = (add) => add.staticImage(200, 200, 'blank')) {
    const { scene, makeWorld, play } = await arcadeYard(Phaser);
    const { add } = scene.physics;
    const [enemy, hero, wall] = [add.sprite(50, 50, 'blank'), add.sprite(400, 50, 'blank'), makeWall(add)];
    const world = makeWorld();
    world.addPlayer(hero);
    world.spawn(enemy, idler);
    const later = join(add, { enemy, hero, wall });
    await play(3);
    if (typeof later === 'function') later();
    await play(3);
    return isWalledAt200(world);
  }

  test.each<[string, boolean, (add: any, sprites: any) => any]>([
    ['a collider with the enemy', true, (add, { enemy, wall }) => add.collider(wall, enemy)],
    ['a collider of arrays', true, (add, { enemy, hero, wall }) => add.collider([hero, enemy], [wall])],
    ['a collider of groups', true, (add, { enemy, wall }) => add.collider(add.group([enemy]), add.staticGroup([wall]))],
    ['no collider', false, () => {}],
    ['a collider with the hero alone', false, (add, { hero, wall }) => add.collider(hero, wall)],
    ['an overlap', false, (add, { enemy, wall }) => add.overlap(enemy, wall)],
    ['a process callback', false, (add, { enemy, wall }) => add.collider(enemy, wall, null, () => false)],
    ['a collider that is off', false, (add, { enemy, wall }) => (add.collider(enemy, wall).active = false)],
    ['a body that is disabled', false, (add, { enemy, wall }) => (add.collider(enemy, wall), () => wall.disableBody())],
  ])('with %s, that a static body is a wall is %s', async (_, isWall, join) => {
    expect(await walledBy(join)).toBe(isWall);
  });

  test('an immovable body is a wall while it stands still', async () => {
    const join = (add, { enemy, wall }) => add.collider(enemy, wall);
    const at = (speed) => (add) => add.image(200, 200, 'blank').setImmovable().setVelocityX(speed);
    expect([await walledBy(join, at(0)), await walledBy(join, at(5))]).toEqual([true, false]);
  });

  test('from the side, a body that collides only on top is a ledge, which an enemy drops through', async () => {
    const yard = await arcadeYard(Phaser, { map: [...room(3, 4), '###'], gravity: 1200 });
    Object.assign(yard.block(48, 36, 96, 8).body.checkCollision, { down: false, left: false, right: false });
    const world = yard.makeWorld({ tilemap: yard.tilemap });
    world.use(sideView({ gravity: 1200 }));
    const agent = world.spawn(yard.figure(48, 22), { ...goingTo(48, 118), jumpHeight: 32 });
    await yard.play(90);
    expect([world.grid.get(1, 1).material, agent.run.result?.arrived]).toEqual(['ledge', true]);
  });

  test.each([
    [2000, false],
    [0.001, true],
  ])('a drag of %f does not slow an enemy, and works again once it is removed', async (drag, useDamping) => {
    const yard = await arcadeYard(Phaser);
    const world = yard.makeWorld();
    const sprites = [100, 300].map((y) => yard.figure(0, y));
    sprites[1].body.setDrag(drag).setDamping(useDamping);
    const agents = sprites.map((sprite) => world.spawn(sprite, goingTo(900, sprite.y)));
    await yard.play(60);
    expect([sprites[0].x > 50, sprites[1].x]).toEqual([true, expect.closeTo(sprites[0].x)]);
    world.remove(agents[1]);
    sprites[1].body.setVelocityX(100);
    await yard.play(60);
    expect(sprites[1].body.velocity.x).toBeLessThan(1);
  });

  test('drag does not spoil a jump', async () => {
    const yard = await arcadeYard(Phaser, { map: [...room(9, 5), '###...###'], gravity: 1200 });
    const world = yard.makeWorld({ tilemap: yard.tilemap });
    world.use(sideView({ gravity: 1200 }));
    const sprite = yard.figure(16, 150);
    sprite.body.setDrag(5000);
    const landings: boolean[] = [];
    world.on('landed').subscribe(({ missed }) => landings.push(missed));
    const agent = world.spawn(sprite, { ...goingTo(270, 150), jumpHeight: 96, runSpeed: 200 });
    await yard.play(240);
    expect([agent.run.result?.arrived, landings.includes(true)]).toEqual([true, false]);
  });
});

test("Excalibur's round, slanted, composite and edge colliders are walls of their own shapes", async () => {
  const { scene, makeWorld, play } = await excaliburYard();
  const add = (x, collider, rotation = 0) =>
    scene.add(new ex.Actor({ x, y: 0, collider, rotation, collisionType: ex.CollisionType.Fixed }));
  add(0, ex.Colliders.Circle(60));
  add(200, ex.Colliders.Box(160, 10), Math.PI / 4);
  add(400, new ex.CompositeCollider([-40, 40].map((y) => ex.Colliders.Circle(10, ex.vec(0, y)))));
  add(600, ex.Colliders.Edge(ex.vec(0, -50), ex.vec(8, 50)));
  const { terrain } = makeWorld();
  await play(1);
  const fits = ([x, y]) => terrain.canWalk({ x, y }, { x, y }, 0);
  // prettier-ignore
  const [inside, outside] = [[[50, 0], [240, 40], [400, 40], [604, 0]], [[57, 57], [240, -40], [400, 0], [604, 70]]];
  expect([inside.filter(fits), outside.filter(fits)]).toEqual([[], outside]);
});

test('a fixed actor that a player carries under Excalibur is no wall', async () => {
  const { makeWorld, figure, play } = await excaliburYard();
  const [world, hero] = [makeWorld(), figure(200, 100)];
  hero.addChild(new ex.Actor({ y: 100, width: 20, height: 20, collisionType: ex.CollisionType.Fixed }));
  const player = world.addPlayer(hero);
  await play(2);
  expect(isWalledAt200(world)).toBe(false);
  world.remove(player);
  await play(2);
  expect(isWalledAt200(world)).toBe(true);
});

test('an actor and a tilemap that are also added to another Excalibur scene stay in the first world', async () => {
  const { makeWorld, figure, tilemap, play, scene } = await excaliburYard({ map: ['#...'] });
  const world = makeWorld({ tilemap });
  const [hero, enemy] = [figure(48, 16), figure(112, 16)];
  const other = new ex.Scene();
  const player = world.addPlayer(hero);
  for (const entity of [hero, enemy, tilemap]) other.add(entity);
  const agent = world.spawn(enemy, idler);
  await play(3);
  expect([player.removed, agent.removed, draw(world.grid)]).toEqual([false, false, ['#...']]);
  scene.world.remove(hero, false);
  other.add(hero);
  await play(1);
  expect(player.removed).toBe(true);
});
