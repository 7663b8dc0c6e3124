import { angleTo, cells, Do, Parallel, Race, Repeat, Script, Wait } from 'baddies';
import { creep, Director, Flight, Wave } from 'baddies/encounters';
import { rusher, shooter, swarmer, turret } from 'baddies/presets';
import { defineBullet, FirePattern, projectiles } from 'baddies/projectiles';
import { expect, test } from 'vitest';
import { arena, dice, LEGEND, makeBody, put, room, throughJson } from './arena.js';

const MAP = [3, 4, 5, 6, 7, 8, 9].reduce((map, row) => put(map, 14, row, '#'), put(room(32, 16), 5, 7, 'P'));
const SHELL = defineBullet({ bounces: 1, homing: 1, blast: { radius: cells(1) } });
const RING = [{ fire: defineBullet({}), count: 6, angle: { random: [0, 1] } }, { wait: 0.7 }];
const spinner = { health: 30, brain: () => new Repeat(() => new FirePattern(RING)) };
const CURVE = [
  { x: -2, y: 2 },
  { x: 12, y: 12 },
  { x: 34, y: 4 },
];

async function stage(s) {
  const gunmen = [
    { type: shooter({ health: 20, weapon: { bullet: SHELL } }), count: 6 },
    { type: spinner, count: 2 },
  ];
  await s.start(
    new Race([new Wait(s.random.between(2, 4)), new Wave({ enemies: gunmen, mixed: true, rate: 4, makeBody })]),
  );
  await s.start(new Do(() => s.agent.terrain.set(14, 10, LEGEND.T)));
  await s.start(
    new Parallel([
      new Flight({ type: turret({ health: 10 }), count: 3, curve: CURVE, makeBody }),
      new Repeat(() => new Wave({ enemies: [{ type: creep({ goal: { x: 1.5, y: 1.5 } }), count: 2 }], makeBody })),
      new Director({
        roster: [
          { type: swarmer(), cost: 1 },
          { type: rusher(), cost: 4 },
        ],
        income: 2,
        straggling: 14,
        makeBody,
      }),
    ]),
  );
}

function newGame(seed) {
  const a = arena(MAP, { saveable: true, seed, hz: 30 });
  const bullets = a.world.use(projectiles());
  a.world.run(() => new Script(stage), { id: 'stage' });
  /** A frame's inputs follow from its number. A wrong guess at them has the hero go, and fire, the other way. */
  const step = async (frame, isGuess = false) => {
    const turn = frame / 40 + seed + (isGuess ? 2 : 0);
    Object.assign(a.hero, { x: 7 + 4 * Math.cos(turn), y: 8 + 5 * Math.sin(turn) });
    const [prey] = a.world.near(a.hero, 30);
    if (prey && frame % 4 === 0) bullets.fire({ ...a.hero, angle: angleTo(a.hero, prey), speed: 25, source: a.hero });
    await a.tick();
  };
  return { ...a, bullets, step };
}

test.each([1, 2, 3, 4])(
  'with seed %i, a world that rolls back and reopens matches one that never did',
  async (seed) => {
    const FRAMES = 360;
    const roll = dice(seed);
    const steady = newGame(seed);
    const checksums = [];
    let [deaths, mostBullets] = [0, 0];
    steady.world.on('died').subscribe(() => deaths++);
    for (let frame = 0; frame < FRAMES; frame++) {
      await steady.step(frame);
      checksums.push(steady.world.checksum());
      mostBullets = Math.max(mostBullets, steady.bullets.count);
    }
    expect([steady.arrivals.length > 12, deaths > 4, mostBullets > 10]).toEqual([true, true, true]);

    let game = newGame(seed);
    for (let frame = 0; frame < FRAMES; frame++) {
      if (roll(4) === 0) {
        const snapshot = game.world.snapshot();
        for (let ahead = 0, most = 1 + roll(20); ahead < most; ahead++) await game.step(frame + ahead, true);
        expect((await game.world.rewind(snapshot)).restarted).toEqual([]);
      }
      if (roll(40) === 0) {
        const saved = throughJson(game.world.save());
        expect(game.warnings).toEqual([]);
        game = newGame(seed);
        await game.world.restore(saved);
      }
      await game.step(frame);
      expect([frame, game.world.checksum()]).toEqual([frame, checksums[frame]]);
    }
  },
);
