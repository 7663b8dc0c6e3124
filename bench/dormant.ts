// What sleepers cost: the same town and swarmers, with a player whom all of them sense, or none.
import { interleave } from './measure.js';
import { figure, insist, percent, result, table } from './report.js';
import { horde, scene, shareOf, sleepingTown } from './scenes.js';
import { checkChasing } from './swarm.js';

const TOWN = { count: 10_000, cellsEach: 6 };

export async function benchDormant(): Promise<void> {
  const awake = scene({ ...TOWN, cast: horde() });
  const dormant = sleepingTown(TOWN);
  const afterRound = (): void => {
    const asleep = shareOf(dormant.world, (agent) => agent.dormant);
    insist(asleep === 1, `only ${percent(asleep)} are dormant`);
    checkChasing(awake.world);
  };
  const schedule = { frames: 32, warmUp: 4, rounds: 7, afterRound };
  const times = await interleave({ awake: awake.frame, dormant: dormant.frame }, schedule);
  table([[`${figure(TOWN.count)} swarmers`, 'ms a frame'], ...Object.entries(times)]);
  result('awake ÷ dormant', times.awake / times.dormant);
}
