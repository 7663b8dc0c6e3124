import { describe, expect, test } from 'vitest';
import { cells, World, Wait } from 'baddies';
import { defineBullet, definePattern, Dodge, FirePattern, projectiles, SpotBullet } from 'baddies/projectiles';
import type { Pattern } from 'baddies/projectiles';
import { range, ROOM } from './range.js';

const east = { x: 20, y: 35, angle: 0, speed: 100 };
const fire = {};

describe('bad input is refused by name', () => {
  const circular: { steps: object[] } = { steps: [] };
  circular.steps.push({ fire: circular });
  const nested = (depth: number): Pattern => (depth === 0 ? [] : [{ repeat: 1, steps: nested(depth - 1) }]);

  test.each<[unknown, string]>([
    [undefined, 'defineBullet: options must be an object'],
    [{ speed: 5 }, 'defineBullet: unknown option "speed"'],
    [{ name: 5 }, 'defineBullet: name must be a string, got 5'],
    [{ pierce: 1.5 }, 'defineBullet: pierce must be a whole number, 0 or more, got 1.5'],
    [{ lifetime: 0 }, 'defineBullet: lifetime must be more than 0, got 0'],
    [{ radius: Infinity }, 'defineBullet: radius must be a finite number, got Infinity'],
    [{ gravity: NaN }, 'defineBullet: gravity must be a finite number, in world units or cells(n), got NaN'],
    [{ blast: {} }, 'defineBullet: blast.radius must be a distance, such as cells(2), got undefined'],
    [{ instant: true, homing: 1 }, 'an instant bullet takes no time, so it cannot have homing'],
    [{ split: [{ fire: { bounces: -1 } }] }, 'defineBullet: split[0].fire.bounces must be a whole number'],
    [circular, "defineBullet: steps[0]: bullets are nested over 32 deep; use fire: 'same'"],
  ])('defineBullet(%o)', (bullet, message) => {
    expect(() => defineBullet(bullet as never)).toThrow(message);
  });

  test.each<[unknown, string]>([
    [{ wait: 1 }, 'definePattern: steps must be an array of steps'],
    [defineBullet({}), 'definePattern: steps must be an array of steps'],
    [[null], 'steps[0] must be a step with one of fire, wait, repeat, turn, speed, drift, vanish, got null'],
    [[{ fire: undefined, speed: 5 }], 'steps[0] must be a step with one of'],
    [[{ fire, wait: 1 }], 'steps[0]: unknown option "wait"'],
    [[{ wait: -1 }], 'steps[0].wait must be 0 or more, got -1'],
    [[{ fire, from: 'player' }], 'steps[0].from must be one of "heading", "target", "last", "world", got "player"'],
    [[{ fire, angle: { random: 2 } }], 'steps[0].angle.random must be its two ends, such as [1, 3], got 2'],
    [[{ fire, angle: { random: undefined } }], 'steps[0].angle must be a finite number'],
    [[{ fire, count: { difficulty: [1, NaN] } }], 'steps[0].count.difficulty[1] must be a finite number, got NaN'],
    [[{ fire: 'same' }], "'same' is only for steps written in defineBullet"],
    [[{ repeat: 2 }], 'steps[0].steps must be the steps to repeat'],
    [[{ repeat: Infinity, steps: [{ fire }, { wait: 0 }] }], 'repeats for ever in one instant; add a step such as'],
    [nested(9), 'repeats are nested over 8 deep'],
  ])('definePattern(%o)', (steps, message) => {
    expect(() => definePattern(steps as never)).toThrow(message);
  });

  test.each<[() => unknown, string]>([
    [() => projectiles({ speed: 0 }), 'projectiles: speed must be more than 0, got 0'],
    [() => projectiles({ limit: Infinity }), 'projectiles: limit must be a finite number'],
    [() => projectiles({ difficulty: 2 }), 'projectiles: difficulty must be from 0 to 1, got 2'],
    [() => projectiles({ bounds: { left: 0, top: 0, right: 9 } as never }), 'bounds.bottom must be a number'],
    [() => projectiles({ bounds: { left: 9, top: 0, right: 0, bottom: 9 } }), 'right must be more than left'],
    [() => new FirePattern([{ wait: NaN }]), 'FirePattern: steps[0].wait must be a finite number'],
    [() => new SpotBullet({ seconds: -1 }), 'SpotBullet: seconds must be 0 or more, got -1'],
    [() => new Dodge({ x: 0, y: 0 } as never), 'Dodge: bullet.vx must be a finite number, got undefined'],
    [() => (range().bullets.difficulty = NaN), 'bullets.difficulty must be a finite number, got NaN'],
    [() => range().bullets.forEach(undefined as never), 'bullets.forEach: visit must be a function'],
  ])('a call: %#', (call, message) => {
    expect(call).toThrow(message);
  });

  const stranger = new World().spawn({ x: 0, y: 0 }, { brain: () => new Wait(1) });

  test.each<[object, string]>([
    [{ x: NaN }, 'bullets.fire: x must be a finite number, got NaN'],
    [{ angle: undefined }, 'bullets.fire: angle must be a finite number, got undefined'],
    [{ speed: -1 }, 'bullets.fire: speed must be 0 or more'],
    [{ damage: '5' }, 'bullets.fire: damage must be 0 or more, got "5"'],
    [{ pierce: 1 }, 'bullets.fire: unknown option "pierce"'],
    [{ bullet: 'rocket' }, 'bullets.fire: bullet: options must be an object'],
    [{ source: { x: 0, y: 0 } }, "source must be what this world's addPlayer or spawn returned, or its body"],
    [{ source: stranger }, "source must be what this world's addPlayer"],
  ])('bullets.fire, which then changes nothing: %#', (change, message) => {
    const t = range();
    const before = t.world.checksum();
    expect(() => t.bullets.fire({ ...east, bullet: { name: 'new' }, ...change })).toThrow(message);
    expect(t.world.checksum()).toBe(before);
  });
});

