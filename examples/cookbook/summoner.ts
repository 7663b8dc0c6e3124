import { AimAndShoot, Choose, Do, pointAt, Pose, Race, Reload, Script, Wait } from 'baddies';
import type { Agent, EnemyType, ScriptContext } from 'baddies';
import { shooter, swarmer } from 'baddies/presets';

const broodOf = (me: Agent): string => `brood of ${me.id}`;
const hasRoomForMore = (me: Agent): boolean => me.world.squad(broodOf(me)).members.length < 3;

async function summon(s: ScriptContext<Agent>): Promise<void> {
  const { agent } = s;
  await s.start(new Pose('summon', 1));
  const spot = pointAt(agent, s.random.between(-Math.PI, Math.PI), 3 * agent.radius);
  // A script is replayed when a save is restored, so it spawns in a Do. Make your sprite here too.
  await s.start(new Do(() => agent.world.spawn({ ...spot }, swarmer(), { squad: broodOf(agent), place: 'nearest' })));
}

export const summoner: EnemyType = shooter({
  attack: () =>
    new Choose({
      summon: { score: 1, cooldown: 4, when: hasRoomForMore, run: () => new Script(summon) },
      shoot: { when: (me) => me.ammo > 0, run: () => new Race([new Wait(1), new AimAndShoot()]) },
      // The race would cut short AimAndShoot's own reload, which takes longer than a second.
      reload: { when: (me) => me.ammo === 0, run: () => new Reload() },
    }),
});
