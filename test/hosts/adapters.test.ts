// What both adapters promise, against the real engines.
import { distance, Do, FindPath, Race, Repeat, Sequence, Task, Wait } from 'baddies';
import type { Agent, EnemyType, Point } from 'baddies';
import { Flight, Wave } from 'baddies/encounters';
import { shooter } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
import { describe, expect, test } from 'vitest';
import { excaliburStage } from './excalibur-stage.js';
import { PHASERS, phaserStage } from './phaser-stage.js';
import { draw, play, settle } from './stage.js';
import type { Stage, StageOptions } from './stage.js';

const SPEED = 100;
const START = { x: 80, y: 80 };

class March extends Task<never, Agent> {
  protected start() {
    this.agent.steer(this, { x: SPEED, y: 0 });
  }
}

/** It changes task twenty times a second, so a stutter at a hand-over would show. */
const marcher: EnemyType = {
  acceleration: Infinity,
  brain: () => new Repeat(() => new Race([new Wait(0.05), new March()])),
};
const idler: EnemyType = { brain: () => new Wait(Infinity) };

const RATES = [
  { name: 'fixed steps at 60 Hz', fixed: 60, frames: [1000 / 60] },
  { name: 'fixed steps on a 144 Hz screen', fixed: 60, frames: [1000 / 144] },
  { name: 'several fixed steps a frame', fixed: 120, frames: [16, 50, 33, 150, 8] },
  { name: 'variable steps', fixed: undefined, frames: [16, 7, 33, 12, 90] },
];

const MAZE = ['###########', '#...#.....#', '#.#.#.###.#', '#.#...#...#', '###########'];

const PARENTS = [
  { name: 'scaled', scale: { x: 2, y: 0.5 }, rotation: 0 },
  { name: 'turned', scale: { x: 1, y: 1 }, rotation: Math.PI / 2 },
  { name: 'mirrored', scale: { x: -1, y: 1 }, rotation: 0 },
  { name: 'scaled and turned', scale: { x: 1.5, y: 1.5 }, rotation: Math.PI },
];

type Engine = [name: string, open: (options?: StageOptions) => Promise<Stage>];

