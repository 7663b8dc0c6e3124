import { defineBullet, FirePattern } from 'baddies/projectiles';
import { expect, test } from 'vitest';
import { range } from './range.js';

test.each([15, 60, 144])(
  'at %i Hz, fragments spare the one on whom their bullet split, and hit another',
  async (hz) => {
    const r = range({ hz });
    const [struck, behind] = [r.dummy(50, 0), r.dummy(80, 0)];
    r.bullets.fire({ x: 0, y: 0, angle: 0, bullet: defineBullet({ split: [{ fire: { lifetime: 1 }, count: 8 }] }) });
    await r.play(2);
    expect([struck.health, behind.health, r.bullets.state.spared.size]).toEqual([90, 90, 0]);
  },
);

test("a game's hostile rule is asked only about agents, and a player's bullets hit those who are hostile to it", async () => {
  const r = range({ world: { hostile: (a, b) => a.data.hates.includes(b.team) } });
  const [hero] = [0, 20].map((x) => r.world.addPlayer({ x, y: 0 }));
  const [, foe] = [[], ['players']].map((hates, i) => r.dummy(40 + 20 * i, 0, { data: { hates } }));
  r.bullets.fire({ x: 0, y: 0, angle: 0, source: hero, bullet: { homing: 1 } });
  await r.play(1);
  expect(r.hits.map(({ target }) => target.id)).toEqual([foe.id]);
});

test('a direct hit hurts no less than the blast, which also reaches one who was pierced', async () => {
  const r = range();
  const agents = [r.dummy(40, 0), r.dummy(50, 0), r.dummy(50, 12)];
  r.bullets.fire({ x: 0, y: 0, angle: 0, bullet: { pierce: 1, blast: { radius: 20, damage: 80 } } });
  await r.play(1);
  expect(agents.map(({ health }) => health)).toEqual([10, 20, 20]);
});

test('a shell that comes down on a wall hurts those beside it, and not those behind another', async () => {
  const r = range({ map: ['...#.#..'] });
  const agents = [r.dummy(15, 5), r.dummy(65, 5)];
  const bullet = { throughWalls: true, throughBodies: true, range: 30, blast: { radius: 40 } };
  r.bullets.fire({ x: 5, y: 5, angle: 0, bullet });
  await r.play(1);
  expect(agents.map(({ health }) => health)).toEqual([90, 100]);
});

test('every bullet of one who stands on a tower leaves it', async () => {
  const r = range({ map: Array(9).fill('.........').with(4, '....#....') });
  const brain = () => new FirePattern([{ fire: {}, count: 12 }]);
  const tower = r.dummy(45, 45, { walkSpeed: 0, runSpeed: 0, brain });
  r.bullets.fire({ x: 45, y: 45, angle: 2, source: tower });
  await r.play(0.1);
  expect([r.bullets.count, r.hits]).toEqual([13, []]);
});

test.each([{ acceleration: 100 }, { steps: [{ speed: 20, seconds: 3 }] }])(
  'bounces do not hurry %j',
  async (change) => {
    const speedIn = async (map) => {
      const r = range({ map });
      r.bullets.fire({ x: 5, y: 5, angle: 0, speed: 200, bullet: { ...change, bounces: 99 } });
      await r.play(2);
      return r.all()[0].speed;
    };
    expect(Math.abs((await speedIn(['....'])) - (await speedIn(undefined)))).toBeLessThan(6);
  },
);
