import { distance, isHidden, pointAt } from 'baddies';
import { chaser, coward, guard, orbiter, shooter, swarmer, trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { crosses } from './doors.js';
import { RATES, room, scene } from './scene.js';

const GUNMEN = Object.entries({ shooter, chaser, coward, guard, trooper, orbiter });
const EVERYONE = [...GUNMEN, ['swarmer', swarmer] as const];
const put = (map, marks: [string, number, number][]) =>
  marks.reduce((rows, [mark, x, y]) => rows.with(y, rows[y].slice(0, x) + mark + rows[y].slice(x + mark.length)), map);

const pit = [
  '######################',
  '#.......________.....#',
  '#...#...________.....#',
  '#...#...________.....#',
  '#.......________.....#',
  '#....E..________.P...#',
  '#.......________.....#',
  '######################',
];

describe.each(RATES)('at %i Hz', (hz) => {
  describe('line of fire', () => {
    test.each(GUNMEN)('a column of %ss fans out, and none fires through another', async (_, preset) => {
      const s = scene(room(24, 17, { P: [14, 8] }), { hz });
      const group = [6, 7, 8, 9].map((x) => s.world.spawn({ x: x + 0.5, y: 8.5 }, preset()));
      for (const agent of group) agent.tell(s.player);
      const crossing = [];
      s.world.on('shot').subscribe((shot) => {
        crossing.push(...group.filter((other) => other !== shot.agent && crosses(shot, other, s.player)));
      });
      await s.play(7);
      expect(crossing).toEqual([]);
      for (const agent of group) expect(s.events('shot', agent).length).toBeGreaterThan(5);
    });

    test.each(GUNMEN)('a %s steps round a friendly player to get its shot', async (_, preset) => {
      const s = scene(room(20, 13, { E: [6, 6], F: [8, 6], P: [11, 6] }), { hz });
      const friend = s.world.addPlayer(s.at('F'), { team: 'enemies' });
      s.spawn(preset());
      await s.play(4);
      expect(s.events('shot').filter((shot) => crosses(shot, friend, s.player))).toEqual([]);
      expect(s.events('shot').length).toBeGreaterThan(4);
    });

    test.each(GUNMEN)('a %s does not fire into a corner that it only just sees past', async (_, preset) => {
      const wall = [1, 2, 3, 4, 5].map((y) => ['#', 7, y]);
      const s = scene(put(room(16, 12, { E: [4, 7], P: [9, 5] }), wall), { hz });
      Object.assign(s.player, { x: 9, y: 5.61 });
      s.spawn(preset(), { facing: -0.4 });
      await s.play(8);
      const shots = s.events('shot');
      const end = (shot) => pointAt(shot, shot.angle, distance(shot, s.player) - 0.35);
      expect(shots.length).toBeGreaterThan(8);
      expect(shots.filter((shot) => s.grid.raycast(shot, end(shot), 'shots') < 1).length).toBeLessThan(2);
    });
  });

  test.each(EVERYONE)('target: a %s that is hit from beyond its senses goes for the attacker', async (_, preset) => {
    const s = scene(room(36, 5, { E: [2, 2], P: [33, 2] }), { hz });
    const agent = s.spawn(preset());
    await s.play(0.5);
    agent.hit(s.player, 1);
    await s.until(() => s.events('shot').length + s.events('strike').length, 10);
  });

  test.each(EVERYONE)('commitment: a %s takes the long way round a window, out of sight', async (_, preset) => {
    const wall = Array.from({ length: 10 }, (_, y) => ['#', 10, y + 1]);
    const s = scene(put(room(24, 14, { E: [6, 2], P: [12, 2] }), wall), { hz });
    for (const row of [2, 3]) s.grid.set(10, row, { blocksWalking: true, blocksShots: true });
    s.spawn(preset());
    await s.until(() => s.events('shot').length + s.events('strike').length, 10);
    expect(s.events('alert').map(({ level }) => level)).not.toContain('calm');
  });

  describe('no free kills', () => {
    test.each(EVERYONE)('a %s that is shot from across a pit hides', async (_, preset) => {
      const s = scene(pit, { hz });
      const agent = s.spawn(preset());
      await s.play(0.2);
      agent.hit(s.player, 1);
      await s.until(() => agent.pose === 'hide', 4);
      await s.play(4, () => expect(isHidden(s.grid, { threat: s.player, spot: agent, radius: 0.2 })).toBe(true));
    });

    test.each(EVERYONE)('with nothing to hide behind, a %s leaves', async (_, preset) => {
      const moat = Array.from({ length: 7 }, (_, y) => ['_'.repeat(9), 25, y + 1]);
      const s = scene(put(room(38, 9, { E: [23, 4], P: [35, 4] }), moat), { hz });
      const agent = s.spawn(preset());
      await s.play(0.2);
      agent.hit(s.player, 1);
      await s.play(4);
      expect(distance(agent, s.player)).toBeGreaterThan(20);
    });

    test('a shooter that can get a shot from the edge of a pit takes it', async () => {
      const s = scene(
        put(pit, [['_P...', 15, 5]]).map((row) => row.replace('________', '......__')),
        { hz },
      );
      const agent = s.spawn(shooter());
      agent.hit(s.player, 1);
      await s.until(() => s.events('shot').length, 3);
    });

    test('a fleeing trooper that is cornered fights, and does not run past the player', async () => {
      const s = scene(['################', '#......P...E...#', '################'], { hz });
      const agent = s.spawn(trooper(), { facing: Math.PI });
      agent.hit(s.player, 75);
      for (let i = 0; i < 12; i++) {
        await s.play(0.5, () => expect(agent.x).toBeGreaterThan(s.player.x + 2));
        agent.hit(s.player);
      }
      expect(s.events('shot').length).toBeGreaterThan(5);
    });
  });

  describe('safety', () => {
    test.each(GUNMEN.slice(0, 4))('a %s does not run past the player to the only cover', async (_, preset) => {
      const s = scene(room(22, 11, { E: [4, 5], P: [10, 5], '#': [14, 5] }), { hz });
      const agent = s.spawn(preset({ cover: true, strafe: 0 }));
      await s.play(7, () => expect(distance(agent, s.player)).toBeGreaterThan(2.4));
      expect(s.events('reloaded').length).toBeGreaterThan(0);
    });

    test('a coward fetches a further ally rather than pass the player', async () => {
      const s = scene(room(30, 5, { A: [1, 2], E: [14, 2], P: [17, 2], B: [21, 2] }), { hz });
      const [far] = ['A', 'B'].map((letter) => s.spawn(shooter({ strollTime: 0, sight: [] }), {}, letter));
      s.spawn(coward());
      await s.until(() => s.events('call').length, 5);
      expect(s.events('call')[0].allies).toEqual([far]);
    });

    test('a hurt trooper gets out of a corner without brushing past the player', async () => {
      const s = scene(room(24, 24, { E: [2, 2], P: [6, 6] }), { hz });
      const agent = s.spawn(trooper({ health: 10, maxHealth: 100, persistence: 3 }), { facing: 1 });
      await s.play(3.5, () => expect(distance(agent, s.player)).toBeGreaterThan(2.4));
      expect(distance(agent, s.player)).toBeGreaterThan(7);
    });
  });

  describe('readable', () => {
    test.each(GUNMEN.filter(([name]) => name !== 'guard'))(
      'a %s that is told of places right beside it does not flicker',
      async (_, preset) => {
        const s = scene(room(20, 20, { E: [10, 10] }), { hz });
        const agent = s.spawn(preset());
        for (let i = 0; i < 8; i++) {
          agent.tell({ x: agent.x, y: agent.y });
          await s.play(0.6);
        }
        expect(s.events('alert').map(({ level }) => level)).toEqual(['searching']);
      },
    );

    test('a shooter with cover shows that it aims, reloads and hides, at one level of alert', async () => {
      const s = scene(room(20, 9, { '#': [5, 2], E: [7, 4], P: [14, 4] }), { hz });
      s.spawn(shooter({ cover: true }));
      await s.play(12);
      expect(new Set(s.events('poseChanged').map(({ pose }) => pose))).toEqual(
        new Set(['aim', 'reload', 'hide', undefined]),
      );
      expect(s.events('alert').map(({ level }) => level)).toEqual(['combat']);
    });
  });

  test('a drone that is boxed in beside a crate darts to where it can circle', async () => {
    const crates = [-1, 1].map((side) => ['#', 3, 6 + side]);
    const s = scene(put(room(18, 13, { E: [3, 6], P: [8, 6] }), crates), { hz });
    const agent = s.spawn(orbiter());
    await s.until(() => distance(agent, s.at('E')) > 2, 2.5);
  });
});

test.each(EVERYONE)('moving a player whom no %s of a squad senses changes nothing', async (_, preset) => {
  const trail = async (isMoving) => {
    const s = scene(room(70, 9, { E: [3, 4], A: [20, 4], P: [66, 2], B: [60, 7] }), { hz: 30 });
    for (const y of [2, 3, 5, 6, 7]) s.grid.set(12, y, true);
    const squad = [3, 4, 5].map((y) => s.world.spawn({ x: 3.5, y: y + 0.5 }, preset(), { squad: 'red' }));
    for (const agent of squad) agent.hit(s.at('A'));
    const seen = [];
    await s.play(5, () => {
      if (isMoving) s.step(s.at('B'), 1);
      seen.push(squad.map(({ x, y, facing }) => [x, y, facing]));
    });
    expect(squad[0].x).toBeGreaterThan(10);
    return seen;
  };
  expect(await trail(true)).toEqual(await trail(false));
});
