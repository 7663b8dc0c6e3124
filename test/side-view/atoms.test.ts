import * as b from 'baddies';
import { findLob, Hop, HurtOnTouch, isOnSameFloor, Lob, sideView, Swoop, WalkPlatform } from 'baddies/side-view';
import { testTask } from 'baddies/testing';
import { describe, expect, test } from 'vitest';
import { LEGEND } from './level.js';

const WARY = { movement: { costs: { hazard: 30 } } };
const JUMPER = { jumpHeight: 3.3, sight: { range: 30, angle: 2 * Math.PI, throughWalls: true } };
const FLYER = { movement: { flies: true, costs: { hazard: 30 } } };
const idle = () => new b.Wait(Infinity);
/** Makes its task as it starts, for one that needs the agent or the world. */
const later = (make) => new b.Script((s: any) => s.start(make(s.agent)));

/** One task on a map whose cells are one unit, with the trail of its agent's centre. */
function stage(task, map, traits = {}, options = {}) {
  const t = testTask<any>(task, {
    map,
    cellSize: 1,
    legend: LEGEND,
    traits: { systems: [sideView()], ...traits },
    ...options,
  });
  const trail: b.Point[] = [];
  const note = () => trail.push({ x: t.agent.x, y: t.agent.y });
  const range = (axis) => [Math.min, Math.max].map((pick) => pick(...trail.map((point) => point[axis])));
  return Object.assign(t, {
    trail,
    range,
    play: (seconds) => t.advance(seconds, note),
    finish: () => t.until(() => (note(), t.status !== 'running')),
    count: (type) => t.eventsOf(type).length,
  });
}

describe('WalkPlatform', () => {
  test.each([
    ['walls', ['.#..E...#.', '##########'], 2.35, 7.65],
    ['edges', ['....E.....', '..######..'], 2, 8],
    ['costly ground', ['.^..E...^.', '##########'], 2.45, 7.55],
  ])('turns at %s, and uses all the floor between them', async (_, map, left, right) => {
    const t = stage(new WalkPlatform(), map, WARY);
    await t.play(12);
    const [least, most] = t.range('x');
    expect(Math.abs(least! - left)).toBeLessThan(0.1);
    expect(Math.abs(most! - right)).toBeLessThan(0.1);
    expect(t.range('y')[1]).toBeCloseTo(0.65);
  });

  test('goes up a slope and down the far side', async () => {
    const t = stage(new WalkPlatform(), ['..........', '.E./##`...', '##########']);
    await t.play(4);
    expect(t.range('y')[0]).toBeCloseTo(0.65);
    expect(t.agent.x).toBeGreaterThan(8);
  });

  test('sets off the way that it faces, and pauses at the end', async () => {
    const t = stage(new WalkPlatform({ pauseTime: 2 }), ['#.E.....#', '#########'], {}, { facing: Math.PI });
    await t.play(2);
    expect([t.agent.x, t.agent.gait]).toEqual([expect.closeTo(1.35, 1), 'still']);
    await t.play(2);
    expect([t.agent.facing, t.agent.x > 2]).toEqual([0, true]);
  });

  test('stands when it has next to no room', async () => {
    const t = stage(new WalkPlatform(), ['#E#', '###']);
    await t.play(1);
    const { x } = t.agent;
    await t.play(2);
    expect(t.agent.x).toBe(x);
  });
});

describe('Hop', () => {
  test.each([15, 60, 144])('goes as high and as far as it is told at %i Hz', async (hz) => {
    const map = ['........', '........', '........', '.E......', '########'];
    const t = stage(new Hop({ x: 30, y: 3.65 }, { height: 2, length: 4 }), map, {}, { hz });
    await t.finish();
    expect([t.result, t.agent.x, t.count('jumped')]).toEqual([true, expect.closeTo(5.5, 1), 1]);
    expect(t.range('y')[0]).toBeCloseTo(1.65, 1);
  });

  test.each([
    ['a pit', ['..........', '..........', '.E........', '###.....##']],
    ['costly ground', ['..........', '..........', '.E.^^^^^..', '##########']],
  ])('hops short of %s', async (_, map) => {
    const t = stage(new Hop({ x: 9, y: 2.65 }), map, WARY);
    await t.finish();
    expect([t.agent.x > 2, t.agent.x < 3.01, t.agent.y]).toEqual([true, true, expect.closeTo(2.65)]);
  });

  test('clears a narrow gap', async () => {
    const t = stage(new Hop({ x: 9, y: 2.65 }), ['.......', '.......', '.E.....', '##..###']);
    await t.finish();
    expect([t.agent.x, t.agent.y]).toEqual([expect.closeTo(4.5, 1), expect.closeTo(2.65)]);
  });

  test('hops on the spot, and says so, when there is nowhere to land', async () => {
    const t = stage(new Hop({ x: 9, y: 2.65 }, { length: 6 }), ['.........', '.........', '.E.......', '.#.......']);
    await t.finish();
    expect([t.result, t.agent.x, t.count('jumped')]).toEqual([false, 1.5, 1]);
  });
});

