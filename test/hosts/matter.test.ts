import { cells, distance, FindPath, Task, Wait } from 'baddies';
import type { Agent } from 'baddies';
import { PhaserWorld } from 'baddies/phaser';
import { shooter, swarmer } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { count, openScene, PHASERS } from './phaser-stage.js';
import { dasher, draw, settle } from './stage.js';

class March extends Task<never, Agent> {
  protected start() {
    this.agent.steer(this, { x: 100, y: 0 });
  }
}

const marcher = { acceleration: Infinity, brain: () => new March() };
const idler = { brain: () => new Wait(Infinity) };
const STATIC = { isStatic: true };
/** Six cells by three. */
const SMALL = { bounds: { x: 0, y: 0, width: 60, height: 30 }, cellSize: 10 };

describe.each(PHASERS)('with Matter in Phaser $VERSION', (Phaser) => {
  async function open({ map = ['.'], matter = {}, arcade = undefined as object | undefined } = {}) {
    const physics = { matter: { gravity: { x: 0, y: 0 }, ...matter }, ...(arcade && { arcade }) };
    const { scene, tilemap } = await openScene(Phaser, physics, { map });
    let now = 0;
    async function play(frames: number) {
      for (let frame = 0; frame < frames; frame++) {
        scene.game.headlessStep((now += 1000 / 60), 1000 / 60);
        await settle();
      }
    }
    const ball = (x: number, y: number, options = {}) =>
      scene.matter.add.image(x, y, 'blank', undefined, { shape: { type: 'circle', radius: 12 }, ...options });
    return { scene, tilemap, play, ball, add: scene.matter.add };
  }

  test.each([0, 0.01, 0.5])('a sprite goes as fast as its agent, with an air friction of %f', async (frictionAir) => {
    const { scene, play, ball } = await open({ matter: { autoUpdate: false } });
    const world = new PhaserWorld(scene);
    const sprite = ball(80, 80, { frictionAir });
    world.spawn(sprite, marcher);
    scene.matter.step(10);
    await play(1);
    for (const steps of [[16], [5], [8, 8, 16]]) {
      for (const ms of steps) scene.matter.step(ms);
      await play(1);
    }
    expect([world.time, sprite.x, sprite.y]).toEqual([0.063, 85.3, 80].map((value) => expect.closeTo(value, 6)));
  });

  describe.each([[[1000 / 60]], [[16, 7, 12]]])('in steps of %j ms', (steps) => {
    /** Plays two seconds from (80, 80), with a thin wall below whose top is at y = 200. */
    async function run(type, first?) {
      const { scene, play, ball, add } = await open({ matter: { autoUpdate: false } });
      add.rectangle(200, 204, 400, 8, STATIC);
      const world = new PhaserWorld(scene);
      const sprite = ball(80, 80);
      const agent = world.spawn(sprite, type);
      first?.(agent);
      for (let i = 0; world.time < 2; i++) {
        scene.matter.step(steps[i % steps.length]);
        await play(1);
      }
      return [sprite.x, sprite.y, agent.run.result];
    }
    const near = (value) => expect.closeTo(value, 0);

    test('a dash covers speed × seconds, or ends at a wall', async () => {
      expect(await run(dasher(0))).toEqual([near(377), near(80), { hitWall: false }]);
      expect(await run(dasher(Math.PI / 2))).toEqual([near(80), near(188), { hitWall: true }]);
    });

    test('a push covers a fifth of its velocity, as far as a wall lets it', async () => {
      expect(await run(idler, (agent) => agent.push({ x: 500, y: 0 }))).toEqual([near(180), near(80), undefined]);
      expect(await run(idler, (agent) => agent.push({ x: 0, y: 2000 }))).toEqual([near(80), near(188), undefined]);
    });
  });

  test("Matter's pause and time scale hold for brains and bodies alike", async () => {
    const { scene, play, ball } = await open();
    const world = new PhaserWorld(scene);
    const sprite = ball(80, 80);
    world.spawn(sprite, marcher);
    await play(5);
    const [{ x }, { time }] = [sprite, world];
    scene.matter.world.engine.timing.timeScale = 0.5;
    await play(120);
    expect(world.time - time).toBeCloseTo(1, 1);
    expect(sprite.x - x).toBeCloseTo(100 * (world.time - time));
    const before = [sprite.x, world.time];
    scene.matter.pause();
    await play(5);
    expect([sprite.x, world.time]).toEqual(before);
  });

  test('an agent walks round a slanted wall without touching it, and the wall hides a player', async () => {
    const { scene, play, ball, add } = await open();
    add.rectangle(200, 200, 240, 10, { ...STATIC, angle: -Math.PI / 4 });
    const world = new PhaserWorld(scene);
    const sprite = ball(160, 160);
    const agent = world.spawn(sprite, { brain: () => new FindPath({ x: 240, y: 240 }) });
    let bumps = 0;
    scene.matter.world.on('collisionstart', () => bumps++);
    expect(world.terrain.lineOfSight(agent, { x: 240, y: 240 })).toBe(false);
    // Both of these lie within the wall's upright bounds.
    expect(world.terrain.lineOfSight(agent, { x: 130, y: 230 })).toBe(true);
    await play(300);
    expect([agent.run.result, bumps]).toEqual([{ arrived: true, reason: 'arrived' }, 0]);
    expect(distance(sprite, { x: 240, y: 240 })).toBeLessThan(8);
  });

  test('a round agent that has been pushed against a slanted wall still finds its way', async () => {
    const { scene, play, ball, add } = await open();
    add.rectangle(200, 200, 240, 10, { ...STATIC, angle: -Math.PI / 4 });
    const world = new PhaserWorld(scene);
    const sprite = ball(160, 160);
    const agent = world.spawn(sprite, { brain: () => new FindPath({ x: 240, y: 240 }) });
    sprite.setPosition(188, 188);
    await play(400);
    expect(agent.run.result).toEqual({ arrived: true, reason: 'arrived' });
  });

  test('round swarmers that have run up against a slanted wall go round it once there is a way', async () => {
    const { scene, play, ball, add } = await open();
    add.rectangle(440, 170, 520, 20, { ...STATIC, angle: (-50 * Math.PI) / 180 });
    const gate = add.rectangle(275, 570, 20, 420, STATIC);
    const world = new PhaserWorld(scene);
    const hero = world.addPlayer(ball(445, 130));
    const type = swarmer({ radius: 12, wakeRange: cells(20) });
    const agents = [120, 180, 240].map((y) => world.spawn(ball(660, y, { friction: 0 }), type));
    const haveCome = () => agents.map((agent) => distance(agent, hero) < 80 && world.terrain.lineOfSight(agent, hero));
    await play(240);
    expect(haveCome()).toEqual([false, false, false]);
    scene.matter.world.remove(gate);
    await play(600);
    expect(haveCome()).toEqual([true, true, true]);
  });

  test('cells() are 32 units however fine the grid, so a shooter sees as far as on tiles', async () => {
    const { scene, play, ball } = await open();
    const world = new PhaserWorld(scene);
    world.addPlayer(ball(240, 80));
    const agent = world.spawn(ball(80, 80), shooter({ walkSpeed: cells(2) }));
    let shots = 0;
    world.on('shot').subscribe(() => shots++);
    await play(90);
    expect([world.grid.cellSize, agent.stats.walkSpeed, shots > 0]).toEqual([8, 64, true]);
    expect(new PhaserWorld(scene, { unit: 10 }).spawn({ x: 9, y: 9 }, idler).radius).toBe(3.5);
  });

  test('only the solid parts of static bodies are walls', async () => {
    const { scene, add } = await open();
    const { bodies, body } = scene.matter;
    add.rectangle(5, 5, 10, 10, STATIC);
    add.rectangle(25, 5, 10, 10);
    add.rectangle(35, 5, 10, 10, { ...STATIC, isSensor: true });
    add.rectangle(45, 5, 10, 10, { ...STATIC, collisionFilter: { category: 1, mask: 0, group: 0 } });
    const parts = [5, 25, 55].map((x) => bodies.rectangle(x, 25, 10, 10, { isSensor: x === 25 }));
    scene.matter.world.add(body.create({ ...STATIC, parts }));
    expect(draw(new PhaserWorld(scene, SMALL).grid)).toEqual(['#.....', '......', '#....#']);
  });

  test('walls that come, move, turn and go are known in the next tick, and what was set on the grid stays', async () => {
    const { scene, play, add } = await open();
    add.rectangle(15, 15, 10, 10, STATIC);
    const { grid } = new PhaserWorld(scene, SMALL);
    const after = (change: () => unknown) => (change(), play(2).then(() => draw(grid)));
    grid.set(5, 0, true);
    const door = add.rectangle(25, 15, 30, 10, STATIC);
    expect(await after(() => {})).toEqual(['.....#', '.###..', '......']);
    expect(await after(() => scene.matter.body.setPosition(door, { x: 35, y: 15 }))).toEqual([
      '.....#',
      '.####.',
      '......',
    ]);
    expect(await after(() => scene.matter.body.setAngle(door, Math.PI / 2))).toEqual(['...#.#', '.#.#..', '...#..']);
    const { version } = grid;
    await play(3);
    expect(grid.version).toBe(version);
    expect(await after(() => scene.matter.world.remove(door))).toEqual(['.....#', '.#....', '......']);
  });

  test('a door far into a large scene is known as soon as a near one', async () => {
    const { scene, play, add } = await open();
    const { grid } = new PhaserWorld(scene, { bounds: { x: 0, y: 0, width: 4000, height: 4000 } });
    add.rectangle(3900, 3900, 8, 8, STATIC);
    await play(2);
    expect(grid.isSolid(487, 487)).toBe(true);
  });

  test('with a tilemap, static bodies are drawn on its cells; with a terrain, they are left alone', async () => {
    const { scene, tilemap, add } = await open({ map: ['#...'] });
    scene.matter.world.convertTilemapLayer(tilemap);
    add.circle(80, 16, 6, STATIC);
    const { grid } = new PhaserWorld(scene, { tilemap });
    expect([draw(grid), grid.cellSize]).toEqual([['#.#.'], 32]);
    add.circle(112, 16, 6, STATIC);
    expect(draw(new PhaserWorld(scene, { terrain: grid }).grid)).toEqual(['#.#.']);
  });

  test("the grid covers every wall, and the camera's bounds or else the game's size", async () => {
    const { scene, add } = await open();
    const extent = ({ grid } = new PhaserWorld(scene)) => [
      grid.origin.x,
      grid.origin.y,
      grid.columns * 8,
      grid.rows * 8,
    ];
    expect(extent()).toEqual([0, 0, 1024, 768]);
    scene.cameras.main.setBounds(0, 0, 2000, 400);
    add.rectangle(-100, 500, 10, 24, STATIC);
    expect(extent()).toEqual([-112, 0, 2112, 512]);
  });

  test('a turned circle takes no cell beyond its radius', async () => {
    const { scene, add } = await open();
    add.circle(376, 208, 40, { ...STATIC, angle: 0.23858651529931768 });
    expect(draw(new PhaserWorld(scene).grid).filter((row) => row.includes('#'))).toHaveLength(10);
  });

  test('bodies in a negative group pass through each other, and those in a positive one never do', async () => {
    const { scene, play, ball, add } = await open();
    add.rectangle(5, 5, 10, 10, { ...STATIC, collisionFilter: { category: 1, mask: -1, group: -3 } });
    add.rectangle(25, 5, 10, 10, { ...STATIC, collisionFilter: { category: 1, mask: 0, group: 3 } });
    const world = new PhaserWorld(scene, SMALL);
    const sprite = ball(48, 16).setCollisionGroup(-3);
    world.spawn(sprite, idler);
    expect(await play(2).then(() => draw(world.grid)[0])).toBe('......');
    sprite.setCollisionGroup(3);
    expect(await play(2).then(() => draw(world.grid)[0])).toBe('#.#...');
  });

  test('a static player is no wall', async () => {
    const { scene, play, ball } = await open();
    const statue = ball(240, 80, STATIC);
    const world = new PhaserWorld(scene);
    world.addPlayer(statue);
    const agent = world.spawn(ball(80, 80), shooter());
    await play(30);
    expect(agent.seesPlayer).toBe(true);
  });

  test('an agent is the middle of the solid parts, whatever sensors hang on them', async () => {
    const { scene, play, ball } = await open();
    const { bodies, body } = scene.matter;
    const trunk = bodies.rectangle(80, 80, 20, 10);
    const parts = [trunk, bodies.circle(150, 80, 50, { isSensor: true })];
    const sprite = ball(0, 0);
    sprite.setExistingBody(body.create({ parts }));
    const agent = new PhaserWorld(scene).spawn(sprite, idler);
    expect([agent.x, agent.y, agent.radius]).toEqual([80, 80, 10]);
    agent.body.x = 300;
    await play(2);
    expect([agent.x, trunk.position.x]).toEqual([expect.closeTo(300), expect.closeTo(300)]);
  });

  test('a sleeping body wakes to walk', async () => {
    const { scene, play, ball } = await open({ matter: { enableSleeping: true } });
    const sprite = ball(80, 80);
    await play(90);
    expect(sprite.body).toMatchObject({ isSleeping: true });
    new PhaserWorld(scene).spawn(sprite, marcher);
    await play(60);
    expect(sprite.x).toBeGreaterThan(170);
  });

  test('a sprite stops when its agent dies, and loses its agent when it is destroyed or pooled', async () => {
    const { scene, play, ball } = await open();
    const world = new PhaserWorld(scene);
    const [dead, destroyed, pooled] = [80, 160, 240].map((y) => ball(80, y));
    const agents = [dead, destroyed, pooled].map((sprite) => world.spawn(sprite, marcher));
    await play(10);
    agents[0]!.hit({ x: 0, y: 0 }, 100);
    destroyed.destroy();
    pooled.setActive(false);
    const { x } = dead;
    await play(10);
    expect([x > 80, dead.x, world.agents]).toEqual([true, x, []]);
  });

  test('a restore puts a sprite back, moving as it was', async () => {
    const { scene, play, ball } = await open({ matter: { autoUpdate: false } });
    const world = new PhaserWorld(scene, { saveable: true });
    const sprite = ball(80, 80);
    world.spawn(sprite, { brain: () => new FindPath({ x: 400, y: 300 }) });
    async function placeAfter(steps: number) {
      for (let step = 0; step < steps; step++) {
        scene.matter.step(1000 / 60);
        await play(1);
      }
      return [sprite.x, sprite.y];
    }
    await placeAfter(10);
    const saved = world.save();
    const expected = await placeAfter(30);
    await world.restore(saved);
    expect(await placeAfter(30)).toEqual(expected.map((value) => expect.closeTo(value, 6)));
  });

  test('a world that is disposed leaves no listener, and the end of the scene disposes it', async () => {
    const { scene, play, ball } = await open();
    const listeners = () => count(scene.events) + count(scene.matter.world);
    const before = listeners();
    new PhaserWorld(scene).dispose();
    expect(listeners()).toBe(before);
    const agent = new PhaserWorld(scene).spawn(ball(80, 80), marcher);
    await play(3);
    scene.scene.stop();
    await play(1);
    expect(agent.removed).toBe(true);
  });

  test('a scene with both physics uses Arcade unless told', async () => {
    const { scene, ball } = await open({ arcade: {} });
    expect(() => new PhaserWorld(scene).spawn(ball(80, 80), idler)).toThrow(/give the world physics: 'matter'/);
    expect(new PhaserWorld(scene, { physics: 'matter' }).spawn(ball(80, 80), idler).radius).toBe(12);
  });

  test('mistakes are named', async () => {
    const { scene, tilemap, ball } = await open();
    const make = (options: object) => () => new PhaserWorld(scene, options);
    expect(make({ physics: 'arcade' })).toThrow(/no Arcade physics running/);
    expect(make({ physics: 'box2d' })).toThrow(/physics must be .*matter.*, got "box2d"/);
    expect(make({ tilemap, cellSize: 4 })).toThrow(/cellSize and bounds are for Matter with no tilemap/);
    expect(make({ cellSize: 0 })).toThrow(/cellSize must be .*, got 0/);
    expect(make({ bounds: { x: 0, y: 0, width: 10 } })).toThrow(/bounds.height must be .*, got undefined/);
    expect(make({ bounds: { x: 0, y: 0, width: 50_000, height: 10 } })).toThrow(/cellSize must be 13 or more/);
    const world = new PhaserWorld(scene);
    expect(() => world.spawn(ball(80, 80, STATIC), idler)).toThrow(/body is static.*setStatic\(false\)/);
    expect(() => world.spawn(scene.add.image(80, 80, 'blank'), idler)).toThrow(/matter.add.gameObject/);
  });
});
