import { cells } from 'baddies';
import type { Agent, World } from 'baddies';

/** Changes add up, so every level names the same figures. Only on `hard` do enemies lead a moving player. */
const LEVELS = {
  easy: { tokens: 1, weapon: { reactionTime: 0.8, spread: 0.15, damage: 5, bulletSpeed: Infinity } },
  normal: { tokens: 2, weapon: { reactionTime: 0.3, spread: 0.05, damage: 10, bulletSpeed: Infinity } },
  hard: { tokens: 4, weapon: { reactionTime: 0.15, spread: 0.02, damage: 15, bulletSpeed: cells(12) } },
};

export type Difficulty = keyof typeof LEVELS;

/** Call it for each enemy that you spawn. */
export function adjust(agent: Agent, level: Difficulty): void {
  const { tokens, weapon } = LEVELS[level];
  agent.setTraits({ weapon });
  if (agent.squad) agent.squad.tokens = tokens;
}

/** Changes the level in the middle of a fight. No brain starts again. */
export function setDifficulty(world: World, level: Difficulty): void {
  for (const agent of world.agents) adjust(agent, level);
}
