import { describe, expect, test } from 'vitest';
import { cells, Race, Sequence, Wait, type Agent, type TaskFor, type Traits } from 'baddies';
import { defineBullet, definePattern, FirePattern, type Pattern } from 'baddies/projectiles';
import { range, ROOM } from './range.js';

const near = (value: number) => expect.closeTo(value, 2) as number;
const fire = {};

function boss(task: () => TaskFor<unknown, Agent>, traits: Traits = {}, seed = 0) {
  const t = range({ world: { seed } });
  const player = t.world.addPlayer({ x: 0, y: 5000 });
  const weapon = { bulletSpeed: 100, damage: 3 };
  return { ...t, player, agent: t.world.spawn({ x: 0, y: 0 }, { weapon, ...traits, brain: task }) };
}

async function fired(pattern: Pattern, seconds = 0.5, seed = 0) {
  const t = boss(() => new FirePattern(pattern), {}, seed);
  await t.play(seconds);
  return t.all();
}

const anglesOf = async (pattern: Pattern, seed = 0) => (await fired(pattern, 0.5, seed)).map(({ angle }) => angle);

/** The one bullet that a boss fires along the x axis at 100, after a second of these steps. */
const steered = async (steps: Pattern) => (await fired([{ fire: { steps } }], 1))[0];

describe('fire', () => {
  test("has the weapon's speed and damage unless it names others, and hands them on", async () => {
    const parent = { steps: [{ fire }] };
    expect(await fired([{ fire }, { fire: parent, speed: cells(2), damage: 8 }])).toMatchObject([
      { speed: 100, damage: 3 },
      { speed: 20, damage: 8 },
      { speed: 20, damage: 8 },
    ]);
  });

  test('measures its angle from the heading, the target, the last shot or the x axis', async () => {
    const steps: Pattern = [
      { fire, angle: 0.1 },
      { fire, angle: 0.1, from: 'target' },
      { fire, angle: 0.1, from: 'last' },
      { fire, angle: 0.1, from: 'world' },
    ];
    const t = boss(() => new FirePattern(steps, { angle: 1 }));
    await t.play(0.1);
    expect(t.all().map(({ angle }) => angle)).toEqual([1.1, Math.PI / 2 + 0.1, Math.PI / 2 + 0.2, 0.1].map(near));
  });

  test('goes by its heading when there is nobody to aim at', async () => {
    const t = boss(() => new FirePattern([{ fire, from: 'target' }], { angle: 1 }));
    t.world.remove(t.player);
    await t.play(0.1);
    expect(t.all()).toMatchObject([{ angle: near(1) }]);
  });

  test("adds its speed to nothing, to its own or to the last shot's", async () => {
    const all = await fired([
      { fire, speed: 10 },
      { fire, speed: 5, speedFrom: 'last' },
      { fire, speed: { cells: -1 }, speedFrom: 'own' },
    ]);
    expect(all.map(({ speed }) => speed)).toEqual([10, 15, 90]);
  });

  test('makes a ring or a fan', async () => {
    expect(await anglesOf([{ fire, count: 3 }])).toEqual([0, (2 * Math.PI) / 3, (-2 * Math.PI) / 3].map(near));
    expect(await anglesOf([{ fire, count: 3, arc: 1, angle: 1 }])).toEqual([0.5, 1, 1.5].map(near));
  });

  test("can fire more of the 'same', from its steps or its split", async () => {
    const twice: Pattern = [{ fire: 'same', count: 2 }];
    const byStep = defineBullet({ steps: [{ wait: 0.3 }, ...twice, { vanish: true }] });
    expect(await fired([{ fire: byStep }], 1)).toHaveLength(8);
    expect(await fired([{ fire: { lifetime: 0.3, split: twice } }], 1)).toHaveLength(8);
  });
});

