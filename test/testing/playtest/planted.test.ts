// Each enemy here has one fault planted in it, and each sign that the playtest looks for has to catch one.
import * as b from 'baddies';
import { chaser, goodSense, guard, rusher, shooter, trooper } from 'baddies/presets';
import { sideView } from 'baddies/side-view';
import { playtest } from 'baddies/testing';
import { expect, test } from 'vitest';
import { RULES } from '../../../src/testing/playtest/rules/index.js';

/** A task that calls a function in each tick, with the agent and itself. */
const eachTick = (act) =>
  new (class extends b.Task {
    update() {
      act(this.agent, this);
    }
  })();
const looping = (script) => () => new b.Repeat(() => new b.Script(script));
const beside = (type, act) => ({ ...type, brain: (me) => new b.Race([type.brain(me), eachTick(act)]) });
const allRound = { sight: { range: b.cells(20), angle: 2 * Math.PI } };
const fight = () => new b.Race([new b.LosePlayer(1), new b.KeepInRange(), new b.AimAndShoot()]);
const attack = { when: (me) => me.seesPlayer, alert: 'combat', run: fight };
const reach = {
  lead: true,
  alert: 'searching',
  run: (_, lead) => new b.Parallel([new b.Pursue(lead.position), new b.Wait(1)]),
};
const rest = { alert: 'calm', run: () => new b.Wait(Infinity) };
const gunman = (modes, traits = {}) => ({
  separation: b.cells(0.9),
  ...traits,
  brain: () => new b.Modes({ ...modes, rest }),
});
const withTwist =
  (kind, at = 3) =>
  (scene) => ({ ...scene, twists: [{ kind, at, places: [{ column: 2, row: 2 }], enemy: 0 }] });

async function lunge(s, options) {
  const { position, target } = await s.start(new b.SpotPlayer());
  await s.start(new b.Pose('windup', 0.5));
  await s.start(new b.Dash(position, { seconds: 1, ...options?.(target) }));
  s.agent.emit('strike', { target, damage: 1 });
}

/** Two rooms, with two doors between them. */
const TWO_DOORS = [
  '######################',
  '#..........#.........#',
  '#....................#',
  '#..........#.........#',
  '#..........#.........#',
  '#..........#.........#',
  '#..........#.........#',
  '#..........#.........#',
  '#....................#',
  '#..........#.........#',
  '######################',
];
const inTwoRooms = (count, twists) => (scene) => ({
  ...scene,
  hz: 30,
  map: TWO_DOORS,
  squad: true,
  enemies: Array.from({ length: count }, (_, i) => ({
    column: 2 + (i % 3),
    row: 7 + Math.floor(i / 3),
    facing: 0,
    size: 1,
  })),
  players: [{ column: 19, row: 9, trick: 'camp', visibility: 1, firesEvery: 0, damage: 0 }],
  twists,
});

const remembered = new WeakMap();
let shared = 0;

