import { cells, HoldPost } from 'baddies';
import { trooper } from 'baddies/presets';
import { defineScene } from './scene.js';
import type { Recruit } from './scene.js';
import { textMap } from './text-map.js';

const map = textMap([
  '################################',
  '#........#.............#.......#',
  '#..L.....D......L......D...L.+.#',
  '#......o.#.............#.......#',
  '#........######..#######...t...#',
  '####.#####.............#.......#',
  '#........#..o..........###DD####',
  '#.+...oo.#.....L....t..........#',
  '#........#.........oo......L...#',
  '#....@....................t....#',
  '#...L....#.....................#',
  '#........#...oo.....t....oo....#',
  '#.o......#......L..............#',
  '#........#.............###DD####',
  '####D#####.............#.......#',
  '#........#######DD######...t...#',
  '#..............#....o..#.......#',
  '#..+..L..#..L..........D...L...#',
  '#.oo.....#.....#.......#.......#',
  '################################',
]);

/** It watches the player's door, so the fight begins there. */
const LOOKOUT: Recruit = {
  id: 'lookout',
  name: 'lookout',
  kind: 'trooper',
  facing: Math.PI,
  ...map.grid.centreOf(15, 9),
};

export const squad = defineScene({
  id: 'squad',
  title: 'Squad',
  brief:
    'Hold the doorway and they will come round behind you: heed what they shout. Only those ringed in gold may fire.',
  palette: { floor: '#141a20', wall: '#4a5a68', face: '#2b3641', lamp: '#ffb03a' },
  sliders: {
    tokens: { label: 'Attack tokens', value: 2, range: [0, 6, 1] },
    burstTime: { label: 'Burst time', value: 1.2, range: [0.4, 3, 0.2] },
    fleeBelow: { label: 'Flee below', value: 0.35, range: [0, 1, 0.05] },
    runSpeed: { label: 'Run speed', value: 3.5, range: [2, 7, 0.5] },
  },
  enemy({ tokens, burstTime, fleeBelow, runSpeed }, { id, x, y }) {
    const type = trooper({
      burstTime,
      fleeBelow,
      health: 160,
      idle: id === LOOKOUT.id ? () => new HoldPost({ x, y }, { facing: Math.PI }) : undefined,
      movement: { opens: ['door'] },
      callRange: cells(20),
      // The lookout has to see a player who keeps still, right across the room.
      sight: id === LOOKOUT.id ? { range: cells(14), angle: Math.PI / 2 } : undefined,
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
  layout: { ...map, recruits: [LOOKOUT, ...map.recruits].map((recruit) => ({ ...recruit, squad: 'red' })) },
});
