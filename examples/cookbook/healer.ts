import { cells, Choose, distance, Do, Follow, Interrupt, Pose, Race, Script, Until, Wait } from 'baddies';
import type { Agent, EnemyType, ScriptContext } from 'baddies';

function worstHurt(me: Agent): Agent | undefined {
  const near = me.world.near(me, cells(10)).filter((one) => one.team === me.team);
  const hurt = near.filter((one) => one !== me && one.health < one.maxHealth && me.terrain.canWalk(me, one, 0));
  return hurt.sort((a, b) => a.health - b.health)[0];
}

async function heal(s: ScriptContext<Agent>, patient: Agent): Promise<void> {
  const isBeside = (): boolean => !patient.removed && distance(s.agent, patient) < 6 * s.agent.radius;
  const { winner } = await s.start(new Race({ there: new Until(isBeside), late: new Wait(5), _: new Follow(patient) }));
  if (winner !== 'there') return;
  await s.start(new Race([new Pose('heal', 1), new Follow(patient)]));
  await s.start(new Do(() => isBeside() && (patient.health = Math.min(patient.maxHealth, patient.health + 40))));
}

/** Makes a healer of any enemy: `healer(shooter())`. */
export function healer(type: EnemyType): EnemyType {
  const need = { cooldown: 8, when: (me: Agent) => !!worstHurt(me), run: () => new Do(worstHurt) };
  const brain: EnemyType['brain'] = (agent) =>
    new Interrupt(type.brain(agent), [
      {
        when: () => new Choose({ need }),
        run: ({ value }) => new Script((s: ScriptContext<Agent>) => heal(s, value!)),
      },
    ]);
  return { ...type, brain };
}
