import { AimAndShoot, AimForward, cells, LosePlayer, Race, Repeat, Script, SpotPlayer, Task } from 'baddies';
import type { Actor, Agent, EnemyType, ScriptContext } from 'baddies';

const GAP = cells(1.5);
/** In seconds: how often it looks for the way, and how soon it means to close the gap. */
const REPLAN = 0.1;
const CATCH_UP = 0.4;

/** Keeps near a leader, round walls. It slows as it closes in, and so falls into step. Claims steering; never ends. */
class Follow extends Task<never, Agent> {
  static label = 'Follow';

  constructor(private readonly leader: Actor) {
    super();
  }

  protected start(): void {
    this.onAlarm();
  }

  protected onAlarm(): void {
    const { agent } = this;
    this.setAlarm(REPLAN);
    const path = agent.findPath(this.leader, { nearest: true });
    if (!path) return; // This tick's search budget is spent.
    const behind = Math.max(0, path.length - agent.measure(GAP));
    agent.steerTo(this, path.points[1] ?? agent, behind / CATCH_UP);
  }
}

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
