import { unfought, withSecondLook } from './gunmen.js';
import { added, asMode, Lap, stepOf, type Old } from './old-tree.js';
import type { ToModes } from './take-over.js';

/** An `Interrupt`, with its patrol in slot 2, going to a lead in slot 3, and its fight in slot 4. */
export const fromOldOrbiter: ToModes = ({ children }, reader) => {
  const patrol = children.flatMap((child) => (child.slot === 2 ? { ...child, key: 'patrol' } : []));
  const reaction = children.at(-1)!;
  if (reaction.slot <= 2) return patrol;
  if (!reaction.steps) return [...patrol, asMode('reach', withSecondLook(reaction), reaction.made!.inputs)];
  const lap = new Lap(reaction, reader);
  const { diversion, task, knew } = lap;
  if (diversion) return [...patrol, ...diversion];
  if (reaction.slot === 4) return [...patrol, ...lap.mode('attack', at(task, [1, 0], withCircling))];
  const lead = knew.leads.findLast(({ via }) => via === 'sight' || via === 'hit' || via === 'call');
  return [...patrol, ...lap.mode('reach', task.children[1]!, lead)];
};

/** An attack's second step raced its fire with a `Repeat`, or in revision 1 with `OutOfRange` and `Orbit`. */
function withCircling(attack: Old): Old {
  if (attack.steps!.length < 2) return attack;
  return at(attack, [0], (race) => {
    const [first, orbit, firing] = race.children as [Old, Old, Old?];
    if (!firing) return at(race, [0], (laps) => ({ ...laps, signature: 'KeepCircling' }));
    const { inputs } = attack.steps![1]!;
    const circle = added('Script', race, [
      added('Race', race, [{ ...first, signature: 'LoseShot', shape: undefined }, orbit]),
    ]);
    const laps = added('KeepCircling', race, [
      { ...circle, made: { inputs, argument: undefined }, steps: [{ inputs }] },
    ]);
    return { ...race, children: [laps, { ...firing, slot: 1 }] };
  });
}

/** As the shooter, but its fight was a `Repeat` of bouts, each of which could be diverted. */
export const fromOldRusher: ToModes = ({ children: [script] }, reader) => {
  const lap = new Lap(script!, reader);
  if (!lap.knew.sees) return lap.diversion ?? unfought(lap, 'wander');
  const bout = new Lap(lap.task.children[0]!, reader);
  return bout.diversion ?? [...bout.watchers, ...lap.mode('attack', { ...lap.task, children: [bout.from(0)] })];
};

export const fromOldSniper: ToModes = ({ children: [script] }, reader) => {
  const lap = new Lap(script!, reader);
  if (lap.watchers.length === 0) return lap.diversion ?? unfought(lap, 'watch', 'scan');
  return lap.mode('attack', at(lap.task, [2], fromPerch));
};

/** A visit's steps were to find a spot, to go there or to advance, and to shoot. `TakePerch` now has the first two. */
function fromPerch(visit: Old): Old {
  const [began, found, arrived] = visit.steps!;
  const [step] = visit.children as [Old];
  const toShot = step.steps ? [0] : [0, 1, 0];
  if (arrived) return at({ ...visit, steps: [began!, arrived] }, toShot, (shot) => ({ ...shot, signature: 'Snipe' }));
  const [going, ...caught] = found && step.children[0]!.signature === 'Parallel' ? step.children : [step];
  const race = added('Race', visit, [{ ...visit, signature: 'TakePerch', slot: 0, children: [going!] }, ...caught]);
  return { ...added('Script', visit, [race]), slot: visit.slot, steps: [began!] };
}

export const fromOldTurret: ToModes = ({ children: [script] }, reader) => {
  const lap = new Lap(script!, reader);
  return lap.knew.sees ? lap.mode('attack', lap.task) : unfought(lap, 'watch', 'scan');
};

/** A lap rested, if it was calm. Then it swarmed and struck, or else it ran at where it was hit from. */
export const fromOldSwarmer: ToModes = ({ children: [script] }, reader) => {
  const lap = new Lap(script!, reader);
  return lap.diversion ?? fromSwarming(lap) ?? fromResting(lap);
};

function fromSwarming(lap: Lap): Old[] | undefined {
  const { task, steps } = lap;
  const arrival = steps.findIndex(({ value }) => (value as unknown) === true);
  return task.signature === 'Swarm' || arrival > 0
    ? lap.mode('attack', lap.from(arrival > 0 ? arrival - 1 : -1))
    : undefined;
}

function fromResting(lap: Lap): Old[] {
  const { task, watchers } = lap;
  const busy = task.children.at(-1);
  if (!busy) return lap.mode('rest', stepOf(0, task));
  if (watchers.length > 0) return lap.mode('reach', withSecondLook(busy));
  return lap.mode('rest', busy.signature === 'Wait' ? stepOf(1, busy) : busy);
}

/** A tree in which the task at the end of a path of children has been changed. */
function at(tree: Old, [index, ...rest]: readonly number[], change: (task: Old) => Old): Old {
  if (index === undefined) return change(tree);
  return { ...tree, children: tree.children.with(index, at(tree.children[index]!, rest, change)) };
}
