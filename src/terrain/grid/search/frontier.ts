import { BucketQueue } from '../../bucket-queue.js';
import { doubled } from '../../doubled.js';
import { DIRECTION, FIELDS, NODE, PARENT } from './visits.js';

/** The nodes that a search has reached, and the queue of those that it has yet to expand. */
export class Frontier {
  /** Each node's place in `visits`. An entry counts only if that visit names the node back, so none needs clearing. */
  readonly #visitOf: Int32Array;
  visits = new Int32Array(FIELDS * 256);
  /** The cost of the best way found to each visit. */
  costs = new Float64Array(256);
  count = 0;
  readonly fringe = new BucketQueue();
  /** The work done since it began, in units of about 50 ns. */
  work = 0;
  /** The progress of the search whose nodes these are. */
  owner: object | undefined;

  constructor(nodes: number) {
    this.#visitOf = new Int32Array(nodes);
  }

  begin(start: number): void {
    this.count = this.work = 0;
    this.fringe.clear();
    this.fringe.push(this.reach(start, 0, 0, 0), 0);
  }

  /** Records a way to a node, and gives the visit for the caller to queue. It gives -1 if one as cheap is known. */
  reach(node: number, parent: number, direction: number, cost: number): number {
    let visit = this.#visitOf[node]!;
    if (visit >= this.count || this.visits[FIELDS * visit + NODE] !== node) visit = this.#add(node);
    else if (this.costs[visit]! <= cost * (1 + 1e-12)) return -1;
    this.visits[FIELDS * visit + PARENT] = parent;
    this.visits[FIELDS * visit + DIRECTION] = direction;
    this.costs[visit] = cost;
    return visit;
  }

  #add(node: number): number {
    if (this.count === this.costs.length) {
      this.visits = doubled(this.visits);
      this.costs = doubled(this.costs);
    }
    this.visits[FIELDS * this.count + NODE] = node;
    return (this.#visitOf[node] = this.count++);
  }

  /** The way from a visit back to the start: its ends, and the nodes at which it turns. Each leg's diagonal is last. */
  retrace(visit: number, stride: number): number[] {
    const { visits } = this;
    let node = visits[FIELDS * visit + NODE]!;
    const nodes = [node];
    for (let heading = 0; visit > 0;) {
      visit = visits[FIELDS * visit + PARENT]!;
      const parent = visits[FIELDS * visit + NODE]!;
      while (node !== parent) {
        const columns = (parent % stride) - (node % stride);
        const rows = ((parent / stride) | 0) - ((node / stride) | 0);
        const spare = Math.abs(columns) - Math.abs(rows);
        const step = (spare >= 0 ? Math.sign(columns) : 0) + (spare <= 0 ? Math.sign(rows) * stride : 0);
        node += step * Math.abs(spare || columns);
        if (step === heading) nodes.pop();
        nodes.push(node);
        heading = step;
      }
    }
    return nodes;
  }
}
