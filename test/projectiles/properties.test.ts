import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cells, distance, Interrupt, pointAt, Repeat, roll, Sequence, Wait } from 'baddies';
import type { Agent, EnemyType, Point } from 'baddies';
import { shooter } from 'baddies/presets';
import {
  defineBullet,
  Dodge,
  FirePattern,
  SpotBullet,
  type Bullet,
  type Pattern,
  type Step,
} from 'baddies/projectiles';
import { range, type Seen } from './range.js';

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 9973 }).map((steps) => min + ((max - min) * steps) / 9973);
const amount = (min: number, max: number) =>
  fc.oneof(
    between(min, max),
    fc.constant({ random: [min, max] } as const),
    fc.constant({ difficulty: [min, max] } as const),
  );
const from = fc.constantFrom('heading', 'target', 'last', 'world');

/** Bullets with some of every ability, whose steps fire others down to this depth. */
function anyBullet(depth: number): fc.Arbitrary<Bullet> {
  const abilities = {
    radius: between(0, 2),
    lifetime: between(0.3, 3),
    bounces: fc.nat(3),
    pierce: fc.nat(2),
    curve: between(-2, 2),
    homing: between(0, 2),
    gravity: between(-40, 40),
    acceleration: between(0, 50),
    blast: fc.record({ radius: between(1, 20) }),
  };
  const patterns = depth > 0 && { steps: anyPattern(depth - 1), split: anyPattern(depth - 1) };
  return fc.record({ ...abilities, ...patterns }, { requiredKeys: [] }) as fc.Arbitrary<Bullet>;
}

function anyPattern(depth: number): fc.Arbitrary<Pattern> {
  const seconds = amount(0, 0.5);
  const fire = fc.record({
    fire: anyBullet(depth),
    angle: amount(-3, 3),
    from,
    speed: amount(10, 90),
    count: amount(1, 4),
  });
  const wait = fc.record({ wait: amount(0.003, 0.3) });
  const step = fc.oneof(
    fire,
    wait,
    fc.record({ repeat: amount(1, 4), steps: fc.tuple(fire, wait) }),
    fc.record({ turn: amount(-3, 3), from, seconds }),
    fc.record({ speed: amount(5, 90), seconds }),
    fc.record({ drift: fc.record({ x: amount(-20, 20), y: amount(-20, 20) }), seconds }),
  ) as fc.Arbitrary<Step>;
  return fc.array(step, { minLength: 1, maxLength: 3 });
}

/** A room of 300 by 300 with scattered pillars, which is open along its middle row. */
const pillars = (seed: number): string[] =>
  Array.from({ length: 30 }, (_, row) =>
    Array.from({ length: 30 }, (_, column) => {
      const isEdge = row % 29 === 0 || column % 29 === 0;
      return isEdge || (row !== 15 && roll(seed, 30 * row + column) < 0.06) ? '#' : '.';
    }).join(''),
  );

