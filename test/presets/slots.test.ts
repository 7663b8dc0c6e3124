import { distance, Do, Repeat, Script, Sequence, SpotPlayer, Volley, Wait } from 'baddies';
import {
  chaser,
  coward,
  fight,
  guard,
  orbiter,
  rusher,
  shooter,
  sniper,
  swarmer,
  trooper,
  turret,
} from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { room, scene } from './scene.js';

const PRESETS = Object.entries({ shooter, chaser, coward, trooper, orbiter, swarmer });
const open = room(20, 15, { E: [5, 7], P: [10, 7] });

/** A slot that takes a quarter of a second, and counts its runs. */
function counter() {
  const slot = () => new Sequence([new Do(() => slot.runs++), new Wait(0.25)]);
  slot.runs = 0;
  return slot;
}

test.each(PRESETS)("a %s's attack replaces its own, is started again, and stops with the fight", async (_, preset) => {
  const s = scene(open, { hz: 30 });
  const attack = counter();
  s.spawn(preset({ attack }));
  await s.play(3);
  expect(attack.runs).toBeGreaterThan(5);
  expect([...s.events('shot'), ...s.events('strike')]).toEqual([]);
  s.player.visibility = 0;
  await s.play(2);
  const { runs } = attack;
  await s.play(2);
  expect(attack.runs).toBe(runs);
});

test.each(PRESETS)("a %s's idle replaces its routine, and it still reacts", async (_, preset) => {
  const s = scene(open, { hz: 30 });
  const idle = counter();
  s.player.visibility = 0;
  const agent = s.spawn(preset({ idle }));
  await s.play(2);
  expect([idle.runs > 5, distance(agent, s.at('E'))]).toEqual([true, 0]);
  s.player.visibility = 1;
  await s.until(() => s.events('shot').length + s.events('strike').length, 3);
});

test.each(PRESETS.slice(0, 4))("a %s's footwork replaces its moves, and it still fires", async (_, preset) => {
  const s = scene(open, { hz: 30 });
  const footwork = counter();
  const agent = s.spawn(preset({ footwork }));
  await s.play(2);
  expect([footwork.runs > 5, s.events('shot').length > 3, distance(agent, s.at('E'))]).toEqual([true, true, 0]);
});

test('a trooper whose way of fleeing ends is cornered, and fights', async () => {
  const s = scene(open, { hz: 30 });
  s.spawn(trooper({ health: 10, maxHealth: 100, flee: () => new Wait(1) }));
  expect(await s.until(() => s.events('shot').length)).toBeCloseTo(1.05, 0.5);
});

test.each(PRESETS)('a slot of %s that is no function, or returns no task, is refused by name', async (name, preset) => {
  expect(() => preset({ attack: new Wait(1) })).toThrow(`${name}: attack must be a function`);
  const s = scene(open, { hz: 30 });
  s.spawn(preset({ attack: () => undefined }));
  await expect(s.play(3)).rejects.toThrow(`${name}: what attack returns must be a task`);
});

const brawler = (options) => ({
  brain: () => new Repeat(() => new Script(async (s) => (await s.start(new SpotPlayer()), fight(s, options)))),
});

test("a brain of one's own can fight as a shooter does", async () => {
  const s = scene(open, { hz: 30 });
  const agent = s.spawn(brawler({ strafe: 0 }));
  await s.play(2);
  expect([agent.alert, s.events('shot').length, distance(agent, s.at('E'))]).toEqual(['combat', 7, 0]);
});

test.each([
  [{ covr: true }, 'fight: unknown option "covr"'],
  [{ cover: 1 }, 'fight: cover must be true or false'],
  [{ hideTime: NaN }, 'fight: hideTime must be 0 or more'],
  [{ callRange: -1 }, 'fight: callRange must be'],
  [{ attack: () => 3 }, 'fight: what attack returns must be a task'],
])('fight refuses %o', async (options, message) => {
  const s = scene(open, { hz: 30 });
  s.spawn(brawler(options));
  await expect(s.play(1)).rejects.toThrow(message);
});

test.each(PRESETS.slice(0, 5))(
  'a %s whose attack is a bare volley reloads, and waits for a shot',
  async (_, preset) => {
    const s = scene(open, { hz: 30 });
    s.spawn(preset({ attack: () => new Volley({ rounds: 3 }), weapon: { magazine: 4, reloadTime: 0.5 } }));
    await s.play(15);
    expect(s.events('shot').length).toBeGreaterThan(8);
  },
);

test('an attack that sees to its own reloading is left to it', async () => {
  const s = scene(open, { hz: 30 });
  const attack = (agent) => (agent.ammo < 1 ? new Do(() => (agent.ammo = 2)) : new Volley({ rounds: 2 }));
  s.spawn(shooter({ attack, weapon: { magazine: 2 } }));
  await s.play(4);
  expect([s.events('shot').length > 6, s.events('reloading')]).toEqual([true, []]);
});

describe.each(Object.entries({ ...Object.fromEntries(PRESETS), guard, rusher, sniper, turret }))(
  'a %s',
  (_, preset) => {
    test.each(['idle', 'attack'])('may have a task in its slot %s that ends as it starts', async (name) => {
      const s = scene(open, { hz: 30 });
      let runs = 0;
      s.player.visibility = name === 'idle' ? 0 : 1;
      s.spawn(preset({ [name]: () => new Do(() => runs++) }));
      await s.play(6);
      expect(runs).toBeGreaterThan(0);
      expect(runs).toBeLessThan(365);
    });
  },
);
