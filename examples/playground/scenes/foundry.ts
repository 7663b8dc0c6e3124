import { cells } from 'baddies';
import { orbiter, rusher, sniper, turret } from 'baddies/presets';
import { defineScene } from './scene.js';
import { textMap } from './text-map.js';

const DASH_TIME = 0.4;

export const foundry = defineScene({
  id: 'foundry',
  title: 'Foundry',
  brief: 'Red shows where an attack will fall. Sidestep a rusher into a wall or the lava, and break a sniper’s line.',
  palette: { floor: '#1a1718', wall: '#5a4f4c', face: '#372e2d', lamp: '#7fb4ff' },
  sliders: {
    windupTime: { label: 'Rusher wind-up', value: 0.6, range: [0.1, 1.5, 0.1] },
    dashSpeed: { label: 'Dash speed', value: 14, range: [6, 24, 1] },
    aimTime: { label: 'Sniper aim time', value: 1.4, range: [0.2, 3, 0.2] },
    restTime: { label: 'Turret rest', value: 2, range: [0, 5, 0.5] },
    lava: { label: 'Cost of lava', value: 30, range: [1, 40, 1] },
  },
  enemy({ windupTime, dashSpeed, aimTime, restTime, lava }, { kind, id }) {
    // Those on foot go out of their way to keep off lava. Drones name no cost, so they fly straight over it.
    const movement = { costs: { lava }, opens: ['door'] };
    if (kind === 'rusher')
      return rusher({ movement, windupTime, dashSpeed: cells(dashSpeed), dashTime: DASH_TIME, health: 120 });
    if (kind === 'sniper') return sniper({ movement, windupTime: aimTime, health: 60, weapon: { damage: 25 } });
    if (kind === 'turret') {
      const pattern = id === 'turret-1' ? 'fan' : 'spiral';
      return turret({ pattern, recoverTime: restTime, health: 200, weapon: { damage: 8, bulletSpeed: cells(6) } });
    }
    return orbiter({ movement: { flies: true }, health: 60, weapon: { rate: 1, damage: 6 } });
  },
  windUpTime: ({ windupTime, aimTime }, kind) => (kind === 'rusher' ? windupTime : kind === 'sniper' ? aimTime : 0.6),
  dashLength: ({ dashSpeed }) => dashSpeed * DASH_TIME,
  waves: [['rusher', 'rusher', 'rusher', 'sniper', 'orbiter', 'orbiter']],
  more: ['rusher'],
  layout: textMap([
    '################################',
    '#......#.......^^^......#......#',
    '#.+.L..#...r...^^^..T...#..L.+.#',
    '#......D................D......#',
    '#......D................D..r...#',
    '#......#...oo..^^^......#......#',
    '###DD###.......^^^...o..###..###',
    '#.............^^^^...o.........#',
    '#.....o...L...^^^~~.......L..S.#',
    '#.....o......^^^~~~d....##.....#',
    '#..@.........^^^~~~.....##.....#',
    '#.........##.^^^^~~............#',
    '#..L......##..^^^^....d......S.#',
    '###DD###.......^^^.......oo....#',
    '#......#...................L...#',
    '#......#....r..........####DD###',
    '#..L...D.......^^^..L..#.......#',
    '#.+....D..o...^^^^^..T.D...r.+.#',
    '#......#.....^^^^^^^...#.......#',
    '################################',
  ]),
});
