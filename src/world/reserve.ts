import { checkFinite, checkNotNegative, refuse } from '../core/check.js';
import type { Agent } from './agent.js';

/**
 * Takes on a job that only one of a team should do, such as running for the alarm, unless another has it. Returns
 * whether the agent has it. The job is then its for this many seconds, even if it dies, so a task that may be cut short
 * should ask for a moment at a time.
 */
export function volunteer(agent: Agent, job: string, seconds: number): boolean {
  if (typeof job !== 'string') refuse('volunteer: job', 'a string', job);
  checkNotNegative('volunteer: seconds', checkFinite('volunteer: seconds', seconds));
  const { team, serial, world } = agent;
  const { plans } = world.innerSystems.perception;
  const taken = plans.jobs.find((other) => other.team === team && other.name === job);
  if (taken && taken.serial !== serial) return false;
  plans.jobs = [
    ...plans.jobs.filter((other) => other !== taken),
    { team, name: job, serial, until: world.time + seconds },
  ];
  return true;
}
