import { cells } from 'baddies';
import { guard } from 'baddies/presets';
import { defineScene } from '../scene.js';
import type { Recruit } from '../scene.js';
import { textMap } from '../text-map.js';

const map = textMap([
  '################################',
  '#.......#.........#=====#......#',
  '#..*....#....L....#==*==#..L.X.#',
  '#....L............#=====#......#',
  '#.oo....#..##.##..##===##...%%.#',
  '#.......#..##.##.....L......%%.#',
  '####.####......................#',
  '#...........%%.......::::..oo..#',
  '#.%%...L....%%..###..::::......#',
  '#.%%............###........L...#',
  '#......###......###..%%........#',
  '#......###...L.......%%..###.###',
  '#.o......................#.....#',
  '#.......::::...oo........#..o..#',
  '####..####:::............#.L...#',
  '#........#######..####.........#',
  '#..L..%%.#..........L#...#...*.#',
  '#.@...%%....o........#.%%#.o...#',
  '#........#......+......%%#.....#',
  '################################',
]);
// The vault's core lies on the carpet.
map.grid.set(21, 2, { material: 'carpet' });

/** A guard on the first of these cells. With more than one, it walks them. */
function post(name: string, facing: number, ...stops: [column: number, row: number][]): Recruit {
  const points = stops.map(([column, row]) => map.grid.centreOf(column, row));
  return { id: name, name, kind: 'guard', facing, ...points[0]!, route: points.length > 1 ? points : [] };
}

export const stealth = defineScene({
  id: 'stealth-1',
  title: 'Old Stealth',
  brief: 'This is Stealth as it was when your game was saved. Its tab has today’s.',
  palette: { floor: '#0b1c21', wall: '#33585a', face: '#1d393c', lamp: '#e0a850' },
  sliders: {
    range: { label: 'Sight range', value: 5, range: [2, 10, 0.5] },
    angle: { label: 'Cone, degrees', value: 60, range: [20, 150, 5] },
    walkSpeed: { label: 'Walk speed', value: 1.6, range: [0.6, 3.6, 0.2] },
    hesitateTime: { label: 'Hesitation', value: 0.8, range: [0, 3, 0.1] },
    searchRange: { label: 'Search range', value: 3, range: [1, 7, 0.5] },
  },
  enemy: ({ range, angle, walkSpeed, hesitateTime, searchRange }, { route }) =>
    guard({
      route,
      hesitateTime,
      health: 240,
      walkSpeed: cells(walkSpeed),
      searchRange: cells(searchRange),
      sight: [
        { range: cells(range), angle: (angle * Math.PI) / 180, fivePoint: true },
        { range: cells(range + 1.5), angle: ((angle + 50) * Math.PI) / 180, fivePoint: true, peripheral: true },
      ],
      weapon: { damage: 18 },
    }),
  more: ['guard'],
  lockdown: true,
  layout: {
    ...map,
    recruits: [
      post('doorman', Math.PI / 2, [5, 9]),
      post('yard', 0, [14, 6], [20, 6], [20, 12], [14, 12]),
      post('archive', Math.PI, [16, 2], [10, 2], [10, 6], [16, 6]),
      post('vault', Math.PI / 2, [21, 5]),
      post('stores', Math.PI / 2, [28, 9], [29, 15], [23, 15], [23, 9]),
    ],
  },
});
