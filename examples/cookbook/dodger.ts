import { angleTo, cells, Choose, Dash, distance, Do, FindPath, FindSpot, Interrupt, Script, Wait } from 'baddies';
import type { Agent, EnemyType, Point, ScriptContext, Spot } from 'baddies';

/** A bullet has an angle, and a grenade has none. */
type Danger = Point & { readonly angle?: number };

async function dodge(s: ScriptContext<Agent>, danger: Danger): Promise<unknown> {
  if (danger.angle !== undefined)
    return s.start(new Dash(danger.angle + s.random.pick([-1.6, 1.6]), { seconds: 0.15 }));
  const filter = (spot: Spot): boolean => distance(spot, danger) > s.agent.measure(cells(5));
  const safe = await s.start(new FindSpot({ filter, rescore: (spot) => (spot.passes(danger) ? -Infinity : 0) }));
  if (safe) await s.start(new FindPath(safe));
  return s.start(new Wait(1.5));
}

/** Has any enemy dodge what it sees of `dangers`, which is your game's own list. */
export function dodger(type: EnemyType, dangers: readonly Danger[]): EnemyType {
  const threatens = (me: Agent, one: Danger): boolean =>
    distance(me, one) < me.measure(cells(4)) && Math.cos(angleTo(one, me) - (one.angle ?? angleTo(one, me))) > 0.98;
  const find = (me: Agent): Danger | undefined => dangers.find((one) => threatens(me, one) && me.canSee(one));
  const seen = { cooldown: 1, when: (me: Agent) => !!find(me), run: () => new Do((me: Agent) => ({ ...find(me)! })) };
  const brain: EnemyType['brain'] = (agent) =>
    new Interrupt(type.brain(agent), [
      {
        when: () => new Choose({ seen }),
        run: ({ value }) => new Script((s: ScriptContext<Agent>) => dodge(s, value)),
      },
    ]);
  return { ...type, brain };
}
