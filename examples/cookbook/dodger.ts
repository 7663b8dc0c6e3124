import { cells, Choose, distance, Do, FindPath, FindSpot, Interrupt, Script, Wait } from 'baddies';
import type { Agent, EnemyType, Point, ScriptContext, Spot } from 'baddies';
import { Dodge, SpotBullet } from 'baddies/projectiles';

async function runFrom(s: ScriptContext<Agent>, grenade: Point): Promise<void> {
  const filter = (spot: Spot): boolean => distance(spot, grenade) > s.agent.measure(cells(5));
  const safe = await s.start(new FindSpot({ filter, rescore: (spot) => (spot.passes(grenade) ? -Infinity : 0) }));
  if (safe) await s.start(new FindPath(safe));
  await s.start(new Wait(1.5));
}

/** Has any enemy dodge the bullets that it sees, and run from `grenades`, which is your game's own list. */
export function dodger(type: EnemyType, grenades: readonly Point[]): EnemyType {
  const find = (me: Agent): Point | undefined =>
    grenades.find((one) => distance(me, one) < me.measure(cells(4)) && me.canSee(one));
  const seen = { cooldown: 1, when: (me: Agent) => !!find(me), run: () => new Do((me: Agent) => ({ ...find(me)! })) };
  const brain: EnemyType['brain'] = (agent) =>
    new Interrupt(type.brain(agent), [
      { when: () => new SpotBullet(), run: (bullet) => new Dodge(bullet) },
      {
        when: () => new Choose({ seen }),
        run: ({ value }) => new Script((s: ScriptContext<Agent>) => runFrom(s, value)),
      },
    ]);
  return { ...type, brain };
}
