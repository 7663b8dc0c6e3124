import { AimForward, Dash, distance, FindPath, LieDormant, Modes, Race, Repeat, RunToAlly } from 'baddies';
import { Sequence, Snipe, Wait } from 'baddies';
import { goodSense, guard, swarmer, trooper } from 'baddies/presets';
import { findLob, lobber } from 'baddies/side-view';
import { describe, expect, test } from 'vitest';
import { fight, level } from './level.js';

test.each([15, 60])('at %i Hz, a dash up a slope stops at the player', async (hz) => {
  for (const start of [0, 0.2, 0.4, 0.6, 0.8]) {
    const { world, play } = level(['........', '........', '.../####', '########'], { hz });
    const player = world.addPlayer({ x: 3.65, y: 1.65 });
    const brain = () => new Dash(0, { speed: 14, seconds: 0.4, stopAt: player });
    const agent = world.spawn({ x: 0.5 + start, y: 2.65 }, { brain });
    await play(1);
    expect(agent.run.result).toMatchObject({ touched: true });
    expect(distance(agent, player)).toSatisfy((apart: number) => apart > 0.5 && apart < 0.9 && agent.x < player.x);
  }
});

describe('a change far away', () => {
  const SHELVES = [
    '################',
    ...Array<string>(7).fill('......-.-.-.-.-.'),
    ...Array<string>(4).fill('................'),
    'E.....G.........',
    '###..###########',
  ];

  test('does not hold up a search in the same part of the graph', async () => {
    const { world, grid, at, play, tick } = level(SHELVES);
    const agent = world.spawn(at('E'), { jumpHeight: 2, brain: () => new Wait(Infinity) });
    await play(2, () => void agent.findPath(at('G')));
    grid.set(15, 0, false);
    await tick();
    expect(agent.findPath(at('G'))?.found).toBe(true);
  });

  test('does not hold up a noise that is coming round a wall', async () => {
    async function timeWith(isChanged) {
      const { world, grid, at, play } = level(SHELVES, { searchBudget: 500 });
      grid.set(1, 12, true);
      const agent = world.spawn(at('E'), { jumpHeight: 2, hearing: { muffling: 1 }, brain: () => new Wait(Infinity) });
      await play(9, () => void agent.findPath(at('G')));
      world.noise({ ...at('G'), radius: 13 });
      await play(1, () => {
        if (isChanged) grid.set(15, 0, !grid.isSolid(15, 0));
        return !!agent.contact;
      });
      return agent.contact && world.time;
    }
    const time = await timeWith(false);
    expect(time).toBeDefined();
    expect(await timeWith(true)).toBe(time);
  });

  test('makes no difference to how a sleeper sets off', async () => {
    async function trailWith(isChanged) {
      const { world, grid, at, play } = level(SHELVES);
      const running = new Race([new Wait(0.5), new FindPath({ x: 15, y: 12.5 })]);
      const brain = () => new Sequence([running, new Race([new Wait(1), new LieDormant(1)]), new FindPath(at('G'))]);
      const agent = world.spawn(at('G'), { brain });
      const trail: number[] = [];
      await play(1);
      if (isChanged) grid.set(15, 0, false);
      await play(1, () => void trail.push(agent.x));
      return trail;
    }
    const trail = await trailWith(false);
    expect(await trailWith(true)).toEqual(trail);
    expect(Math.max(...trail)).toBe(trail[0]);
  });
});

test('in a fight, one that looks where it is going does not nod as it jumps and drops', async () => {
  const { world, at, play } = level(['........', '........', '...##...', 'E..##..G', '########']);
  const run = () => new Sequence([new Race([new FindPath(at('G')), new AimForward()]), new Wait(9)]);
  const agent = world.spawn(at('E'), { jumpHeight: 2.5, brain: () => new Modes({ go: { alert: 'combat', run } }) });
  const tilts: number[] = [];
  await play(4, () => void tilts.push(Math.abs(Math.sin(agent.facing))));
  expect([agent.alert, agent.x > 7]).toEqual(['combat', true]);
  expect(Math.max(...tilts)).toBeCloseTo(0);
});

describe('a sniper on a hazard', () => {
  const sniper = (traits) => ({
    ...traits,
    weapon: { range: 16 },
    brain: () => new Modes({ stepOff: goodSense().stepOff, attack: { run: () => new Repeat(() => new Snipe()) } }),
  });

  test('steps off, rather than wait for an ally to leave its line of fire', async () => {
    const { world, grid, enemies, at, play } = fight(['..E..A..P.', '##########'], sniper);
    world.spawn(at('A'), { brain: () => new Wait(Infinity) });
    await play(0.2);
    grid.set(2, 6, { material: 'hazard' });
    await play(2.2);
    expect(grid.materialAt(enemies[0]!)).toBeUndefined();
  });

  test('is restored as it was, though the hazard has gone since it looked', async () => {
    function stage() {
      const made = level(['..E...P.', '########'], { saveable: true });
      made.world.addPlayer(made.at('P'));
      const type = { movement: { costs: { hazard: 30 } }, brain: () => new Snipe() };
      return { ...made, agent: made.world.spawn(made.at('E'), type) };
    }
    const [old, fresh] = [stage(), stage()];
    await old.play(0.5);
    old.grid.set(2, 0, { material: 'hazard' });
    await old.play(3, () => old.agent.pose === 'recover');
    await old.play(0.7);
    old.grid.set(2, 0, {});
    await old.play(0.1);
    expect(old.grid.materialAt(old.agent)).toBeUndefined();
    await fresh.world.restore(JSON.parse(JSON.stringify(old.world.save())));
    await fresh.play(0.7);
    expect(fresh.agent.run.status).toBe('running');
    await fresh.play(0.2);
    expect([fresh.agent.run.status, fresh.agent.run.result]).toEqual(['completed', false]);
  });

  test('steps off, rather than take aim at one target after another', async () => {
    const { world, grid, enemies, player, at, play } = fight(['..E....QP.', '##########'], sniper);
    const players = [player, world.addPlayer(at('Q'))];
    await play(0.2);
    grid.set(2, 6, { material: 'hazard' });
    for (let i = 0; i < 6; i++) {
      enemies[0]!.addEffect('taunt', { focusesOn: players[i % 2]! });
      await play(0.5);
    }
    expect(grid.materialAt(enemies[0]!)).toBeUndefined();
  });
});

