// What `goodSense` gives to a brain of a game's own, and what every preset gains by being a table of modes.
import { AimAndShoot, distance, Interrupt, isHidden, KeepInRange, LosePlayer, Modes, Pose, Pursue } from 'baddies';
import { postOf, Race, setPost, Until, Wait } from 'baddies';
import * as presets from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { RATES, room, scene, speedOf } from './scene.js';

const { fight: _, looped: _looped, goodSense, ...all } = presets;
const { guard, shooter, turret } = all;
const MOVERS = Object.entries(all).filter(([name]) => name !== 'turret' && name !== 'swarmer');
const costs = { movement: { costs: { fire: 30 } } };

const own = (traits = {}, { options, more } = {}) => ({
  ...traits,
  brain: () =>
    new Modes({
      ...goodSense(options),
      attack: {
        when: (me) => me.seesPlayer,
        alert: 'combat',
        run: () => new Race([new LosePlayer(1), new KeepInRange(), new AimAndShoot()]),
      },
      ...more,
      rest: { alert: 'calm', run: () => new Wait(Infinity) },
    }),
});

function burn(s, [left, top], [right, bottom]) {
  for (let x = left; x <= right; x++) for (let y = top; y <= bottom; y++) s.grid.set(x, y, { material: 'fire' });
}
const isBurning = (s, agent) => s.grid.materialAt(agent) === 'fire';

