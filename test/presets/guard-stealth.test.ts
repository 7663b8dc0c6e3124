import { angleTo, cells, distance, Pose, turnBetween } from 'baddies';
import { guard } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { assault } from './doors.js';
import { RATES, room, scene } from './scene.js';

// A and B are alarms. F is a guard of another squad, behind a wall and out of earshot.
// prettier-ignore
const post = [
  '##################################',
  '#.B...A...E....P.....#############',
  '#.........G..........#############',
  '#....................#############',
  '#.################################',
  '#.################################',
  '#.################################',
  '#.################################',
  '#..............................F.#',
  '##################################',
];

describe.each(RATES)('a guard at %i Hz', (hz) => {
  describe('with an alarm', () => {
    function spotted(letters = 'A') {
      const s = scene(post, { hz });
      const alarms = Array.from(letters, (letter) => s.at(letter));
      const type = guard({ alarms });
      return { s, alarms, type, runner: s.spawn(type), far: s.spawn(guard(), {}, 'F') };
    }

    test('runs to it, takes a while to raise it, brings the others to where the player was, and comes back', async () => {
      const { s, runner, far } = spotted('BA');
      const seenAt = s.at('P');
      await s.until(() => runner.pose === 'raisingAlarm');
      s.player.x += 1;
      expect([distance(runner, s.at('A')) < 0.7, far.alert]).toEqual([true, 'calm']);
      expect(await s.until(() => s.events('alarmRaised').length)).toBeCloseTo(1.5, 0);
      await s.play(0.1);
      expect([far.alert, far.contact]).toMatchObject(['searching', { cause: 'alarm', position: seenAt }]);
      await s.until(() => s.events('shot', runner).length, 4);
      expect(s.events('alarmSought')).toMatchObject([s.at('A')]);
    });

    test('goes alone while its comrade fights, and nobody raises it twice', async () => {
      const { s, type } = spotted();
      const other = s.spawn(type, {}, 'G');
      await s.until(() => s.events('shot', other).length, 1.5);
      await s.play(4);
      s.player.visibility = 0;
      await s.play(4);
      s.player.visibility = 1;
      await s.until(() => other.seesPlayer);
      await s.play(3);
      expect([s.events('alarmSought').length, s.events('alarmRaised').length]).toEqual([1, 1]);
    });

    test.each([
      ['killing it', ({ s, runner }) => runner.hit(s.player, 1000)],
      ['hitting it', ({ s, runner }) => runner.hit(s.player, 1)],
      ['disabling the alarm', ({ alarms }) => (alarms[0].disabled = true)],
    ])('is stopped by %s', async (_, prevent) => {
      const game = spotted();
      await game.s.until(() => game.runner.pose === 'raisingAlarm');
      prevent(game);
      await game.s.play(4);
      expect([game.s.events('alarmRaised'), game.far.alert]).toEqual([[], 'calm']);
    });

    test('finds one disabled only on getting there, and tries the next', async () => {
      const { s, alarms } = spotted('AB');
      alarms[0].disabled = true;
      await s.until(() => s.events('alarmRaised').length, 6);
      expect(s.events('alarmSought')).toMatchObject([s.at('A'), s.at('B')]);
    });

    test('does not run past the player to the nearest', async () => {
      const s = scene(room(24, 5, { B: [2, 2], E: [11, 2], P: [14, 2], A: [16, 2] }), { hz });
      s.spawn(guard({ alarms: [s.at('A'), s.at('B')] }));
      await s.until(() => s.events('alarmRaised').length, 6);
      expect(s.events('alarmSought')).toMatchObject([s.at('B')]);
    });

    test('raises it for a body', async () => {
      const { s, far } = spotted();
      s.player.visibility = 0;
      s.world.addClue(s.at('P'), { kind: 'body' });
      await s.until(() => far.alert === 'searching', 4);
      expect(far.contact).toMatchObject({ cause: 'alarm', target: undefined, position: s.at('P') });
    });
  });

  test.each([1, 2])(
    'sends %i of a squad of five to a noise, while the rest watch until that is over',
    async (investigators) => {
      const s = scene(room(20, 12, { A: [9, 2], B: [7, 4], C: [5, 6], D: [4, 8], E: [3, 10], N: [16, 2] }), { hz });
      const letters = ['E', 'C', 'A', 'D', 'B'];
      const squad = letters.map((letter) => s.spawn(guard({ investigators }), { squad: 'watch', facing: 3 }, letter));
      s.world.noise({ ...s.at('N'), radius: 20 });
      await s.play(6);
      const went = letters.filter((letter, i) => distance(squad[i], s.at(letter)) > 0.5);
      expect(went).toEqual(['A', 'B'].slice(0, investigators));
      for (const watcher of squad.filter((_, i) => !went.includes(letters[i]))) {
        expect([watcher.alert, turnBetween(watcher.facing, angleTo(watcher, s.at('N')))]).toEqual([
          'suspicious',
          expect.closeTo(0, 1),
        ]);
      }
      await s.until(() => squad.every(({ alert }) => alert === 'calm'), 6);
    },
  );

  test.each([
    [undefined, 'searching'],
    [0, 'calm'],
  ])(
    'that saw the player for only a moment, with a callRange of %s, leaves its squadmate %s',
    async (callRange, level) => {
      const s = scene(room(20, 9, { A: [3, 4], E: [8, 4], P: [13, 4] }), { hz });
      s.spawn(guard({ callRange, persistence: 0.2 }), { squad: 'watch' });
      const mate = s.spawn(guard(), { squad: 'watch', facing: Math.PI }, 'A');
      await s.play(0.1);
      s.player.visibility = 0;
      await s.play(1.5);
      expect(mate.alert).toBe(level);
    },
  );

  test('goes with all its squad to a place that they are told of', async () => {
    const s = scene(room(20, 12, { A: [3, 2], B: [3, 5], C: [3, 8], N: [16, 5] }), { hz });
    const squad = ['A', 'B', 'C'].map((letter) => s.spawn(guard(), { squad: 'watch' }, letter));
    for (const agent of squad) agent.tell(s.at('N'));
    await s.play(4);
    expect(Math.min(...squad.map(({ x }) => x))).toBeGreaterThan(7);
  });

  test('in a squad that knows where the player is, comes in by several doors and holds its fire for comrades', async () => {
    for (const seed of hz === 30 ? [1, 2, 3, 4] : [5]) {
      let isTold = false;
      const eachTick = (squad) => {
        for (const agent of isTold ? [] : squad) agent.tell(agent.world.players[0], agent.world.players[0]);
        isTold = true;
      };
      const { used, crossing, shots, longestLull, squad } = await assault(guard(), { seed, hz, eachTick });
      expect([used.size > 1, crossing <= 0.03 * shots, longestLull < 2]).toEqual([true, true, true]);
      expect(squad.map(({ alert }) => alert)).not.toContain('calm');
    }
  }, 60_000);

  test("has its squad's caution outlast the search, quicken the meter, and fade", async () => {
    const s = scene(room(40, 9, { E: [3, 4], N: [6, 4], F: [30, 4], P: [37, 4], X: [20, 4] }), { hz });
    const type = guard({ sight: { noticeTime: 2, range: cells(7.001) }, cautionTime: 20, hesitateTime: 9 });
    const [searcher, mate] = ['E', 'F'].map((letter) => s.spawn(type, { squad: 'watch' }, letter));
    const stranger = s.spawn(type, {}, 'X');
    s.player.visibility = 0;
    const levelAfterALook = async () => {
      s.player.visibility = 1;
      await s.play(1 / 3);
      s.player.visibility = 0;
      return mate.awareness;
    };
    searcher.tell(s.at('N'), undefined, 'alarm');
    await s.play(1);
    await s.until(() => searcher.alert === 'calm');
    expect([mate.caution, stranger.caution]).toEqual([expect.closeTo(1, 1), 0]);
    expect(await levelAfterALook()).toBeCloseTo(1 / 3, 1);
    await s.play(10);
    expect(mate.caution).toBeCloseTo(0.5, 1);
    await s.play(11);
    expect([mate.caution, await levelAfterALook()]).toEqual([0, expect.closeTo(1 / 6, 1)]);
  });

  test('runs each slot in place of its own step, and still reacts in the middle of one', async () => {
    const s = scene(room(24, 9, { E: [3, 4], N: [6, 5], P: [8, 4] }), { hz });
    const places = [];
    const step = (name) => (place) => (places.push(place), new Pose(name, 3));
    const agent = s.spawn(
      guard({
        idle: () => new Pose('smoke', 1),
        attack: () => new Pose('swing', 0.5),
        investigate: (place) => (places.push(place), new Pose('peer')),
        search: step('prod'),
      }),
    );
    s.player.visibility = 0;
    await s.play(2.5);
    s.world.noise({ ...s.at('N'), radius: 9 });
    await s.until(() => agent.pose === 'peer');
    s.player.visibility = 1;
    await s.until(() => agent.pose === 'swing');
    await s.play(2);
    s.world.remove(s.world.players[0]);
    await s.until(() => agent.alert === 'calm');
    await s.until(() => agent.pose === 'smoke');
    expect(s.events('poseChanged').flatMap(({ pose }) => pose ?? [])).toEqual([
      'smoke',
      'peer',
      'swing',
      'prod',
      'smoke',
    ]);
    expect([places[0], places.at(-1), s.events('shot')]).toEqual([s.at('N'), s.at('P'), []]);
  });
});

test('a slot that returns no task, and a bad option, are refused by name', async () => {
  const s = scene(room(9, 9, { E: [3, 3] }), { hz: 30 });
  expect(() => s.spawn(guard({ investigators: 1.5 }))).toThrow('guard: investigators must be a whole number');
  expect(() => s.spawn(guard({ alarms: ['bell'] }))).toThrow('guard: alarms[0] must be an object with x and y');
  s.spawn(guard({ search: () => undefined })).tell(s.at('E'), undefined, 'alarm');
  await expect(s.play(1)).rejects.toThrow('guard: what search returns must be a task');
});