test("a pattern's bullets are in the same places at 30 and 144 Hz, among walls and with a moving target", async () => {
  let compared = 0;
  const property = fc.asyncProperty(anyPattern(1), fc.nat(), async (pattern, seed) => {
    const [slow, fast] = await Promise.all(
      [30, 144].map(async (hz) => {
        const t = range({ hz, map: pillars(seed), world: { seed } });
        const hero = { x: 30, y: 155 };
        t.world.addPlayer(hero);
        const brain = () => new Repeat(() => new Sequence([new Wait(0.211), new FirePattern(pattern)]));
        t.world.spawn({ x: 155, y: 155 }, { brain });
        await t.play(1.5, (dt) => (hero.x += 40 * dt));
        return { bullets: t.all(), hits: t.hits.length };
      }),
    );
    const hasTwin = (one: Seen, others: Seen[]) => others.some((other) => distance(one, other) < 1e-4);
    expect([fast!.bullets.length, fast!.hits]).toEqual([slow!.bullets.length, slow!.hits]);
    expect(slow!.bullets.filter((one) => !hasTwin(one, fast!.bullets))).toEqual([]);
    compared += slow!.bullets.length;
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
  expect(compared).toBeGreaterThan(1000);
});

test('no bullet gets through a wall one cell thick, at any speed or frame rate', async () => {
  const ring = (inside: string) => `..#${inside}#..`;
  const map = ['.........', '...###...', ring('...'), ring('...'), ring('...'), '...###...', '.........'];
  const speed = fc.oneof(between(10, 500), between(500, 50_000), fc.constant(Infinity));
  const angle = fc.oneof(
    between(-4, 4),
    fc.integer({ min: -4, max: 4 }).map((n) => (n * Math.PI) / 4),
  );
  const isInside = ({ x, y }: Point) => x >= 30 && x <= 60 && y >= 20 && y <= 50;
  let walls = 0;
  const property = fc.asyncProperty(
    anyBullet(1),
    speed,
    angle,
    fc.constantFrom(1, 7, 60),
    async (bullet, speed, angle, hz) => {
      const t = range({ map, hz });
      t.bullets.fire({ x: 45, y: 35, angle, speed, bullet: { ...bullet, bounces: 20 } });
      await t.play(2, () => t.bullets.forEach((one) => expect(isInside(one)).toBe(true)));
      expect([...t.hits, ...t.ends].filter((one) => !isInside(one))).toEqual([]);
      walls += t.hits.length;
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
  expect(walls).toBeGreaterThan(1000);
});

test('a bullet hits a moving body just when tiny steps say that they touch, at any frame rate', async () => {
  const outcomes = { hit: 0, missed: 0 };
  const course = fc.record({ angle: between(-4, 4), speed: between(0, 450) });
  const fast = fc.record({ angle: between(-4, 4), speed: between(20, 5000) });
  const scene = fc.record({ body: course, bullet: fast, meet: between(0.3, 0.9), aside: between(-7, 7) });
  const property = fc.asyncProperty(scene, fc.constantFrom(4, 15, 144), fc.boolean(), async (scene, hz, isPlayer) => {
    const { body, bullet, meet, aside } = scene;
    const bodyAt = (time: number) => pointAt({ x: 0, y: 0 }, body.angle, body.speed * (time - meet));
    const passing = pointAt({ x: 0, y: 0 }, bullet.angle + Math.PI / 2, aside);
    const bulletAt = (time: number) => pointAt(passing, bullet.angle, bullet.speed * (time - meet));
    let nearest = Infinity;
    for (let time = 0.25; time <= 1; time += 2e-5) nearest = Math.min(nearest, distance(bodyAt(time), bulletAt(time)));
    fc.pre(Math.abs(nearest - 3) > 0.05);

    const t = range({ hz });
    let time = 0.25 - 1 / hz;
    const place = { ...bodyAt(time) };
    if (isPlayer) t.world.addPlayer(place, { size: 6 });
    else t.world.spawn(place, { radius: 3, brain: () => new Wait(9) });
    const move = (dt: number) => Object.assign(place, bodyAt((time += dt)));
    await t.play(1 / hz, move);
    t.bullets.fire({ ...bulletAt(time), ...bullet, range: 0.75 * bullet.speed });
    await t.play(1, move);
    expect(t.hits.length).toBe(nearest < 3 ? 1 : 0);
    outcomes[nearest < 3 ? 'hit' : 'missed']++;
  });
  await fc.assert(property, { seed: 3, numRuns: 150 });
  expect(Math.min(outcomes.hit, outcomes.missed)).toBeGreaterThan(40);
});

test('in a crowd, each bullet hits whom a test against everyone says it should', async () => {
  let hits = 0;
  const property = fc.asyncProperty(fc.nat(), fc.constantFrom(10, 60), async (seed, hz) => {
    let rolls = 0;
    const dice = (most: number) => most * roll(seed, rolls++);
    const t = range({ hz });
    const place = () => ({ x: dice(900) - 450, y: dice(900) - 450 });
    const crowd = Array.from({ length: 80 }, place).map(({ x, y }) => t.dummy(x, y, { radius: dice(12), health: 1e9 }));
    const expected = new Set<string>();
    for (let n = 0; n < 300; n++) {
      const [start, angle, speed, radius] = [place(), dice(7), dice(n % 2 ? 200 : 1000), dice(n % 3 ? 2 : 9)];
      const id = t.bullets.fire({ ...start, angle, speed, bullet: { radius, pierce: Infinity } });
      for (const agent of crowd) {
        const along = (agent.x - start.x) * Math.cos(angle) + (agent.y - start.y) * Math.sin(angle);
        const nearest = pointAt(start, angle, Math.max(0, Math.min(speed / 2, along)));
        if (distance(nearest, agent) <= radius + agent.radius) expected.add(`${id} ${agent.id}`);
      }
    }
    await t.play(0.5);
    expect(t.hits.map(({ id, target }) => `${id} ${target!.id}`).sort()).toEqual([...expected].sort());
    hits += t.hits.length;
  });
  await fc.assert(property, { seed: 5, numRuns: 15 });
  expect(hits).toBeGreaterThan(500);
});

/** A fight with guns, a pattern, dodging, deaths and a door, whose inputs follow from the frame alone. */
function fight(seed: number, pattern: Pattern, bullet: Bullet) {
  const t = range({ map: pillars(seed), world: { seed } });
  const hero = { x: 60, y: 155 };
  const player = t.world.addPlayer(hero);
  const gunman = shooter({ health: 30, weapon: { bullet: defineBullet(bullet), bulletSpeed: cells(8) } });
  const dodging = (me: Agent) =>
    new Interrupt(gunman.brain(me), [{ when: () => new SpotBullet(), run: (threat) => new Dodge(threat) }]);
  const patterned = () => new Repeat(() => new Sequence([new FirePattern(pattern), new Wait(0.211)]));
  const types: EnemyType[] = [gunman, { ...gunman, brain: dodging }, { health: 90, brain: patterned }];
  types.forEach((type, i) => t.world.spawn({ x: 110 + 15 * i, y: 155 }, type, { facing: Math.PI }));
  return Object.assign(t, {
    async frame(frame: number, isMistaken = false): Promise<number> {
      hero.x = 60 + (frame % 50) / 5;
      if (frame % 40 === 0) t.grid.set(9, 14, frame % 80 === 0);
      if (frame === 70 || isMistaken) t.bullets.difficulty = isMistaken ? 0 : 0.9;
      const kind = isMistaken ? { name: `mistake ${frame}`, pierce: 1 } : { name: 'mine', pierce: 2 };
      const angle = 0.4 * roll(seed, frame) - 0.2;
      if (frame % 5 === 0 || isMistaken) t.bullets.fire({ ...hero, angle, source: player, bullet: kind });
      await t.play(1 / 60);
      return t.world.checksum();
    },
  });
}

test('a world that keeps rolling back, or is opened from a save, matches one that never did', async () => {
  const FRAMES = 150;
  const seen = { deaths: 0, dodges: 0, bullets: 0 };
  const property = fc.asyncProperty(fc.nat(), anyPattern(1), anyBullet(1), async (seed, pattern, bullet) => {
    const straight = fight(seed, pattern, bullet);
    straight.world.on('died').subscribe(() => seen.deaths++);
    straight.world.on('poseChanged').subscribe(({ pose }) => pose === 'dodge' && seen.dodges++);
    const rolled = fight(seed, pattern, bullet);
    let loaded = fight(seed, pattern, bullet);
    for (let frame = 0; frame < FRAMES; frame++) {
      if (frame % 11 === 0) {
        const snapshot = rolled.world.snapshot();
        for (const length of [6, 2]) {
          for (let ahead = 0; ahead < length; ahead++) await rolled.frame(frame + ahead, true);
          await rolled.world.rewind(snapshot);
        }
      }
      if (frame % 13 === 0) {
        const save = JSON.parse(JSON.stringify(loaded.world.save())) as ReturnType<typeof loaded.world.save>;
        // A fresh world, or this one after it has gone astray.
        if (frame % 39 === 0) loaded = fight(seed, pattern, bullet);
        loaded.bullets.clear();
        loaded.bullets.fire({ x: 20, y: 155, angle: 0, bullet: { name: 'astray' } });
        expect((await loaded.world.restore(save)).restarted).toEqual([]);
      }
      const checksum = await straight.frame(frame);
      expect([await rolled.frame(frame), await loaded.frame(frame)], `frame ${frame}`).toEqual([checksum, checksum]);
    }
    const places = ({ all }: typeof straight) => all().map(({ source, ...rest }) => [source?.id, rest]);
    expect([places(rolled), places(loaded)]).toEqual([places(straight), places(straight)]);
    expect([...straight.warnings, ...rolled.warnings, ...loaded.warnings]).toEqual([]);
    seen.bullets += straight.bullets.count;
  });
  await fc.assert(property, { seed: 4, numRuns: 6, endOnFailure: true });
  expect(Math.min(seen.deaths, seen.dodges, seen.bullets / 20)).toBeGreaterThan(2);
});
