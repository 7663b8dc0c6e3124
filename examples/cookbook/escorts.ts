import { AimForward, Follow, Race, WalkAround } from 'baddies';
import type { Agent, EnemyType, Point, World } from 'baddies';
import { shooter } from 'baddies/presets';

type Escort = Agent<{ leader?: Agent; offset: Point }>;

/** Between fights it keeps its place in the formation, for as long as it has a leader. */
export const escort: EnemyType<Escort['data']> = shooter({
  data: { offset: { x: 0, y: 0 } },
  idle: ({ data: { leader, offset } }: Escort) =>
    new Race([
      leader && !leader.removed ? new Follow(leader, { offset, patience: 1 }) : new WalkAround(),
      new AimForward(),
    ]),
});

/** They are one squad, so whoever sees a player calls the rest. */
export function spawnParty(world: World, { x, y }: Point, squad: string): Agent {
  const leader = world.spawn({ x, y }, shooter({ health: 200 }), { squad });
  for (const side of [-1, 1]) {
    const offset = { x: -world.unit, y: 1.2 * side * world.unit };
    world.spawn({ x: x + offset.x, y: y + offset.y }, escort, { squad, place: 'nearest', data: { leader, offset } });
  }
  return leader;
}
