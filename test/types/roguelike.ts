// Enemy types with their own data stand in one table, and the hooks of a type know their agent.
import { expectTypeOf } from 'vitest';
import { Do, Follow, Script, Wait, World } from 'baddies';
import type { Actor, Agent, EnemyType, TaskFor } from 'baddies';
import { rusher, shooter } from 'baddies/presets';

const world = new World();
const body = { x: 0, y: 0 };

const slime: EnemyType<{ size: number }> = {
  data: { size: 2 },
  brain: (me) => new Wait(me.data.size),
  priority: (me, target) => me.data.size - target.radius,
  armour: ({ damage }) => damage / 2,
  dying: (me) => new Do(() => me.data.size--),
};
const miser = shooter({ data: { gold: 3 }, armour: ({ agent, damage }) => damage - agent.data.gold });
const bestiary: Record<string, EnemyType> = { slime, miser, rusher: rusher() };
world.spawn(body, bestiary.slime!);

expectTypeOf(world.spawn(body, slime, { data: { size: 1 } }).type).toEqualTypeOf<EnemyType<{ size: number }>>();
// @ts-expect-error
world.spawn(body, slime, { data: { size: 'big' } });
// @ts-expect-error
world.spawn(body, slime).addEffect('slow', { secs: 3 });

export const factions = new World({
  hostile(a, b) {
    expectTypeOf(a).toEqualTypeOf<Agent>();
    expectTypeOf(b).toEqualTypeOf<Actor>();
    return a.squad?.name !== b.team;
  },
});

// An agent with no data of its own is one type, however it is written.
function idle(me: Agent<{}>): TaskFor<unknown, Agent<{}>> {
  return new Script(async (s) => s.start(new Wait(me.health)));
}
world.spawn(body, { brain: idle });
world.spawn(body, { data: {}, brain: idle });
world.spawn(body, shooter({ idle }));
idle(world.spawn(body, shooter()));
export const plain: Agent = world.spawn(body, { data: {}, brain: idle });

expectTypeOf(new Follow(body)).toExtend<TaskFor<never, Agent>>();
expectTypeOf(new Follow(body, { patience: 2 })).toExtend<TaskFor<'unreachable', Agent>>();
expectTypeOf(new Follow(body, { patience: 2 })).not.toExtend<TaskFor<never, Agent>>();
