// Each scene shows what its brief promises.
import { distance, pointAt } from 'baddies';
import type { Point } from 'baddies';
import { expect, test } from 'vitest';
import type { Enemy, Game } from '../../game/game.js';
import { isExitOpen } from '../../game/goal.js';
import { lair } from '../boss.js';
import { foundry } from '../foundry.js';
import { squad } from '../squad.js';
import { stealth } from '../stealth.js';
import { play, start } from './play.js';

const stand = () => ({});
const TOUGH = 1e6;

function standAt(game: Game, { x, y }: Point) {
  Object.assign(game.state.hero, { x, y, cloaked: false, health: TOUGH });
}

test.each([5, 7, 8])(
  'squad: a player who camps the door from column %i is told of a flank, and shot by a flanker',
  async (from) => {
    const { game, events } = start(squad);
    standAt(game, game.grid.centreOf(from, 9));
    const said = new Set();
    const cameBy = new Set();
    const camp = () => {
      for (const { text } of game.state.barks) said.add(text);
      for (const enemy of game.enemies) {
        const { column, row } = game.grid.cellAt(enemy);
        if (column === 4 && (row === 5 || row === 14)) cameBy.add(enemy.id);
      }
      return {};
    };
    await play(game, camp, 20);
    const flankers = events.filter(({ type }) => type === 'flanking').map(({ agent }) => agent.id);
    const fired = events.filter(({ type }) => type === 'shot').map(({ agent }) => agent.id);
    expect(flankers.filter((id) => cameBy.has(id) && fired.includes(id))).not.toEqual([]);
    expect([...said].join()).toMatch(/(Flanking|Going round) (north|south)!/);
  },
);

test('squad: a player who moves to a new camp at the far end is flanked there too', async () => {
  const { game, events } = start(squad);
  standAt(game, game.grid.centreOf(5, 9));
  await play(game, stand, 20);
  const before = events.length;
  standAt(game, game.grid.centreOf(24, 17));
  for (let call = 0; call < 8; call++) {
    for (const agent of game.world.agents) agent.tell(game.state.hero, game.world.players[0]);
    await play(game, stand, 3);
  }
  expect(events.slice(before).filter(({ type }) => type === 'flanking').length).toBeGreaterThan(0);
});

test('stealth: guards fire back at a player who shoots from a bush', async () => {
  const { game, events } = start(stealth);
  standAt(game, game.grid.centreOf(12, 8));
  const [nearest] = game.world.agents.toSorted((a, b) => distance(a, game.state.hero) - distance(b, game.state.hero));
  for (let shot = 0; shot < 20; shot++) {
    if (game.grid.raycast(game.state.hero, nearest!, 'shots') === 1) nearest!.hit(game.state.hero, 0);
    await play(game, stand, 0.5);
  }
  expect(events.filter(({ type }) => type === 'shot').length).toBeGreaterThan(0);
});

test.each([
  ['at column 7, row 12', (game: Game): Point => game.grid.centreOf(7, 12)],
  ['inside the boss', (game: Game): Point => game.world.agents[0]!],
])('boss: a player who stands %s keeps being hurt', async (_, place) => {
  const { game } = start(lair);
  const stay = () => (Object.assign(game.state.hero, { x: place(game).x, y: place(game).y }), {});
  standAt(game, place(game));
  for (let spell = 0; spell < 4; spell++) {
    const { health } = game.state.hero;
    await play(game, stay, 15);
    expect(game.state.hero.health).toBeLessThan(health);
  }
});

test('stealth: the meter fills before a guard is sure', async () => {
  const { game } = start(stealth);
  const doorman = game.enemies.find(({ id }) => id === 'doorman')!;
  standAt(game, pointAt(doorman, doorman.facing, 4 * game.cell));
  await play(game, stand, 0.5);
  expect(doorman.awareness).toBeGreaterThan(0.1);
  expect(doorman.seesPlayer).toBe(false);
  await play(game, stand, 2);
  expect(doorman.alert).toBe('combat');
});

