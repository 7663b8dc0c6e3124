// Has a chaser cross each of the public side-view maps, and draws its trail in out/side-view:
//   node scripts/run.js scripts/check-side-view.ts FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cells, distance, World, type Grid, type Point } from 'baddies';
import { loadLevel } from 'baddies/levels';
import { rusher } from 'baddies/presets';
import { sideView } from 'baddies/side-view';

/** The cells in which the chaser and the player stand. The jump and the speed are in cells. Jelly Jumper's hero has springs and wall jumps, so its chaser needs a great leap. */
const CROSSINGS = [
  { file: 'Typical_2D_platformer_example.ldtk', from: [8, 12], to: [50, 8], jump: 3.3, speed: 6 },
  { file: 'melonjs/map1.tmx', from: [2, 27], to: [51, 13], jump: 4.5, speed: 7 },
  { file: 'melonjs/map2.json', from: [2, 27], to: [37, 13], jump: 3.3, speed: 7 },
  { file: 'jelly-jumper/level1.tmx', from: [4, 27], to: [224, 14], jump: 13, speed: 16 },
  { file: 'arcade/map_with_ladders.json', from: [1, 15], to: [17, 1], jump: 4.3, speed: 6.5 },
] as const;
const HZ = 60;
const PATIENCE = 180;
const COLOURS: Record<string, string> = {
  ledge: '#c84',
  ladder: '#ed8',
  hazard: '#f77',
  'slope-up': '#bbb',
  'slope-down': '#bbb',
};

mkdirSync('out/side-view', { recursive: true });
for (const { file, from, to, jump, speed } of CROSSINGS) {
  const { grid } = await loadLevel(join(process.argv[2]!, file), { sideView: true });
  const world = new World({ terrain: grid });
  world.use(sideView());
  const player = world.addPlayer({ ...grid.centreOf(to[0], to[1]) });
  const type = rusher({
    jumpHeight: cells(jump),
    runSpeed: cells(speed),
    climbs: true,
    movement: { costs: { hazard: 100 } },
  });
  const chaser = world.spawn({ ...grid.centreOf(from[0], from[1]) }, type);
  const trail: Point[] = [];
  let [jumps, misses, hasStruck] = [0, 0, false];
  world.on('jumped').subscribe(() => jumps++);
  world.on('landed').subscribe(({ missed }) => (misses += Number(missed)));
  world.on('strike').subscribe(() => (hasStruck = true));
  chaser.tell(player, player);
  while (!hasStruck && !chaser.removed && world.time < PATIENCE) {
    await world.tick(1 / HZ);
    trail.push({ x: chaser.x, y: chaser.y });
  }
  writeFileSync(`out/side-view/${file.replace(/\W/g, '-')}.svg`, picture(grid, trail, player));
  const outcome = hasStruck
    ? 'struck the player'
    : `FAILED, ${(distance(chaser, player) / world.unit).toFixed(1)} cells short,`;
  console.log(`${file}: ${outcome} after ${world.time.toFixed(1)} s, with ${jumps} jumps and ${misses} misses`);
  if (!hasStruck) process.exitCode = 1;
}

function picture(grid: Grid, trail: readonly Point[], goal: Point): string {
  const { columns, rows, cellSize } = grid;
  const shapes = Array.from({ length: columns * rows }, (_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const { blocksWalking, material = '' } = grid.get(column, row);
    const fill = COLOURS[material] ?? (blocksWalking && '#888');
    return fill
      ? `<rect x="${column}" y="${row}" width="1" height="${material === 'ledge' ? 0.3 : 1}" fill="${fill}"/>`
      : '';
  });
  const inCells = ({ x, y }: Point): number[] => [(x - grid.origin.x) / cellSize, (y - grid.origin.y) / cellSize];
  const [x, y] = inCells(goal);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${columns} ${rows}" style="background: white">${shapes.join('')}
<polyline points="${trail.map(inCells).join(' ')}" fill="none" stroke="#14c" stroke-width="0.15"/>
<circle cx="${x}" cy="${y}" r="0.5" fill="red"/></svg>`;
}