const PLANTED = [
  ['fights-back', /was shot at .* and did not/, 'never turns round', gunman({ attack })],
  [
    'fights-back',
    /could not answer/,
    'does not hide',
    gunman({ attack, reach }, { weapon: { range: b.cells(1) } }),
    { tricks: ['pit'] },
  ],
  [
    'spares-friends',
    /struck/,
    'strikes whom it wound up at',
    { ...allRound, brain: looping((s) => lunge(s)) },
    { adjust: withTwist('charm') },
  ],
  [
    'spares-friends',
    /fired through/,
    'does not look where it fires',
    beside(shooter(), (me) => me.seesPlayer && me.fire()),
    { count: 6 },
  ],
  [
    'spares-friends',
    /a lead on one/,
    'keeps word of a friend',
    beside(gunman({ attack }), (me) => me.tell(me, me.world.players[0])),
    { adjust: withTwist('charm') },
  ],
  [
    'spares-friends',
    /dashed through/,
    'dashes on regardless',
    { ...allRound, brain: looping((s) => lunge(s)) },
    { tricks: ['camp'] },
  ],
  ['plays-fair', /had not sensed/, 'always knows the way', { brain: (me) => new b.Follow(me.world.players[0]) }],
  [
    'warns-first',
    /of a wind-up that takes/,
    'carries a wind-up over a stun',
    { ...allRound, brain: looping((s) => lunge(s, (stopAt) => ({ stopAt, seconds: 0.1 }))) },
  ],
  [
    'warns-first',
    /turned on .* in a wind-up/,
    'swings round in a wind-up',
    {
      ...allRound,
      brain: looping(async (s) => {
        await s.start(new b.SpotPlayer());
        await s.start(new b.Race([new b.Pose('windup', 1.5), new b.AimAtPlayer()]));
        s.agent.ammo = 1;
        s.agent.fire();
        await s.start(new b.Wait(0.3));
      }),
    },
  ],
  [
    'warns-first',
    /raised an alarm from/,
    'rings a bell from afar',
    beside(guard(), (me) => me.seesPlayer && me.emit('alarmRaised', { x: 0, y: 0 })),
  ],
  ['avoids-harm', /costly ground/, 'stands in a fire', gunman({ attack, reach })],
  [
    'keeps-going',
    /knew where/,
    'does not go where it is told',
    gunman({ attack, reach: { ...reach, run: () => new b.Wait(9) } }),
    { tricks: ['camp'] },
  ],
  [
    'keeps-going',
    /beside an ally/,
    'does not mind a fight',
    gunman(
      { attack: { ...attack, when: (me) => me.seesPlayer && me.id === 'enemy-0' } },
      { ...allRound, mindsAllies: true },
    ),
    { count: 6 },
  ],
  [
    'keeps-going',
    /wound up \d+ times/,
    'charges on the spot',
    { ...allRound, brain: () => new b.Repeat(() => new b.Sequence([new b.Pose('windup', 0.5), new b.Wait(0.5)])) },
  ],
  [
    'keeps-going',
    /has been dying/,
    'never ends its last task',
    shooter({ dying: () => new b.Pose('fall') }),
    { count: 2, adjust: withTwist('kill') },
  ],
  [
    'keeps-going',
    /stood inside/,
    'parks on the player',
    { brain: (me) => new b.Follow(me.world.players[0], { within: 0 }) },
    { tricks: ['camp'] },
  ],
  [
    'keeps-going',
    /searching on one spot/,
    'is stuck',
    gunman({ reach: { ...reach, run: () => new b.Wait(Infinity) } }),
    { adjust: withTwist('leave') },
  ],
  [
    'keeps-going',
    /threw.*Oops/,
    'throws',
    beside(shooter(), (me) => {
      if (me.seesPlayer) throw new Error('Oops');
    }),
  ],
  [
    'adapts',
    /found no way/,
    'plans as if no door were blocked',
    gunman({
      attack: { ...attack, when: (me) => b.isInRange(me, b.cells(1)) },
      reach: { ...reach, run: () => eachTick((me, task) => me.steerTo(task, me.contact.position)) },
    }),
    {
      games: 1,
      seconds: 40,
      adjust: inTwoRooms(1, [{ kind: 'block', at: 0, places: [{ column: 11, row: 8 }], enemy: 0 }]),
    },
  ],
  [
    'adapts',
    /walked through a fire/,
    'runs straight on',
    gunman({ reach: { ...reach, run: () => eachTick((me, task) => me.steerTo(task, me.contact.position)) } }),
    { tricks: ['camp'], count: 1, adjust: withTwist('fire', 0.3) },
  ],
  [
    'adapts',
    /far away/,
    'is thrown by any change',
    beside(shooter(), (me, task) => me.world.terrainVersion % 2 && task.random.next()),
  ],
  [
    'adapts',
    /nobody flanked/,
    'flanks only at the start',
    gunman(
      { ...goodSense({ flank: (me) => me.alert !== 'calm' && me.world.time < 5 }), attack, reach },
      { weapon: { range: b.cells(2) } },
    ),
    {
      games: 3,
      seconds: 50,
      adjust: inTwoRooms(6, [{ kind: 'move', at: 20, places: [{ column: 10, row: 8 }], enemy: 0 }]),
    },
  ],
  [
    'any-frame-rate',
    /at 15 Hz/,
    'counts frames',
    {
      ...allRound,
      data: { ticks: 0 },
      weapon: { magazine: Infinity, rate: 100 },
      brain: () => eachTick((me) => ++me.data.ticks % 30 === 0 && me.fire()),
    },
    { tricks: ['camp'] },
  ],
  ['calms-down', /was not calm/, 'never gives up', chaser()],
  [
    'steady',
    /went back on its tracks/,
    'shakes',
    { brain: () => eachTick((me, task) => me.steer(task, { x: me.world.time % 0.4 < 0.2 ? 128 : -128, y: 0 })) },
  ],
  [
    'steady',
    /swung its aim/,
    'twitches',
    { brain: () => eachTick((me, task) => me.aim(task, me.world.time % 0.4 < 0.2 ? 1 : -1)) },
  ],
  [
    'steady',
    /changed its alert/,
    'flickers',
    { brain: () => eachTick((me) => me.setAlert(me.world.time % 0.4 < 0.2 ? 'calm' : 'combat')) },
  ],
  [
    'steady',
    /lost sight/,
    'is blinded by its own aim',
    {
      sight: { angle: 0.6 },
      brain: () =>
        eachTick(
          (me, task) => me.contact && me.aim(task, b.angleTo(me, me.contact.position) + (me.seesPlayer ? 1 : 0)),
        ),
    },
  ],
  [
    'saves-exactly',
    /after a rewind/,
    'keeps a count outside the world',
    beside(rusher(), (me, task) => me.aim(task, remembered.set(me, (remembered.get(me) ?? 0) + 0.01).get(me))),
    { adjust: withTwist('rewind') },
  ],
  [
    'keeps-going',
    /fell out of the map/,
    'bounds along without looking',
    { brain: looping((s) => s.start(new b.Wait(0.5)).then(() => s.agent.push({ x: 300, y: 0 }))) },
    { sideView: sideView(), games: 6, count: 1, tricks: ['pit'] },
  ],
  [
    'saves-exactly',
    /in two ways/,
    'shares a count between games',
    beside(trooper(), (me, task) => me.aim(task, (shared += 0.01))),
  ],
];

test.each(PLANTED)(
  '%s is named, with %s, for an enemy that %s',
  async (rule, message, _, type, options = {}) => {
    const skip = Object.keys(RULES).filter((other) => other !== rule);
    const { faults } = await playtest(type, { skip, ...options });
    expect(faults.map((fault) => fault.rule)).toEqual(faults.map(() => rule));
    expect(faults.map((fault) => fault.message).join('\n')).toMatch(message);
  },
  60_000,
);

test('every sign of every rule has an enemy above', () => {
  for (const [rule, signs] of Object.entries(RULES))
    expect(PLANTED.filter(([name]) => name === rule).length, rule).toBeGreaterThanOrEqual(signs.length);
});
