import { cells } from 'baddies';
import type { EnemyType } from 'baddies';
import { chaser } from 'baddies/presets';
import { lair as today } from '../boss.js';
import type { Scene } from '../scene.js';
import { boss } from './second-boss.js';

/** Only its boss's brain has been replaced since. Copy the rest here before you change that in today's scene. */
export const secondLair: Scene = {
  ...today,
  id: 'boss-2',
  title: 'Old Boss',
  brief: 'This is Boss as it was when your game was saved. Its tab has today’s.',
  enemy: ({ restTime, stunTime, chargeSpeed, turnRate }, { kind }) =>
    kind === 'boss'
      ? (boss({ restTime, stunTime, turnRate, health: 3000, chargeSpeed: cells(chargeSpeed!) }) as EnemyType)
      : chaser({ health: 40, weapon: { rate: 2 } }),
};