describe.each<Engine>([
  ...PHASERS.map((Phaser): Engine => [`Phaser ${Phaser.VERSION}`, (options) => phaserStage(Phaser, options)]),
  ['Excalibur', excaliburStage],
])('in %s', (name, open) => {
  async function march(options?: StageOptions) {
    const stage = await open(options);
    const prop = stage.add(START);
    const agent = stage.world.spawn(prop.sprite, marcher);
    await play(stage, 3, () => stage.world.time > 0);
    return { stage, prop, agent, world: stage.world };
  }

  test.each(RATES)('no frame of movement is dropped, and no time, with $name', async ({ fixed, frames }) => {
    const { stage, prop, agent, world } = await march({ fixed });
    for (let i = 0; i < 100; i++) {
      const [x, time] = [prop.centre().x, world.time];
      const played = await stage.frame(frames[i % frames.length]!);
      expect(prop.centre().x - x).toBeCloseTo(SPEED * played, 3);
      expect(world.time - time).toBeCloseTo(played, 6);
      expect(agent.x).toBeCloseTo(prop.centre().x, 3);
    }
    expect(world.time).toBeGreaterThan(0.6);
  });

  test('a frame of many physics steps is one tick', async () => {
    const stage = await open({ fixed: 100 });
    const ticks: number[] = [];
    stage.world.spawn(stage.add(START).sprite, { ...idler, move: (_, dt) => ticks.push(dt) });
    await stage.frame(155);
    expect(ticks).toEqual([expect.closeTo(0.15)]);
  });

  test.each(RATES)(
    'a lopsided body walks a shifted, scaled maze and stops where the built-in motor does, with $name',
    async (rate) => {
      const stage = await open({ fixed: rate.fixed, map: MAZE, at: { x: -70, y: 45 }, scale: 1.5 });
      const goal = { x: -70 + 7.5 * 48, y: 45 + 3.5 * 48 };
      const prop = stage.add({ x: -70 + 1.5 * 48, y: 45 + 3.5 * 48 }, true);
      const agent = stage.world.spawn(prop.sprite, { brain: () => new FindPath(goal) });
      expect([agent.x, agent.y, agent.radius]).toEqual([2, 213, 10]);
      const twin = stage.world.spawn({ x: 2, y: 213 }, { radius: 10, brain: () => new FindPath(goal) });
      for (let i = 0; i < 2000 && agent.run.status === 'running'; i++) {
        await stage.frame(rate.frames[i % rate.frames.length]!);
      }
      expect(agent.run.result).toEqual({ arrived: true, reason: 'arrived' });
      await play(stage, 20);
      // A velocity meant for a short frame goes a little far in a long one.
      expect(distance(prop.centre(), twin)).toBeLessThan(rate.frames.length > 1 ? 4 : 0.01);
      // The shortest way is about 14 cells, at 4 a second.
      expect(stage.world.time).toBeLessThan(6.5);
    },
  );

  test("the engine's physics stops an agent at a wall, where the grid has it", async () => {
    const { stage, prop, world } = await march({ map: ['#####', '#...#', '#####'], at: { x: 5, y: 8 }, scale: 1.5 });
    await play(stage, 90);
    expect(prop.centre().x).toBeCloseTo(5 + 4 * 48 - 10, 1);
    expect(world.grid.centreOf(4, 1)).toEqual({ x: 5 + 4.5 * 48, y: 8 + 1.5 * 48 });
  });

  test.each(PARENTS)('a sprite in a $name parent goes as the agent wants, until a wall stops it', async (parent) => {
    const stage = await open({ fixed: 120, map: Array(5).fill('......#.') });
    const prop = stage.add({ x: 0, y: 0 });
    stage.adopt(prop.sprite, { ...START, ...parent });
    const agent = stage.world.spawn(prop.sprite, marcher);
    await play(stage, 3);
    const [{ x }, { time }] = [agent, stage.world];
    await play(stage, 30);
    expect([agent.x - x, agent.y]).toEqual([expect.closeTo(SPEED * (stage.world.time - time)), expect.closeTo(80)]);
    // Excalibur 1.0.1 resolves these collisions wrongly for any actor, with or without a brain.
    if (name === 'Excalibur' && parent.name.match(/^(turned|mirrored)$/)) return;
    await play(stage, 90);
    expect([agent.x + agent.radius, agent.y]).toEqual([expect.closeTo(192, 0), expect.closeTo(80)]);
  });

  test('a sprite whose parent is scaled to nothing gets the default radius, and keeps its place', async () => {
    const stage = await open();
    const prop = stage.add({ x: 0, y: 0 });
    // Or Arcade gives the sprite an angle that is not a number.
    prop.sprite.body.allowRotation = false;
    stage.adopt(prop.sprite, { ...START, scale: { x: 0, y: 0 }, rotation: 0 });
    const agent = stage.world.spawn(prop.sprite, marcher);
    await play(stage, 5);
    expect([agent.radius, agent.body.x, agent.body.y]).toEqual([0.35 * 32, 80, 80]);
  });

  test('a tilemap that is destroyed is no longer a wall', async () => {
    const stage = await open({ map: ['.#.'] });
    await play(stage, 1);
    expect(stage.world.grid.isSolid(1, 0)).toBe(true);
    stage.destroyTilemap();
    await play(stage, 1);
    expect(stage.world.grid.isSolid(1, 0)).toBe(false);
  });

  test('layers of different extents make one grid around them all', async () => {
    const stage = await open({ map: ['#..', '..#'] });
    const other = await open({ map: ['#.', '.#'], at: { x: -32, y: 32 } });
    const { grid } = stage.makeWorld({ tilemap: [stage.tilemap, other.tilemap] }) as Stage['world'];
    expect([grid.origin, draw(grid)]).toEqual([{ x: -32, y: 0 }, ['.#..', '#..#', '.#..']]);
  });

  test('writing to a body puts its centre there', async () => {
    const stage = await open();
    const prop = stage.add(START, true);
    const agent = stage.world.spawn(prop.sprite, idler);
    Object.assign(agent.body, { x: 300, y: 100 });
    await play(stage, 2);
    expect([prop.centre(), { x: agent.x, y: agent.y }]).toEqual(Array(2).fill({ x: 300, y: 100 }));
  });

  test('a shooter sees and shoots a player, until that sprite is destroyed', async () => {
    const stage = await open();
    const { world } = stage;
    const hero = stage.add({ x: 240, y: 80 }, true);
    const player = world.addPlayer(hero.sprite);
    const agent = world.spawn(stage.add(START).sprite, shooter());
    let shots = 0;
    world.on('shot').subscribe(() => shots++);
    await play(stage, 60);
    expect(shots).toBeGreaterThan(0);
    expect(agent.contact?.target?.id).toBe(player.id);
    expect(agent.contact?.position).toEqual({ x: 240, y: 80 });
    expect(player.radius).toBe(10);
    hero.destroy();
    await play(stage, 2);
    expect([player.removed, agent.seesPlayer]).toEqual([true, false]);
  });

  test('sprites, bodies and agents lead to each other', async () => {
    const { stage, prop, agent, world } = await march();
    const hero = stage.add({ x: 900, y: 80 });
    const player = world.addPlayer(hero.sprite);
    expect(world.agentOf(prop.sprite)).toBe(agent);
    expect(world.spriteOf(agent)).toBe(prop.sprite);
    expect(world.bodyOf(prop.sprite)).toBe(agent.body);
    expect(world.agentOf(hero.sprite)).toBeUndefined();
    agent.hit(world.bodyOf(hero.sprite), 1);
    expect(agent.contact?.target).toBe(player);
  });

  test("a sprite's body spawns as the sprite does, and a plain point gets the built-in motor", async () => {
    const stage = await open();
    const prop = stage.add(START);
    const point = { x: 80, y: 140 };
    const agents = [stage.world.spawn(stage.world.bodyOf(prop.sprite), marcher), stage.world.spawn(point, marcher)];
    await play(stage, 61);
    expect(prop.centre().x).toBeCloseTo(180, 3);
    expect(point.x).toBeCloseTo(80 + 6100 / 60, 3);
    prop.destroy();
    expect(agents.map((agent) => agent.removed)).toEqual([true, false]);
  });

  test("a type's own radius and move replace the adapter's", async () => {
    const stage = await open();
    const prop = stage.add(START);
    const agent = stage.world.spawn(prop.sprite, { ...marcher, radius: 4, move() {} });
    await play(stage, 5);
    expect([agent.radius, agent.velocity.x, prop.centre().x]).toEqual([4, SPEED, 80]);
  });

  test('destroying a sprite removes its agent at once, even from inside a task', async () => {
    const { stage, prop, agent, world } = await march();
    prop.destroy();
    expect(agent.removed).toBe(true);
    const other = stage.add({ x: 300, y: 80 });
    const second = world.spawn(other.sprite, {
      brain: () => new Sequence([new Do(() => other.destroy()), new March()]),
    });
    await play(stage, 2);
    expect([second.removed, second.run.status, world.agents]).toEqual([true, 'cancelled', []]);
  });

  test('a sprite returned to a pool loses its agent before the next tick, and can be spawned again', async () => {
    const { stage, prop, agent, world } = await march();
    const listeners = prop.listeners();
    prop.toPool();
    expect(() => world.spawn(prop.sprite, idler)).toThrow(/first$/);
    await play(stage, 1);
    expect(agent.removed).toBe(true);
    prop.fromPool({ x: 500, y: 100 });
    const next = world.spawn(prop.sprite, idler);
    await play(stage, 3);
    expect([world.agents.length, next.x, next.y, prop.listeners()]).toEqual([1, 500, 100, listeners]);
  });

  test('a sprite that is pooled and reused within one frame has only its new agent', async () => {
    const { stage, prop, agent, world } = await march();
    prop.toPool();
    prop.fromPool({ x: 500, y: 100 });
    const next = world.spawn(prop.sprite, idler);
    await play(stage, 3);
    expect([agent.removed, next.removed, next.x]).toEqual([true, false, 500]);
  });

  test('the sprite of an agent that dies stops, and is no longer listened to', async () => {
    const { stage, prop, agent } = await march();
    const [{ x }, listeners] = [prop.centre(), prop.listeners()];
    agent.hit(START, 100);
    await play(stage, 5);
    expect([prop.centre().x, prop.listeners()]).toEqual([x, listeners - 1]);
  });

  test("the engine's pause stops brains and bodies, and the first frame after it moves in full", async () => {
    const { stage, prop, world } = await march();
    const [{ x }, time] = [prop.centre(), world.time];
    stage.setPaused(true);
    await play(stage, 10);
    expect([prop.centre().x, world.time]).toEqual([x, time]);
    stage.setPaused(false);
    await stage.frame(20);
    expect([prop.centre().x - x, world.time - time]).toEqual([expect.closeTo(2, 3), expect.closeTo(0.02, 6)]);
  });

  test("the engine's time scale and the world's multiply, for brains and bodies alike", async () => {
    const { stage, prop, world } = await march({ fixed: 60 });
    stage.setSpeed(0.5);
    world.timeScale = 0.5;
    await play(stage, 4);
    const [{ x }, time] = [prop.centre(), world.time];
    await play(stage, 120);
    expect(world.time - time).toBeCloseTo(0.5, 1);
    expect(prop.centre().x - x).toBeCloseTo(SPEED * (world.time - time), 2);
  });

  test('pausing the world alone stops its sprites', async () => {
    const { stage, prop, world } = await march();
    world.paused = true;
    await play(stage, 1);
    const { x } = prop.centre();
    await play(stage, 5);
    expect(prop.centre().x).toBe(x);
  });

  test('changed tiles reach the grid, and what was set on the grid stays', async () => {
    const stage = await open();
    const { grid } = stage.world;
    grid.set(2, 2, { blocksSight: true });
    stage.setTile(5, 2, true);
    stage.setTile(0, 3, false);
    await play(stage, 1);
    expect([grid.isSolid(5, 2), grid.isSolid(0, 3), grid.get(2, 2).blocksSight]).toEqual([true, false, true]);
    const { version } = grid;
    await play(stage, 3);
    expect(grid.version).toBe(version);
  });

  test('a change anywhere in a map of 8,100 tiles is found within two ticks', async () => {
    const stage = await open({ map: Array(90).fill('.'.repeat(90)) });
    await play(stage, 1);
    for (const at of [0, 45, 89]) stage.setTile(at, at, true);
    await play(stage, 2);
    expect([0, 45, 89].map((at) => stage.world.grid.isSolid(at, at))).toEqual([true, true, true]);
  });

  test('a restore puts sprites back, moving as they were, and ties a respawned agent to its new sprite', async () => {
    const stage = await open();
    const world = stage.makeWorld({ saveable: true }) as Stage['world'];
    const [kept, lost] = [stage.add(START, true), stage.add({ x: 80, y: 130 })];
    for (const { sprite } of [kept, lost]) world.spawn(sprite, marcher);
    await play(stage, 10);
    const saved = world.save();
    await play(stage, 30);
    const expected = [kept.centre().x, lost.centre().x].map((x) => expect.closeTo(x, 3));
    lost.destroy();

    const fresh = stage.add({ x: 900, y: 60 });
    await world.restore(saved, { respawn: () => ({ body: world.bodyOf(fresh.sprite), type: marcher }) });
    await play(stage, 30);
    expect([kept.centre().x, fresh.centre().x]).toEqual(expected);
    fresh.destroy();
    expect(world.agents.length).toBe(1);
  });

  test('a rewind puts sprites back, and ties one that has come out of its pool to its agent again', async () => {
    const stage = await open();
    const world = stage.makeWorld({ saveable: true }) as Stage['world'];
    const props = [stage.add(START, true), stage.add({ x: 80, y: 130 })];
    const agents = props.map(({ sprite }) => world.spawn(sprite, marcher));
    await play(stage, 10);
    const snapshot = world.snapshot();
    await play(stage, 20);
    const expected = props.map((prop) => expect.closeTo(prop.centre().x, 3));
    props[1]!.toPool();
    await play(stage, 2);

    await expect(world.rewind(snapshot)).rejects.toThrow('the sprite of agent-1 is gone');
    props[1]!.fromPool({ x: 900, y: 60 });
    expect((await world.rewind(snapshot)).returned).toEqual(['agent-1']);
    await play(stage, 20);
    expect(props.map((prop) => prop.centre().x)).toEqual(expected);
    props[1]!.destroy();
    expect(agents.map(({ removed }) => removed)).toEqual([false, true]);
  });

  test('a wave draws on a pool, and a save in the middle of it opens with no respawn', async () => {
    const stage = await open();
    const world = stage.makeWorld({ saveable: true }) as Stage['world'];
    const props = [0, 1].map((i) => stage.add({ x: 900, y: 60 + 50 * i }));
    const pool = [...props];
    for (const prop of props) prop.toPool();
    const makeBody = (place: Point) => {
      pool[0]?.fromPool(place);
      return pool.shift()?.sprite ?? null;
    };
    const giveBack = (prop) => (prop.toPool(), pool.push(prop));
    const run = world.run(
      () => new Wave({ enemies: [{ type: marcher, count: 3 }], at: [START], warning: 0, makeBody }),
      { id: 'room' },
    );
    await play(stage, 30);
    const saved = world.save();
    await play(stage, 20);
    const expected = props.map((prop) => expect.closeTo(prop.centre().x, 3));
    expect(world.agents.map(({ radius }) => radius)).toEqual([10, 10]);

    giveBack(props[0]);
    await play(stage, 20);
    expect(world.agentOf(props[0]!.sprite)!.id).toBe('agent-2');
    for (const prop of props) giveBack(prop);
    await play(stage, 5);
    expect(run.status).toBe('completed');

    await world.restore(saved);
    await play(stage, 20);
    expect(props.map((prop) => prop.centre().x)).toEqual(expected);
    props[1]!.destroy();
    expect(world.agents.map(({ id }) => id)).toEqual(['agent-0']);
  });

  test("a bullet's source may be a sprite", async () => {
    const stage = await open();
    const bullets = stage.world.use(projectiles());
    const [hero, foe] = [stage.add(START), stage.add({ x: 200, y: 80 })];
    const actors = [stage.world.addPlayer(hero.sprite), stage.world.spawn(foe.sprite, idler)];
    for (const { sprite } of [hero, foe]) bullets.fire({ x: 500, y: 80, angle: 0, source: sprite });
    const sources: unknown[] = [];
    bullets.forEach(({ source }) => sources.push(source?.id));
    expect(sources).toEqual(actors.map(({ id }) => id));
  });

  test('a flight carries its sprites along the curve, through walls', async () => {
    const stage = await open();
    const prop = stage.add(START);
    const makeBody = (place: Point) => (prop.toPool(), prop.fromPool(place), prop.sprite);
    const curve = [-100, 500].map((x) => ({ x, y: 80 }));
    stage.world.run(() => new Flight({ type: idler, curve, speed: 200, makeBody }));
    await play(stage, 200, () => stage.world.time >= 1);
    expect(prop.centre()).toMatchObject({ x: expect.closeTo(200 * stage.world.time - 100, 3), y: expect.closeTo(80) });
  });

  test('a restore stops the sprite of an agent that it removes', async () => {
    const stage = await open();
    const world = stage.makeWorld({ saveable: true }) as Stage['world'];
    const saved = world.save();
    const extra = stage.add(START, true);
    world.spawn(extra.sprite, marcher);
    await play(stage, 10);
    await world.restore(saved);
    await play(stage, 2);
    const { x } = extra.centre();
    await play(stage, 10);
    expect([x > START.x, extra.centre().x, world.agents]).toEqual([true, x, []]);
  });

  test('leaving the scene disposes the world', async () => {
    const { stage, agent, world } = await march();
    let completed = false;
    world.events.subscribe({ complete: () => (completed = true) });
    await stage.leave();
    await settle();
    expect([agent.run.status, world.agents, completed]).toEqual(['cancelled', [], true]);
  });

  test('a world that is disposed, or refused, leaves no listener on the scene', async () => {
    const stage = await open();
    const before = stage.listeners();
    const world = stage.makeWorld();
    expect(stage.listeners()).toBeGreaterThan(before);
    world.dispose();
    expect(() => stage.makeWorld({ seed: NaN })).toThrow(/seed/);
    expect(stage.listeners()).toBe(before);
  });

  test('mistakes are named', async () => {
    const stage = await open();
    const { tilemap, world } = stage;
    const shifted = (await open({ at: { x: 1, y: 0 } })).tilemap;
    const { sprite } = stage.add(START);
    expect(() => stage.makeWorld({ tileMap: tilemap })).toThrow(/unknown option "tileMap"; use one of tilemap/);
    expect(() => stage.makeWorld({ tilemap, terrain: world.grid })).toThrow(/not both/);
    expect(() => stage.makeWorld({ tilemap: null })).toThrow(/tilemap must be a .*, got null/);
    expect(() => stage.makeWorld({ tilemap: [] })).toThrow(/one layer or more/);
    expect(() => stage.makeWorld({ tilemap: [tilemap, shifted] })).toThrow(/must line up.*\(0, 0\).*\(1, 0\)/);
    expect(() => (stage.makeWorld() as Stage['world']).grid).toThrow(/there is no grid/);
    expect(() => world.spawn(sprite, shooter as never)).toThrow(/call the preset/);
    expect(() => world.bodyOf(START)).toThrow(/one of the engine's objects/);
    world.addPlayer(sprite);
    expect(() => world.spawn(sprite, idler)).toThrow(/already player-0's/);
  });

  test('a cell is a wall if it is one in any layer', async () => {
    const [stage, other] = [await open({ map: ['#..'] }), await open({ map: ['..#'] })];
    const { grid } = stage.makeWorld({ tilemap: [stage.tilemap, other.tilemap] }) as Stage['world'];
    expect([0, 1, 2].map((column) => grid.isSolid(column, 0))).toEqual([true, false, true]);
  });
});