describe.each(RATES)('at %i Hz', (hz) => {
  describe('costly ground', () => {
    const standing = MOVERS.map(([name, preset]) => [name, (traits) => preset({ ...traits, idle: () => new Wait(9) })]);

    test.each([['brain of its own', own], ['guard at its post', guard], ...standing])(
      'a %s steps out of a fire, and stays out',
      async (_, make) => {
        const s = scene(room(14, 11, { E: [6, 5] }), { hz });
        const agent = s.spawn(make(costs));
        await s.play(1);
        burn(s, [5, 4], [7, 6]);
        await s.until(() => !isBurning(s, agent), 1.3);
        await s.play(8, () => expect(isBurning(s, agent)).toBe(false));
        expect([distance(agent, s.at('E')) < 3, agent.alert]).toEqual([true, 'calm']);
      },
    );

    test('a guard goes back to its post once the fire is out', async () => {
      const s = scene(room(14, 11, { E: [6, 5] }), { hz });
      const agent = s.spawn(guard(costs));
      burn(s, [5, 4], [7, 6]);
      await s.play(4);
      for (let i = 0; i < 9; i++) s.grid.set(5 + (i % 3), 4 + Math.floor(i / 3), { material: 'ash' });
      await s.until(() => distance(agent, s.at('E')) < 0.15, 4);
    });

    test('a slow walker crosses it without turning back', async () => {
      const s = scene(room(16, 5, { E: [1, 2], G: [14, 2] }), { hz });
      burn(s, [5, 1], [9, 3]);
      const agent = s.spawn(guard({ ...costs, idle: () => new Pursue(s.at('G'), { speed: 0.5 }) }));
      expect(await s.until(() => agent.x > 13)).toBeLessThan(24);
    });

    test('a rusher stays where it is while it winds up and recovers', async () => {
      const s = scene(room(14, 9, { E: [4, 4], P: [8, 4] }), { hz });
      burn(s, [3, 2], [10, 6]);
      const agent = s.spawn(presets.rusher({ movement: { costs: { fire: 2 } } }));
      let slid = 0;
      await s.play(20, () => (slid += ['windup', 'recover'].includes(agent.pose) ? speedOf(agent) / hz : 0));
      expect(s.events('strike').length).toBeGreaterThan(4);
      expect(slid / s.events('strike').length).toBeLessThan(0.5);
    });

    test('a guard gives up a gap in it that is blocked', async () => {
      const s = scene(['..##:..', ':::::E.', ':::G###', '::::###'], { hz });
      s.grid.set(3, 2, { material: 'gravel' });
      s.world.spawn({ x: 3.33, y: 1.35 }, turret());
      const agent = s.spawn(guard({ movement: { costs: { gravel: 2 } } }));
      agent.tell(s.at('G'), undefined, 'alarm');
      await s.play(1);
      expect(await s.until(() => agent.alert === 'calm', 60)).toBeLessThan(35);
    });

    test('costs that it is given later count too', async () => {
      const s = scene(room(14, 11, { E: [6, 5] }), { hz });
      const agent = s.spawn(guard());
      burn(s, [6, 5], [6, 5]);
      await s.play(1);
      agent.setTraits(costs);
      await s.until(() => !isBurning(s, agent), 1.3);
    });

    test('a gunman in a river of fire goes on firing, and steps to the bank from which it has a shot', async () => {
      const s = scene(room(30, 11, { P: [7, 5], E: [19, 5] }), { hz });
      burn(s, [12, 1], [15, 9]);
      const agent = s.spawn(shooter(costs), { facing: Math.PI });
      agent.tell(s.player, s.player);
      await s.until(() => isBurning(s, agent), 3);
      await s.until(() => agent.x < 12, 2.5);
      await s.play(8, () => expect(isBurning(s, agent)).toBe(false));
      expect(s.events('alert').map(({ level }) => level)).toEqual(['combat']);
      expect(s.events('shot').length).toBeGreaterThan(15);
    });

    test('a guard whose route crosses a fire walks on across', async () => {
      const s = scene(room(20, 5, { E: [2, 2], A: [17, 2] }), { hz });
      burn(s, [6, 1], [12, 3]);
      const agent = s.spawn(guard({ ...costs, route: [s.at('A')] }));
      await s.play(0.5);
      await s.play(8, () => expect(agent.velocity.x).toBeCloseTo(1.6));
    });

    test('one with no plain floor near, or that cannot move, gets on with its fight', async () => {
      const s = scene(room(30, 21, { E: [14, 10], T: [14, 12], P: [19, 10] }), { hz });
      burn(s, [1, 1], [28, 19]);
      const agents = [s.spawn(own(costs)), s.spawn(turret(costs), {}, 'T')];
      await s.play(4);
      for (const agent of agents) expect([speedOf(agent), s.events('shot', agent).length > 5]).toEqual([0, true]);
    });
  });

  test.each([
    ['behind it', 6],
    ['beyond its senses', 30],
  ])('a brain of its own that is hit from %s goes for the attacker', async (_, gap) => {
    const s = scene(room(36, 5, { P: [2, 2], E: [2 + gap, 2] }), { hz });
    const agent = s.spawn(own());
    await s.play(0.5);
    agent.hit(s.player, 1);
    await s.until(() => s.events('shot').length, gap / 3);
    expect(s.events('alert').map(({ level }) => level)).toEqual(['searching', 'combat']);
  });

  test.each([['brain of its own', own], ...Object.entries(all).filter(([name]) => name !== 'coward')])(
    'a %s that fights one player turns on another who hits it from behind',
    async (_, make) => {
      const s = scene(room(22, 11, { Q: [6, 5], E: [9, 5], P: [14, 5] }), { hz });
      const attacker = s.world.addPlayer(s.at('Q'));
      const agent = s.spawn(make({ health: 1000 }));
      await s.play(0.2);
      for (let hits = 0; hits < 4; hits++) {
        agent.hit(attacker, 1);
        await s.play(0.5);
      }
      expect([agent.seesPlayer, agent.contact.target]).toEqual([true, attacker]);
    },
  );

  test('a sniper that is hit twice from the dark does not run at its attacker', async () => {
    const s = scene(room(30, 15, { P: [3, 7], E: [11, 7] }), { hz });
    s.player.visibility = 0.15;
    const agent = s.spawn(presets.sniper());
    for (const seconds of [0.3, 5]) {
      agent.hit(s.player, 1);
      await s.play(seconds, () => expect(distance(agent, s.player)).toBeGreaterThan(7));
    }
  });

  test("it leaves a hit to a mode of the brain's own that takes it", async () => {
    const s = scene(room(36, 5, { P: [2, 2], E: [30, 2] }), { hz });
    const agent = s.spawn(own({}, { more: { cower: { lead: ['hit'], run: () => new Pose('cower', 2) } } }));
    agent.hit(s.player, 1);
    await s.play(1);
    expect([agent.pose, distance(agent, s.at('E'))]).toEqual(['cower', 0]);
  });

  test('a brain of its own that is shot from across a pit hides, and then calms down', async () => {
    const s = scene(room(22, 8, { E: [5, 5], P: [17, 5] }), { hz });
    for (let i = 0; i < 48; i++) s.grid.set(8 + (i % 8), 1 + Math.floor(i / 8), { blocksWalking: true });
    for (const row of [2, 3]) s.grid.set(4, row, true);
    const agent = s.spawn(own());
    agent.hit(s.player, 1);
    await s.until(() => agent.pose === 'hide', 4);
    expect(isHidden(s.grid, { threat: s.player, spot: agent, radius: 0.2 })).toBe(true);
    await s.until(() => agent.alert === 'calm', 7);
  });

  test.each([
    [undefined, 1],
    [false, 0],
    [(_, mode) => mode === 'attack', 0],
  ])('with flank %s, a squad of such brains sends %i round', async (flank, sent) => {
    const rows = ['......#.........', 'E.............P.', ...Array(4).fill('......#.........'), '................'];
    const s = scene(rows, { hz });
    const more = { reach: { lead: true, alert: 'searching', run: (_, lead) => new Pursue(lead.position) } };
    const type = own({ sight: { range: 4 } }, { options: { flank }, more });
    for (const x of [0.5, 1.5, 2.5]) s.world.spawn({ x, y: 1.5 }, type, { squad: 'red' }).tell(s.player, s.player);
    await s.play(2.5);
    expect([s.events('flanking').length, s.world.agents.filter(({ y }) => y > 4).length]).toEqual([sent, sent]);
  });

  describe('a brain that starts again', () => {
    const yard = room(24, 16, { E: [3, 3], A: [9, 3], B: [9, 9], C: [3, 9], N: [18, 12] });

    test('has a guard finish looking into its lead, calm down, and go back to its post', async () => {
      const s = scene(yard, { hz });
      const type = guard();
      const agent = s.spawn(type, { facing: 2 });
      agent.tell(s.at('N'));
      await s.until(() => agent.x > 9);
      agent.setBrain(type.brain);
      await s.until(() => distance(agent, s.at('N')) < 0.6, 9);
      await s.until(() => agent.alert === 'calm', 4);
      await s.until(() => distance(agent, s.at('E')) < 0.11, 13);
      await s.play(1);
      expect(agent.facing).toBeCloseTo(2);
    });

    test('has a guard go on along its route, and begin another at its first point', async () => {
      const s = scene(yard, { hz });
      const walking = (letters) =>
        guard({ route: Array.from(letters, s.at), routeMode: 'there-and-back', walkSpeed: 4 });
      const agent = s.spawn(walking('ABC'));
      const nextStop = async () => {
        await s.until(() => speedOf(agent) > 1);
        await s.until(() => speedOf(agent) === 0);
        return Array.from('ABCN').find((letter) => distance(agent, s.at(letter)) < 0.2);
      };
      const stops = [];
      for (const route of ['ABC', 'ABC', 'ABC', 'ABC', 'NCA']) {
        stops.push(await nextStop());
        agent.setBrain(walking(route).brain);
      }
      expect([...stops, await nextStop()].join('')).toBe('ABCBAN');
    });

    test('has a turret sweep the arc that it began with', async () => {
      const s = scene(yard, { hz });
      const agent = s.spawn(turret({ scanTime: 1 }), { facing: -2 });
      agent.tell(s.at('N'));
      await s.play(0.9);
      agent.setBrain(turret({ scanTime: 1 }).brain);
      await s.play(4);
      await s.play(5, () => expect(Math.abs(agent.facing + 2)).toBeLessThan(Math.PI / 4 + 0.01));
    });

    test('has a guard take up a post that it was given', async () => {
      const s = scene(yard, { hz });
      const agent = s.spawn(guard());
      setPost(agent, { ...s.at('A'), facing: 1 });
      agent.setBrain(guard().brain);
      await s.play(6);
      expect([distance(agent, s.at('A')) < 0.11, agent.facing, postOf(agent).x]).toEqual([
        true,
        expect.closeTo(1),
        9.5,
      ]);
      expect(() => setPost(agent, { x: 1, y: NaN })).toThrow('setPost: post');
    });
  });

  test.each([
    ['rusher', 0.4],
    ['sniper', 1],
    ['turret', 0.6],
  ])('a %s that is stunned in its wind-up shows all of it again', async (name, seconds) => {
    const s = scene(room(30, 15, { P: [12, 7], E: [19, 7] }), { hz });
    const type = all[name]();
    const stun = { when: () => new Until((me) => me.cooldown('stun') > 0), run: () => new Pose('stunned', 1) };
    const agent = s.spawn({ ...type, brain: (me) => new Interrupt(type.brain(me), [stun]) }, { facing: Math.PI });
    await s.until(() => agent.pose === 'windup');
    await s.play(seconds - 0.1);
    agent.setCooldown('stun', 0.5);
    await s.play(0.5);
    await s.until(() => agent.pose === 'windup');
    expect(await s.until(() => agent.pose !== 'windup')).toBeGreaterThan(seconds - 0.05);
  });
});

test.each([
  [{ flnk: true }, 'goodSense: unknown option "flnk"'],
  [{ flank: 1 }, 'goodSense: flank must be true or false'],
  [{ range: -1 }, 'goodSense: range must be'],
])('goodSense refuses %o', (options, message) => {
  expect(() => goodSense(options)).toThrow(message);
});
