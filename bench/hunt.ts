// How often hunters find a player who has hidden, and what a hunt costs beside a fight.
import { cells, Hunt, World } from 'baddies';
import type { Point } from 'baddies';
import { guard } from 'baddies/presets';
import { building, hideAndSeek, SEEKERS, timeToFind } from './building.js';
import { DT, interleave, median } from './measure.js';
import type { Frame } from './measure.js';
import { abort, insist, result, table } from './report.js';

const GAMES = 60;
const COUNT = 20;
/** Rooms along each side of the large map, which makes it 260 cells square. */
const ROOMS = 37;

export async function benchHunt(): Promise<void> {
  await benchFinding();
  await benchCost();
}

async function benchFinding(): Promise<void> {
  console.log(`Three guards in ${GAMES} buildings of 30 rooms: games in which they find the player within 45 s`);
  const rows: (string | number)[][] = [['', 'found', 'median seconds', 'found, in the dark', 'median seconds']];
  for (const [name, seekers] of Object.entries(SEEKERS)) {
    const row: (string | number)[] = [name];
    for (const inTheDark of [false, true]) {
      const times: number[] = [];
      for (let seed = 0; seed < GAMES; seed++) times.push(await timeToFind(hideAndSeek(seed, seekers, { inTheDark })));
      row.push(times.filter(Number.isFinite).length, Number.isFinite(median(times)) ? median(times) : 'never');
    }
    rows.push(row);
  }
  table(rows);
  result('found by a shared Hunt', (100 * (rows[1]![1] as number)) / GAMES, '%');
}

async function benchCost(): Promise<void> {
  // With the default range, so many hunters would have seen everything before the clock had stopped.
  const hunters = squad((place) => new Hunt(place, { seconds: Infinity, range: cells(100) }));
  const fighters = squad();
  const player = fighters.world.addPlayer({ ...fighters.centre }, { footsteps: { walking: 0, running: 0 } });
  for (const agent of fighters.world.agents) agent.tell(player, player);
  for (const agent of hunters.world.agents) agent.tell(hunters.centre, undefined, 'alarm');

  const afterRound = (): void => {
    const hunting = hunters.world.agents.filter(({ run }) => run.describe().includes('Hunt')).length;
    const fighting = fighters.world.agents.filter(({ alert }) => alert === 'combat').length;
    insist(hunting >= 0.9 * COUNT && fighting >= 0.75 * COUNT, `${hunting} are hunting and ${fighting} fighting`);
  };
  const schedule = { frames: 120, warmUp: 8, rounds: 11, afterRound };
  const ms = await interleave({ hunting: hunters.frame, fighting: fighters.frame }, schedule);
  console.log(`${COUNT} guards of one squad on a map of 260 by 260 cells`);
  table([['', 'ms a frame'], ...Object.entries(ms)]);
  result('hunting ÷ fighting', ms.hunting / ms.fighting);
}

/** Guards in the middle room of a large building. */
function squad(search?: (place: Point) => Hunt): { world: World; centre: Point; frame: Frame } {
  const grid = building(1, ROOMS, ROOMS);
  const world = new World({ terrain: grid, onError: abort, onWarning: abort });
  const corner = 7 * (ROOMS >> 1) + 1;
  const type = guard({ search });
  const cellsOfRoom = Array.from({ length: 36 }, (_, i) => grid.centreOf(corner + (i % 6), corner + Math.floor(i / 6)));
  const centre = { x: corner + 3, y: corner + 3 };
  const alongWalls = cellsOfRoom.filter(({ x, y }) => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) > 2);
  for (const spot of alongWalls.slice(0, COUNT)) world.spawn({ ...spot }, type, { squad: 'watch' });
  return { world, centre, frame: () => world.tick(DT) };
}