test('stealth: a click takes a guard down from behind and drags it, but from in front it is a shot', async () => {
  for (const side of [-1, 1]) {
    const { game } = start(stealth);
    const doorman = game.enemies.find(({ id }) => id === 'doorman')!;
    standAt(game, pointAt(doorman, doorman.facing, side * 1.2 * game.cell));
    await play(game, () => ({ fire: true, move: { x: 1, y: 0 } }), 1);
    expect(doorman.removed).toBe(side < 0);
    expect(game.state.hero.firedAt >= 0).toBe(side > 0);
    const gaps = game.world.clues.map((body) => distance(body, game.state.hero) / game.cell);
    expect(gaps).toEqual(side < 0 ? [expect.closeTo(0.6, 0)] : []);
  }
});

test('stealth: a body brings the alarm and a hunt, which shuts the exit until it dies down', async () => {
  const { game, events } = start(stealth);
  const isHunting = () => game.enemies.filter(({ run }) => run.describe().includes('Hunt')).length > 1;
  game.state.cores = [];
  game.enemies.find(({ id }) => id === 'yard')!.health = 0;
  await play(game, stand, 60, () => game.state.alarmAt > 0 && isHunting());
  const story = events.map(({ type }) => type).filter((type) => /clue|alarm/.test(type));
  expect(story).toEqual(['clueFound', 'alarmSought', 'alarmRaised']);
  expect(isHunting()).toBe(true);
  expect(isExitOpen(game)).toBe(false);
  await play(game, stand, 60, () => isExitOpen(game));
  expect(isExitOpen(game)).toBe(true);
});

test('stealth: touching an alarm cuts it', async () => {
  const { game } = start(stealth);
  standAt(game, game.state.panels[0]!);
  await play(game, stand, 0.1);
  expect(game.state.panels.map(({ disabled }) => disabled)).toEqual([true, false]);
});

test('foundry: every kind attacks, drones cross the pit, and those on foot open doors and keep off lava', async () => {
  const { game, events } = start(foundry);
  standAt(game, game.grid.centreOf(19, 7));
  for (const enemy of game.enemies) enemy.tell(game.state.hero, game.state.hero);
  const [overPit, inLava] = [new Set(), new Set()];
  const watch = () => {
    for (const enemy of game.enemies) {
      if (!game.grid.canWalk(enemy, enemy, 0)) overPit.add(enemy.body.kind);
      if (game.grid.materialAt(enemy) === 'lava' && !enemy.pose) inLava.add(enemy.body.kind);
    }
    return {};
  };
  await play(game, watch, 25);
  const kinds = (...types: string[]) =>
    new Set(events.filter(({ type }) => types.includes(type)).map(({ agent }) => (agent as Enemy).body.kind));
  expect(kinds('shot', 'strike')).toEqual(new Set(['rusher', 'sniper', 'turret', 'orbiter']));
  expect(kinds('atDoor')).toContain('rusher');
  expect([...overPit]).toEqual(['orbiter']);
  expect([...inLava].filter((kind) => kind !== 'orbiter')).toEqual([]);
});

test('foundry: lava burns the player and a rusher, but not a drone', async () => {
  const { game } = start(foundry);
  const rusher = game.enemies.find(({ id }) => id === 'rusher-1')!;
  const drone = game.enemies.find(({ id }) => id === 'orbiter-1')!;
  Object.assign(game.state.hero, game.grid.centreOf(16, 1));
  Object.assign(rusher.body, game.grid.centreOf(14, 10));
  Object.assign(drone.body, game.grid.centreOf(16, 18));
  await play(game, stand, 0.2);
  expect([game.state.hero.health < 100, rusher.health < rusher.maxHealth, drone.health < drone.maxHealth]).toEqual([
    true,
    true,
    false,
  ]);
});

test('boss: a charge stops at a player who stands still, and the volley from there hurts', async () => {
  const { game, events } = start(lair);
  const boss = game.enemies[0]!;
  const { hero } = game.state;
  standAt(game, hero);
  boss.health = boss.maxHealth / 2;
  await play(game, stand, 60, () => events.some(({ type }) => type === 'strike'));
  expect(distance(boss, hero) / game.cell).toBeCloseTo(1.2, 1);
  await play(game, stand, 60, () => boss.pose === 'volley');
  const { health } = hero;
  await play(game, stand, 1.8);
  expect(hero.health).toBeLessThan(health);
  expect(distance(boss, hero)).toBeGreaterThan(boss.radius);
});
