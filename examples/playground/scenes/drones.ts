import { cells } from 'baddies';
import { orbiter } from 'baddies/presets';
import { defineScene } from './scene.js';
import { textMap } from './text-map.js';

export const drones = defineScene({
  id: 'drones',
  title: 'Drones',
  brief: 'Down both flights. They circle you as they fire, so lead your shots or put your back to a wall.',
  palette: { floor: '#1b1730', wall: '#4b3f7d', face: '#2e2654', lamp: '#6fa8ff' },
  sliders: {
    orbit: { label: 'Orbit distance', value: 4, range: [2, 7, 0.5] },
    angularSpeed: { label: 'Orbit speed', value: 0.7, range: [0, 2, 0.1] },
    sight: { label: 'Sense range', value: 10, range: [4, 14, 0.5] },
    rate: { label: 'Shots a second', value: 1.2, range: [0.4, 5, 0.2] },
  },
  enemy: ({ orbit, angularSpeed, sight, rate }) =>
    orbiter({
      angularSpeed,
      health: 60,
      orbitDistance: cells(orbit),
      attackRange: cells(orbit + 0.5),
      sight: { range: cells(sight) },
      weapon: { rate, damage: 8 },
    }),
  waves: [['orbiter', 'orbiter', 'orbiter', 'orbiter', 'orbiter', 'orbiter', 'orbiter', 'orbiter']],
  more: ['orbiter'],
  layout: textMap([
    '################################',
    '####~~~~....................####',
    '##~~~~.......d....L.......d...##',
    '#~~~...........................#',
    '#~~...L..##..........##....+...#',
    '#~.......##..........##........#',
    '#...d........................L.#',
    '#..............................#',
    '#.......................d......#',
    '#.L.............L............o.#',
    '#.o............................#',
    '#..............................#',
    '#............@.................#',
    '#..........................d..~#',
    '#........##..........##..L...~~#',
    '#...+....##..........##.....~~~#',
    '#..........................~~~~#',
    '##..L.........L.......d...~~~~##',
    '####....................~~~~####',
    '################################',
  ]),
});
