import { cells } from 'baddies';
import { chaser, coward, shooter } from 'baddies/presets';
import { defineScene } from './scene.js';
import { textMap } from './text-map.js';

export const arena = defineScene({
  id: 'arena',
  title: 'Arena',
  brief: 'Survive three waves. They reload behind cover, so flank them while they hide.',
  palette: { floor: '#121833', wall: '#3d4a7d', face: '#232b52', lamp: '#ff6f3c' },
  sliders: {
    runSpeed: { label: 'Run speed', value: 4, range: [2, 8, 0.5] },
    rate: { label: 'Shots a second', value: 3, range: [1, 10, 0.5] },
    reactionTime: { label: 'Reaction time', value: 0.5, range: [0, 2, 0.1] },
    burstTime: { label: 'Burst time', value: 2, range: [0.5, 6, 0.5] },
    strafe: { label: 'Strafe', value: 1.6, range: [0, 4, 0.1] },
  },
  enemy({ runSpeed, rate, reactionTime, burstTime, strafe }, { kind }) {
    const preset = kind === 'chaser' ? chaser : kind === 'coward' ? coward : shooter;
    const weapon = { rate, reactionTime, spread: 0.09, damage: 7 };
    return preset({
      cover: kind !== 'chaser',
      health: 100,
      runSpeed: cells(runSpeed),
      burstTime,
      strafe: cells(strafe),
      weapon,
    });
  },
  waves: [
    ['shooter', 'shooter', 'coward', 'chaser'],
    ['shooter', 'shooter', 'shooter', 'coward', 'chaser', 'chaser'],
  ],
  more: ['shooter'],
  layout: textMap([
    '################################',
    '###.........########.........###',
    '#..............L...............#',
    '#..+..oo.................oo..L.#',
    '#.....o.....s.......##....o....#',
    '#..L........................s..#',
    '#.........###......o...........#',
    '#...##....#...............##...#',
    '##..##........~~~~........##..##',
    '##.......o....~~~~...L........##',
    '##........L...~~~~....o.......##',
    '##..##........~~~~........##..##',
    '#...##...............#....##...#',
    '#...........o......###.........#',
    '#..@......................s.L..#',
    '#.....o...##.............o.....#',
    '#.L...oo................oo..+..#',
    '#...............L..............#',
    '###.........########.........###',
    '################################',
  ]),
});
