import { basics } from '../../src/world/base/base.js';
import { expect, test } from 'vitest';
import { Wait, World } from 'baddies';
import { shooter } from 'baddies/presets';
import { testEnemy } from 'baddies/testing';

const folk = { team: 'folk', sight: { angle: 2 * Math.PI }, brain: () => new Wait(Infinity) };
const world = { neutrals: ['folk'] };

test('nobody attacks a neutral, though it senses them', async () => {
  const [spared, shot] = [world, {}].map((options) =>
    testEnemy({ E: shooter({ walkSpeed: 0 }), N: folk }, { map: ['E...N'], world: options }),
  );
  for (const t of [spared, shot]) await t.advance(1);
  expect([spared, shot].map((t) => t.eventsOf('shot').length > 0)).toEqual([false, true]);
  expect(spared.agents[1].contact.target).toBe(spared.agent);
});

test('a player is neutral for as long as its team is', async () => {
  const t = testEnemy(shooter({ walkSpeed: 0 }), { map: ['E...P'], world, player: { team: 'folk' } });
  await t.advance(1);
  expect(t.agent.contact).toBeUndefined();
  expect(t.world.hostile(t.agent, t.world.players[0])).toBe(false);
});

test('neutrals do not set other agents looking for each other, and a second side still does', async () => {
  const t = testEnemy({ E: shooter(), N: folk }, { map: ['E.E.N'], world });
  const { hostility } = t.world.use(basics);
  await t.advance(0.1);
  expect(t.agents.map((agent) => hostility.seeksAgents(agent))).toEqual([false, false, true]);
  t.agents[2].team = 'rebels';
  await t.advance(0.1);
  expect(hostility.seeksAgents(t.agent)).toBe(true);
});

test("they are spared under the game's own rule too", () => {
  const t = testEnemy({ E: shooter(), N: folk }, { map: ['E.E.N'], world: { ...world, hostile: () => true } });
  expect(t.agents.map((other) => t.world.hostile(t.agent, other))).toEqual([false, true, false]);
  expect(() => new World({ neutrals: 'folk' })).toThrow('World: neutrals must be an array');
});

test('a hit says where it came from, as that was at the time', () => {
  const t = testEnemy(folk, { map: ['E..P'], cellSize: 1 });
  t.agent.hit(t.player, 1);
  t.player.x = 0;
  expect(t.eventsOf('hit')).toMatchObject([{ from: { x: 3.5, y: 0.5 }, by: t.world.players[0] }]);
});
