import type { Game } from '../game.js';
import type { Trial } from './rule.js';
import { has, parting } from './twins.js';

/** The players leave, to stand unseen and unheard in one place, and in the twin game in another. */
const knowsTooMuch: Trial = {
  suits: (scene) => has(scene, 'leave') && !has(scene, 'charm'),
  async run(game, play) {
    const { scene } = game;
    const left = game.twists.find(({ kind }) => kind === 'leave');
    if (!left) return undefined;
    const [columns, rows] = [scene.map[0]!.length, scene.map.length];
    const places = left.places.map(({ column, row }) => ({ column: columns - 1 - column, row: rows - 1 - row }));
    const twists = scene.twists.map((twist) => (twist.kind === 'leave' ? { ...twist, places } : twist));
    const twin = await play({ ...scene, twists, seconds: left.at + 10 });
    const until = Math.min(firstSensed(game, left.at), firstSensed(twin, left.at));
    return parting(game, twin, 'did something else when a player whom it had not sensed stood elsewhere', until);
  },
};

/** When anyone first feels or hears a player after a time, or that player's place decides a twist. */
function firstSensed({ events, twists, intruders, world }: Game, after: number): number {
  const isWhereTheyAre = ({ x, y }: { x: number; y: number }): boolean =>
    intruders.some((one) => one.x === x && one.y === y);
  const sensed = events.find(
    ({ event }) => event.time >= after && 'contact' in event && isWhereTheyAre(event.contact.position),
  );
  const twist = twists.find(({ kind, at }) => at >= after && ['shut', 'block', 'move'].includes(kind));
  return Math.min(sensed?.event.time ?? Infinity, twist?.at ?? Infinity, world.time);
}

/** @internal */
export const playsFair = [knowsTooMuch];
