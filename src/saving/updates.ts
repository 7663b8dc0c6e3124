/** Fitting what a save holds to the traits and the map of a game that has been updated since. */
import type { Point } from '../terrain/point.js';
import { nearestFit } from '../terrain/queries/nearest-fit.js';
import type { Terrain } from '../terrain/terrain.js';
import type { AgentImage } from './image.js';
import type { SaveableAgent, SaveableWorld } from './saveable.js';
import type { Agent2 } from './versions/version-2.js';

/** Keeps the share of its health that the agent had, if its type now has more or less. */
export function fitHealth(
  { state }: SaveableWorld,
  image: AgentImage<SaveableAgent>,
  { ownMaxHealth }: Agent2,
): AgentImage<SaveableAgent> {
  const { maxHealth } = image.agent.savedOrigin!;
  const saved = state.inputs.get(image.inputs, 'maxHealth') as number;
  if (ownMaxHealth || maxHealth === undefined || maxHealth === saved) return image;
  const had = state.inputs.get(image.inputs, 'health') as number;
  const health = Number.isFinite(saved + maxHealth) ? (had / saved) * maxHealth : Math.min(had, maxHealth);
  return { ...image, inputs: state.inputs.with(image.inputs, { health, maxHealth }) };
}

/** Call it once the agent has its traits back, as they may have changed its magazine. */
export function fitAmmo(agent: SaveableAgent, { overfilled }: Agent2): void {
  if (!overfilled) agent.ammo = Math.min(agent.ammo, agent.stats.weapon.magazine);
}

/**
 * Where a body has to go on a changed map, unless it can stay: to the nearest room, or else to the nearest room to
 * where it was before the restore, which the level's new design chose.
 */
export function placeClear(terrain: Terrain, saved: Point, radius: number, fallback: Point): Point | undefined {
  if (terrain.canWalk(saved, saved, radius)) return undefined;
  return nearestFit(terrain, saved, radius) ?? nearestFit(terrain, fallback, radius) ?? fallback;
}
