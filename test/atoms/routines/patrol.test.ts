import { distance, Do, FindPath, Interrupt, Notice, Patrol, Sequence } from 'baddies';
import type { Agent } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, walled } from '../maps.js';

test('it never overshoots a point, at any speed or tick rate', async () => {
  for (const [walkSpeed, hz] of [
    [2, 60],
    [20, 144],
    [20, 15],
    [400, 30],
  ] as const) {
    const t = testTask(
      new Patrol(
        [
          { x: 20, y: 12.5 },
          { x: 4, y: 12.5 },
        ],
        { within: 0.15 },
      ),
      { ...field, hz, traits: { walkSpeed } },
    );
    const xs = [];
    for (let tick = 0; tick < 16 * hz; tick++) xs.push(await t.advance(1 / hz).then(() => t.agent.x));
    expect(Math.abs(Math.max(...xs) - 19.92)).toBeLessThan(0.081);
    expect(Math.abs(Math.min(...xs) - 4.08)).toBeLessThan(0.081);
  }
});

test('it skips a point that it cannot reach', async () => {
  const t = testTask(
    new Patrol([
      { x: 9.5, y: 1.5 },
      { x: 1.5, y: 3.5 },
    ]),
    walled,
  );
  await t.advance(2);
  expect(t.agent.y).toBeGreaterThan(3.39);
});

test('it refuses bad input, and names it', () => {
  expect(() => new Patrol([])).toThrow('Patrol: route must be an array of at least one point');
  expect(
    () =>
      new Patrol([
        { x: 0, y: 0 },
        { x: NaN, y: 0 },
      ]),
  ).toThrow('Patrol: route[1].x must be');
  expect(() => new Patrol([{ x: 0, y: 0 }], { routeMode: 'back' as never })).toThrow(
    'Patrol: routeMode must be one of "loop", "there-and-back"',
  );
  expect(() => new Patrol([{ x: 0, y: 0 }], { pauseTime: -1 })).toThrow('Patrol: pauseTime must be 0 or more');
});

test('interrupted, it carries on to the same point', async () => {
  const detour = () => new Sequence([new Do((agent: Agent) => agent.takeLead()), new FindPath({ x: 14, y: 5 })]);
  const patrol = new Patrol(
    [
      { x: 14, y: 12.5 },
      { x: 4, y: 12.5 },
    ],
    { pauseTime: 9 },
  );
  const t = testTask(new Interrupt(patrol, [{ when: () => new Notice(), run: detour }]), field);
  await t.advance(1);
  t.agent.tell({ x: 0, y: 0 });
  await t.advance(8);
  expect(distance(t.agent, { x: 14, y: 12.5 })).toBeLessThan(0.11);
});
