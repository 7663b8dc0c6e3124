// Revision 1, which version 1 saves replay. Never change the steps that it takes.
import { AimAtPlayer, Investigate, Notice, Pursue, SearchArea, SpotPlayer, StepBack, Wait } from '../../index.js';
import { distance, Race, Sequence } from '../../index.js';
import type { Agent, Distance, ScriptContext, TaskFor } from '../../index.js';
import { fightOfRevision1 } from './fight.js';

type GuardOptions = Parameters<typeof fightOfRevision1>[1] & {
  readonly hesitateTime: number;
  readonly lookTime: number;
  readonly startleTime: number;
  readonly searchRange: Distance;
};

export async function respondOfRevision1(s: ScriptContext<Agent>, options: GuardOptions): Promise<void> {
  const { agent } = s;
  const cause = agent.contact!.position;
  if (isThreatened(agent)) {
    const isStartled = agent.alert !== 'combat' && distance(agent, cause) < agent.stats.presence;
    if (isStartled) await s.start(new StepBack(cause, { seconds: options.startleTime }));
    await fightOfRevision1(s, options);
  } else if (agent.alert === 'calm') {
    agent.setAlert('suspicious', cause);
    const threat = new Race([new SpotPlayer(), new Notice(['hit', 'presence'])]);
    await s.start(new Race([threat, new Wait(options.hesitateTime), new AimAtPlayer()]));
  }
  if (!isThreatened(agent)) await followUp(s, options);
}

/** Goes to the newest cause: for a look round if it only suspects, and to search if it has been in a fight. */
async function followUp(s: ScriptContext<Agent>, { lookTime, searchRange }: GuardOptions): Promise<void> {
  const { agent } = s;
  const { position } = agent.takeLead() ?? agent.contact!;
  const suspects = agent.alert === 'suspicious';
  agent.setAlert(suspects ? 'suspicious' : 'searching', position);
  const done = suspects
    ? new Investigate(position, { hesitateTime: 0, lookTime })
    : new Sequence([new Pursue(position), new SearchArea(position, { range: searchRange })]);
  const { winner } = await s.start(new Race({ newer: anyCause(), done }));
  if (winner === 'done') agent.setAlert('calm');
}

function anyCause(): TaskFor<unknown, Agent> {
  return new Race([new SpotPlayer(), new Notice()]);
}

function isThreatened({ seesPlayer, leads }: Agent): boolean {
  return seesPlayer || leads.some(({ via }) => via === 'hit' || via === 'presence');
}
