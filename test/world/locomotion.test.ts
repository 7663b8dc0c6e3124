import { defineSystem, FindPath, Grid, Wait, World } from 'baddies';
import { expect, test } from 'vitest';

const grid = () => Grid.fromRows(['.....', '.....'], { cellSize: 1 });

/** Those who cannot run get to wherever they are steered at once. */
const blinking = (name = 'blinking') =>
  defineSystem({
    name,
    locomotion: ({ world }) => ({
      terrainFor: (stats) => (stats.runSpeed === 0 ? world.terrain : undefined),
      move(agent, drive) {
        Object.assign(
          drive.position,
          drive.hasPlace ? drive.steering : { x: agent.x + (drive.push?.x ?? 0), y: agent.y },
        );
        Object.assign(drive.velocity, { x: 0, y: 0 });
        drive.pose = drive.hasPlace ? 'blink' : undefined;
      },
    }),
  });

test('a locomotion moves the agents that it chooses, and the built-in motor the rest', async () => {
  const world = new World({ terrain: grid() });
  world.use(blinking());
  const brain = () => new FindPath({ x: 4.5, y: 0.5 }, { speed: 1 });
  const agents = [0, 4].map((runSpeed) => world.spawn({ x: 0.5, y: 0.5 }, { runSpeed, brain }));
  await world.tick(1 / 60);
  expect(agents.map(({ body, pose }) => [Math.floor(body.x), pose])).toEqual([
    [4, 'blink'],
    [0, undefined],
  ]);
});

test('it is given each push once, and gives an agent back when its traits change', async () => {
  const world = new World({ terrain: grid() });
  world.use(blinking());
  const agent = world.spawn({ x: 0.5, y: 0.5 }, { runSpeed: 0, brain: () => new Wait(9) });
  agent.push({ x: 1, y: 0 });
  for (let frame = 0; frame < 9; frame++) await world.tick(1 / 60);
  expect(agent.x).toBeCloseTo(1.5, 9);
  agent.setTraits({ runSpeed: 4 });
  agent.push({ x: 5, y: 0 });
  for (let frame = 0; frame < 120; frame++) await world.tick(1 / 60);
  expect(agent.x).toBeCloseTo(2.5, 3);
});

test('a second one, and one that lacks a member, are refused by name', () => {
  const world = new World({ terrain: grid() });
  const lame = defineSystem({ name: 'lame', locomotion: () => ({ terrainFor: () => undefined }) as never });
  expect(() => world.use(lame)).toThrow('The system "lame": the move of its locomotion must be a function');
  world.use(blinking());
  expect(() => world.use(blinking('other'))).toThrow('"blinking" and "other" both have a locomotion');
});
