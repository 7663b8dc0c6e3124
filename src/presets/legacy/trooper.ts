// Revision 1, which version 1 saves replay. Never change the steps that it takes.
import { AimAtPlayer, AimForward, FireInTurn, Flee, KeepInRange, LosePlayer, PatrolCompass } from '../../index.js';
import { Race, Until } from '../../index.js';
import type { Agent, ScriptContext } from '../../index.js';
import { followLeadOfRevision1 as followLead } from './follow-lead.js';

type TrooperOptions = Readonly<Record<'fleeBelow' | 'persistence' | 'burstTime' | 'turnEvery', number>>;

export async function serveOfRevision1(s: ScriptContext<Agent>, options: TrooperOptions): Promise<void> {
  const { agent } = s;
  const isHurt = (): boolean => agent.health < options.fleeBelow * agent.maxHealth;
  if (isHurt() && (agent.seesPlayer || agent.leads.length > 0)) return flee(s, options);
  if (!agent.seesPlayer) return followLead(s, new PatrolCompass({ turnEvery: options.turnEvery }));

  agent.setAlert('combat', agent.contact!.position);
  await s.start(
    new Race({
      lost: new LosePlayer(options.persistence),
      hurt: new Until(isHurt),
      moving: new KeepInRange(),
      aiming: new AimAtPlayer(),
      firing: new FireInTurn({ burstTime: options.burstTime }),
    }),
  );
}

/** Runs until it has neither seen nor heard the threat for a while, and does not go back to look. */
async function flee(s: ScriptContext<Agent>, { persistence }: TrooperOptions): Promise<void> {
  const { agent } = s;
  const isSafe = (): boolean => !agent.seesPlayer && agent.world.time - agent.contact!.time >= persistence;
  agent.setAlert('combat', agent.contact!.position);
  await s.start(new Race([new Until(isSafe), new Flee(), new AimForward()]));
  agent.takeLead();
}
