// What it costs to decide: the scheduler alone, beside behaviour trees and state machines.
import { BRAINS } from './brain-contenders.js';
import { CHANGES_IN_A_CYCLE, CYCLE, populate } from './brain-work.js';
import type { Unit } from './brain-work.js';
import { interleave } from './measure.js';
import { figure, insist, result, table } from './report.js';

const COUNT = 2000;
const SCHEDULE = { frames: 32, warmUp: 7, rounds: 9 };

export async function benchBrains(): Promise<void> {
  const crowds = Object.entries(BRAINS).map(([name, brains]) => ({ name, ...populate(brains, COUNT) }));
  const times = await interleave(Object.fromEntries(crowds.map(({ name, frame }) => [name, frame])), SCHEDULE);
  for (const { name, units } of crowds) checkAgreement(name, units, crowds[0]!.units);

  const ours = times.baddies!;
  console.log(`${figure(COUNT)} brains that roam, fight and pursue`);
  table([
    ['', 'ns an agent a frame', '÷ baddies'],
    ...Object.entries(times).map(([name, time]) => [name, (1e6 * time) / COUNT, time / ours]),
  ]);
  result('mistreevous ÷ baddies', times.mistreevous! / ours);
  result('baddies ÷ Yuka', ours / times['Yuka StateMachine']!);
}

/** Libraries differ over whose frame a change of state falls in, so each change may move a count by one. */
function checkAgreement(name: string, units: readonly Unit[], ours: readonly Unit[]): void {
  const slack = CHANGES_IN_A_CYCLE * Math.ceil(ours[0]!.clock.frame / CYCLE);
  for (const [i, unit] of units.entries()) {
    for (const leaf of ['roamed', 'fought', 'pursued'] as const) {
      const [got, wanted] = [unit[leaf], ours[i]![leaf]];
      const agrees = got > 0 && Math.abs(got - wanted) <= slack;
      insist(agrees, `unit ${i} ${leaf} for ${got} frames with ${name}, and for ${wanted} with baddies`);
    }
  }
}
