// What a player might try, against the presets. test/testing/playtest has the machine that finds such things.
import { cells, distance, FindPath, LieDormant, pointAt } from 'baddies';
import * as exported from 'baddies/presets';
import { testEnemy } from 'baddies/testing';
import { expect, test } from 'vitest';

const presets = { ...exported };
const { chaser, guard, rusher, shooter, turret } = presets;
const FIGHTERS = Object.keys(presets).filter((name) => !['goodSense', 'fight', 'looped'].includes(name));

/** A walled room, with letters at the columns and rows given for them. */
function room(width, height, letters) {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x % (width - 1) && y % (height - 1) ? '.' : '#')),
  );
  for (const [letter, [x, y]] of Object.entries(letters)) rows[y][x] = letter;
  return rows.map((row) => row.join(''));
}
const attacksIn = (t) => [...t.eventsOf('shot'), ...t.eventsOf('strike')];

async function fireAt(t, seconds) {
  for (let shot = 0; shot < 2 * seconds; shot++) {
    t.agent.hit(t.player, 0);
    await t.advance(0.5);
  }
}

test.each(FIGHTERS)('a %s answers one who fires from a cell of smoke', async (name) => {
  const t = testEnemy(presets[name](), { map: room(30, 15, { P: [12, 7], E: [16, 7] }), facing: Math.PI });
  t.grid.set(12, 7, { blocksSight: true });
  await fireAt(t, 15);
  expect(attacksIn(t).length).toBeGreaterThan(2);
});

test.each(FIGHTERS)('a %s answers one who fires from deep shadow', async (name) => {
  const t = testEnemy(presets[name](), { map: room(30, 15, { P: [11, 7], E: [16, 7] }), player: { visibility: 0.2 } });
  await fireAt(t, 15);
  expect(attacksIn(t).length).toBeGreaterThan(2);
});

test.each(['shooter', 'guard', 'trooper', 'rusher'])('a %s goes round a turret in a doorway', async (name) => {
  const t = testEnemy(presets[name](), { map: room(27, 15, { P: [4, 1], E: [18, 3] }), facing: Math.PI });
  for (let row = 1; row < 14; row++) t.grid.set(12, row, row !== 3 && row !== 9);
  t.world.spawn(t.grid.centreOf(12, 3), turret({ sight: [] }));
  await fireAt(t, 25);
  expect(attacksIn(t).filter(({ agent }) => agent === t.agent).length).toBeGreaterThan(0);
});

test('a walker takes a doorway again once the turret in it has gone', async () => {
  const t = testEnemy(
    { separation: cells(0.9), brain: () => new FindPath({ x: 9.5 * 32, y: 3.5 * 32 }) },
    { map: room(27, 15, { E: [15, 3] }) },
  );
  for (let row = 1; row < 14; row++) t.grid.set(12, row, row !== 3 && row !== 13);
  const blocker = t.world.spawn(t.grid.centreOf(12, 3), turret());
  await t.until(() => t.agent.run.status === 'completed');
  t.world.remove(blocker);
  t.agent.setBrain(() => new FindPath(t.at('E')));
  expect(await t.until(() => t.agent.run.status === 'completed')).toBeLessThan(2.5);
});

test('a rusher dashes through an ally who is dormant', async () => {
  const t = testEnemy(rusher(), { map: ['##########', '#E......P#', '##########'] });
  t.world.spawn(t.grid.centreOf(7, 1), { separation: cells(0.9), brain: () => new LieDormant(0) });
  await t.advance(10);
  expect(t.eventsOf('strike').length).toBeGreaterThan(2);
});

test('a turret with a detection meter answers one who fires from deep shadow', async () => {
  const map = room(30, 15, { E: [5, 7], P: [11, 7] });
  const t = testEnemy(turret({ sight: { noticeTime: 1 } }), { map, player: { visibility: 0.3 } });
  await fireAt(t, 15);
  expect(attacksIn(t).length).toBeGreaterThan(2);
});