describe('HurtOnTouch', () => {
  const ARMED = { weapon: { damage: 7, rate: 2 } };

  test("strikes a player whom it touches, at its weapon's rate, and not once they part", async () => {
    const t = stage(new HurtOnTouch(), ['.E..P.', '######'], ARMED);
    await t.play(1);
    expect(t.count('strike')).toBe(0);
    t.player.x = 2;
    await t.play(0.9);
    t.player.x = 5;
    await t.play(1);
    expect(t.eventsOf('strike').map(({ damage }) => damage)).toEqual([7, 7]);
  });

  test.each([true, false])('with stompable %s, it tells a player on top from one beside it', async (stompable) => {
    const t = stage(new HurtOnTouch({ stompable }), ['.P.', '...', '.E.', '###'], ARMED);
    await t.play(0.5);
    t.player.y = t.agent.y - 1.5 * t.agent.radius;
    await t.play(0.2);
    expect(t.count('strike')).toBe(stompable ? 0 : 1);
    t.player.y = t.agent.y;
    await t.play(0.4);
    expect(t.count('strike')).toBe(stompable ? 1 : 2);
  });

  test('spares a friend, and one who jumps over it', async () => {
    const t = stage(new HurtOnTouch(), ['.P.', '...', '.E.', '###'], ARMED);
    await t.play(1);
    t.agent.team = t.world.players[0]!.team;
    t.player.y = 2.5;
    await t.play(1);
    expect(t.count('strike')).toBe(0);
  });
});

describe('Swoop', () => {
  const SKY = ['.E...........', '.............', '.............', '.............', '.............', '#############'];
  const MARK = { x: 5.5, y: 4.5 };

  test.each([15, 144])('dives through its mark at an even speed, and climbs out beyond it, at %i Hz', async (hz) => {
    const t = stage(new Swoop(MARK), SKY, FLYER, { hz });
    await t.finish();
    const steps = t.trail.slice(1).map((point, i) => b.distance(point, t.trail[i]!));
    expect([t.result, t.agent.x, t.agent.y]).toEqual([true, expect.closeTo(9.5), expect.closeTo(0.5)]);
    expect(Math.min(...t.trail.map((point) => b.distance(point, MARK)))).toBeLessThan(0.01);
    expect(t.trail.find(({ x }) => x >= 3.5)!.y).toBeGreaterThan(3.4);
    expect(Math.max(...steps) * hz).toBeCloseTo(t.agent.stats.runSpeed, 1);
  });

  test('dives straight when a wall is across the arc', async () => {
    const t = stage(new Swoop(MARK), SKY.with(3, '..#..........'), FLYER);
    await t.finish();
    expect([t.result, t.trail.find(({ x }) => x >= 3.5)!.y]).toEqual([true, expect.closeTo(2.5, 0)]);
  });

  test.each(['#', '^'])('stops short of a %s on its way up', async (letter) => {
    const t = stage(new Swoop(MARK), SKY.with(3, '.......' + letter.repeat(6)), FLYER);
    await t.finish();
    expect([t.result, t.agent.x < 7.2]).toEqual([true, true]);
  });

  test('stops short of a fire that is laid on its mark as it dives', async () => {
    const t = stage(new Swoop(MARK), SKY, FLYER);
    await t.play(0.1);
    t.world.terrain.set(5, 4, { material: 'hazard' });
    await t.finish();
    expect([t.result, t.agent.x < 5]).toEqual([false, true]);
  });

  test('refuses a body that has gravity', async () => {
    await expect(stage(new Swoop(MARK), SKY).play(0.1)).rejects.toThrow('give it movement: { flies: true }');
  });
});

