import { cells } from 'baddies';
import type { EnemyType } from 'baddies';
import { chaser } from 'baddies/presets';
import { defineScene } from '../scene.js';
import { textMap } from '../text-map.js';
import { boss } from './boss-brain.js';
import { hostOldBoss } from './boss-host.js';

export const lair = defineScene({
  id: 'boss-1',
  title: 'Old Boss',
  brief: 'This is Boss as it was when your game was saved. Its tab has today’s.',
  palette: { floor: '#201419', wall: '#63343c', face: '#401f27', lamp: '#b06bff' },
  sliders: {
    restTime: { label: 'Rest time', value: 1.5, range: [0, 4, 0.25] },
    stunTime: { label: 'Stun time', value: 1.5, range: [0.5, 5, 0.25] },
    runSpeed: { label: 'Charge speed', value: 13, range: [5, 24, 1] },
    turnRate: { label: 'Turn rate', value: 4, range: [0.5, 10, 0.5] },
  },
  enemy: ({ restTime, stunTime, runSpeed, turnRate }, { kind }) =>
    kind === 'boss'
      ? (boss({ restTime, stunTime, turnRate, health: 3000, runSpeed: cells(runSpeed) }) as EnemyType)
      : chaser({ health: 40, weapon: { rate: 2 } }),
  host: hostOldBoss,
  more: ['chaser'],
  layout: textMap([
    '################################',
    '######~~~~~~~~~~~~~~~~~~~~######',
    '####........................####',
    '##.....L................L.....##',
    '#~............................~#',
    '#~......##............##......~#',
    '#~......##............##......~#',
    '#~............................~#',
    '#~..............L.............~#',
    '#~.+..@..............B......+.~#',
    '#~............................~#',
    '#~............................~#',
    '#~............................~#',
    '#~......##............##......~#',
    '#~......##............##......~#',
    '#~............................~#',
    '##.....L................L.....##',
    '####........................####',
    '######~~~~~~~~~~~~~~~~~~~~######',
    '################################',
  ]),
});
