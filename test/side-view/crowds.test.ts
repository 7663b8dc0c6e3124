import { distance, FindPath } from 'baddies';
import { rusher, shooter, sniper, swarmer, trooper } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { fight } from './level.js';

const gapsOf = (enemies) => enemies.flatMap((one, i) => enemies.slice(i + 1).map((other) => distance(one, other)));

describe('on a long floor', () => {
  const FLOOR = ['.P....E.E.E.E.....', '##################'];

  test('rushers wait in a line', async () => {
    const { enemies, play } = fight(FLOOR, rusher);
    await play(3);
    let [looks, apart] = [0, 0];
    await play(10, () => {
      const waiting = enemies.filter(({ gait, pose }) => gait === 'still' && !pose);
      if (waiting.length < 2) return;
      looks++;
      if (Math.min(...gapsOf(waiting)) > 0.7) apart++;
    });
    expect(apart).toBeGreaterThan(0.9 * looks);
  });

  test('each rusher goes to the back of the line after its turn', async () => {
    const { play, eventsOf } = fight(FLOOR, rusher);
    await play(9);
    const first = eventsOf('strike').slice(0, 4);
    expect(new Set(first.map(({ agent }) => agent)).size).toBe(4);
  });

  test('snipers do not go in front of each other until all stand at their target', async () => {
    const { enemies, player, play, eventsOf } = fight(['P......E.E.E.E', '##############'], sniper);
    let nearest = Infinity;
    await play(20, () => void (nearest = Math.min(nearest, ...enemies.map((one) => distance(one, player)))));
    expect(nearest).toBeGreaterThan(1.5);
    expect(new Set(eventsOf('shot').map(({ agent }) => agent)).size).toBeGreaterThan(2);
  });

  test('swarmers spread to both sides of their target', async () => {
    const { enemies, player, play } = fight(['.....P...E.E.E.E', '################'], swarmer);
    await play(8);
    expect(enemies.filter(({ x }) => x < player.x)).toHaveLength(2);
  });
});

describe('with the player on a pillar', () => {
  const PILLAR = ['.E.E.E.E.E...P...', '###########..#...'];

  test.each([
    ['rushers', rusher],
    ['swarmers', swarmer],
  ])('only as many %s jump across as it has room for, and the rest queue', async (_, preset) => {
    const { enemies, play, eventsOf } = fight(PILLAR, preset);
    await play(10);
    expect(enemies.filter(({ x }) => x > 12)).toHaveLength(2);
    expect(Math.min(...gapsOf(enemies))).toBeGreaterThan(0.45);
    expect(eventsOf('strike').length).toBeGreaterThan(4);
  });

  test('of two who would jump in the same tick, only one takes the last place', async () => {
    const brain = (me) => (me.setAlert('combat'), new FindPath(me.world.players[0]));
    const brawler = (traits) => ({ ...traits, separation: 0.7, weapon: { range: 1 }, brain });
    const { world, enemies, player, play } = fight(['.E.E.', '-----', '.....', '..P..', '..#..'], brawler);
    const first = world.spawn({ x: player.x - 0.5, y: player.y }, brawler({}));
    first.tell(player, player);
    await play(4);
    expect(enemies.filter((one) => distance(one, player) < 1)).toHaveLength(1);
  });

  test('the next takes the place of one that is killed', async () => {
    const { enemies, play, world } = fight(PILLAR, swarmer);
    await play(6);
    enemies.find(({ x }) => x > 12)!.health = 0;
    await play(3);
    expect(world.agents.filter(({ x }) => x > 12)).toHaveLength(2);
  });

  test('rushers that are piled up there do not wait for each other', async () => {
    const { enemies, play, eventsOf } = fight(['EEPE.', '..#..'], rusher, { radius: 0.875 });
    enemies.forEach((enemy, i) => Object.assign(enemy.body, { x: [1.9, 2.8, 3.2][i], y: 6.125 }));
    await play(8);
    expect(new Set(eventsOf('strike').map(({ agent }) => agent)).size).toBe(3);
  });
});

test('a gunman behind an ally goes close to its target, if only there it has a shot', async () => {
  const { enemies, play, eventsOf, world, at } = fight(['...AP..', '....##.', '.E..###', '.#.....'], trooper);
  const { x, y } = at('A');
  world.spawn({ x: x + 0.4, y }, trooper({ walkSpeed: 0, runSpeed: 0, sight: { range: 0 } }));
  await play(6);
  expect(eventsOf('shot').some(({ agent }) => agent === enemies[0])).toBe(true);
});

describe('a body that is inside the player', () => {
  test.each([
    ['rusher', rusher],
    ['shooter', shooter],
  ])('jumps out of a hole that has room only for one, as a %s', async (_, preset) => {
    const { enemies, player, play } = fight(['..E....', '###P###', '#######'], preset);
    Object.assign(enemies[0]!.body, { x: player.x, y: player.y });
    let [inside, longest] = [0, 0];
    await play(8, () => {
      inside = distance(enemies[0]!, player) < 0.25 ? inside + 1 / 60 : 0;
      longest = Math.max(longest, inside);
    });
    expect(longest).toBeLessThan(2);
  });

  test('steps right up to a hazard to get out', async () => {
    const { enemies, player, play } = fight(['E^P^.', '#####'], swarmer);
    Object.assign(enemies[0]!.body, { x: player.x - 0.01, y: player.y });
    await play(2);
    expect(Math.abs(enemies[0]!.x - player.x)).toSatisfy((apart: number) => apart > 0.19 && apart <= 0.25);
  });
});

test.each([
  ['a long floor', ['E.....P.....', '############']],
  ['a block', ['......P.....', 'E....##.....', '############']],
])('on %s, a large enemy gets out from between two players who stand together', async (_, rows) => {
  const { world, player, enemies, play } = fight(rows, swarmer, { radius: 0.625 });
  const other = world.addPlayer({ x: player.x - 0.5, y: player.y });
  await play(0.1);
  Object.assign(enemies[0]!.body, { x: player.x - 0.2, y: player.y - 0.3 });
  let inside = 0;
  await play(6, () => {
    if ([player, other].some((one) => distance(one, enemies[0]!) < 0.44)) inside += 1 / 60;
  });
  expect(inside).toBeLessThan(2);
});

test('troopers who are behind an ally leave the turns to the one who has a shot', async () => {
  const { world, grid, player, play, eventsOf } = fight(['#........', '#P.......', '.#.......', '#########'], trooper);
  for (const column of [3, 4, 5, 6, 7])
    world.spawn({ ...grid.centreOf(column, 8) }, trooper(), { squad: 'a', facing: Math.PI }).tell(player, player);
  let [shots, shotAt, longestLull] = [0, 0, 0];
  await play(15, () => {
    if (eventsOf('shot').length > shots) [shots, shotAt] = [eventsOf('shot').length, world.time];
    longestLull = Math.max(longestLull, world.time - shotAt);
  });
  expect(longestLull).toBeLessThan(3.5);
});