describe('Lob and findLob', () => {
  const OPEN = [...Array<string>(7).fill('..........'), '.E........', '##########'];
  const MARK = { x: 8.5, y: 7.65 };
  /** The height of a throw as it passes a place. */
  function heightAt(from, { angle, speed, gravity }, x) {
    const time = (x - from.x) / (speed * Math.cos(angle));
    return from.y + speed * Math.sin(angle) * time + (gravity * time * time) / 2;
  }
  async function arcOn(map, traits = {}) {
    const t = stage(idle(), map, traits);
    await t.play(0.5);
    return { t, at: (x) => heightAt(t.agent, findLob(t.agent, MARK)!, x) };
  }

  test('a throw goes two cells up, and comes down on its mark', async () => {
    const t = stage(new b.Sequence([new b.Wait(0.5), new Lob(MARK)]), OPEN);
    await t.finish();
    const [shot] = t.eventsOf('shot') as any[];
    expect([t.count('shot'), heightAt(shot, shot, 5), heightAt(shot, shot, 8.5)]).toEqual([
      1,
      expect.closeTo(5.65, 0),
      expect.closeTo(7.65, 0),
    ]);
  });

  test('it goes higher over a wall, and lower under a roof', async () => {
    expect(
      (await arcOn(OPEN.map((line, row) => (row > 4 ? line.slice(0, 5) + '#' + line.slice(6) : line)))).at(5),
    ).toBeLessThan(5);
    expect((await arcOn(OPEN.with(5, '##########'))).at(5)).toBeGreaterThan(6);
  });

  test('it avoids an ally under the usual arc, but not one behind the mark', async () => {
    const { t, at } = await arcOn(OPEN);
    t.world.spawn({ x: 8.6, y: 7.65 }, { brain: idle });
    await t.play(0.1);
    expect(at(5)).toBeCloseTo(5.65);
    t.world.spawn({ x: 5, y: 5.65 }, { ...FLYER, brain: idle });
    await t.play(0.1);
    expect(Math.abs(at(5) - 5.65)).toBeGreaterThan(0.5);
  });

  test('with no clear arc there is no throw', async () => {
    const t = stage(new Lob({ x: 3.5, y: 1.65 }), ['#####', '#E#.#', '#####']);
    await t.finish();
    expect([t.result, t.count('shot'), findLob(t.agent, { x: 3.5, y: 1.65 })]).toEqual([false, 0, undefined]);
  });
});

test.each([
  ['along the floor', true, ['.E....P.', '########']],
  ['jumping over the floor', true, ['......P.', '........', '.E......', '########']],
  ['up a slope', true, ['......P.', '.E./####', '########']],
  ['across a gap', false, ['.E....P.', '###.####']],
  ['behind a wall', false, ['.E.#..P.', '########']],
  ['beyond costly ground', false, ['.E.^..P.', '########']],
  ['on a ledge above', false, ['.P......', '---.....', '.E......', '########']],
])('isOnSameFloor, of one who is %s, is %s', async (_, answer, map) => {
  const t = stage(idle(), map, WARY);
  await t.play(0.3);
  expect(isOnSameFloor(t.agent, t.player)).toBe(answer);
});

test.each([
  [() => new WalkPlatform({ pauseTime: -1 }), 'WalkPlatform: pauseTime must be 0 or more, got -1'],
  [() => new Hop({ x: NaN, y: 0 }), 'Hop: towards.x must be a finite number'],
  [() => new Hop({ x: 0, y: 0 }, { height: Infinity }), 'Hop: height'],
  [() => new Swoop({ x: 0, y: 0 }, { speed: 'fast' as never }), 'Swoop: speed'],
  [() => new Lob({ x: 0, y: 0 }, { hieght: 1 } as never), 'hieght'],
])('bad arguments are refused: %#', (make, message) => {
  expect(make).toThrow(message);
});

test.each([
  ['WalkPlatform', () => new WalkPlatform()],
  ['Hop', () => new Hop({ x: 0, y: 0 })],
])('%s names the fix when it has no side view, or no gravity', async (name, make) => {
  const map = ['.E.', '###'];
  await expect(testTask<any>(make(), { map }).advance(0.1)).rejects.toThrow(`${name}: this world has no side view`);
  await expect(stage(make(), map, FLYER).play(0.1)).rejects.toThrow(/has no gravity; give it a type that can move/);
});

