import type { Point } from 'baddies';
import { expect, test } from 'vitest';
import type { Game } from '../../game/game.js';
import { isAlarmRinging } from '../../game/sneaking.js';
import { lair } from '../boss.js';
import { foundry } from '../foundry.js';
import { squad } from '../squad.js';
import { stealth } from '../stealth.js';
import { fighter } from './fighter.js';
import { play, start } from './play.js';

const isOpen = (game: Game, door: Point) => game.grid.canWalk(door, door, 0);
const isBusy = (game: Game) => game.bullets.count > 0 && game.state.doors.some((door) => isOpen(game, door));

function everything(game: Game) {
  return structuredClone({
    state: game.state,
    world: game.world.checksum(),
    doors: game.state.doors.map((door) => isOpen(game, door)),
    clues: game.world.clues.map(({ id, x, y, found }) => ({ id, x, y, found })),
    poses: game.enemies.map(({ pose }) => pose),
  });
}

function leaveBody(game: Game) {
  game.state.panels[0]!.disabled = true;
  game.enemies.find(({ id }) => id === 'yard')!.health = 0;
}

test.each([
  { scene: squad, player: fighter, when: (game: Game) => isBusy(game) && game.state.barks.length > 0 },
  { scene: foundry, player: fighter, when: isBusy },
  {
    scene: lair,
    player: fighter,
    when: ({ state }: Game) => state.windUp.name === 'volley' && state.windUp.played > 0.5,
  },
  {
    scene: stealth,
    setUp: leaveBody,
    when: ({ enemies }: Game) => enemies.some(({ pose }) => pose === 'raisingAlarm'),
  },
  { scene: stealth, setUp: leaveBody, when: isAlarmRinging },
])('$scene.id plays on exactly after a save, and after a rewind (%#)', async ({ scene, player, setUp, when }) => {
  const { game } = start(scene);
  const playOn = async (each: Game) => {
    await play(each, fighter, 4);
    return everything(each);
  };
  setUp?.(game);
  await play(game, player ?? (() => ({})), 60, () => when(game));
  expect(when(game)).toBe(true);
  const [then, moment, text] = [everything(game), game.snapshot(), JSON.stringify(game.save())];
  const later = await playOn(game);

  const { game: loaded } = start(scene);
  await loaded.restore(JSON.parse(text));
  expect(everything(loaded)).toEqual(then);
  expect(await playOn(loaded)).toEqual(later);

  await game.rewind(moment);
  expect(everything(game)).toEqual(then);
  expect(await playOn(game)).toEqual(later);
});

test('an alarm that is cut after a rewind is cut for the guards too', async () => {
  const { game, events } = start(stealth);
  await game.rewind(game.snapshot());
  leaveBody(game);
  game.state.panels[1]!.disabled = true;
  await play(game, () => ({}), 30);
  expect(events.map(({ type }) => type)).toContain('alarmSought');
  expect(events.map(({ type }) => type)).not.toContain('alarmRaised');
});

test('a new game finds shut the doors that the last one left open', async () => {
  const { game } = start(foundry);
  await play(game, fighter, 60, () => isBusy(game));
  const { game: next } = start(foundry);
  expect(game.state.doors.some((door) => isOpen(game, door))).toBe(true);
  expect(next.state.doors.some((door) => isOpen(next, door))).toBe(false);
});
