/** What a guard does about one cause, from the gravest down: it fights, it searches, or it only suspects. */
import { Do, Notice, Pursue, RaiseAlarm, SearchArea, SpotPlayer, StepBack } from '../index.js';
import { distance, Race, tellAllies } from '../index.js';
import type { Agent, Contact, Distance, ScriptContext, TaskFor } from '../index.js';
import { hitOn, unlessDiverted } from './divert.js';
import { fight } from './fight.js';
import type { GuardOptions } from './guard-options.js';
import { hesitate, lookInto } from './guard-suspicion.js';

export function anyCause(): TaskFor<unknown, Agent> {
  return new Race([new SpotPlayer(), new Notice()]);
}

export async function respond(s: ScriptContext<Agent>, options: GuardOptions): Promise<void> {
  const { agent } = s;
  const isAlarmed = (): boolean => agent.leads.some((lead) => isAlarming(lead, options));
  if (isThreatened(agent)) await confront(s, options);
  else if (agent.alert === 'calm' && !isAlarmed()) await hesitate(s, options);
  if (isThreatened(agent)) return;

  const suspects = agent.alert === 'suspicious' && !isAlarmed();
  const done = suspects ? await unlessNewer(s, lookInto(agent, options)) : await track(s, options);
  if (done) agent.setAlert('calm');
}

function isThreatened({ seesPlayer, leads }: Agent): boolean {
  return seesPlayer || leads.some(({ via }) => via === 'hit' || via === 'presence');
}

/** Word of a target, of an ally in trouble or of an alarm leaves no room for doubt, and nor does a body. */
function isAlarming({ via, target, cause, clue }: Contact, { alarmingClues }: GuardOptions): boolean {
  return clue === undefined ? via === 'call' && !!(target ?? cause) : alarmingClues.includes(clue);
}

async function confront(s: ScriptContext<Agent>, options: GuardOptions): Promise<void> {
  const { agent } = s;
  const cause = agent.contact!.position;
  const isNew = agent.alert !== 'combat';
  if (isNew && distance(agent, cause) < agent.stats.presence)
    await s.start(new StepBack(cause, { seconds: options.startleTime }));
  if (isNew && options.alarms.length > 0) {
    agent.setAlert('combat', cause);
    agent.takeLead();
    await runForAlarm(s, options);
  }
  await fight(s, options);
}

/** A hit stops it, and then it stands and fights. */
async function runForAlarm(s: ScriptContext<Agent>, { alarms, alarmTime }: GuardOptions): Promise<void> {
  await s.start(new Race([new Notice(['hit']), new RaiseAlarm(alarms, { seconds: alarmTime })]));
}

/** Runs to its newest lead, and searches from there. Returns whether it saw that through. */
async function track(s: ScriptContext<Agent>, options: GuardOptions): Promise<boolean> {
  const { agent } = s;
  const hit = hitOn(agent);
  const find = agent.leads.find((other) => other.clue !== undefined && isAlarming(other, options));
  const lead = agent.takeLead() ?? agent.contact!;
  const { position, target, via } = lead;
  // One that loses sight, but is called to where an ally has it, is still in the fight.
  const isStillFighting = agent.alert === 'combat' && via === 'call' && target !== undefined;
  agent.setAlert(isStillFighting ? 'combat' : 'searching', position);
  if (find) await s.start(new Do(() => tellSquad(agent, find, Infinity)));
  // A sighting may have been too short for the fight to call anyone, and it should not search alone.
  else if (via === 'sight') await s.start(new Do(() => tellSquad(agent, lead, options.callRange)));
  if (find && options.alarms.length > 0) await runForAlarm(s, options);

  const run = new Race({ newer: anyCause(), there: new Pursue(position) });
  const ended = await unlessDiverted(s, run, { flank: options.flank && target !== undefined, hit });
  // After a diversion that left it no lead, there is nothing more to do about this one.
  if (!ended) return !agent.seesPlayer && agent.leads.length === 0;
  if (ended.winner === 'newer') return false;
  agent.setAlert('searching', position);
  return unlessNewer(s, options.search?.(position, agent) ?? new SearchArea(position, { range: options.searchRange }));
}

/** Tells those within range who are not already alarmed. */
function tellSquad(agent: Agent, news: Contact, range: Distance): void {
  tellAllies(agent, news, { range, squad: true, filter: ({ alert }) => alert === 'calm' || alert === 'suspicious' });
}

async function unlessNewer(s: ScriptContext<Agent>, task: TaskFor<unknown, Agent>): Promise<boolean> {
  const { winner } = await s.start(new Race({ newer: anyCause(), done: task }));
  return winner === 'done';
}
