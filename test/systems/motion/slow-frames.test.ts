// An engine with a fixed step, such as LittleJS, steps several times in a slow frame, and cannot await between steps.
import { describe, expect, it } from 'vitest';
import { Dash, FindPath, Sequence, Wait, World } from '../../../src/index.js';

const STEP = 1 / 60;
const PACES = [[1], [2], [3], [4], [1, 2], [1, 1, 4], [3, 1, 2, 2, 1]];
const LOOPS = PACES.flatMap((steps) => ['before', 'after'].map((ticks) => ({ steps, ticks })));

/** Plays three seconds, and returns where the body was after each frame. */
async function play({ steps, ticks }, brain, begin = () => {}) {
  const world = new World({ unit: 1 });
  const body = { x: 0, y: 0, vx: 0 };
  const agent = world.spawn(body, {
    radius: 0.4,
    walkSpeed: 6,
    runSpeed: 6,
    acceleration: 1000,
    brain,
    move: ({ velocity }) => (body.vx = velocity.x),
  });
  const trail = [];
  for (let frame = 0; world.time < 3; frame++) {
    if (frame === 10) begin(agent);
    let last;
    for (let step = 0; step < steps[frame % steps.length]; step++) {
      if (ticks === 'before') last = world.tick(STEP);
      body.x += body.vx * STEP;
      if (ticks === 'after') last = world.tick(STEP);
    }
    await last;
    trail.push(body.x);
  }
  return trail;
}

/** Runs a task once, from a third of a second in, and then stands. */
const once = (task) => () => new Sequence([new Wait(1 / 3), task(), new Wait(9)]);

describe.each(LOOPS)('a host that takes $steps steps a frame, and ticks $ticks each', (loop) => {
  it('covers the whole of a dash, and no more', async () => {
    const trail = await play(
      loop,
      once(() => new Dash({ x: 9, y: 0 }, { speed: 8, seconds: 0.25 })),
    );
    expect(trail.at(-1)).toBeCloseTo(2, 2);
    expect(Math.max(...trail)).toBeLessThan(2.06);
  });

  it('covers the whole of a push', async () => {
    const trail = await play(
      loop,
      () => new Wait(9),
      (agent) => agent.push({ x: 10, y: 0 }),
    );
    expect(trail.at(-1)).toBeCloseTo(2, 2);
    expect(Math.max(...trail)).toBeLessThan(2.06);
  });

  it('comes to rest at the end of a walk', async () => {
    const trail = await play(
      loop,
      once(() => new FindPath({ x: 5, y: 0 })),
    );
    expect(Math.abs(trail.at(-1) - 5)).toBeLessThan(0.15);
    expect(Math.max(...trail)).toBeLessThan(5.15);
  });
});
