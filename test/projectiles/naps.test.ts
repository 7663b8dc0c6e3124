import { Grid, roll, Wait, World } from 'baddies';
import { defineBullet, projectiles } from 'baddies/projectiles';
import { expect, test } from 'vitest';

const KINDS = [{}, { radius: 0.3, pierce: 1 }, { bounces: 3 }, { acceleration: 3 }, { curve: 1 }].map(defineBullet);
const target = { health: Infinity, brain: () => new Wait(Infinity) };

/** Bodies stand, dart, jump, grow and come, walls go up, and time goes back. Bystanders are walled off, and only make up numbers. */
async function hitsWith(bystanders, seed) {
  let rolls = 0;
  const below = (limit) => limit * roll(seed, rolls++);
  const anywhere = () => ({ x: 1 + below(28), y: 1 + below(28) });
  const grid = Grid.from({ columns: 40, rows: 30, cellSize: 1, cell: (column) => column === 30 });
  const world = new World({ terrain: grid, saveable: true });
  const bullets = world.use(projectiles());
  const heroes = [0, 1].map(() => world.addPlayer(anywhere()).body);
  for (let i = 0; i < bystanders; i++) world.spawn({ x: 35, y: 1 + i }, target, { id: `bystander-${i}` });
  const giant = world.spawn(anywhere(), target, { id: 'giant' });
  const hits = [];
  bullets.hits.subscribe(({ id, target: struck, x, y }) => hits.push([id, struck?.id, x, y]));
  let [speed, snapshot] = [0, world.snapshot()];
  for (let frame = 0; frame < 400; frame++) {
    for (let i = 0; i < 2; i++)
      bullets.fire({ ...anywhere(), angle: below(7), speed: below(6), bullet: KINDS[Math.floor(below(5))] });
    if (frame % 40 === 0) speed = [0, 3, -25][Math.floor(below(3))];
    heroes[0].x = Math.min(29, Math.max(1, heroes[0].x + speed / 60));
    if (frame % 70 === 0) Object.assign(heroes[1], anywhere());
    if (frame === 95) giant.setTraits({ radius: 2 });
    if (frame === 135) world.spawn(anywhere(), target, { id: 'late' });
    if (frame === 175) for (let row = 0; row < 12; row++) grid.set(15, row, true);
    if (frame === 250) snapshot = world.snapshot();
    if (frame === 270) await world.rewind(snapshot);
    await world.tick(1 / 60);
  }
  return hits;
}

test.each([1, 2, 3, 4, 5, 6])('with seed %i, bullets hit the same among a few bodies as among many', async (seed) => {
  const [few, many] = [await hitsWith(0, seed), await hitsWith(20, seed)];
  expect(few).toEqual(many);
  expect(few.filter(([, id]) => id).length).toBeGreaterThan(30);
});
