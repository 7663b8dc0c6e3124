// Revision 1, which version 1 saves replay. Never change the steps that it takes.
import { AimAtPlayer, LieDormant, Race, SpotPlayer, Strike, Swarm, Wait } from '../../index.js';
import type { Agent, Distance, ScriptContext, WaypointGraph } from '../../index.js';

interface SwarmerOptions {
  readonly wakeRange: Distance;
  readonly strikeRange: Distance;
  readonly strikeTime: number;
  readonly waypoints: WaypointGraph | undefined;
}

const DROWSY = 1;

export async function liveOfRevision1(s: ScriptContext<Agent>, options: SwarmerOptions): Promise<void> {
  const { agent } = s;
  const { wakeRange, strikeRange, strikeTime, waypoints } = options;
  if (agent.alert === 'calm') {
    await s.start(new LieDormant(wakeRange));
    await s.start(new Race({ sensed: new SpotPlayer(), drowsy: new Wait(DROWSY) }));
  }
  if (!agent.seesPlayer) return agent.setAlert('calm');

  agent.setAlert('combat', agent.contact!.position);
  if (await s.start(new Swarm({ within: strikeRange, waypoints }))) {
    await s.start(new Strike(strikeRange));
    await s.start(new Race([new Wait(strikeTime), new AimAtPlayer()]));
  }
}
