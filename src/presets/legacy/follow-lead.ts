// Revision 1, which version 1 saves replay. Never change the steps that it takes.
import { Notice, Pursue, Race, SpotPlayer } from '../../index.js';
import type { Agent, Alert, ScriptContext, TaskFor } from '../../index.js';

export async function followLeadOfRevision1(
  s: ScriptContext<Agent>,
  idle: TaskFor<unknown, Agent>,
  mood: Alert = 'calm',
): Promise<void> {
  const lead = s.agent.takeLead();
  s.agent.setAlert(lead ? 'searching' : mood, lead?.position);
  const busy = lead ? new Pursue(lead.position) : idle;
  await s.start(new Race({ spotted: new SpotPlayer(), noticed: new Notice(), busy }));
}
