import { cells, pointAt } from 'baddies';
import { swarmer } from 'baddies/presets';
import { defineScene } from './scene.js';
import type { Kind, Recruit } from './scene.js';
import { textMap } from './text-map.js';

const SIZE = 2000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The top-left quarter of the hive, which is mirrored both ways. `n` is a nest. */
const QUARTER = [
  '################################',
  '####.........#####..........####',
  '##............###.............##',
  '#...*..........#................',
  '#.......L..............L........',
  '#......n..............n.........',
  '#..............##...............',
  '#..............##............##.',
  '#.............###............##.',
  '##..........#####....oo.........',
  '####...######...................',
  '###.....##...............###....',
  '#.............+..........#......',
  '#................##.............',
  '#........L.......##.............',
  '#.......n..................o....',
  '#...............................',
  '#....................##......L..',
  '##.............o.....##.........',
  '###.............................',
];

const half = QUARTER.map((row) => row + row.split('').reverse().join(''));
const rows = [...half, ...half.toReversed()];
rows[19] = `${rows[19]!.slice(0, 31)}X${rows[19]!.slice(32)}`;
rows[21] = `${rows[21]!.slice(0, 32)}@${rows[21]!.slice(33)}`;
const map = textMap(rows);

/** Packs the swarm into its nests, each in the spiral of a sunflower's seeds. */
function brood(): Recruit[] {
  const { grid } = map;
  const nests = rows.flatMap((line, row) => [...line.matchAll(/n/g)].map(({ index }) => grid.centreOf(index, row)));
  const recruits: Recruit[] = [];
  for (let turn = 0; recruits.length < SIZE; turn++) {
    const seed = Math.floor(turn / nests.length);
    const facing = seed * GOLDEN_ANGLE;
    const place = pointAt(nests[turn % nests.length]!, facing, 0.31 * grid.cellSize * Math.sqrt(seed));
    const id = recruits.length + 1;
    if (grid.canWalk(place, place, 0.3 * grid.cellSize))
      recruits.push({ id, name: `swarmer-${id}`, kind: 'swarmer', facing, ...place });
  }
  return recruits;
}

export const swarm = defineScene({
  id: 'swarm',
  title: 'Swarm',
  brief: 'Bring four cores back to the middle. Taking one wakes all 2,000, so run. Your stones are grenades.',
  palette: { floor: '#1d1420', wall: '#57344f', face: '#381f35', lamp: '#ff5d8f' },
  sliders: {
    wakeRange: { label: 'Wake range', value: 12, range: [2, 40, 1] },
    runSpeed: { label: 'Run speed', value: 3.2, range: [1, 7, 0.2] },
    separation: { label: 'Separation', value: 0.7, range: [0, 1.5, 0.1] },
    sight: { label: 'Sense range', value: 70, range: [10, 80, 5] },
  },
  enemy: ({ wakeRange, runSpeed, separation, sight }) =>
    swarmer({
      wakeRange: cells(wakeRange),
      runSpeed: cells(runSpeed),
      separation: cells(separation),
      sight: { range: cells(sight) },
    }),
  more: Array.from({ length: 100 }, (): Kind => 'swarmer'),
  heavyArms: true,
  alarmed: true,
  layout: { ...map, recruits: brood() },
});
