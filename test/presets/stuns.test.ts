// A stun makes a preset choose again. That must cost the enemy time, and never win it any or make it forget a duty.
import { Do, Grid, Interrupt, Until, World } from 'baddies';
import { guard, rusher, shooter, sniper, swarmer, turret } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { RATES, room, scene } from './scene.js';

/** The type, set aside for as long as a cooldown of this name runs. */
function heldBy(name, type) {
  const held = {
    when: () => new Until((me) => me.cooldown(name) > 0),
    run: () => new Until((me) => !me.cooldown(name)),
  };
  return { ...type, brain: (me) => new Interrupt(type.brain(me), [held]) };
}

describe.each(RATES)('at %i Hz', (hz) => {
  test('a swarmer that is stunned again and again strikes no more often', async () => {
    const s = scene(room(10, 5, { P: [5, 2], E: [4, 2] }), { hz });
    const agent = s.spawn(heldBy('stun', swarmer()));
    for (let i = 0; i < 40; i++) {
      agent.setCooldown('stun', 0.1);
      await s.play(0.2);
    }
    expect(s.events('strike').length).toBeGreaterThan(7);
    expect(s.events('strike').length).toBeLessThan(12);
  });

  test.each(Object.entries({ rusher, sniper, turret }))(
    'a %s rests for what is left of its rest',
    async (_, preset) => {
      const s = scene(room(30, 15, { P: [12, 7], E: [19, 7] }), { hz });
      const agent = s.spawn(heldBy('stun', preset({ recoverTime: 2 })), { facing: Math.PI });
      await s.until(() => agent.pose === 'recover');
      const began = s.world.time;
      agent.setCooldown('stun', 0.1);
      await s.play(0.3);
      await s.until(() => agent.pose === 'recover');
      await s.until(() => agent.pose !== 'recover');
      expect(s.world.time - began).toBeCloseTo(2, 0);
    },
  );

  test('a rusher that has run into a wall stays down, although it has lost sight of its target', async () => {
    const s = scene(room(10, 9, { P: [7, 4], E: [4, 4] }), { hz });
    const agent = s.spawn(heldBy('stun', rusher()));
    await s.until(() => agent.pose === 'windup');
    s.player.visibility = 0;
    Object.assign(s.player, { x: 1.5, y: 1.5 });
    await s.until(() => agent.pose === 'stunned');
    agent.setCooldown('stun', 0.1);
    await s.play(0.3);
    expect(await s.until(() => agent.pose !== 'stunned')).toBeCloseTo(1.7, 1);
  });

  test.each(['a stun', 'a new brain'])('a guard still raises the alarm after %s on its way', async (cause) => {
    const s = scene(room(20, 5, { A: [1, 2], E: [10, 2], P: [15, 2] }), { hz });
    const type = heldBy('stun', guard({ alarms: [s.at('A')] }));
    const agent = s.spawn(type);
    await s.until(() => agent.x < 9);
    if (cause === 'a stun') agent.setCooldown('stun', 0.1);
    else agent.setBrain(type.brain);
    await s.play(10);
    expect(s.events('alarmRaised')).toHaveLength(1);
  });
});

test('a turret with no rest and an attack that ends at once does not spin', async () => {
  const s = scene(room(10, 5, { E: [1, 2], P: [5, 2] }), { hz: 60 });
  let attacks = 0;
  s.spawn(turret({ windupTime: 0, recoverTime: 0, attack: () => new Do(() => attacks++) }));
  await s.play(1);
  expect(Math.abs(attacks - 60)).toBeLessThan(3);
});

test('a table that is frozen in the instant in which its stun ends is saved exactly', async () => {
  async function play(saves) {
    const warnings = [];
    const world = new World({
      terrain: Grid.fromRows(room(20, 5)),
      saveable: true,
      onWarning: (w) => warnings.push(w),
    });
    const agent = world.spawn({ x: 48, y: 80 }, heldBy('stun', heldBy('freeze', shooter())));
    for (let frame = 0; frame < 480; frame++) {
      if (frame === 30) agent.setCooldown('stun', 0.5);
      if (frame === 40) agent.setCooldown('freeze', 5);
      if (frame === 120 && saves) await world.restore(world.save());
      await world.tick(1 / 60);
    }
    return [world.checksum(), warnings];
  }
  expect(await play(true)).toEqual([(await play(false))[0], []]);
});
