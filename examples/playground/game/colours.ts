import type { Alert } from 'baddies';
import type { Kind } from '../scenes/scene.js';

/** What is the player's is cool, what hurts is warm, and what is worth having is gold. */
export const HERO = '#5ff2e0';
export const DANGER = '#ff5c6c';
export const GOLD = '#ffd35c';
export const HEALING = '#7cf29c';
export const LAVA = '#ff5a1f';
export const INK = '#080a12';

export const ENEMIES: Record<Kind, string> = {
  shooter: '#ff6b6b',
  chaser: '#ff9a4d',
  coward: '#f08ad8',
  guard: '#f2906b',
  orbiter: '#ff79b0',
  swarmer: '#c6f24e',
  trooper: '#ff7058',
  rusher: '#ffb02e',
  sniper: '#c08bff',
  turret: '#ff5c6c',
  boss: '#ff4d6d',
};

export const ALERTS: Record<Alert, string> = {
  calm: '#d8f5ff',
  suspicious: GOLD,
  searching: '#ffa04d',
  combat: DANGER,
};