test('a preset that is told where a friend is goes there', async () => {
  const t = testEnemy(shooter(), { map: room(30, 9, { E: [2, 4] }) });
  const friend = t.world.spawn(t.grid.centreOf(25, 4), turret());
  t.agent.tell(friend, friend);
  expect(await t.until(() => distance(t.agent, friend) < 64)).toBeLessThan(8);
});

test.each([
  ['shooter', 8],
  ['guard', 6],
  ['trooper', 6],
])('a %s whose range ends in a river of lava crosses it, and stays across', async (name, range) => {
  const map = room(34, 11, { P: [15 - range, 5], E: [19, 5] });
  const t = testEnemy(presets[name]({ movement: { costs: { lava: 30 } } }), { map, facing: Math.PI });
  for (let cell = 0; cell < 36; cell++) t.grid.set(12 + (cell % 4), 1 + (cell >> 2), { material: 'lava' });
  t.agent.tell(t.player, t.world.players[0]);
  let seconds = 0;
  await t.advance(20, (dt) => (seconds += t.grid.materialAt(t.agent) ? dt : 0));
  expect(seconds).toBeLessThan(3);
  expect(attacksIn(t).length).toBeGreaterThan(10);
});

async function circled(type, { hz = 60, radius, speed }) {
  const t = testEnemy(type, { map: room(31, 31, { E: [15, 15], P: [15 + radius, 15] }), hz });
  const centre = t.at('E');
  await t.advance(20, () => Object.assign(t.player, pointAt(centre, (speed / radius) * t.world.time, 32 * radius)));
  return t;
}

test.each(['trooper', 'turret'])('a %s fires at a circling player at 15 Hz as at 60', async (name) => {
  const [slow, fast] = [
    await circled(presets[name](), { hz: 15, radius: 2, speed: 4 }),
    await circled(presets[name](), { radius: 2, speed: 4 }),
  ].map((t) => attacksIn(t).length);
  expect(fast).toBeGreaterThan(10);
  expect(slow).toBeGreaterThan(0.7 * fast);
});

test.each(['guard', 'turret'])('a %s that aims far ahead keeps its target in sight', async (name) => {
  const t = await circled(presets[name]({ weapon: { bulletSpeed: cells(7) } }), { radius: 5, speed: 5 });
  expect(attacksIn(t).length).toBeGreaterThan(15);
  expect(t.eventsOf('lost').length).toBeLessThan(10);
});

test("a turret's fan leads its target", async () => {
  const t = testEnemy(turret({ pattern: 'fan', weapon: { bulletSpeed: cells(8) } }), {
    map: room(15, 31, { E: [2, 15], P: [8, 12] }),
  });
  const shots = [];
  t.world.on('shot').subscribe(({ angle }) => shots.push(angle - Math.atan2(t.player.y - t.agent.y, 6 * 32)));
  await t.advance(1.5, (dt) => (t.player.y += 96 * dt));
  expect(shots.slice(0, 5).reduce((sum, lead) => sum + lead) / 5).toBeGreaterThan(0.25);
});

test('a turret turns from a player who is out of range to one who is in it', async () => {
  const map = room(30, 19, { P: [15, 9], E: [20, 9] });
  const t = testEnemy(turret({ weapon: { range: cells(6) } }), { map, facing: Math.PI });
  await t.advance(3);
  Object.assign(t.player, t.grid.centreOf(13, 9));
  const second = t.world.addPlayer(t.grid.centreOf(15, 11));
  await t.advance(2);
  expect(t.agent.contact.target).toBe(second);
});

test('a rusher strikes a second player who steps into its dash', async () => {
  const t = testEnemy(rusher(), { map: room(27, 15, { P: [10, 7], E: [16, 7] }), facing: Math.PI });
  await t.until(() => t.agent.pose === 'windup');
  const shield = t.world.addPlayer({ x: (t.player.x + t.agent.x) / 2, y: (t.player.y + t.agent.y) / 2 });
  await t.until(() => t.agent.pose === 'recover');
  expect(t.eventsOf('strike').map(({ target }) => target)).toEqual([shield]);
});

