/** Fitting what a save holds to the traits and the map of a game that has been updated since. */
import type { Point } from '../terrain/point.js';
import { nearestFit } from '../terrain/queries/nearest-fit.js';
import type { Player } from '../world/actors/player.js';
import { isPerched } from '../world/base/terrain-views.js';
import type { AgentImage } from './image.js';
import type { SaveableAgent, SaveableWorld } from './saveable.js';
import type { Agent2 } from './versions/version-2.js';

type Saved = AgentImage<SaveableAgent> & { readonly entry: Agent2 };

/** Keeps the share of its health that the agent had, if its type now has more or less. */
export function fitHealth<Image extends Saved>({ state }: SaveableWorld, image: Image): Image {
  const { maxHealth } = image.agent.savedOrigin!;
  const { health: had, maxHealth: saved } = state.inputs.named<{ health: number; maxHealth: number }>(image.inputs);
  if (image.entry.ownMaxHealth || maxHealth === undefined || maxHealth === saved) return image;
  const health = Number.isFinite(saved + maxHealth) ? (had / saved) * maxHealth : Math.min(had, maxHealth);
  return { ...image, inputs: state.inputs.with(image.inputs, { health, maxHealth }) };
}

/**
 * Moves a body that cannot stay where it is on a changed map: to the nearest room, or else to the nearest room to where
 * it was before the restore, which the level's new design chose. Returns whether it had to.
 */
export function moveClear({ base }: SaveableWorld, actor: SaveableAgent | Player, before: Point): boolean {
  const { radius, body } = actor;
  const { terrain } = 'slot' in actor ? actor : base;
  if (terrain.canWalk(actor, actor, radius) || ('slot' in actor && isPerched(actor, base.terrain))) return false;
  const { x, y } = nearestFit(terrain, actor, radius) ?? nearestFit(terrain, before, radius) ?? before;
  if ('slot' in actor) base.population.putAt(actor, { x, y });
  else Object.assign(actor, { x, y });
  Reflect.set(body, 'x', x);
  Reflect.set(body, 'y', y);
  return true;
}