test('a lobber winds up afresh for a new target that it does not see', async () => {
  const { world, enemies, at, play, eventsOf } = fight(['Q..#..E....P', '############'], lobber);
  const other = world.addPlayer(at('Q'));
  await play(3, () => enemies[0]!.pose === 'windup');
  await play(0.3);
  enemies[0]!.addEffect('taunt', { focusesOn: other, seconds: 5 });
  const { time } = world;
  await play(2);
  expect(eventsOf('shot')[0].time - time).toBeGreaterThan(0.45);
});

test('an alarm names no target that has become a friend on the way to it', async () => {
  const { world, at, play, eventsOf } = level(['..............', 'B..E...T...#.A', '##############']);
  const idle = { brain: () => new Wait(Infinity) };
  const turncoat = world.spawn(at('T'), { ...idle, team: 'rebels' });
  const ally = world.spawn(at('A'), idle);
  const sentry = world.spawn(at('E'), guard({ alarms: [at('B')] }));
  await play(5, () => sentry.pose === 'raisingAlarm');
  turncoat.team = sentry.team;
  await play(3);
  expect(eventsOf('alarmRaised')).toHaveLength(1);
  expect(ally.leads.map(({ cause, target }) => [cause, target?.id])).toEqual([['alarm', undefined]]);
});

test('a throw keeps clear of a player who is a friend', async () => {
  const { world, at, tick } = level(['.........', '....F....', '.........', 'E.......T', '#########']);
  const agent = world.spawn(at('E'), { brain: () => new Wait(Infinity) });
  await tick();
  const usual = findLob(agent, at('T'))!;
  world.addPlayer(at('F'), { team: agent.team });
  expect(findLob(agent, at('T'))!.angle).not.toBe(usual.angle);
});

test('two on different floors who run to each other meet', async () => {
  const { world, at, play, eventsOf } = level(['.......', '.A.....', '-------', '.......', '....B..', '#######']);
  const both = ['A', 'B'].map((name) => world.spawn(at(name), { jumpHeight: 3.3, brain: () => new RunToAlly() }));
  await play(4);
  expect(both.map(({ run }) => run.result)).toMatchObject([{ arrived: true }, { arrived: true }]);
  expect(eventsOf('landed')).toHaveLength(1);
});

test('one that climbs with a player in view does not keep losing them', async () => {
  const { world, at, play, eventsOf } = level(['........G', '........H', '........H', 'P.......H', '#########']);
  world.addPlayer(at('P'));
  const brain = () => new Race([new FindPath(at('G')), new AimForward()]);
  world.spawn({ x: 8.5, y: 3.5 }, { climbs: true, sight: { range: 12 }, brain }, { facing: Math.PI });
  await play(2);
  expect([eventsOf('climbing').length, eventsOf('lost').length]).toEqual([1, 0]);
});

test('a dash reaches a player who stands just above its level', async () => {
  const { world, play } = level(['......', '...--.', '......', '######']);
  const player = world.addPlayer({ x: 4, y: 1.65 });
  const agent = world.spawn(
    { x: 1, y: 2.545 },
    { radius: 0.455, brain: () => new Dash(0, { seconds: 0.4, stopAt: player }) },
  );
  await play(1);
  expect(agent.run.result).toMatchObject({ touched: true });
});

test('a trooper that can only fire past a corner does so, though its bursts are short', async () => {
  const { enemies, play, eventsOf } = fight(['P.....', '#.....', '....E.', '....#.'], trooper, { jumpHeight: 0 });
  enemies[0]!.body.x = 4.62;
  await play(6);
  expect(eventsOf('shot').length).toBeGreaterThan(0);
});

test('a swarmer keeps looking up at a player who moves about above it', async () => {
  const { player, enemies, world, play } = fight(['E.........P.', '############'], swarmer, { jumpHeight: 0 });
  const { x, y } = player;
  const tilts: number[] = [];
  await play(1.2, () => {
    Object.assign(player.body, { x: x - 4 + Math.sin(8 * world.time), y: y - 2 });
    if (world.time > 0.4) tilts.push(-Math.sin(enemies[0]!.facing));
  });
  expect(Math.min(...tilts)).toBeGreaterThan(0.1);
});
