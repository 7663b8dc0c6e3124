import { AimAtPlayer, cells, distance, FindFlank, FindPath, Hide, InRange, Notice, Outranged } from '../index.js';
import { Race, Sequence, Until } from '../index.js';
import type { Agent, Contact, Distance, Flank, ScriptContext, TaskFor } from '../index.js';

export interface DivertOptions {
  /** Whether its squad may send it round by another way in. Default false. */
  readonly flank?: boolean;
  /** How near it has to get to hit back. Default: its weapon's range. */
  readonly range?: Distance;
  /** A hit that it has just taken as a lead. */
  readonly hit?: Contact | undefined;
}

/** In cells: a target this near stops a flanking run, and so does news of one this far from where it was. */
const FACE_TO_FACE = 3;
const GONE = 6;

/**
 * Runs a task that goes after a target, unless good sense says otherwise: outranged, the agent hides, and sent round by
 * its squad, it flanks. It gives the task's result, or undefined once such a diversion is over.
 */
export async function unlessDiverted<Result>(
  s: ScriptContext<Agent>,
  task: TaskFor<Result, Agent>,
  { flank = false, range, hit }: DivertOptions = {},
): Promise<Result | undefined> {
  const racers = { task, outranged: new Outranged({ range, hit }) };
  const outcome = await s.start(new Race(flank ? { ...racers, flank: new FindFlank() } : racers));
  if (outcome.winner === 'task') return outcome.value as Result;
  if (outcome.winner !== 'outranged') await goRound(s, outcome.value as Flank);
  else {
    const { value: isOver } = await s.start(new Race([new Hide(outcome.value), new InRange(range)]));
    // Its leads would only send it back out.
    if (isOver) s.agent.takeLead();
  }
  return undefined;
}

/** The untaken lead from a hit, if the agent has one. */
export function hitOn({ leads }: Agent): Contact | undefined {
  return leads.find(({ via }) => via === 'hit');
}

/** It keeps to the long way although it may glimpse the target or hear the fight, and ends with a lead to go on by. */
async function goRound(s: ScriptContext<Agent>, { place, stops }: Flank): Promise<void> {
  const { agent } = s;
  const news = (): Contact | undefined => (agent.contact?.via === 'noise' ? undefined : agent.contact);
  agent.takeLead();
  await s.start(
    new Race({
      through: new Sequence(stops.map((stop) => new FindPath(stop, { within: cells(0.5) }))),
      met: new InRange(cells(FACE_TO_FACE)),
      attacked: new Sequence([new Notice(['hit']), new InRange()]),
      gone: new Until(() => !!news()?.target && distance(news()!.position, place) > agent.measure(cells(GONE))),
      aiming: new AimAtPlayer(),
    }),
  );
  if (!agent.seesPlayer) agent.tell(news()?.position ?? place, news()?.target);
}
