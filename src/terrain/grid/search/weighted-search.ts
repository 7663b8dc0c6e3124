import { hypot } from '../../../core/math.js';
import { CLOSED, DIRECTION, EXHAUSTED, FIELDS, NODE, UNFINISHED } from './visits.js';
import { priceOf } from '../cell.js';
import type { Frontier } from './frontier.js';
import type { Lattice } from '../lattice.js';

/** The eight headings, clockwise from the east. The odd ones are diagonal. */
export const DX = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY = [0, 1, 1, 1, 0, -1, -1, -1];

/**
 * Sets of headings, a bit for each. Amid cells that are all alike, a way need only go straight on, or fan out from a
 * diagonal: every other neighbour is reached as cheaply without this node.
 */
const STRAIGHT = 0b1010101;
const ONWARD = [0b1, 0b111, 0b100, 0b11100, 0b10000, 0b1110000, 0b1000000, 0b11000001];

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
  const { grid } = lattice;
  const { stride, cellWidth, cellHeight, cellSize } = grid;
  const { costs: materials, cheapest } = lattice.view.materials;
  const { fringe } = frontier;
  // Costs are counted in cells of the cheapest ground, which is the scale that suits the queue.
  const width = cellWidth / cellSize;
  const height = cellHeight / cellSize;
  const diagonal = hypot(width, height);
  const scale = 1 / cheapest;
  const goalColumn = goal % stride;
  const goalRow = (goal / stride) | 0;
  const workForNode = 2 + ((lattice.width * lattice.height) >> 1);
  const isOneCell = lattice.width * lattice.height + lattice.locked.length === 1;

  while (fringe.size > 0) {
    if (frontier.work >= limit) return UNFINISHED;
    const { visits } = frontier;
    const visit = fringe.pop();
    const node = visits[FIELDS * visit + NODE]!;
    const direction = visits[FIELDS * visit + DIRECTION]!;
    if (node === goal) return visit;
    if (direction === CLOSED) continue;
    visits[FIELDS * visit + DIRECTION] = CLOSED;
    frontier.work += workForNode;

    const soFar = frontier.costs[visit]!;
    const here = isOneCell ? priceOf(grid, materials, node) : lattice.costOf(node, materials);
    const row = (node / stride) | 0;
    const east = goalColumn - (node - row * stride);
    const isPlain = !isOneCell && lattice.isAmidItsLike(node);
    let unlike = +(visit === 0);
    let open = 0;
    for (let i = 0; i < 8; i++) {
      const next = node + DX[i]! + DY[i]! * stride;
      const cost = (around[i] = isOneCell
        ? priceOf(grid, materials, next)
        : isPlain
          ? here
          : lattice.costOf(next, materials));
      unlike |= +(cost !== here);
      open |= +(cost > 0) << i;
    }
    // A diagonal needs the headings on both its sides to be open too.
    open &= STRAIGHT | ((open << 1) & ((open >> 1) | (open << 7)));
    let headings = unlike ? open : ONWARD[direction]!;
    for (; headings !== 0; headings &= headings - 1) {
      const i = 31 - Math.clz32(headings & -headings);
      let step = (here + around[i]!) / 2;
      if (i & 1) step = Math.max(step, around[i - 1]!, around[(i + 1) & 7]!) * diagonal;
      else step *= i & 2 ? height : width;
      const cost = soFar + step * scale;
      const next = frontier.reach(node + DX[i]! + DY[i]! * stride, visit, i, cost);
      if (next < 0) continue;
      const columns = Math.abs(east - DX[i]!);
      const rows = Math.abs(goalRow - row - DY[i]!);
      const both = Math.min(columns, rows);
      fringe.push(next, cost + both * diagonal + (columns - both) * width + (rows - both) * height);
    }
  }
  return EXHAUSTED;
}
