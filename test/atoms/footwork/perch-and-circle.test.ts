import { angleTo, distance, GoRound, KeepCircling, TakePerch, turnBetween } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

const open = (marks) => Array.from({ length: 17 }, (_, row) => (row === 8 ? marks : '.'.repeat(marks.length)));
const traits = { sight: { angle: 2 * Math.PI } };

test('KeepCircling goes round its target, and ends when that is out of range', async () => {
  const t = testTask(new KeepCircling({ distance: 4, range: 6 }), {
    map: open('....E...P...........'),
    cellSize: 1,
    traits,
  });
  await t.advance(3);
  expect(distance(t.agent, t.player)).toBeCloseTo(4, 0);
  expect(Math.abs(turnBetween(Math.PI, angleTo(t.player, t.agent)))).toBeGreaterThan(1.2);
  t.player.x += 9;
  await t.advance(0.2);
  expect(t.status).toBe('completed');
});

test.each([false, true])('TakePerch with movesOn %s reloads on its way to a far spot with a shot', async (movesOn) => {
  const t = testTask(new TakePerch({ x: 8.5, y: 8.5 }, { movesOn }), {
    map: open('..E.....P...........'),
    cellSize: 1,
  });
  t.agent.ammo = 0;
  await t.until(() => t.status === 'completed', 6);
  expect([distance(t.agent, t.player) > 5.9, t.agent.ammo > 0, distance(t.agent, t.at('E')) > 2.5]).toEqual([
    true,
    true,
    movesOn,
  ]);
});

test('GoRound goes through each stop, and leaves a lead to the place', async () => {
  const [via, place] = [
    { x: 3.5, y: 2.5 },
    { x: 9.5, y: 8.5 },
  ];
  const t = testTask(new GoRound({ place, via, stops: [via, { x: 9.5, y: 2.5 }] }), {
    map: open('E...........'),
    cellSize: 1,
  });
  await t.until(() => distance(t.agent, via) < 0.6, 3);
  await t.until(() => t.status === 'completed', 3);
  expect([t.agent.x > 8.9, t.agent.leads]).toMatchObject([true, [{ position: place }]]);
  expect(() => new GoRound(place)).toThrow('GoRound: flank must be the result of FindFlank');
});
