// What effects cost: the same town of 1,000, with an effect on each agent or on none. The effects are slight, so that
// the agents do the same work. One that is renewed lasts three seconds, and is added again as it ends.
import type { Agent, EffectOptions } from 'baddies';
import { interleave, noise, type Frame } from './measure.js';
import { insist, percent, result, table } from './report.js';
import { horde, scene, shareOf, shootersAndGuards, type Scene, type SceneOptions } from './scenes.js';

const SECONDS = 3;
const TOWNS: Record<string, SceneOptions> = {
  'shooters and guards': { count: 1000, cellsEach: 20, cast: shootersAndGuards },
  swarmers: { count: 1000, cellsEach: 10, cast: horde() },
};
const EFFECTS: Record<string, EffectOptions> = {
  slowed: { timeScale: 0.99, seconds: 1000 },
  'slowed, renewed': { timeScale: 0.99 },
  weakened: { traits: { weapon: { damage: 7 } }, seconds: 1000 },
  'weakened, renewed': { traits: { weapon: { damage: 7 } } },
};

function townWith(options: SceneOptions, effect: EffectOptions): { frame: Frame; check: () => void } {
  const { world, frame } = scene(options);
  const cast = (agent: Agent, seconds: number): boolean => agent.addEffect('spell', { seconds, ...effect });
  for (const [i, agent] of world.agents.entries()) cast(agent, SECONDS * noise(i, 7));
  world.on('effectEnded').subscribe(({ agent }) => cast(agent, SECONDS));
  const check = (): void => {
    const share = shareOf(world, ({ effects }) => effects.length === 1);
    insist(share === 1, `only ${percent(share)} have the effect`);
  };
  return { frame, check };
}

/** Each gives the speed to which an agent is set in a frame. */
const SPEEDS: Record<string, (frame: number, agent: number) => number> = {
  'the same speed': () => 127,
  'a new speed, the same for all': (frame) => 127 + Math.sin(frame / 50),
  'a new speed for each': (frame, agent) => 127 + Math.sin(frame / 50 + agent),
};

async function benchSetTraits(): Promise<void> {
  const town = (): Scene => scene({ count: 300, cellsEach: 20, cast: shootersAndGuards });
  const frames: Record<string, Frame> = { none: town().frame };
  for (const [name, speedOf] of Object.entries(SPEEDS)) {
    const { world, frame } = town();
    let count = 0;
    frames[name] = () => {
      count++;
      world.agents.forEach((agent, i) => agent.setTraits({ runSpeed: speedOf(count, i) }));
      return frame();
    };
  }
  const times = await interleave(frames, { frames: 30, warmUp: 10, rounds: 21 });
  table([['setTraits on 300 agents in every frame', 'ms a frame'], ...Object.entries(times)]);
  for (const name in SPEEDS) result(`${name} ÷ none`, times[name]! / times['none']!);
}

export async function benchEffects(): Promise<void> {
  for (const [name, options] of Object.entries(TOWNS)) {
    const towns = Object.entries(EFFECTS).map(([label, effect]) => ({ label, ...townWith(options, effect) }));
    const frames = {
      'no effect': scene(options).frame,
      ...Object.fromEntries(towns.map((one) => [one.label, one.frame])),
    };
    const afterRound = (): void => towns.forEach(({ check }) => check());
    const times = await interleave<string>(frames, { frames: 60, warmUp: 6, rounds: 21, afterRound });
    table([[`1,000 ${name}`, 'ms a frame'], ...Object.entries(times)]);
    for (const { label } of towns) result(`${name}, ${label} ÷ no effect`, times[label]! / times['no effect']!);
  }
  await benchSetTraits();
}
