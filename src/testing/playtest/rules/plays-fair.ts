import { distance } from '../../../terrain/point.js';
import type { Game } from '../game.js';
import type { Trial } from './rule.js';
import { has, parting } from './twins.js';

/** The players leave, to stand unseen and unheard in one place, and in the twin game in another. */
const knowsTooMuch: Trial = {
  suits: (scene) => has(scene, 'leave') && !has(scene, 'charm') && !has(scene, 'taunt') && !has(scene, 'fear'),
  async run(game, play) {
    const { scene } = game;
    const left = game.twists.find(({ kind }) => kind === 'leave');
    if (!left) return undefined;
    const [columns, rows] = [scene.map[0]!.length, scene.map.length];
    const places = left.places.map(({ column, row }) => ({ column: columns - 1 - column, row: rows - 1 - row }));
    const twists = scene.twists.map((twist) => (twist.kind === 'leave' ? { ...twist, places } : twist));
    const twin = await play({ ...scene, twists, seconds: left.at + 10 });
    const until = Math.min(firstSensed(game), firstSensed(twin));
    return parting(game, twin, 'did something else when a player whom it had not sensed stood elsewhere', until);
  },
};

/** When anyone first feels, hears or has to walk round the players who have left, or their place decides a twist. */
function firstSensed(game: Game): number {
  const { events, twists, world } = game;
  const left = twists.find(({ kind }) => kind === 'leave')!;
  const place = game.pointOf(left.places[0]!);
  const sensed = events.find(
    ({ event }) => event.time >= left.at && 'contact' in event && distance(event.contact.position, place) === 0,
  );
  const { hz } = game.scene;
  const meetings = game.enemies.map(({ agent, frames }) =>
    frames.findIndex((frame, tick) => tick >= left.at * hz && distance(frame, place) < agent.radius + 2 * world.unit),
  );
  const met = Math.min(...meetings.filter((tick) => tick >= 0)) / hz;
  const twist = twists.find(
    ({ kind, at }) => at >= left.at && ['shut', 'collapse', 'block', 'move', 'barricade', 'teleport'].includes(kind),
  );
  return Math.min(sensed?.event.time ?? Infinity, twist?.at ?? Infinity, met, world.time);
}

/** @internal */
export const playsFair = [knowsTooMuch];