describe('the ordinary atoms, with gravity', () => {
  const CLIMB = [
    '................',
    '..............P.',
    '............----',
    '................',
    '.E..............',
    '######..########',
  ];
  const isOnLedge = ({ agent }) => agent.x > 12 && Math.abs(agent.y - 1.65) < 0.01;

  test.each([
    ['Chase', () => new b.Chase()],
    ['Pursue', () => new b.Pursue({ x: 14.5, y: 1.5 })],
    ['Swarm', () => later(() => new b.Sequence([new b.SpotPlayer(), new b.Swarm()]))],
    ['Follow', () => later((me) => new b.Follow(me.world.players[0], { within: 1 }))],
  ])('%s jumps a gap and up through a ledge, and with no jumpHeight stays on its own side', async (_, make) => {
    const [jumper, plodder] = [JUMPER, { sight: JUMPER.sight }].map((traits) => stage(make(), CLIMB, traits));
    for (const t of [jumper!, plodder!]) await t.play(9);
    expect(isOnLedge(jumper!)).toBe(true);
    expect([plodder!.agent.x <= 6, plodder!.agent.y, plodder!.count('jumped')]).toEqual([
      true,
      expect.closeTo(4.65),
      0,
    ]);
  });

  test('Swarm finds its way up once a root has worn off', async () => {
    const t = stage(new b.Sequence([new b.SpotPlayer(), new b.Swarm()]), CLIMB, JUMPER);
    t.agent.addEffect('root', { seconds: 1, traits: { walkSpeed: 0, runSpeed: 0 } });
    await t.play(9);
    expect(isOnLedge(t)).toBe(true);
  });

  test('Patrol goes up a ladder to one point, and comes back down to the other', async () => {
    const map = ['......', '###H##', '...H..', '...H..', '.E.H..', '######'];
    const t = stage(
      new b.Patrol([
        { x: 5.5, y: 0.5 },
        { x: 1.5, y: 4.5 },
      ]),
      map,
      { climbs: true },
    );
    await t.until(() => t.agent.x > 5.3 && t.agent.y < 1);
    await t.until(() => t.agent.x < 1.7 && t.agent.y > 4.5);
    expect(t.count('climbing')).toBeGreaterThan(0);
  });

  test('one that is left on a ladder with nothing to do climbs off it', async () => {
    const map = ['...H..', '...H..', '...H..', '...H..', '.E.H..', '######'];
    const t = stage(new b.Sequence([new b.FindPath({ x: 3.5, y: 1.65 }), idle()]), map, { climbs: true });
    await t.play(7);
    expect([t.range('y')[0]! < 2, t.agent.y, t.agent.pose]).toEqual([true, expect.closeTo(4.65), undefined]);
  });

  test.each([
    ['WalkAround', () => new b.WalkAround()],
    ['PatrolCompass', () => new b.PatrolCompass()],
  ])('%s goes to and fro on its platform, and never off it', async (_, make) => {
    const t = stage(make(), ['......E......', '..#########..'], JUMPER);
    await t.play(25);
    const [least, most] = t.range('x');
    expect([least! > 1.9, least! < 4, most! > 9, most! < 11.1, t.agent.y]).toEqual([
      true,
      true,
      true,
      true,
      expect.closeTo(0.65),
    ]);
  });

  test('PatrolCompass walks through a friend who is in its way', async () => {
    const t = stage(new b.PatrolCompass({ turnEvery: 30 }), ['.E..P...........', '################'], {
      separation: 0.9,
    });
    await t.play(4);
    expect(t.agent.x).toBeGreaterThan(7);
  });

  test('one that a player has pressed against a wall gets out on the other side', async () => {
    const t = stage(idle(), ['#EP...', '######'], { separation: 0.9 });
    await t.advance(2, (dt) => (t.player.x = Math.max(1.4, t.player.x - dt)));
    expect(t.agent.x - t.player.x).toBeGreaterThan(0.4);
  });

  test('Flee jumps a gap to get away, and stops at a pit that is too wide', async () => {
    const t = stage(
      new b.Flee(),
      ['.'.repeat(22), '.'.repeat(22), '.P.E' + '.'.repeat(18), '######..######........'],
      JUMPER,
    );
    await t.play(8);
    expect([t.agent.x > 11, t.agent.y]).toEqual([true, expect.closeTo(2.65)]);
  });

  test('TakeCover jumps a block, and stands behind it', async () => {
    const map = ['............', '............', '............', '.......#....', '.P..E..#....', '############'];
    const t = stage(new b.TakeCover({ from: { x: 1.5, y: 4.5 } }), map, JUMPER);
    await t.finish();
    expect([t.result.arrived, t.agent.x > 8, t.count('hidden')]).toEqual([true, true, 1]);
  });

  test('FindSpot offers only places to stand that it can get to', async () => {
    const highest = () => new b.FindSpot({ range: 20, score: ({ y }) => -y });
    const [jumper, plodder] = [JUMPER, {}].map((traits) => stage(highest(), CLIMB, traits));
    for (const t of [jumper!, plodder!]) await t.finish();
    expect([jumper!.result.y, plodder!.result.y, plodder!.result.x < 6.1]).toEqual([
      expect.closeTo(1.65),
      expect.closeTo(4.65),
      true,
    ]);
  });

  test('Dash goes along the floor, and stops at an edge as at a wall', async () => {
    const t = stage(new b.Sequence([new b.Wait(0.3), new b.Dash(0, { speed: 12, seconds: 1 })]), CLIMB);
    await t.finish();
    await t.play(1);
    expect([t.agent.x, t.agent.y]).toEqual([expect.closeTo(6, 0), expect.closeTo(4.65)]);
    expect(JSON.stringify(t.result)).toContain('"hitWall":true');
  });

  test('Dash, aimed up a slope, stops at an ally who is on the floor before it', async () => {
    const dash = (me) => new b.Dash(me.world.players[0], { seconds: 1, stopAt: me.world.players[0] });
    const map = ['.......P', '....../#', '...../##', '.E../###', '########'];
    const t = stage(new b.Sequence([new b.Wait(0.3), later(dash)]), map);
    t.world.spawn({ x: 3.5, y: 3.65 }, { separation: 0.5, brain: idle });
    await t.finish();
    expect(t.agent.x).toBeCloseTo(2.8, 1);
  });

  test('those that Swarm at one whom they cannot reach line up, and stand still', async () => {
    const traits = { sight: JUMPER.sight, separation: 0.8 };
    const swarm = () => new b.Sequence([new b.SpotPlayer(), new b.Swarm()]);
    const t = stage(swarm(), ['.E......#..P', '############'], traits);
    const all = [t.agent, ...[2.5, 3.5].map((x) => t.world.spawn({ x, y: 0.65 }, { ...traits, brain: swarm }))];
    await t.play(6);
    const places = all.map(({ x }) => x);
    await t.play(1);
    expect(all.map(({ x }) => x)).toEqual(places);
    expect(Math.max(...places) - Math.min(...places)).toBeGreaterThan(1.2);
  });

  test('SearchArea walks its platform, looks both ways, and ends', async () => {
    const t = stage(new b.SearchArea({ x: 8.5, y: 0.65 }, { range: 4 }), ['.E..............', '################']);
    const facings = new Set<number>();
    await t.until(() => (facings.add(t.agent.facing), t.status !== 'running'));
    expect([t.status, t.agent.x > 4, facings]).toEqual(['completed', true, new Set([0, -Math.PI])]);
  });

  test.each([
    [{ x: 0, y: -9 }, -Math.PI],
    [{ x: 9, y: 9 }, 0],
    [-Math.PI / 2, 0],
  ])('Face, told %j, faces left or right at once', async (towards, facing) => {
    const t = stage(new b.Face(towards), ['...E...', '#######']);
    await t.play(0.1);
    expect([t.status, t.agent.facing]).toEqual(['completed', facing]);
  });

  test.each([
    ['Orbit', 'Strafe', () => new b.Orbit()],
    ['KeepCircling', 'KeepInRange', () => new b.KeepCircling()],
    ['Leap', 'Hop', () => new b.Leap({ x: 4.5, y: 4.5 })],
  ])('%s is refused by name, with %s to use instead', async (name, instead, make) => {
    const message = new RegExp(`${name}: .* has gravity, and cannot move so; use ${instead}`);
    await expect(stage(make(), CLIMB, JUMPER).play(0.5)).rejects.toThrow(message);
  });
});
