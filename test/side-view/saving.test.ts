import { Chase, cells } from 'baddies';
import { Wave } from 'baddies/encounters';
import { guard, rusher, shooter } from 'baddies/presets';
import { projectiles } from 'baddies/projectiles';
import { hopper, lobber, swooper, walker } from 'baddies/side-view';
import { expect, test } from 'vitest';
import { diceFor, level, randomMap } from './level.js';

const jumper = { jumpHeight: cells(3.3), climbs: true };
const chaser = {
  ...jumper,
  height: 1.4,
  sight: { range: 99, angle: 2 * Math.PI, throughWalls: true },
  brain: () => new Chase(),
};

/** A game whose every input follows from its seed and its time. */
function game(seed) {
  const map = randomMap(seed, 40, 20);
  const stage = level(map, { saveable: true, seed, view: { bottom: 'floor' }, onWarning: expect.unreachable });
  const { world, grid } = stage;
  const floors = map.flatMap((line, row) =>
    Array.from(line).flatMap((letter, column) =>
      letter === '.' && map[row + 1]?.[column] === '#' ? { x: column + 0.5, y: row + 0.65 } : [],
    ),
  );
  const { pick } = diceFor(seed);
  const hero = { ...pick(floors) };
  world.use(projectiles());
  world.addPlayer(hero);
  for (const type of [
    chaser,
    chaser,
    rusher(jumper),
    shooter(jumper),
    guard(jumper),
    walker(),
    hopper(),
    swooper(),
    lobber(),
  ])
    world.spawn({ ...pick(floors) }, type as never, { place: 'nearest' });
  world.run(() => new Wave({ enemies: [{ type: chaser, count: 2 }], hidden: false, makeBody: (place) => place }), {
    id: 'wave',
  });
  async function frame() {
    const tick = Math.round(world.time * 60);
    const dice = diceFor(1000 * seed + tick);
    if (tick % 100 === 99) Object.assign(hero, dice.pick(floors));
    if (tick % 37 === 36) grid.set(dice.whole(0, 39), dice.whole(0, 19), dice.next() < 0.5);
    if (tick % 53 === 52) dice.pick(world.agents).push({ x: dice.between(-9, 9), y: 0 });
    await stage.tick();
    return world.checksum();
  }
  const frames = async (count) => {
    const sums: number[] = [];
    while (sums.length < count) sums.push(await frame());
    return sums;
  };
  return { ...stage, frame, frames };
}

test.each([1, 2, 3, 4])('a save in mid-jump plays on the same in a new world, with seed %i', async (seed) => {
  const first = game(seed);
  await first.frames(20 * seed);
  const isInMidJump = (agent) => first.side.stanceOf(agent) === 'jumping';
  for (let waited = 0; !first.world.agents.some(isInMidJump); waited++) {
    expect(waited).toBeLessThan(600);
    await first.frame();
  }
  const second = game(seed);
  await second.world.restore(JSON.parse(JSON.stringify(first.world.save())));
  expect(second.world.agents.map(({ pose }) => pose)).toEqual(first.world.agents.map(({ pose }) => pose));
  expect(await second.frames(240)).toEqual(await first.frames(240));
});

test.each([5, 6])('a save while the graph is being built waits just as long, with seed %i', async (seed) => {
  const [first, second] = [game(seed), game(seed)];
  await first.frames(4);
  await second.world.restore(JSON.parse(JSON.stringify(first.world.save())));
  expect(await second.frames(120)).toEqual(await first.frames(120));
});

test.each([7, 8])('any tick can be rewound to, over changes to the map, with seed %i', async (seed) => {
  const { world, frames } = game(seed);
  for (let round = 0; round < 24; round++) {
    const snapshot = world.snapshot();
    const sums = await frames(17);
    await world.rewind(snapshot);
    expect(await frames(17)).toEqual(sums);
  }
});
