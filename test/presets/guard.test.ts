import { angleTo, conePolygon, distance, turnBetween } from 'baddies';
import { guard } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { isDoing, RATES, room, scene, speedOf } from './scene.js';

const yard = room(24, 16, { E: [3, 3], A: [9, 3], B: [9, 9], C: [3, 9], N: [6, 13], M: [14, 3] });

describe.each(RATES)('a guard at %i Hz', (hz) => {
  test.each([
    ['ahead, in its main cone', 'combat', [16, 12]],
    ['to the side, in its peripheral cone', 'suspicious', [12, 16]],
    ['ahead, beyond its main cone', 'suspicious', [19, 12]],
    ['beyond both cones', 'calm', [21, 12]],
    ['behind it', 'calm', [7, 12]],
  ] as const)('with the player %s is at the level %s', async (_, level, [column, row]) => {
    const s = scene(room(24, 24, { E: [10, 12], P: [column, row] }), { hz });
    const agent = s.spawn(guard());
    await s.play(1 / hz);
    expect(agent.alert).toBe(level);
  });

  test.each([
    [2.3, false],
    [1.8, true],
  ])('needs three of five rays: a player peeking from y = %d is seen: %s', async (y, isSeen) => {
    const s = scene(['#########', '#E......#', '#....#P.#', '#########'], { hz });
    s.player.y = y;
    const agent = s.spawn(guard());
    await s.play(1 / hz);
    expect(agent.seesPlayer).toBe(isSeen);
  });

  test('has cones that can be drawn, clipped by walls', () => {
    const s = scene(room(9, 9, { E: [4, 4] }), { hz });
    const agent = s.spawn(guard());
    for (const { range, angle } of agent.stats.sight) {
      const polygon = conePolygon(s.grid, { x: agent.x, y: agent.y, facing: agent.facing, range, angle });
      expect(Math.max(...polygon.map(({ x }) => x))).toBeCloseTo(8, 1);
    }
  });

  test('hears a noise once, when its ring arrives, and learns where the noise was', async () => {
    const s = scene(room(24, 9, { P: [2, 2], E: [8, 4], N: [13, 4] }), { hz });
    const agent = s.spawn(guard());
    s.world.noise({ ...s.at('N'), radius: 10, duration: 2, source: s.player });
    expect(await s.until(() => agent.alert === 'suspicious')).toBeCloseTo(1, 1);
    await s.play(1.5);
    expect(s.events('noticed').map(({ contact }) => contact.position)).toEqual([s.at('N')]);
  });

  test.each([
    ['walking on stone', 2, '.', 'calm'],
    ['running on stone', 6, '.', 'suspicious'],
    ['walking on gravel', 2, ':', 'suspicious'],
  ])('with the player %s behind it', async (_, speed, floor, level) => {
    const map = ['#P.....', '#......', '#....E.', '#......', '#A.....'].map((row) => row.replaceAll('.', floor));
    const s = scene(map, { hz, player: { footsteps: { materials: { gravel: 2 } } } });
    s.spawn(guard());
    await s.play(3.9 / speed, () => s.step(s.at('A'), speed));
    expect(s.events('alert')[0]?.level ?? 'calm').toBe(level);
  });

  test('does not hear through a wall what it hears in the open', async () => {
    const s = scene(['###########', '#A.#.E...B#', '###########'], { hz });
    const agent = s.spawn(guard());
    s.world.noise({ ...s.at('A'), radius: 5 });
    await s.play(0.5);
    expect(agent.alert).toBe('calm');
    s.world.noise({ ...s.at('B'), radius: 5 });
    await s.play(0.5);
    expect(agent.alert).toBe('suspicious');
  });

  test.each([0, Math.PI])(
    'facing %d, is startled by a player very close: it steps back and fights 0.2 s later',
    async (facing) => {
      const s = scene(room(12, 7, { P: [5, 3], E: [6, 3] }), { hz });
      const agent = s.spawn(guard(), { facing });
      expect(Math.abs((await s.until(() => agent.alert === 'combat')) - 0.2)).toBeLessThan(1.5 / hz);
      expect(agent.x - s.at('E').x).toBeGreaterThan(0.5);
      expect(Math.abs(agent.facing)).toBeGreaterThan(1.5);
      expect(await s.until(() => s.events('shot').length)).toBeLessThan(0.6);
    },
  );

  test.each([
    ['loop', 'ABCABC'],
    ['there-and-back', 'ABCBAB'],
  ] as const)('walks a %s route, and pauses at each point', async (routeMode, order) => {
    const s = scene(yard, { hz });
    const agent = s.spawn(guard({ route: ['A', 'B', 'C'].map(s.at), routeMode, pauseTime: 0.5, walkSpeed: 4 }));
    await s.play(0.2);
    for (const letter of order) {
      await s.until(() => speedOf(agent) === 0);
      expect(distance(agent, s.at(letter))).toBeLessThan(0.11);
      expect(await s.until(() => speedOf(agent) > 0)).toBeGreaterThan(0.35);
    }
  });

  test('without a route holds its post, and takes it up again after looking into a noise', async () => {
    const s = scene(yard, { hz });
    const agent = s.spawn(guard(), { facing: 2 });
    await s.play(3, () => expect([distance(agent, s.at('E')), agent.facing]).toEqual([0, 2]));
    agent.tell(s.at('A'));
    await s.until(() => distance(agent, s.at('A')) < 1);
    await s.until(() => distance(agent, s.at('E')) < 0.11);
    await s.play(0.5);
    expect(agent.facing).toBeCloseTo(2, 1);
  });

  test('faces a cause, walks there, looks around, returns to where it left its route, and carries on', async () => {
    const s = scene(yard, { hz });
    const agent = s.spawn(guard({ route: ['A', 'B', 'C'].map(s.at) }));
    await s.until(() => agent.y > 6);
    const left = { x: agent.x, y: agent.y };
    s.world.noise({ ...s.at('M'), radius: 20, duration: 0 });
    await s.play(0.75);
    expect(distance(agent, left)).toBeLessThan(0.1);
    expect(turnBetween(agent.facing, angleTo(agent, s.at('M')))).toBeCloseTo(0);
    await s.play(0.5);
    expect(speedOf(agent)).toBeCloseTo(1.6);

    await s.until(() => distance(agent, s.at('M')) < 0.6);
    const quarters = new Set<number>();
    await s.until(() => quarters.add(Math.floor(agent.facing / (Math.PI / 2))) && agent.alert === 'calm', 3);
    expect(quarters.size).toBe(4);
    await s.until(() => distance(agent, left) < 0.15, 5);
    await s.until(() => distance(agent, s.at('B')) < 0.15, 3);
  });

  test('lets a newer cause take over, and is not pinned by steady noise', async () => {
    const s = scene(yard, { hz });
    const agent = s.spawn(guard());
    agent.tell(s.at('M'));
    await s.play(2);
    await s.until(() => {
      s.world.noise({ ...s.at('N'), radius: 20, duration: 0 });
      return distance(agent, s.at('N')) < 0.6;
    }, 7);
  });

  test('hesitates for the whole moment at a steady glimpse', async () => {
    const s = scene(room(24, 9, { E: [3, 4], P: [12, 4] }), { hz });
    const agent = s.spawn(guard());
    expect(await s.until(() => speedOf(agent) > 0)).toBeCloseTo(0.8, 1);
    await s.until(() => s.events('shot').length, 4);
  });

  test('takes a hit as combat, even when the bang reaches it afterwards', async () => {
    const s = scene(room(24, 9, { P: [3, 4], E: [8, 4] }), { hz });
    const agent = s.spawn(guard());
    agent.hit(s.player, 1);
    s.world.noise({ x: s.player.x, y: s.player.y, radius: 20, duration: 0, source: s.player });
    await s.until(() => s.events('shot').length, 1);
    expect(s.events('alert').map(({ level }) => level)).toEqual(['combat']);
  });

  test('searches where the trail ends, not behind the wall, and returns to its routine', async () => {
    // prettier-ignore
    const s = scene([
      '################',
      '#..............#',
      '#..........#...#',
      '#..E.....P.#...#',
      '#..........#...#',
      '#..........#...#',
      '#..........#...#',
      '################',
    ], { hz });
    const agent = s.spawn(guard());
    await s.play(1);
    s.player.visibility = 0;
    s.player.x = 13.5;
    await s.until(() => isDoing(agent, 'SearchArea'));
    let furthest = 0;
    await s.until(() => {
      furthest = Math.max(furthest, distance(agent, s.at('P')));
      expect(agent.x).toBeLessThan(11);
      return agent.alert === 'calm';
    });
    expect(furthest).toBeGreaterThan(2.5);
    expect(furthest).toBeLessThan(3.2);
    await s.until(() => distance(agent, s.at('E')) < 0.11);
  });

  test('announces each alert level, with the direction of its cause', async () => {
    const s = scene(room(24, 16, { E: [8, 3], P: [8, 8] }), { hz });
    const agent = s.spawn(guard());
    s.world.noise({ ...s.at('P'), radius: 20 });
    await s.until(() => agent.alert === 'combat');
    expect(agent.alertDirection).toBeCloseTo(Math.PI / 2, 1);
    s.world.remove(s.world.players[0]!);
    await s.until(() => agent.alert === 'calm');
    expect(s.events('alert').map(({ level }) => level)).toEqual(['suspicious', 'combat', 'searching', 'calm']);
    expect(s.events('alert')[0]!.direction).toBeCloseTo(Math.PI / 2);
  });
});
