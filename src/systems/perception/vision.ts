import { cos, sin } from '../../core/math.js';
import { scratchVector } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';
import type { Actor } from '../base/actors/actor.js';
import type { Sense } from '../base/actors/contact.js';
import type { Observer } from './observer.js';

/** Reused by every five-point test. It holds nothing between calls. */
const corner = /* @__PURE__ */ scratchVector();

/** The best of an agent's senses that picks up a target just now, if any does. */
export function perceive(agent: Observer, target: Actor, terrain: Terrain): Sense | undefined {
  const { sight, presence, hearing } = agent.stats;
  const dx = target.x - agent.x;
  const dy = target.y - agent.y;
  const apart = Math.sqrt(dx * dx + dy * dy);

  let glimpsed = false;
  for (let i = 0; i < sight.length && target.visibility > 0; i++) {
    const cone = sight[i]!;
    if (apart > cone.range * target.visibility || (cone.movementOnly && target.gait === 'still')) continue;
    if (cone.angle < 2 * Math.PI) {
      const ahead = dx * cos(agent.facing) + dy * sin(agent.facing);
      if (ahead < apart * cos(cone.angle / 2)) continue;
    }
    if (!cone.throughWalls) {
      if (cone.fivePoint ? !mostlyVisible(agent, target, terrain) : terrain.raycast(agent, target, 'sight') < 1)
        continue;
    }
    if (!cone.peripheral) return 'sight';
    glimpsed = true;
  }

  if (apart < presence && terrain.raycast(agent, target, 'sight') === 1) return 'presence';
  const { gait } = target;
  const earshot = Math.max(
    hearing.still,
    gait === 'still' ? 0 : hearing.walking,
    gait === 'running' ? hearing.running : 0,
  );
  if (apart < earshot && terrain.raycast(agent, target, 'sound') === 1) return 'noise';
  return glimpsed ? 'glimpse' : undefined;
}

/** Whether three of five rays, to the centre and the corners of the target's box, are clear. */
function mostlyVisible(agent: Observer, target: Actor, terrain: Terrain): boolean {
  // A hair inside the box, so that a target pressed against a wall does not have its corners in it.
  const reach = target.radius * 0.99;
  let clear = terrain.raycast(agent, target, 'sight') === 1 ? 1 : 0;
  for (let i = 0; i < 4 && clear < 3; i++) {
    corner.x = target.x + (i & 1 ? reach : -reach);
    corner.y = target.y + (i & 2 ? reach : -reach);
    if (terrain.raycast(agent, corner, 'sight') === 1) clear++;
  }
  return clear >= 3;
}
