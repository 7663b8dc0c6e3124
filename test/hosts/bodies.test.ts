// Effects, parts, teleports and leaps, against the real engines.
import { Dash, distance, Do, FindPath, Leap, Race, Sequence, Teleport, Wait } from 'baddies';
import { describe, expect, test } from 'vitest';
import { excaliburStage } from './excalibur-stage.js';
import { PHASERS, phaserStage } from './phaser-stage.js';
import { play } from './stage.js';

const idle = () => new Wait(Infinity);
const walk = () => new FindPath({ x: 1000, y: 80 }, { speed: 100 });

describe.each([
  ...PHASERS.map((Phaser) => [`Phaser ${Phaser.VERSION}`, (options?) => phaserStage(Phaser, options)]),
  ['Excalibur', excaliburStage],
])('in %s', (_, open) => {
  async function begin(type) {
    const stage = await open();
    const prop = stage.add({ x: 80, y: 80 });
    return { stage, prop, agent: stage.world.spawn(prop.sprite, type) };
  }

  test('an agent has the type that it was given, and its sprite is slowed, stunned and frightened', async () => {
    const type = { brain: walk };
    const { stage, prop, agent } = await begin(type);
    expect(agent.type).toBe(type);
    const speedUnder = async (options) => {
      agent.addEffect('spell', options);
      await play(stage, 30);
      const { x } = prop.centre();
      await play(stage, 15);
      return Math.round((prop.centre().x - x) * 4);
    };
    expect(await speedUnder({ timeScale: 3 })).toBe(300);
    expect(await speedUnder({ timeScale: 0.5 })).toBe(50);
    expect(await speedUnder({ stuns: true })).toBe(0);
    expect(await speedUnder({ fleesFrom: { x: 2000, y: 80 } })).toBeLessThan(-100);
  });

  test('a walking sprite teleports, and then leaps a pit', async () => {
    const steps = [new Race([new Wait(0.3), walk()]), new Teleport({ x: 400, y: 112 }), new Leap({ x: 560, y: 112 })];
    const { stage, prop, agent } = await begin({ brain: () => new Sequence(steps) });
    for (const row of [1, 2, 3, 4]) stage.world.grid.set(15, row, { blocksWalking: true });
    stage.world.on('overPit').subscribe(() => expect.fail('it fell'));
    await play(stage, 30, () => agent.pose === 'leap');
    expect(distance(prop.centre(), { x: 400, y: 112 })).toBeLessThan(8);
    await play(stage, 60, () => agent.run.status === 'completed');
    await play(stage, 5);
    expect(distance(prop.centre(), { x: 560, y: 112 })).toBeLessThan(1);
  });

  test('a part is in its place as each frame is drawn, through a dash into a wall', async () => {
    const brain = () => new Sequence([new Wait(0.1), new Dash(0, { speed: 700 }), new Dash(-Math.PI / 2), idle()]);
    const { stage, prop } = await begin({ brain });
    const gun = stage.add({ x: 110, y: 100 });
    stage.world.spawn(gun.sprite, { brain: idle }, { attachTo: prop.sprite });
    for (let i = 0; i < 60; i++) {
      // The frame is drawn before its tick, which is a microtask.
      const ticked = stage.frame([16, 40, 7][i % 3]);
      expect([gun.centre().x - prop.centre().x, gun.centre().y - prop.centre().y]).toEqual([
        expect.closeTo(30, 3),
        expect.closeTo(20, 3),
      ]);
      await ticked;
    }
    expect(prop.centre().x).toBeGreaterThan(200);
    expect(() => stage.world.spawn(prop.sprite, { brain: idle }, { attachTo: prop.sprite })).toThrow('not itself');
    expect(stage.world.agents.length).toBe(2);
  });

  test('a sprite is a target for focus, and a dying one stops, and keeps its agent until its last task ends', async () => {
    const done = [];
    const dying = () => new Sequence([new Wait(0.2), new Do(() => done.push('fell'))]);
    const { stage, prop, agent } = await begin({ brain: walk, dying });
    const hero = stage.add({ x: 48, y: 140 });
    const player = stage.world.addPlayer(hero.sprite);
    agent.focus(hero.sprite);
    await play(stage, 20);
    expect(agent.contact.target).toBe(player);
    agent.hit(player, 100);
    await play(stage, 8);
    expect([stage.world.agentOf(prop.sprite), agent.gait]).toEqual([agent, 'still']);
    await play(stage, 8);
    expect([stage.world.agentOf(prop.sprite), done]).toEqual([undefined, ['fell']]);
  });
});
