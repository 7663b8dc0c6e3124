import { Wait } from 'baddies';
import { describe, expect, test } from 'vitest';
import { excaliburStage } from './excalibur-stage.js';
import { PHASERS, phaserStage } from './phaser-stage.js';
import { dasher } from './stage.js';

const RATES = [
  { name: 'fixed steps at 60 Hz', fixed: 60, frames: [1000 / 60] },
  { name: 'fixed steps at 30 Hz on a 144 Hz screen', fixed: 30, frames: [1000 / 144] },
  { name: 'several fixed steps a frame', fixed: 120, frames: [16, 50, 33, 150, 8] },
  { name: 'variable steps', fixed: undefined, frames: [16, 7, 33, 12, 90] },
];
const idler = { brain: () => new Wait(Infinity) };

describe.each([
  ...PHASERS.map((Phaser) => [`Phaser ${Phaser.VERSION}`, (options) => phaserStage(Phaser, options)]),
  ['Excalibur', excaliburStage],
])('in %s', (_name, open) => {
  describe.each(RATES)('with $name', ({ fixed, frames }) => {
    async function scene(type, first?) {
      const stage = await open({ fixed });
      const prop = stage.add({ x: 80, y: 80 });
      const agent = stage.world.spawn(prop.sprite, type);
      first?.(agent, stage.world);
      for (let i = 0; stage.world.time < 3; i++) await stage.frame(frames[i % frames.length]);
      return { agent, centre: prop.centre() };
    }

    test('a dash covers speed × seconds', async () => {
      const { agent, centre } = await scene(dasher(0));
      expect([centre.x, centre.y, agent.run.result]).toEqual([
        expect.closeTo(377, 1),
        expect.closeTo(80, 1),
        { hitWall: false },
      ]);
    });

    test('a dash ends at a wall', async () => {
      const { agent, centre } = await scene(dasher(Math.PI / 2));
      expect([centre.y, agent.run.result]).toEqual([expect.closeTo(150, 0), { hitWall: true }]);
    });

    test('a push covers a fifth of its velocity, as far as the walls let it', async () => {
      const { centre } = await scene(idler, (agent) => agent.push({ x: 500, y: -2000 }));
      expect([centre.x, centre.y]).toEqual([expect.closeTo(180, 0), expect.closeTo(42, 0)]);
    });

    test('a push takes it over the edge of a pit, from which it comes back', async () => {
      const falls = [];
      const { centre } = await scene(idler, (agent, world) => {
        world.grid.set(4, 2, { blocksWalking: true });
        world.on('overPit').subscribe((event) => falls.push(world.grid.cellAt(event).column));
        agent.push({ x: 600, y: 0 });
      });
      expect([falls, centre.x < 118.5]).toEqual([[4], true]);
    });
  });
});
