import { cells, Hunt } from 'baddies';
import type { Grid } from 'baddies';
import { guard } from 'baddies/presets';
import { defineScene } from './scene.js';
import type { Recruit } from './scene.js';
import { textMap } from './text-map.js';

const map = textMap([
  '################################',
  '#.......#A........#=====#......#',
  '#..*....#....L....#==*==#..L.X.#',
  '#....L............#=====#......#',
  '#.oo....#..##.##..##===##...%%.#',
  '#.......#..##.##.....L......%%.#',
  '####D####......................#',
  '#...........%%.......::::..oo..#',
  '#.%%...L....%%..###..::::......#',
  '#.%%............###........L...#',
  '#......###......###..%%........#',
  '#......###...L.......%%.A###D###',
  '#.o......................#.....#',
  '#.......::::...oo........#..o..#',
  '####..####:::............#.L...#',
  '#........#######..####.........#',
  '#..L..%%.#..........L#...#...*.#',
  '#.@...%%....o........#.%%#.o...#',
  '#........#......+......%%#.....#',
  '################################',
]);

function newGrid(): Grid {
  const grid = map.newGrid();
  // The vault's core lies on the carpet.
  grid.set(21, 2, { material: 'carpet' });
  return grid;
}

/** A guard on the first of these cells. With more than one, it walks them. */
function post(name: string, facing: number, ...stops: [column: number, row: number][]): Recruit {
  const points = stops.map(([column, row]) => map.grid.centreOf(column, row));
  return {
    id: name,
    name,
    kind: 'guard',
    squad: 'watch',
    facing,
    ...points[0]!,
    route: points.length > 1 ? points : [],
  };
}

export const stealth = defineScene({
  id: 'stealth',
  title: 'Stealth',
  brief:
    'Steal three cores. Click behind a guard to take it down, and hold to drag the body out of sight. Touch an alarm to cut it.',
  palette: { floor: '#0b1c21', wall: '#33585a', face: '#1d393c', lamp: '#e0a850' },
  sliders: {
    range: { label: 'Sight range', value: 5, range: [2, 10, 0.5] },
    angle: { label: 'Cone, degrees', value: 60, range: [20, 150, 5] },
    walkSpeed: { label: 'Walk speed', value: 1.6, range: [0.6, 3.6, 0.2] },
    noticeTime: { label: 'Time to notice', value: 2.5, range: [0, 6, 0.5] },
    huntTime: { label: 'Hunt time', value: 20, range: [5, 60, 5] },
  },
  enemy: ({ range, angle, walkSpeed, noticeTime, huntTime }, { route }, alarms) =>
    guard({
      route,
      alarms,
      movement: { opens: ['door'] },
      // Less than the reach of a takedown.
      presence: cells(0.7),
      health: 240,
      walkSpeed: cells(walkSpeed),
      search: (place) => new Hunt(place, { seconds: huntTime, range: cells(16), speed: cells(2.6) }),
      sight: [
        { range: cells(range), angle: (angle * Math.PI) / 180, fivePoint: true, noticeTime },
        { range: cells(range + 1.5), angle: ((angle + 50) * Math.PI) / 180, fivePoint: true, peripheral: true },
      ],
      weapon: { damage: 18 },
    }),
  more: ['guard'],
  lockdown: true,
  layout: {
    ...map,
    newGrid,
    grid: newGrid(),
    recruits: [
      post('doorman', Math.PI / 2, [5, 9]),
      post('yard', 0, [14, 6], [20, 6], [20, 12], [14, 12]),
      post('archive', Math.PI, [16, 2], [10, 2], [10, 6], [16, 6]),
      post('vault', Math.PI / 2, [21, 5]),
      post('stores', Math.PI / 2, [28, 9], [29, 15], [23, 15], [23, 9]),
    ],
  },
});
