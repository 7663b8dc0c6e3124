import { AimForward, cells, distance, Do, FindSpot, Follow, Race, Script, Teleport, Until } from 'baddies';
import type { Agent, EnemyType, Point, ScriptContext } from 'baddies';
import { rusher } from 'baddies/presets';

/** It trots after its owner. Left far behind, or cut off by a door or a pit, it pops up beside them. */
async function heel(s: ScriptContext<Agent>, owner: Point | undefined): Promise<void> {
  if (!owner) return;
  const isLeftBehind = (me: Agent): boolean => distance(me, owner) > me.measure(cells(12));
  await s.start(new Race([new Follow(owner, { patience: 1 }), new Until(isLeftBehind), new AimForward()]));
  const around = await s.start(new Do(() => ({ x: owner.x, y: owner.y })));
  const isBeside = (spot: Point): boolean =>
    distance(spot, around) > 2 * s.agent.radius && s.agent.terrain.canWalk(around, spot, 0);
  const spot = await s.start(new FindSpot({ around, range: cells(2), reachable: false, filter: isBeside }));
  if (spot) await s.start(new Teleport(spot));
}

/** It fights the enemies that it meets, and then comes back. */
export const pet: EnemyType = rusher({
  team: 'players',
  radius: cells(0.25),
  separation: cells(0.6),
  sight: { range: cells(6), angle: 2 * Math.PI },
  idle: ({ world }) => new Script((s: ScriptContext<Agent>) => heel(s, world.players[0])),
});
