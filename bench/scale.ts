// Ten times the agents at the same density: one district of a town with its player, beside ten copies of it.
import type { Agent } from 'baddies';
import { interleave } from './measure.js';
import { figure, insist, percent, result, table } from './report.js';
import { horde, isMoving, scene, shareOf, shootersAndGuards } from './scenes.js';
import type { SceneOptions } from './scenes.js';

const DISTRICTS: Record<string, SceneOptions> = {
  swarmers: { count: 1000, cellsEach: 6, cast: horde(70) },
  'shooters and guards': { count: 500, cellsEach: 20, cast: shootersAndGuards },
};

const ACTIVITIES: Record<string, (agent: Agent) => boolean> = {
  moving: isMoving,
  'in combat': (agent) => agent.alert === 'combat',
  calm: (agent) => agent.alert === 'calm',
};

export async function benchScale(): Promise<void> {
  for (const [name, district] of Object.entries(DISTRICTS)) {
    const [one, ten] = [scene(district), scene({ ...district, districts: 10 })];
    const afterRound = (): void => {
      for (const [activity, holds] of Object.entries(ACTIVITIES)) {
        const [few, many] = [shareOf(one.world, holds), shareOf(ten.world, holds)];
        insist(
          Math.abs(few - many) < 0.1,
          `${percent(few)} of the few are ${activity}, and ${percent(many)} of the many`,
        );
      }
    };
    const times = await interleave(
      { one: one.frame, ten: ten.frame },
      { frames: 30, warmUp: 4, rounds: 9, afterRound },
    );
    table([
      [name, 'ms a frame', ...Object.keys(ACTIVITIES)],
      ...[[one.world, times.one] as const, [ten.world, times.ten] as const].map(([world, time]) => [
        figure(world.agents.length),
        time,
        ...Object.values(ACTIVITIES).map((holds) => percent(shareOf(world, holds))),
      ]),
    ]);
    result(`ten times the ${name}`, times.ten / times.one);
  }
}
