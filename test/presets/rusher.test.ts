import { describe, expect, test } from 'vitest';
import { angleTo, distance, pointAt, Pose, turnBetween, Wait, World } from 'baddies';
import { rusher } from 'baddies/presets';
import { alertsOf, arena, expectExactSaves, posesOf, reach } from './arena.js';
import { RATES, room } from './scene.js';

const FIELD = room(30, 15, { E: [6, 7], P: [15, 7] });
const PACK = room(26, 21, { P: [14, 10] }).map((row, y) => (y >= 8 && y < 12 ? `#....E${row.slice(6)}` : row));
const isAttacking = ({ pose }) => pose === 'windup' || pose === 'dash';

describe.each(RATES)('at %i Hz, a rusher', (hz) => {
  test('1: closes in, winds up, dashes, strikes on contact, and is open while it recovers', async () => {
    const t = arena(rusher(), FIELD, { hz });
    await reach(t, 'windup');
    expect(distance(t.agent, t.player)).toBeLessThan(3.8);
    expect(await reach(t, 'dash')).toBeCloseTo(0.4, 1);
    await reach(t, 'recover');
    expect(t.eventsOf('strike')).toMatchObject([{ damage: 15, target: t.world.players[0] }]);
    const place = { ...t.agent.body };
    await t.advance(0.7);
    expect([t.agent.pose, t.agent.body]).toEqual(['recover', place]);
    await t.until(() => t.eventsOf('strike').length === 2, 3);
  });

  test('1: dashes at where the player was, so one who steps aside is missed, and then it comes again', async () => {
    const t = arena(rusher(), FIELD, { hz });
    await reach(t, 'windup');
    await t.advance(0.6, (dt) => (t.player.y += 3 * dt));
    await reach(t, 'recover');
    expect(t.eventsOf('strike')).toEqual([]);
    expect([t.agent.x > 16.5, t.agent.y]).toEqual([true, expect.closeTo(7.5, 0)]);
    await t.until(() => t.eventsOf('strike').length > 0, 4);
    expect(alertsOf(t)).toEqual(['combat']);
  });

  test('2: is stunned by a dash into a wall, and does not forget the fight', async () => {
    const t = arena(rusher({ stunTime: 4 }), room(14, 15, { E: [3, 7], P: [12, 7] }), { hz });
    await reach(t, 'windup');
    t.player.y += 3;
    await reach(t, 'stunned');
    expect(t.agent.x).toBeCloseTo(13 - t.agent.radius, 2);
    expect(await t.until(() => t.agent.pose !== 'stunned')).toBeCloseTo(4, 1);
    await t.until(() => t.eventsOf('strike').length > 0, 3);
    expect(alertsOf(t)).toEqual(['combat']);
  });

  test("2: stops at its target's body, and is never inside it", async () => {
    const t = arena(rusher(), FIELD, { hz });
    const gaps = [];
    await t.advance(10, () => gaps.push(distance(t.agent, t.player)));
    expect(Math.min(...gaps)).toBeCloseTo(t.agent.radius + t.world.players[0].radius, 3);
  });

  test.each([undefined, 'pack'])(
    '3: with the squad %s, several surround the player and attack in turn',
    async (squad) => {
      const t = arena(rusher(), PACK, { hz, squad });
      const [widestGaps, waiting] = [[], []];
      await t.advance(8, () => expect(t.agents.filter(isAttacking).length).toBeLessThan(2));
      await t.advance(20, () => {
        expect(t.agents.filter(isAttacking).length).toBeLessThan(2);
        const angles = t.agents.map((agent) => angleTo(t.player, agent)).sort((a, b) => a - b);
        widestGaps.push(Math.max(...angles.map((angle, i) => (angles[i + 1] ?? angles[0] + 2 * Math.PI) - angle)));
        waiting.push(...t.agents.filter(({ pose }) => !pose).map((agent) => distance(agent, t.player)));
      });
      const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
      expect(median(widestGaps)).toBeLessThan(2.6);
      expect(median(waiting)).toBeGreaterThan(2.3);
      for (const agent of t.agents)
        expect(t.eventsOf('strike').filter((one) => one.agent === agent).length).toBeGreaterThan(2);
    },
  );

  test('3: circles while it waits for a token, and two attack at once if the squad has two', async () => {
    const t = arena(rusher(), PACK, { hz, squad: 'pack' });
    t.world.squad('pack').tokens = 0;
    await t.advance(8);
    const before = angleTo(t.player, t.agent);
    await t.advance(2);
    expect(Math.abs(turnBetween(before, angleTo(t.player, t.agent)))).toBeGreaterThan(0.4);
    for (const agent of t.agents) expect(distance(agent, t.player)).toBeCloseTo(3, 0);
    expect(t.eventsOf('poseChanged')).toEqual([]);
    t.world.squad('pack').tokens = 2;
    await t.until(() => t.agents.filter(isAttacking).length === 2, 3);
  });

  test('comes nearer first if its dash is short', async () => {
    const t = arena(rusher({ dashTime: 0.1 }), FIELD, { hz });
    await reach(t, 'recover');
    expect(t.eventsOf('strike')).toHaveLength(1);
  });

  test('does not dash through a comrade in a corridor', async () => {
    const t = arena(rusher(), ['#############', '#E.E.E.....P#', '#############'], { hz });
    await t.advance(12, () => {
      for (const agent of t.agents.filter(({ pose }) => pose === 'dash'))
        for (const other of t.agents) expect(other === agent || distance(agent, other) > 0.4).toBe(true);
    });
    expect(t.eventsOf('strike').length).toBeGreaterThan(3);
  });

  test('goes round a pit, and keeps going when the way takes the player out of sight', async () => {
    const map = ['E..._...P', '...._....', '.########', '.########', '.########', '.########', '.........'].map(
      (row, y) => row + (y > 0 ? '.' : '#'),
    );
    const t = arena(rusher(), map, { hz });
    await t.until(() => t.eventsOf('strike').length > 0, 12);
    expect(posesOf(t)).toEqual(['windup', 'dash', 'recover']);
  });

  test('hides from a player who shoots it from across a pit', async () => {
    const t = arena(rusher(), ['........__...', '..##....__...', '..##..E.__.P.', '..##....__...', '........__...'], {
      hz,
    });
    await t.advance(1);
    t.agent.hit(t.player, 5);
    await reach(t, 'hide');
    expect(t.grid.raycast(t.player, t.agent, 'shots')).toBeLessThan(1);
  });

  test('comes for someone who hits it from behind', async () => {
    const t = arena(rusher({ walkSpeed: 0 }), room(30, 9, { E: [20, 4], P: [3, 4] }), { hz });
    await t.advance(0.1);
    t.agent.hit(t.player, 5);
    await t.until(() => t.eventsOf('strike').length > 0, 6);
  });

  test('takes slots', async () => {
    const t = arena(rusher({ attack: () => new Pose('bite', 0.3), idle: () => new Pose('sleep') }), ['E..#..P'], {
      hz,
    });
    await t.advance(1);
    t.grid.set(3, 0, false);
    await reach(t, 'recover');
    expect(posesOf(t)).toEqual(['sleep', 'bite', 'recover']);
  });
});

test.each([undefined, 'pack'])('rushers of the squad %s are saved exactly', (squad) =>
  expectExactSaves(
    () => arena(rusher(), PACK, { hz: 30, squad }),
    (t) => (t.player.y = 10.5 + 2 * Math.sin(t.world.time)),
  ),
);

test.each([30, 144])('allies who stand in its way do not keep it waiting for ever, at %i Hz', async (hz) => {
  const world = new World({ seed: 1 });
  world.addPlayer({ x: 0, y: 0 });
  const stander = { sight: { angle: 2 * Math.PI }, brain: () => new Wait(Infinity) };
  // Their angles leave the gap in which it settles just behind the body of the first.
  for (const [angle, away] of [
    [0.25, 40],
    [-0.92, 90],
  ])
    world.spawn(pointAt({ x: 0, y: 0 }, angle, away), stander);
  world.spawn({ x: 96, y: 0 }, rusher(), { facing: Math.PI });
  let strikes = 0;
  world.on('strike').subscribe(() => strikes++);
  for (let frame = 0; frame < 20 * hz; frame++) await world.tick(1 / hz);
  expect(strikes).toBeGreaterThan(0);
});
