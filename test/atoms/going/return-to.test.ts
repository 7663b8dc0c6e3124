import { Do, FindPath, Interrupt, Notice, ReturnTo, Sequence } from 'baddies';
import type { Agent } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { walled } from '../maps.js';

test('it walks to the place, and takes up a facing, however slowly it turns', async () => {
  const t = testTask(new ReturnTo({ x: 3.5, y: 1.5 }, { facing: 3 }), { ...walled, traits: { turnRate: 1 } });
  await t.advance(4.2);
  expect([t.result?.arrived, t.agent.x, t.agent.facing]).toEqual([true, expect.closeTo(3.5, 0), expect.closeTo(3, 1)]);
});

test('led away as it turns, it walks back again', async () => {
  const detour = () => new Sequence([new Do((agent: Agent) => agent.takeLead()), new FindPath({ x: 1.5, y: 3.5 })]);
  const t = testTask(
    new Interrupt(new ReturnTo({ x: 1.5, y: 1.5 }, { facing: 3 }), [{ when: () => new Notice(), run: detour }]),
    walled,
  );
  await t.advance(0.1);
  t.agent.tell({ x: 0, y: 0 });
  await t.advance(0.6);
  expect(t.agent.y).toBeGreaterThan(3);
  await t.advance(2);
  expect([t.result?.arrived, t.agent.y]).toEqual([true, expect.closeTo(1.5, 0)]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new ReturnTo({ x: NaN, y: 0 })).toThrow('ReturnTo: place.x must be');
  expect(() => new ReturnTo({ x: 0, y: 0 }, { facing: NaN })).toThrow('ReturnTo: facing must be a finite number');
  expect(() => new ReturnTo({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('ReturnTo: unknown option "sped"');
});

test.each([
  ['a patch', ['E..........', '......fff..', '......fXf..', '......fff..'], false],
  ['ground that is all costly', ['fffffffffff', 'fffffffffff', 'fffffffXfff', 'fffffffffff'], true],
])('it goes as near as is safe to a place in %s', async (_, rows, arrived) => {
  const fire = { material: 'fire' };
  const map = rows.with(0, `E${rows[0].slice(1)}`);
  const legend = { f: fire, X: fire, ...(arrived && { E: fire }) };
  const traits = { movement: { costs: { fire: 30 } } };
  const t = testTask(new ReturnTo({ x: 7.5, y: 2.5 }), { map, legend, cellSize: 1, traits });
  await t.advance(8);
  expect([t.result.arrived, t.grid.materialAt(t.agent) === 'fire', t.agent.x > 4]).toEqual([arrived, arrived, true]);
});