test('a definition is a frozen copy, and is plain data', () => {
  const given = { radius: cells(1), steps: [{ wait: 1 }] };
  const bullet = defineBullet(given);
  given.steps[0]!.wait = 2;
  expect(JSON.parse(JSON.stringify(bullet))).toEqual({ radius: { cells: 1 }, steps: [{ wait: 1 }] });
  expect([bullet, bullet.radius, bullet.steps, bullet.steps![0]].map(Object.isFrozen)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

describe('limits', () => {
  test('beyond the limit no bullet is fired, the game is told once, and there is room again later', async () => {
    const t = range({ options: { limit: 3 } });
    const ids = [1, 2, 3, 4, 5].map(() => t.bullets.fire({ ...east, bullet: { lifetime: 0.1 } }));
    expect(ids).toEqual([1, 2, 3, undefined, undefined]);
    expect(t.warnings).toEqual([expect.stringContaining('the limit of 3 bullets was reached')]);
    await t.play(0.2);
    expect(t.bullets.fire(east)).toBe(4);
  });

  test('rings of a million in all stop at the default limit', async () => {
    const t = range();
    t.bullets.fire({ ...east, bullet: { steps: [{ repeat: 10, steps: [{ fire, count: 1e5 }] }] } });
    await t.play(1 / 60);
    expect([t.bullets.count, t.warnings.length]).toEqual([100_000, 1]);
  });

  test('a bullet that makes another and vanishes, all in no time, cannot freeze the game', async () => {
    const t = range({ options: { limit: 500 } });
    t.bullets.fire({ ...east, bullet: { steps: [{ fire: 'same' }, { vanish: true }] } });
    await t.play(1 / 60);
    expect([t.bullets.count, t.warnings.length]).toEqual([0, 1]);
  });

  test('nor can a huge loop with no wait', async () => {
    const t = range();
    t.bullets.fire({ ...east, bullet: { steps: [{ repeat: 1e6, steps: [{ repeat: 1e6, steps: [{ turn: 0 }] }] }] } });
    await t.play(1 / 60);
    expect([t.bullets.count, t.warnings]).toEqual([0, [expect.stringContaining('over 1000000 steps in a tick')]]);
  });

  test('counts that no game could play are refused, wherever in an amount they are', () => {
    expect(() => projectiles({ limit: 1e6 })).not.toThrow();
    expect(() => projectiles({ limit: 1e6 + 1 })).toThrow('projectiles: limit must be at most 1000000, got 1000001');
    expect(() => definePattern([{ fire, count: { random: [1, 100_001] } }])).toThrow(
      'steps[0].count.random[1] must be at most 100000, got 100001',
    );
    expect(() => definePattern([{ repeat: 1e6 + 1, steps: [{ wait: 1 }] }])).toThrow(
      'repeat must be at most 1000000, or a plain Infinity to go on for ever, got 1000001',
    );
  });

  test.each([
    ['checked', defineBullet],
    ['unchecked', (bullet) => bullet],
  ])('a definition that doubles at each level is refused, with its parts %s', (_, part) => {
    const doubled = (levels) => {
      if (levels === 0) return {};
      const inner = part(doubled(levels - 1));
      return { steps: [{ repeat: 1, steps: [{ fire: inner }] }], split: [{ fire: inner }] };
    };
    expect(() => defineBullet(doubled(10))).not.toThrow();
    expect(() => defineBullet(doubled(17))).toThrow('over the limit of 100000; use repeat, count');
  });

  test('the bodies that a bullet pierces do not count as bounces', async () => {
    const t = range();
    for (let i = 0; i < 1100; i++) t.dummy(30 + 10 * i, 35);
    t.bullets.fire({ ...east, bullet: { instant: true, range: 20_000, pierce: Infinity } });
    await t.play(1 / 60);
    expect([t.hits.length, t.ends[0]!.cause, t.warnings]).toEqual([1100, 'spent', []]);
  });

  test('endless bouncing cannot freeze the game', async () => {
    const t = range({ map: ROOM });
    t.bullets.fire({ ...east, bullet: { instant: true, range: Infinity, bounces: Infinity } });
    await t.play(1 / 60);
    expect([t.bullets.count, t.warnings]).toEqual([0, [expect.stringContaining('over 1000 times in a tick')]]);
  });
});
