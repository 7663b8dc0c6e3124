import type { Graph, Node } from './graph.js';

/**
 * Tells whether any way leads from one span to another, so that a search need not look at the whole map to find that
 * none does. Spans that can each reach the other form a group, and falls lead from one group into the next. It holds
 * until the map changes.
 */
export class Groups {
  /** For each group, those to which its links lead. */
  readonly #onward: Set<number>[] = [];

  constructor(private readonly graph: Graph) {}

  leads(from: Node, to: Node): boolean {
    if (from.groupedBy !== this) this.#groupFrom(from);
    if (to.groupedBy !== this) return false;
    const reached = new Set([from.group]);
    for (const group of reached) {
      if (group === to.group) return true;
      for (const next of this.#onward[group]!) reached.add(next);
    }
    return false;
  }

  /**
   * Gabow's search for strong components, with its own stack. A span that has no group yet is `open`, and its `group` is
   * its place there, counted from 1 and made negative. `firsts` has the place at which each unfinished group begins.
   */
  #groupFrom(start: Node): void {
    const open: Node[] = [];
    const firsts: number[] = [];
    const trail: { readonly node: Node; tried: number }[] = [];
    const enter = (node: Node): void => {
      this.graph.exitsOf(node);
      node.groupedBy = this;
      node.group = -open.push(node);
      firsts.push(open.length);
      trail.push({ node, tried: 0 });
    };
    for (enter(start); trail.length > 0;) {
      const last = trail.at(-1)!;
      const next = last.node.onward[last.tried++];
      if (!next) {
        trail.pop();
        if (firsts.at(-1) === -last.node.group) this.#close(open.splice(firsts.pop()! - 1));
      } else if (next.groupedBy !== this) enter(next);
      else while (next.group < 0 && firsts.at(-1)! > -next.group) firsts.pop();
    }
  }

  #close(members: readonly Node[]): void {
    const group = this.#onward.length;
    const onward = new Set<number>();
    for (const node of members) node.group = group;
    for (const node of members) for (const next of node.onward) if (next.group !== group) onward.add(next.group);
    this.#onward.push(onward);
  }
}
