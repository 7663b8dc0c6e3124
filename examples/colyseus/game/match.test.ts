import { Grid, World } from 'baddies';
import { chaser } from 'baddies/presets';
import { expect, test } from 'vitest';
import { botInput } from './bot.js';
import { Match } from './match.js';
import type { SavedMatch } from './match.js';
import { HERO_HEALTH, HERO_RADIUS, MAP, START, STEP } from './protocol.js';
import type { Shot } from './protocol.js';

async function play(match: Match, from: number, to: number): Promise<Shot[]> {
  const shots = [];
  for (let step = from; step < to; step++) {
    const figures = match.figures();
    for (const [seat, id] of ['ann', 'bob'].entries()) {
      match.join(id);
      match.steer(id, botInput(figures.get(id) ?? START, figures.values(), step, seat));
    }
    shots.push(...(await match.step()));
  }
  return shots;
}

test('matches play side by side, each as it would alone', async () => {
  const shots = await Promise.all([1, 2, 3, 4].map((seed) => play(new Match(seed), 0, 400)));
  expect(new Set(shots[2]!.map(({ byPlayer }) => byPlayer))).toEqual(new Set([true, false]));
  expect(shots[2]).not.toEqual(shots[3]);
  expect(shots[2]).toEqual(await play(new Match(3), 0, 400));
});

test('a match carries on from its save exactly, with those who had died still dead', async () => {
  const match = new Match(5);
  await play(match, 0, 300);
  match.world.agents[0]!.hit(START, 1000);
  const copy = await Match.from(JSON.parse(JSON.stringify(match.save())) as SavedMatch);
  expect(await play(copy, 300, 600)).toEqual(await play(match, 300, 600));
  expect([copy.figures(), copy.world.checksum()]).toEqual([match.figures(), match.world.checksum()]);
});

test('a save from before an update opens, with nobody left in a new wall and no enemy that the wave has lost', async () => {
  const world = new World({ terrain: Grid.fromRows(MAP.map((row) => '.'.repeat(row.length))), saveable: true });
  const inWall = { x: 32 * MAP[3]!.indexOf('##') + 16, y: 32 * 3 + 16 };
  const hero = { ...inWall, facing: 0, health: HERO_HEALTH / 2, stepsToShot: 0, stepsAway: 0 };
  world.addPlayer(hero, { id: 'ann' });
  for (const id of ['chaser-1', 'retired-1']) world.spawn({ ...inWall, y: inWall.y + 32 }, chaser(), { id });
  await world.tick(STEP);

  const match = await Match.from({ world: world.save(), heroes: [['ann', hero]] });
  expect([match.world.time, [...match.figures().keys()]]).toEqual([world.time, ['chaser-1', 'ann']]);
  expect(match.figures().get('ann')!.health).toBe(0.5);
  for (const figure of match.figures().values())
    expect(match.world.terrain.canWalk(figure, figure, HERO_RADIUS)).toBe(true);
});

test('a message that is no input is ignored, and a long one is no faster', async () => {
  const match = new Match(1);
  match.join('ann');
  for (const message of [null, 'left', { x: NaN, y: 0 }, { x: 1 }, { x: 1, y: 0, aim: '0' }])
    match.steer('ann', message);
  await match.step();
  expect(match.figures().get('ann')).toMatchObject(START);
  match.steer('ann', { x: 50, y: 0 });
  await match.step();
  expect(match.figures().get('ann')!.x).toBe(START.x + 7.5);
});

test('a hero waits half a minute for a player who has left', async () => {
  const match = new Match(1);
  match.join('ann');
  match.leave('ann');
  for (let step = 0; step < 600; step++) await match.step();
  expect(match.world.players).toHaveLength(1);
  await match.step();
  expect(match.world.players).toHaveLength(0);
});
