import { AimAndShoot, AimForward, Follow, LosePlayer, Race, Repeat, Script, SpotPlayer } from 'baddies';
import type { Actor, Agent, EnemyType, ScriptContext } from 'baddies';

/** "Player" means any hostile, so on the players' team these atoms spot and shoot the guards. */
async function fight(s: ScriptContext<Agent>): Promise<void> {
  await s.start(new Race([new SpotPlayer(), new AimForward()]));
  await s.start(new Race([new LosePlayer(0.5), new AimAndShoot()]));
}

/** A companion. One task steers and the other aims, so it never leaves its leader to fight. */
export function ally(leader: Actor): EnemyType {
  return {
    team: leader.team,
    sight: { angle: 2 * Math.PI },
    brain: () => new Race([new Follow(leader), new Repeat(() => new Script(fight))]),
  };
}
