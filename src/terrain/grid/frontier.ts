import { Heap } from '../heap.js';

/** What a search knows of a node that it has reached, as offsets into `visits`. */
export const NODE = 0;
export const PARENT = 1;
export const DIRECTION = 2;
export const FIELDS = 3;
/** In place of a direction: a node that has been expanded. */
export const CLOSED = -1;

/** What a search gives in place of the visit to its goal, when it has run out of nodes or of work. */
export const EXHAUSTED = -1;
export const UNFINISHED = -2;

/** A frontier as plain data. */
export type SavedFrontier = readonly [visits: number[], costs: number[], queue: number[], priorities: number[]];

/** The nodes that a search has reached, and the queue of those that it has yet to expand. */
export class Frontier {
  /** Each node's place in `visits`. An entry counts only if that visit names the node back, so none needs clearing. */
  readonly visitOf: Int32Array;
  visits: number[] = [];
  /** The cost of the best way found to each visit. */
  costs: number[] = [];
  count = 0;
  readonly heap = new Heap();
  /** The work done since its owner last set this, in units of about 50 ns. */
  work = 0;

  constructor(nodes: number) {
    this.visitOf = new Int32Array(nodes);
  }

  begin(start: number): void {
    this.heap.size = this.count = 0;
    this.heap.push(this.reach(start, 0, 0, 0), 0);
  }

  /** Records a way to a node, and gives the visit for the caller to queue. It gives -1 if one as cheap is known. */
  reach(node: number, parent: number, direction: number, cost: number): number {
    const { visits, costs } = this;
    let visit = this.visitOf[node]!;
    if (visit >= this.count || visits[FIELDS * visit + NODE] !== node) visit = this.visitOf[node] = this.count++;
    else if (costs[visit]! <= cost * (1 + 1e-12)) return -1;
    visits[FIELDS * visit + NODE] = node;
    visits[FIELDS * visit + PARENT] = parent;
    visits[FIELDS * visit + DIRECTION] = direction;
    costs[visit] = cost;
    return visit;
  }

  /** The nodes of the way to a visit: its ends, and those between at which it turns. Diagonal moves come first. */
  retrace(visit: number, stride: number): number[] {
    const { visits } = this;
    const nodes = [visits[FIELDS * visit + NODE]!];
    let heading = 0;
    const go = (step: number, count: number): void => {
      if (count === 0) return;
      if (step !== heading) nodes.push(nodes.at(-1)!);
      nodes[nodes.length - 1]! += step * count;
      heading = step;
    };
    while (visit > 0) {
      const node = nodes.at(-1)!;
      visit = visits[FIELDS * visit + PARENT]!;
      const parent = visits[FIELDS * visit + NODE]!;
      const columns = (parent % stride) - (node % stride);
      const rows = ((parent / stride) | 0) - ((node / stride) | 0);
      const spare = Math.abs(columns) - Math.abs(rows);
      go(spare > 0 ? Math.sign(columns) : Math.sign(rows) * stride, Math.abs(spare));
      go(Math.sign(columns) + Math.sign(rows) * stride, Math.min(Math.abs(columns), Math.abs(rows)));
    }
    return nodes.reverse();
  }

  save(): SavedFrontier {
    const { visits, costs, count, heap } = this;
    const { items, priorities, size } = heap;
    return [visits.slice(0, FIELDS * count), costs.slice(0, count), items.slice(0, size), priorities.slice(0, size)];
  }

  load(saved: SavedFrontier): void {
    const { heap } = this;
    [this.visits, this.costs, heap.items, heap.priorities] = saved.map((list) => list.slice()) as [...SavedFrontier];
    this.count = this.costs.length;
    heap.size = heap.items.length;
    for (let visit = 0; visit < this.count; visit++) this.visitOf[this.visits[FIELDS * visit + NODE]!] = visit;
  }
}
