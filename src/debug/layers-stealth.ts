/** The overlay's layers for stealth: detection meters, clues and the maps of hunts. */
import { mapOf } from '../systems/stealth/hunting.js';
import { stealth } from '../systems/stealth/stealth.js';
import type { Agent } from '../world/agent.js';
import type { World } from '../world/world.js';
import { ALERT_COLOURS } from './layers.js';
import type { Pen } from './pen.js';

/** A bar under the agent, while it is becoming sure of a target or forgetting one. */
export function meters(pen: Pen, { memory, x, y, radius }: Agent): void {
  if (memory.meters.length === 0) return;
  const half = Math.max(radius, 12 * pen.pixel);
  const left = { x: x - half, y: y + radius + 6 * pen.pixel };
  const colour = memory.awareness < 1 ? ALERT_COLOURS.suspicious : ALERT_COLOURS.combat;
  pen.line([left, { ...left, x: x + half }], { colour: '#ffffff', edge: 0.3, width: 4 });
  pen.line([left, { ...left, x: left.x + 2 * half * memory.awareness }], { colour, edge: 1, width: 4 });
}

/** Each clue with its kind. One that has been found is hollow. */
export function clues(pen: Pen, world: World): void {
  for (const clue of world.clues) {
    pen.square(clue, 5 * pen.pixel, { colour: '#ffd7a8', fill: clue.found ? 0 : 0.8, edge: 1 });
    pen.mark(clue.kind, { x: clue.x, y: clue.y - 5 * pen.pixel }, '#ffd7a8');
  }
}

/** Where the target of each hunt could still be, the likelier the brighter, and where each hunter will look next. */
export function hunts(pen: Pen, world: World): void {
  const { base, hunts: all } = world.use(stealth);
  for (const hunt of all) {
    // It is given a copy, because it takes in the changes to the terrain, and drawing must change nothing.
    const { places, flood } = mapOf({ ...hunt }, base);
    const half = 0.44 * Math.min(flood.width, flood.height);
    for (const place of places) {
      if (place.chance > 0) pen.square(place, half, { colour: '#ff6fa8', fill: 0.4 * place.chance });
    }
    for (const { goal } of hunt.hunters) {
      if (goal) pen.circle(goal, 5 * pen.pixel, { colour: '#ff6fa8', edge: 1, width: 2 });
    }
  }
}
