import { CLOSED, DIRECTION, EXHAUSTED, FIELDS, NODE, UNFINISHED } from './frontier.js';
import type { Frontier } from './frontier.js';
import type { Lattice } from './lattice.js';

/** The eight headings, clockwise from the east. The odd ones are diagonal. */
export const DX = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY = [0, 1, 1, 1, 0, -1, -1, -1];

/** The cost of the node on each heading. It holds nothing between expansions. */
const around = /* @__PURE__ */ new Float64Array(8);

/**
 * A*, a node at a time. It needs no tables, so it serves where cells differ in cost, where a door is locked, and while
 * the tables are being prepared. A step costs its length times the mean cost of its two nodes, and a diagonal at least
 * what the nodes beside it cost, because the body brushes them.
 *
 * It goes on until the frontier's work comes to `limit`, and gives the visit to the goal, `EXHAUSTED` or `UNFINISHED`.
 */
export function searchWeighted(lattice: Lattice, frontier: Frontier, goal: number, limit: number): number {
  const { stride, cellWidth, cellHeight } = lattice.grid;
  const { costs: materials, cheapest } = lattice.view.materials;
  const { heap, visits, costs } = frontier;
  const diagonal = Math.sqrt(cellWidth * cellWidth + cellHeight * cellHeight);
  const goalColumn = goal % stride;
  const goalRow = (goal / stride) | 0;
  const workForNode = 3 + ((lattice.width * lattice.height) >> 1);

  while (heap.size > 0) {
    if (frontier.work >= limit) return UNFINISHED;
    const visit = heap.pop();
    const node = visits[FIELDS * visit + NODE]!;
    if (node === goal) return visit;
    frontier.work++;
    if (visits[FIELDS * visit + DIRECTION] === CLOSED) continue;
    visits[FIELDS * visit + DIRECTION] = CLOSED;
    frontier.work += workForNode;

    const here = lattice.costOf(node, materials);
    const row = (node / stride) | 0;
    const column = node - row * stride;
    for (let i = 0; i < 8; i++) around[i] = lattice.costOf(node + DX[i]! + DY[i]! * stride, materials);
    for (let i = 0; i < 8; i++) {
      if (around[i] === 0) continue;
      let step = (here + around[i]!) / 2;
      if (i & 1) {
        const left = around[i - 1]!;
        const right = around[(i + 1) & 7]!;
        if (left === 0 || right === 0) continue;
        step = Math.max(step, left, right) * diagonal;
      } else step *= i & 2 ? cellHeight : cellWidth;
      const cost = costs[visit]! + step;
      const next = frontier.reach(node + DX[i]! + DY[i]! * stride, visit, i, cost);
      if (next < 0) continue;
      const columns = Math.abs(goalColumn - column - DX[i]!);
      const rows = Math.abs(goalRow - row - DY[i]!);
      const both = Math.min(columns, rows);
      const estimate = cheapest * (both * diagonal + (columns - both) * cellWidth + (rows - both) * cellHeight);
      // Of two nodes that tie, the one nearer the goal goes first.
      heap.push(next, cost + estimate * (1 + 1e-10));
    }
  }
  return EXHAUSTED;
}
