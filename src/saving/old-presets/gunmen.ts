import { added, Lap, withNames, type Old } from './old-tree.js';
import type { ToModes } from './take-over.js';

/** Each lap was one decision: fight, or else follow a lead, or else stroll. */
export const fromOldShooter: ToModes = ({ children: [script] }, reader) => fromHunt(new Lap(script!, reader));

/** The same, but with a contact and no lead it searched. */
export const fromOldChaser: ToModes = ({ children: [script] }, reader) => {
  const lap = new Lap(script!, reader);
  const { sees, leads, contact } = lap.knew;
  if (sees || leads.length > 0 || !contact) return fromHunt(lap);
  return lap.mode('prowl', lap.from(0, lap.task.children[2]));
};

/** Its steps were: hunt until it saw a target, run to an ally, call, and hunt until it was calm. */
export const fromOldCoward: ToModes = ({ children: [script] }, reader, afterwards) => {
  const lap = new Lap(script!, reader);
  const { steps, task } = lap;
  if (steps.length === 2) return lap.mode('fetchHelp', lap.from());
  const hunt = steps.length === 1 ? task.children[1]! : task;
  const modes = fromHunt(new Lap(hunt.children[0]!, reader));
  if (steps.length > 2 && modes.at(-1)!.key !== 'wander')
    afterwards((agent) => agent.setCooldown('fetchHelp', Infinity));
  return modes;
};

/** As the shooter. It fled in up to three steps, of which the last was a fight. */
export const fromOldTrooper: ToModes = ({ children: [script] }, reader) => {
  const lap = new Lap(script!, reader);
  const { diversion, task, steps, knew } = lap;
  if (diversion) return diversion;
  const fighting = lap.racer(0) === 'LosePlayer' && racers(task, 'lost hurt calling moving aiming firing');
  if (lap.racer(0) !== 'Until' && steps.length === 1)
    return fighting ? lap.mode('attack', fighting) : unfought(lap, 'patrol');
  // In revision 1 it ran with `Flee`, which has the same fields.
  const [safe, running, aiming] = task.children as [Old, Old, Old];
  const fleeing =
    knew.libraryRevision < 2 ? { ...task, children: [safe, { ...running, signature: 'Retreat' }, aiming] } : task;
  return lap.mode('flee', lap.from(0, fighting || fleeing));
};

function fromHunt(lap: Lap): Old[] {
  return lap.diversion ?? (lap.knew.sees ? fromFight(lap) : unfought(lap, 'wander'));
}

/** A lap whose step in flight is one of a gunfight's. */
export function fromFight(lap: Lap): Old[] {
  const { steps, task } = lap;
  if (lap.racer(0) === 'LosePlayer')
    return lap.mode('attack', lap.from(-1, racers(task, 'lost hit spent calling moving firing')));
  const burst = steps.findLastIndex(({ value }) => value?.winner === 'hit' || value?.winner === 'spent');
  // In revision 1 it hid with no pose.
  const isHiding = steps.length === burst + 2;
  return lap.mode('attack', lap.from(burst - 1, isHiding ? { ...task, signature: 'Pose' } : task));
}

/** In revision 1 nobody called a squad. */
function racers(race: Old, names: string): Old {
  const calls = race.children.some(({ signature }) => signature === 'CallSquad');
  return withNames(
    race,
    names.split(' ').filter((name) => calls || name !== 'calling'),
  );
}

/** A lap that saw no target. It raced sight and a newer lead with what it did: go to its lead, or idle. */
export function unfought(lap: Lap, idle: string, withLead = 'reach'): Old[] {
  const busy = lap.task.children[2]!;
  return lap.knew.leads.length > 0 ? lap.mode(withLead, withSecondLook(busy)) : lap.mode(idle, busy);
}

/** A `Pursue` that had no least time is taken to have spent it. */
export function withSecondLook(task: Old): Old {
  return task.signature === 'Pursue' ? added('Parallel', task, [{ ...task, slot: 0 }], 2) : task;
}
