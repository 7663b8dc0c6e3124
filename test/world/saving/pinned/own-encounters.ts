// Encounters and bullets, as the fixtures hold them. Add to this file, but change nothing.
import * as b from 'baddies';
import { creep, Director, FindSpawnPoints, Flight, Wave } from 'baddies/encounters';
import { defineBullet, Dodge, FirePattern, projectiles, SpotBullet } from 'baddies/projectiles';
import { at } from './maps.js';

const makeBody = (place) => place;
const grunt = { health: 18, brain: () => new b.Repeat(() => new b.Race([new b.WalkAround(), new b.Wait(2)])) };
const briefly = (make) => new b.Repeat(() => new b.Race([make(), new b.Wait(9)]));

/** Each runs an encounter in its brain. */
const herald = {
  brain: () => briefly(() => new Wave({ enemies: [{ type: grunt, name: 'grunt', count: 2 }], rate: 1, makeBody })),
};
const general = {
  brain: () => new Director({ roster: [{ type: grunt, cost: 2 }], most: 2, straggling: b.cells(8), makeBody }),
};
const marshal = {
  brain: () =>
    briefly(
      () => new Flight({ type: grunt, count: 3, formation: 'v', curve: [at(-2, 2), at(12, 9), at(27, 3)], makeBody }),
    ),
};
export const surveyor = { brain: () => briefly(() => new FindSpawnPoints({ count: 3, hidden: false })) };
export const marcher = creep({ route: [at(12, 4), at(2, 8)], goal: at(20, 8), arrive: () => new b.Wait(1) });

const shard = defineBullet({ name: 'shard', pierce: 1, lifetime: 2 });
const shell = defineBullet({
  name: 'shell',
  homing: 1,
  bounces: 1,
  lifetime: 1,
  steps: [{ speed: b.cells(2), seconds: 0.5 }, { wait: 0.6 }, { turn: { random: [-1, 1] }, seconds: 0.3 }],
  split: [{ fire: shard, count: 3 }],
});
const PATTERN = [{ repeat: 3, steps: [{ fire: shell, count: 2, from: 'target', arc: 0.5, damage: 1 }, { wait: 0.7 }] }];

export const gunner = {
  team: 'rebels',
  sight: { angle: 2 * Math.PI },
  brain: () => new b.Repeat(() => new FirePattern(PATTERN)),
};
export const dodger = {
  brain: () =>
    new b.Repeat((lap) =>
      lap % 2
        ? new b.Race([new SpotBullet(), new b.Wait(1)])
        : new b.Script((s) =>
            s.start(new Dodge({ x: s.agent.x - 90, y: s.agent.y, vx: 100, vy: 0 }, { speed: b.cells(2) })),
          ),
    ),
};

/** Sets a world up, and returns a function that gives what its host can see of the bullets and the stage. */
export function battle(world) {
  const bullets = world.use(projectiles());
  const stage = async (s) => {
    await s.start(new b.Race([new b.Wait(2), new Wave({ enemies: [{ type: grunt, count: 9 }], most: 1, makeBody })]));
    await s.start(
      new b.Repeat(() => new Wave({ enemies: [herald, general, marshal].map((type) => ({ type })), makeBody })),
    );
  };
  const run = world.run(() => new b.Script(stage), { id: 'stage' });
  return () => {
    const flying = [];
    bullets.forEach(({ id, name, x, y, vx, vy, age, damage, source }) =>
      flying.push([id, name, x, y, vx, vy, age, damage, source?.id]),
    );
    return { flying, stage: run.describe() };
  };
}
