import { START } from '../../core/node.js';
import type { Reader } from '../replay/revisions.js';
import { fromFight } from './gunmen.js';
import { added, asMode, Lap, withNames, type Known, type Old } from './old-tree.js';
import type { ToModes } from './take-over.js';

/**
 * Its routine was the body of an `Interrupt`. A cause began another, whose body was the way back, and whose reaction to
 * each cause was a script. In both, slot 1 is the body and slot 2 the reaction.
 */
export const fromOldGuard: ToModes = (root, reader) => {
  const inSlot = (parent: Old | undefined, slot: number): Old | undefined =>
    parent?.children.find((child) => child.slot === slot);
  const [routine, away] = [inSlot(root, 1), inSlot(root, 2)];
  if (!away) return [{ ...added('KeepPlace', root, [added('MarkPlace', root), routine!], 0), key: 'routine' }];

  const [back, script] = [inSlot(away, 1), inSlot(away, 2)];
  const { x, y, facing } = reader.named<Known>(away.made!.inputs);
  const unstarted = added('ReturnTo', away);
  const state = back ? { ...back.state, held: false } : { ...unstarted.state, phase: 'new' as const, signals: START };
  const goingBack = { ...asMode('run', back ?? unstarted, away.made!.inputs, { x, y, facing }), slot: 2, state };
  const keeping = { ...added('KeepPlace', root, routine ? [routine, goingBack] : [goingBack], 0), key: 'routine' };
  if (!script) return [keeping];
  const suspendedAt = back?.state.suspendedAt ?? away.state.startedAt;
  return [
    { ...keeping, state: { ...keeping.state, held: true, suspendedAt } },
    ...fromResponse(new Lap(script, reader), reader),
  ];
};

function fromResponse(lap: Lap, reader: Reader): Old[] {
  const { diversion, task, steps, script, watchers } = lap;
  if (diversion) return diversion;
  if (task.signature === 'StepBack') return lap.mode('startle', task);
  // It told its squad before it ran for an alarm about a clue, and not before it did so about a target.
  const errand = lap.racer(0) === 'Notice' && task.children[1]!;
  if (errand)
    return script.steps!.at(-1)!.task === 'Do' ? lap.mode('report', tracking(lap, errand)) : lap.mode('alarm', errand);
  // All that is left but a fight was raced with a race, for sight and for newer leads.
  if (task.signature !== 'Race' || lap.racer(0) !== 'Race') return fromFight(lap);
  if (task.children.length === 3)
    return lap.mode('hesitate', lap.from(-1, withNames(task, ['threat', 'over', 'facing']), 'Hesitate'));

  const busy = task.children[1]!;
  if (lap.knew.libraryRevision < 2) {
    const [step] = busy.children as [Old];
    if (busy.signature === 'Sequence')
      return step.slot ? lap.mode('search', step) : lap.mode('track', running(lap, step));
    // Whoever had a cause went there, as one that is told to does now.
    return lap.mode('lookInto', lap.from(-1, busy, 'LookInto'), {
      ...reader.named<Known>(lap.now).contact,
      via: 'call',
    });
  }
  if (watchers.length > 0) return lap.mode('track', running(lap, busy));
  if (steps.at(-1)!.value?.winner === 'there') return lap.mode('search', busy);
  return lap.mode('lookInto', { ...busy, signature: 'LookInto' });
}

/** A `Track` that has told the squad, and has come to this task. */
function tracking(lap: Lap, task: Old): Old {
  return { ...lap.from(-1, task, 'Track'), steps: [{ inputs: lap.now }, { inputs: lap.now }] };
}

function running(lap: Lap, pursue: Old): Old {
  return tracking(lap, added('Race', pursue, [{ ...pursue, slot: 1 }]));
}
