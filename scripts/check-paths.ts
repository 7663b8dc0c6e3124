// Checks every query in a folder of Moving AI maps against its published optimum:
// node scripts/run.js scripts/check-paths.ts FOLDER
import { Grid } from 'baddies';
import { readScenarios } from './moving-ai.js';

const folder = process.argv[2];
if (!folder) {
  console.error('Usage: node scripts/run.js scripts/check-paths.ts FOLDER');
  process.exit(2);
}

for (const { name, rows, queries } of readScenarios(folder)) {
  const grid = Grid.fromRows(rows, { cellSize: 1 });
  let matches = 0;
  for (const { from, to, optimum } of queries) {
    const path = grid.findPath(grid.centreOf(from.x, from.y), grid.centreOf(to.x, to.y), { smooth: false });
    const walkable = path.points.every((point, i) => grid.canWalk(path.points[i - 1] ?? point, point, 0.5));
    // Some files give six significant figures.
    if (path.found && walkable && Math.abs(path.length - optimum) <= 1e-5 * optimum) matches++;
    else {
      const got = !path.found ? 'no path' : walkable ? path.length : 'a path through a wall';
      console.error(`${name}: from ${from.x},${from.y} to ${to.x},${to.y} should be ${optimum}, got ${got}`);
      process.exitCode = 1;
    }
  }
  console.log(`${name}: ${matches} of ${queries.length} paths match the optimum`);
}
