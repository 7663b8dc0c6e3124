import { cells } from 'baddies';
import type { EnemyType } from 'baddies';
import { chaser } from 'baddies/presets';
import { boss } from '../../boss/boss.js';
import { defineScene } from './scene.js';
import { textMap } from './text-map.js';

export const lair = defineScene({
  id: 'boss',
  title: 'Boss',
  brief: 'Three phases. Watch the wind-up, and hit it with a stone to break off its attack.',
  palette: { floor: '#201419', wall: '#63343c', face: '#401f27', lamp: '#b06bff' },
  sliders: {
    restTime: { label: 'Rest time', value: 1.5, range: [0, 4, 0.25] },
    stunTime: { label: 'Stun time', value: 1.5, range: [0.5, 5, 0.25] },
    chargeSpeed: { label: 'Charge speed', value: 13, range: [5, 24, 1] },
    turnRate: { label: 'Turn rate', value: 4, range: [0.5, 10, 0.5] },
  },
  enemy: ({ restTime, stunTime, chargeSpeed, turnRate }, { kind }) =>
    kind === 'boss'
      ? (boss({ restTime, stunTime, turnRate, health: 3000, chargeSpeed: cells(chargeSpeed) }) as EnemyType)
      : chaser({ health: 40, weapon: { rate: 2 } }),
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
