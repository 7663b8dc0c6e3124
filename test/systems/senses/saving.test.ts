import { cells, Hunt, World } from 'baddies';
import { guard } from 'baddies/presets';
import { expect, test } from 'vitest';
import { building } from '../../../bench/building.js';

const HZ = 20;
const FRAMES = 24 * HZ;

/** A level that uses every part of stealth. What the host does follows from the frame alone. */
function level() {
  const grid = building(2, 3, 2);
  const problems = [];
  const note = (problem) => problems.push(problem);
  const world = new World({ terrain: grid, saveable: true, searchBudget: 600, onError: note, onWarning: note });
  const at = (column, row) => ({ ...grid.centreOf(column, row) });
  const hero = world.addPlayer(at(19, 12), { visibility: ({ x }) => (x > 18 ? 0 : 1) });
  const type = guard({
    sight: { noticeTime: 2 },
    senseInterval: 0.15,
    alarms: [at(1, 1)],
    search: (place) => new Hunt(place),
  });
  const cast = { a: at(2, 2), b: at(2, 4), c: at(5, 4), d: at(9, 3), e: at(3, 10), f: at(10, 10) };
  for (const [id, body] of Object.entries(cast))
    world.spawn(body, id === 'f' ? guard() : type, { id, squad: id < 'e' ? 'watch' : id });
  world.on('died').subscribe(({ agent }) => world.addClue(agent, { kind: 'body' }));
  const step = (frame) => {
    if (frame % 90 === 5) world.noise({ ...at(11, 5), radius: cells(14) });
    if (frame === 60) world.agents.find(({ id }) => id === 'c').hit(hero, 1000);
    if (frame === 70) world.addClue(at(12, 10), { kind: 'footprints' });
    if (frame % 110 === 0) grid.set(7, 6, frame % 220 === 0);
    Object.assign(hero.body, frame > 200 && frame < 300 ? at(10 + (frame - 200) / 50, 4) : at(19, 12));
    if (frame === 290) world.agents[0].hit(hero, 1);
    return world.tick(1 / HZ);
  };
  return { world, step, problems };
}

test('a stealth level that is saved and opened afresh every few frames plays as one that never is', async () => {
  const original = level();
  let copy = level();
  const held = new Set();
  for (let frame = 0; frame < FRAMES; frame++) {
    await Promise.all([original.step(frame), copy.step(frame)]);
    if (frame % 5 !== 0) continue;
    const saved = JSON.parse(JSON.stringify(copy.world.save()));
    expect(saved, `frame ${frame}`).toEqual(JSON.parse(JSON.stringify(original.world.save())));
    for (const state of [saved.world, ...saved.agents.map(({ state }) => state)])
      Object.keys(state).forEach((name) => held.add(name));
    copy = level();
    await copy.world.restore(saved);
    expect([...original.problems, ...copy.problems]).toEqual([]);
  }
  expect([...held]).toEqual(
    expect.arrayContaining(['echoes', 'clues', 'bookings', 'hunts', 'meters', 'attacker', 'firedAt']),
  );
}, 60_000);
