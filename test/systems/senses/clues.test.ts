import { cells, distance } from 'baddies';
import { guard, swarmer } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { stage } from '../../world/stage.js';

// prettier-ignore
const map = [
  '##########################',
  '#.B..E.....C..D..F.......#',
  '#....G...................#',
  '###########.##############',
  '#..H.....W...............#',
  '##########################',
];

describe.each([30, 144])('a clue at %i Hz', (hz) => {
  test('is looked into once by one of a squad, and never shot at', async () => {
    const { world, at, spawn, play, all } = stage(map);
    const [first, second] = ['E', 'G'].map((letter) => spawn(letter, guard(), { squad: 'watch' }));
    const clue = world.addClue(at('C'), { kind: 'open door' });
    let nearest = Infinity;
    await play(25, hz, () => (nearest = Math.min(nearest, distance(first, clue))));
    expect(all('clueFound').map((event) => [event.agent, event.clue])).toEqual([[first, clue]]);
    expect(all('alert').map(({ agent, level }) => [agent, level])).toEqual([
      [first, 'suspicious'],
      [first, 'calm'],
    ]);
    expect([nearest < 20, clue.found, second.contact, all('shot')]).toEqual([true, true, undefined, []]);
  });

  test('that is a body alarms the whole squad, and no other', async () => {
    const { world, at, spawn, play, all } = stage(map);
    const agents = [
      spawn('E', guard(), { squad: 'watch' }),
      spawn('H', guard(), { squad: 'watch' }),
      spawn('W', guard()),
    ];
    world.addClue(at('C'), { kind: 'body' });
    await play(0.5, hz);
    expect(agents.map(({ alert }) => alert)).toEqual(['searching', 'searching', 'calm']);
    expect(all('call').map(({ allies }) => allies)).toEqual([[agents[1]]]);
    await play(40, hz);
    expect([...agents.map(({ alert }) => alert), all('call').length]).toEqual(['calm', 'calm', 'calm', 1]);
  });

  test('in a trail leads the guard on to the next', async () => {
    const { world, at, spawn, play, all } = stage(map);
    spawn('E', guard());
    const trail = ['F', 'C', 'D'].map((letter) => world.addClue(at(letter), { kind: 'footprints' }));
    await play(15, hz);
    expect(all('clueFound').map(({ clue }) => trail.indexOf(clue))).toEqual([1, 2, 0]);
    expect(all('alert').map(({ level }) => level)).toEqual(['suspicious', 'calm']);
  });
});

test('a clue is not found behind a wall or a back, once taken away, by another team or by a swarmer; moved, it is', async () => {
  const { world, at, spawn, play, all } = stage(map);
  spawn('E', guard());
  spawn('G', { sight: swarmer().sight });
  const hidden = ['B', 'W'].map((letter) => world.addClue(at(letter)));
  world.addClue(at('C')).remove();
  world.addClue(at('C'), { team: 'rebels' });
  await play(1);
  expect(all('clueFound')).toEqual([]);
  hidden[1].moveTo(at('D'));
  await play(0.1);
  expect(JSON.parse(JSON.stringify(all('clueFound')))).toMatchObject([{ clue: { kind: 'clue', ...at('D') } }]);
});

test('clues, and who knows of them, are saved, and the host keeps its hold on them', async () => {
  const { world, at, spawn, play, all } = stage(map, { saveable: true });
  spawn('E');
  const [found, unfound] = ['C', 'B'].map((letter) => world.addClue(at(letter), { id: letter }));
  await play(0.1);
  const saved = JSON.parse(JSON.stringify(world.save()));
  found.remove();
  unfound.moveTo(at('W'));
  const later = world.addClue(at('W'));
  await world.restore(saved);
  await play(0.1);
  expect([found.removed, found.found, unfound.x, later.removed]).toEqual([false, true, at('B').x, true]);
  expect([world.clues.map(({ id }) => id), all('clueFound').length]).toEqual([['C', 'B'], 1]);
});

test('a bad clue is refused by name, and leaves nothing behind', () => {
  const { world } = stage();
  const clue = world.addClue({ x: 0, y: 0 }, { id: 1 });
  expect(() => world.addClue({ x: NaN, y: 0 })).toThrow('world.addClue: point.x must be a finite number');
  expect(() => world.addClue(clue, { kind: 3 })).toThrow('world.addClue: kind must be a string');
  expect(() => world.addClue(clue, { type: 'body' })).toThrow('unknown option "type"');
  expect(() => world.addClue(clue, { id: 1 })).toThrow('world.addClue: id must be one that no other clue has');
  expect(() => clue.moveTo({})).toThrow('clue.moveTo: point.x');
  expect(world.clues).toEqual([clue]);
});

test('canSee goes by the cones and the walls', () => {
  const { at, spawn } = stage(map);
  const agent = spawn('E', { sight: [{ range: cells(7) }, { range: cells(20), movementOnly: true }] });
  expect(['C', 'D', 'B', 'W'].map((letter) => agent.canSee(at(letter)))).toEqual([true, false, false, false]);
  expect(() => agent.canSee()).toThrow('agent.canSee: point must be an object with x and y');
});
