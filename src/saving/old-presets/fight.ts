// Revision 2's `fight`, which wrote these steps into the records of games' own scripts. Never change them.
import { AimAndShoot, AimAtPlayer, AimForward, CallSquad, cells, distance, FindFlank, FindPath } from '../../index.js';
import { Hide, InRange, KeepInRange, LosePlayer, Notice, Outranged, Parallel, Pose, Pursue } from '../../index.js';
import { Race, Reload, Sequence, SpotPlayer, TakeCover, Until, Wait } from '../../index.js';
import type { Agent, Contact, Flank, ScriptContext, TaskFor } from '../../index.js';
import { fightDefaults, type FightOptions } from '../../presets/fight.js';
import { looped, loopedAttack } from '../../presets/slots.js';

type Fight = (s: ScriptContext<Agent>, options: Partial<FightOptions>) => Promise<void>;

/** A fight that began in an old save goes on as it began. */
export function withOldFights(fight: Fight): Fight {
  return (s, options) => (s.agent.libraryRevision > 2 ? fight : oldFight)(s, options);
}

async function oldFight(s: ScriptContext<Agent>, given: Partial<FightOptions>): Promise<void> {
  const { agent } = s;
  const options = {
    ...fightDefaults,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  const hit = agent.leads.find(({ via }) => via === 'hit');
  agent.setAlert('combat', agent.contact?.position);
  agent.takeLead();
  const burst = new Race({
    lost: new LosePlayer(options.persistence),
    hit: new Notice(options.flinch ? ['hit'] : []),
    spent: new Wait(options.cover ? options.burstTime : Infinity),
    calling: new CallSquad({ range: options.callRange }),
    moving: looped(options.footwork, agent) ?? new KeepInRange({ strafe: options.strafe }),
    firing: loopedAttack(options.attack) ?? new AimAndShoot(),
  });
  const ended = await unlessDiverted(s, burst, { flank: options.flank, hit });
  if (!ended || ended.winner === 'lost') return;
  if (!options.cover) return s.start(new Wait(options.flinchTime));

  const [run] = await s.start(new Parallel([new Race([new TakeCover(), new AimForward()]), new Reload()]));
  if (!run.value.arrived) return;
  await s.start(new Pose('hide', options.hideTime));
  await unlessDiverted(s, new Race([new SpotPlayer(), new Wait(3), new Pursue(agent.contact!.position)]), {});
}

async function unlessDiverted<Result>(
  s: ScriptContext<Agent>,
  task: TaskFor<Result, Agent>,
  { flank, hit }: { readonly flank?: boolean; readonly hit?: Contact | undefined },
): Promise<Result | undefined> {
  const racers = { task, outranged: new Outranged({ hit }) };
  const outcome = await s.start(new Race(flank ? { ...racers, flank: new FindFlank() } : racers));
  if (outcome.winner === 'task') return outcome.value as Result;
  if (outcome.winner !== 'outranged') await goRound(s, outcome.value as Flank);
  else if ((await s.start(new Race([new Hide(outcome.value), new InRange()]))).value) s.agent.takeLead();
  return undefined;
}

async function goRound(s: ScriptContext<Agent>, { place, stops }: Flank): Promise<void> {
  const { agent } = s;
  const news = (): Contact | undefined => (agent.contact?.via === 'noise' ? undefined : agent.contact);
  agent.takeLead();
  await s.start(
    new Race({
      through: new Sequence(stops.map((stop) => new FindPath(stop, { within: cells(0.5) }))),
      met: new InRange(cells(3)),
      attacked: new Sequence([new Notice(['hit']), new InRange()]),
      gone: new Until(() => !!news()?.target && distance(news()!.position, place) > agent.measure(cells(6))),
      aiming: new AimAtPlayer(),
    }),
  );
  if (!agent.seesPlayer) agent.tell(news()?.position ?? place, news()?.target);
}