describe('the other steps', () => {
  test('repeats nest, and may be of nothing', async () => {
    const inner = { repeat: 3, steps: [{ fire }] };
    expect(
      await fired([{ repeat: 2, steps: [inner, { repeat: 0, steps: [{ fire }] }, inner] }, { fire }]),
    ).toHaveLength(13);
  });

  test('waits lose no time, though they are shorter than a tick', async () => {
    const all = await fired([{ repeat: 3, steps: [{ fire }, { wait: 0.004 }] }]);
    expect(all.map(({ x }) => x)).toEqual([50, 49.6, 49.2].map(near));
    const inBullet = await fired([{ fire: { steps: [{ repeat: 100, steps: [{ wait: 0.004 }] }, { fire }] } }]);
    expect(inBullet[1]!.age).toBeCloseTo(0.1, 6);
  });

  test('turn goes all the way from the heading, and the shorter way to an angle', async () => {
    expect(await steered([{ turn: 5, seconds: 2 }])).toMatchObject({ angle: expect.closeTo(2.5, 0) as number });
    expect((await steered([{ turn: 5, from: 'world', seconds: 0.5 }]))!.angle).toBeCloseTo(5 - 2 * Math.PI);
    expect((await steered([{ turn: 5, from: 'world', seconds: 0.5 }]))!.y).toBeLessThan(-50);
    expect(await steered([{ turn: 0, from: 'target' }])).toMatchObject({ x: near(0), y: near(100) });
  });

  test('speed changes evenly, while the next steps go on', async () => {
    expect(await steered([{ speed: 0, seconds: 0.5 }])).toMatchObject({ x: near(25), speed: near(0) });
    const stopAndGo: Pattern = [{ speed: 0, seconds: 9 }, { speed: 0 }, { wait: 0.5 }, { speed: 20, speedFrom: 'own' }];
    expect(await steered(stopAndGo)).toMatchObject({ x: near(10) });
  });

  test('drift adds to its velocity', async () => {
    expect(await steered([{ drift: { y: -40 }, seconds: 0.5 }])).toMatchObject({
      x: near(100),
      y: near(-30),
      vy: near(-40),
    });
  });

  test('vanish ends it with no split', async () => {
    expect(await fired([{ fire: { steps: [{ wait: 0.2 }, { vanish: true }], split: [{ fire }] } }])).toEqual([]);
  });

  test('a step that is due as the lifetime ends is taken', async () => {
    expect(await fired([{ fire: { lifetime: 0.2, steps: [{ wait: 0.2 }, { fire }] } }])).toHaveLength(1);
  });
});

describe('amounts', () => {
  test("random ones lie between their ends, and follow from the world's seed", async () => {
    const spray: Pattern = [{ repeat: 50, steps: [{ fire, angle: { random: [1, 2] } }] }];
    const angles = await anglesOf(spray);
    expect([Math.min(...angles), Math.max(...angles)]).toEqual([1, 2].map((end) => expect.closeTo(end, 0) as number));
    expect(angles.every((angle) => angle >= 1 && angle < 2)).toBe(true);
    expect(await anglesOf(spray)).toEqual(angles);
    expect(await anglesOf(spray, 1)).not.toEqual(angles);
  });

  test('each bullet has dice of its own', async () => {
    const wanderer = defineBullet({ steps: [{ turn: { random: [-1, 1] } }] });
    expect(new Set(await anglesOf([{ fire: wanderer, count: 5, arc: 0 }])).size).toBe(5);
  });

  test('those by difficulty follow bullets.difficulty', async () => {
    const t = boss(
      () => new FirePattern([{ repeat: 2, steps: [{ fire, count: { difficulty: [2, 12] } }, { wait: 1 }] }]),
    );
    await t.play(0.5);
    expect(t.bullets.count).toBe(7);
    t.bullets.difficulty = 1;
    await t.play(1);
    expect(t.bullets.count).toBe(19);
  });
});

describe('FirePattern', () => {
  const stream = definePattern([{ repeat: Infinity, steps: [{ fire }, { wait: 0.1 }] }]);

  test('ends at the instant of its last step, and has the pose fire meanwhile', async () => {
    const t = boss(() => new Sequence([new FirePattern([{ wait: 0.123 }]), new FirePattern([{ fire }])]));
    await t.play(0.1);
    expect(t.agent.pose).toBe('fire');
    await t.play(0.1);
    expect([t.agent.run.status, t.all()[0]!.age]).toEqual(['completed', expect.closeTo(0.077, 6)]);
  });

  test('fires no more once it is cancelled, and what it has fired flies on', async () => {
    const t = boss(() => new Race([new Wait(0.25), new FirePattern(stream)]));
    await t.play(1);
    expect(t.bullets.count).toBe(3);
  });

  test('waits out a stun, and is slowed with its agent', async () => {
    const t = boss(() => new FirePattern(stream));
    await t.play(0.25);
    t.agent.addEffect('stun', { seconds: 1, stuns: true });
    await t.play(1);
    expect(t.bullets.count).toBe(3);
    t.agent.addEffect('slow', { timeScale: 0.5 });
    await t.play(1);
    const [earlier, later] = t.all().slice(-2);
    expect(earlier!.age - later!.age).toBeCloseTo(0.2, 6);
  });

  test('fires from the face of a solid cell that its agent stands in', async () => {
    const t = range({ map: ROOM });
    t.grid.set(3, 3, true);
    t.world.spawn({ x: 35, y: 35 }, { runSpeed: 0, walkSpeed: 0, brain: () => new FirePattern([{ fire }]) });
    await t.play(1);
    expect(t.hits).toMatchObject([{ x: near(110) }]);
  });
});
