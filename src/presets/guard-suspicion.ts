/** What a guard does about something that may be nothing. */
import { AimAtPlayer, Do, Face, Investigate, Notice, SpotPlayer, Until, Wait } from '../index.js';
import { distance, Parallel, Race, Script, Sequence } from '../index.js';
import type { Agent, Point, ScriptContext, TaskFor } from '../index.js';
import type { GuardOptions } from './guard-options.js';

/** Two guards whose causes are this few cells apart are looking into the same thing. */
const SAME_CAUSE = 4;

/** Stops and faces the cause, or the corner round which it was heard. A cautious guard loses less time on that. */
export async function hesitate(s: ScriptContext<Agent>, { hesitateTime }: GuardOptions): Promise<void> {
  const { agent } = s;
  const { position, heardFrom } = agent.contact!;
  agent.setAlert('suspicious', position);
  const threat = new Race([new SpotPlayer(), new Notice(['hit', 'presence'])]);
  const facing = heardFrom ? new Sequence([new Face(heardFrom), new Wait(Infinity)]) : new AimAtPlayer();
  await s.start(new Race([threat, new Wait(hesitateTime * (1 - agent.caution / 2)), facing]));
}

/**
 * Takes the newest lead. The nearest of a squad go to look, and the others watch until those have done. One that was
 * told to look goes whoever else does.
 */
export function lookInto(agent: Agent, options: GuardOptions): TaskFor<void, Agent> {
  const { investigate, investigators, lookTime } = options;
  const { position, heardFrom = position, via } = agent.takeLead() ?? agent.contact!;
  agent.setAlert('suspicious', position);
  return new Script(
    async (s) => {
      if (via !== 'call' && (await s.start(new Do(() => countNearer(agent, position)))) >= investigators) {
        const othersDone = new Until(() => countNearer(agent, position) === 0);
        await s.start(new Parallel([new Face(heardFrom), new Wait(lookTime), othersDone]));
        return;
      }
      const { walkSpeed, runSpeed } = agent.stats;
      const speed = walkSpeed + ((runSpeed - walkSpeed) * agent.caution) / 2;
      await s.start(investigate?.(position, agent) ?? new Investigate(position, { hesitateTime: 0, lookTime, speed }));
    },
    { name: 'lookInto' },
  );
}

/** How many of its squad suspect the same place, and are nearer to it. Of two as near, the first spawned counts. */
function countNearer(agent: Agent, place: Point): number {
  const suspects = (other: Agent): boolean =>
    other.alert === 'suspicious' &&
    !!other.alertCause &&
    distance(other.alertCause, place) < SAME_CAUSE * agent.world.unit;
  const members = (agent.squad?.members ?? [agent]).filter((other) => other === agent || suspects(other));
  return members.sort((a, b) => distance(a, place) - distance(b, place)).indexOf(agent);
}