test.each(['swarmer', 'rusher'])('a large %s reaches a player in a corner', async (name) => {
  const type = presets[name]({ radius: cells(0.8), ...(name === 'swarmer' && { strikeRange: cells(1.3) }) });
  const t = testEnemy(type, { map: room(15, 15, { P: [1, 1], E: [7, 7] }), facing: -2.4 });
  await t.advance(10);
  expect(t.eventsOf('strike').length).toBeGreaterThan(0);
});

test.each(FIGHTERS)('a %s that changes sides in a fight stands down', async (name) => {
  const t = testEnemy(presets[name](), { map: room(20, 15, { E: [4, 7], P: [9, 7] }) });
  await t.until(() => t.agent.alert === 'combat');
  await t.advance(0.2);
  t.agent.team = 'players';
  const before = attacksIn(t).length;
  await t.advance(10);
  expect([attacksIn(t).length - before, t.agent.alert, t.agent.leads]).toEqual([0, 'calm', []]);
  expect(t.agent.run.describe()).not.toContain('standDown: ');
});

test('a chaser that cannot get to where it lost its target searches where it is', async () => {
  const map = [
    '###############',
    '#.............#',
    '#.___.........#',
    '#._P_...E.....#',
    '#.___.........#',
    '###############',
  ];
  const t = testEnemy(chaser(), { map, legend: { _: { blocksWalking: true } }, facing: Math.PI });
  await t.until(() => t.agent.seesPlayer);
  t.world.remove(t.world.players[0]);
  await t.advance(10);
  const from = { x: t.agent.x, y: t.agent.y };
  await t.until(() => distance(t.agent, from) > 64, 20);
});

test('a guard that is pushed away from an alarm goes back to raise it', async () => {
  const map = room(30, 9, { A: [8, 4], E: [12, 4], P: [17, 4] });
  const alarm = { x: 8.5 * 32, y: 4.5 * 32 };
  const t = testEnemy(guard({ alarms: [alarm] }), { map });
  await t.until(() => t.agent.pose === 'raisingAlarm');
  await t.advance(1);
  t.agent.push({ x: -700, y: 0 });
  expect(await t.until(() => t.eventsOf('alarmRaised').length > 0)).toBeGreaterThan(1.5);
  expect(distance(t.agent, alarm)).toBeLessThan(32);
});

test('a gunman who finds nobody when it comes back from cover still has a lead', async () => {
  const map = room(20, 11, { E: [6, 5], P: [12, 5] });
  const t = testEnemy(shooter({ cover: true }), { map });
  for (const row of [1, 2, 3]) t.grid.set(6, row, true);
  await t.until(() => t.agent.pose === 'hide');
  expect(t.agent.leads.map(({ target }) => target)).toEqual(t.world.players);
});

test.each(['shooter', 'guard', 'trooper'])(
  'a %s turns from its target to one who shoots it in the back',
  async (name) => {
    const t = testEnemy(presets[name](), { map: room(22, 11, { Q: [7, 5], E: [9, 5], P: [14, 5] }) });
    const attacker = t.world.addPlayer(t.at('Q'));
    await t.until(() => attacksIn(t).length > 0);
    t.agent.hit(attacker, 0);
    expect(await t.until(() => t.agent.seesPlayer && t.agent.contact.target === attacker)).toBeLessThan(2);
  },
);

test.each(['shooter', 'orbiter'])('a %s does not back off until it loses a player in shadow', async (name) => {
  const t = testEnemy(presets[name](), {
    map: room(30, 21, { E: [14, 10], P: [15, 10] }),
    player: { visibility: 0.25 },
  });
  await t.advance(15);
  expect(attacksIn(t).length).toBeGreaterThan(5);
  expect(t.eventsOf('lost')).toEqual([]);
});

test('a turret gives up an attacker beyond its range for one who is within it', async () => {
  const t = testEnemy(turret(), { map: room(32, 11, { P: [2, 5], E: [13, 5], Q: [28, 5] }) });
  const far = t.world.addPlayer(t.at('Q'));
  for (let shot = 0; shot < 5; shot++) {
    for (const attacker of [t.player, far]) t.agent.hit(attacker, 0);
    await t.advance(1);
  }
  expect(attacksIn(t).length).toBeGreaterThan(2);
});
