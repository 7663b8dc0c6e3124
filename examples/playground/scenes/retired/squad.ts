import { cells } from 'baddies';
import { trooper } from 'baddies/presets';
import { defineScene } from '../scene.js';
import { textMap } from '../text-map.js';

const map = textMap([
  '################################',
  '#.........#..........#.........#',
  '#..+..L...#...t......#...t..L..#',
  '#...............L..............#',
  '#...oo......................o..#',
  '#.........#...oo..t..#....t.o..#',
  '####...####..........####...####',
  '#..............................#',
  '#.......o...###..###.....L.....#',
  '#...L...o...#......#...........#',
  '#...........#...L..#...oo...t..#',
  '#...........###..###...........#',
  '#..............................#',
  '####...####..........####...####',
  '#.........#...o......#.........#',
  '#.............o..t.......oo....#',
  '#..@..L........L...............#',
  '#.......o.#..........#..L...+..#',
  '#.........#..........#.........#',
  '################################',
]);

export const squad = defineScene({
  id: 'squad-1',
  title: 'Old Squad',
  brief: 'This is Squad as it was when your game was saved. Its tab has today’s.',
  palette: { floor: '#141a20', wall: '#4a5a68', face: '#2b3641', lamp: '#ffb03a' },
  sliders: {
    tokens: { label: 'Attack tokens', value: 2, range: [0, 6, 1] },
    burstTime: { label: 'Burst time', value: 1.2, range: [0.4, 3, 0.2] },
    fleeBelow: { label: 'Flee below', value: 0.35, range: [0, 1, 0.05] },
    runSpeed: { label: 'Run speed', value: 3.5, range: [2, 7, 0.5] },
  },
  enemy({ tokens, burstTime, fleeBelow, runSpeed }) {
    const type = trooper({
      burstTime,
      fleeBelow,
      health: 160,
      hearing: { muffling: 0 },
      runSpeed: cells(runSpeed),
      weapon: { damage: 6 },
    });
    return {
      ...type,
      brain(agent) {
        if (agent.squad) agent.squad.tokens = tokens;
        return type.brain(agent);
      },
    };
  },
  more: ['trooper'],
  layout: { ...map, recruits: map.recruits.map((recruit) => ({ ...recruit, squad: 'red' })) },
});
