import type { Area } from '../../index.js';
import type { Physique } from '../map/physique.js';
import { BLOCK, Surfaces, type Span } from '../map/surfaces.js';
import { meet, unite } from './areas.js';
import { LinkFinder, type Exits } from './find-links.js';
import { Groups } from './groups.js';
import type { Link } from './link.js';

/** The graph is paid for in squares of this many cells each way. */
export const CHUNK = 2 * BLOCK;

/** A span, as the graph and a search know it. */
export interface Node {
  readonly span: Span;
  readonly chunk: number;
  exits: Exits | undefined;
  /** Where each of those leads. */
  onward: readonly Node[];
  /** The height of its floor. */
  readonly y: number;
  groupedBy: Groups | undefined;
  group: number;
  /** The search that last came here. The rest is of that search: its best way here, and where that way arrives. */
  stamp: number;
  isClosed: boolean;
  cost: number;
  estimate: number;
  x: number;
  by: Link | undefined;
}

/**
 * The surfaces and links for one kind of body. It is only a cache: every answer follows from the map as that now is,
 * and whatever is asked for is worked out there and then. `works.ts` sees to it that this has been done beforehand.
 */
export class Graph {
  readonly surfaces: Surfaces;
  readonly chunksAcross: number;
  readonly chunks: number;
  /** Counts the searches, so that none has to clear up after the last. */
  searches = 0;
  /** Whether a search has looked at all that it could reach since the map changed, which leaves most links in the cache. */
  wasExhausted = false;
  groups = new Groups(this);
  /** For each chunk, the nodes that have their exits, and an area that takes in all on which those depend. */
  readonly #linked = new Map<number, { nodes: Node[]; area: Area }>();
  #unfinished: { readonly node: Node; readonly finder: LinkFinder } | undefined;
  #version: number;

  /** @param name Tells this kind of body from any other, in a save too. */
  constructor(
    readonly name: string,
    readonly physique: Physique,
    readonly unit: number,
  ) {
    const { columns, rows, version } = physique.cells;
    this.surfaces = new Surfaces(physique);
    this.chunksAcross = Math.ceil(columns / CHUNK);
    this.chunks = this.chunksAcross * Math.ceil((rows + 1) / CHUNK);
    this.#version = version;
  }

  nodeOf(span: Span): Node {
    return (span.node ??= this.#newNode(span)) as Node;
  }

  exitsOf(node: Node): Exits {
    return node.exits ?? this.exitsWithin(node, Infinity)!;
  }

  /** Its exits, if they take no more than this much work in all. It does little more than that, and keeps what it has done. */
  exitsWithin(node: Node, work: number): Exits | undefined {
    if (!node.exits) {
      if (this.#unfinished?.node !== node)
        this.#unfinished = { node, finder: new LinkFinder(this.surfaces, node.span, this.unit) };
      node.exits = this.#unfinished.finder.advance(work);
      if (!node.exits) return undefined;
      node.onward = node.exits.links.map(({ to }) => this.nodeOf(to));
      this.#noteLinked(node, node.exits.area);
    }
    return node.exits.work <= work ? node.exits : undefined;
  }

  /** Drops what the map's changes have put in doubt. Call it before asking anything. */
  catchUp(): void {
    const { cells } = this.physique;
    if (this.#version === cells.grid.version) return;
    cells.catchUp();
    this.#unfinished = undefined;
    this.groups = new Groups(this);
    this.wasExhausted = false;
    const areas = cells.changedSince(this.#version)?.map((area) => this.surfaces.around(area));
    this.#version = cells.version;
    for (const area of areas ?? [undefined]) this.surfaces.forget(area);
    const isInDoubt = (reach: Area): boolean => !areas || areas.some((area) => meet(area, reach));
    for (const linked of this.#linked.values()) {
      if (!isInDoubt(linked.area)) continue;
      // Whoever still holds a node that has been dropped must not hold, through it, all those that came after.
      for (const node of linked.nodes)
        if (isInDoubt(node.exits!.area)) Object.assign(node, { exits: undefined, onward: [], by: undefined });
      linked.nodes = linked.nodes.filter((node) => node.exits);
    }
  }

  #noteLinked(node: Node, area: Area): void {
    const linked = this.#linked.get(node.chunk) ?? { nodes: [], area };
    linked.nodes.push(node);
    linked.area = unite(linked.area, area);
    this.#linked.set(node.chunk, linked);
  }

  #newNode(span: Span): Node {
    const column = this.physique.cells.columnOf((span.lo + span.hi) / 2);
    const chunk = Math.floor(span.row / CHUNK) * this.chunksAcross + Math.floor(column / CHUNK);
    return {
      span,
      chunk,
      exits: undefined,
      onward: [],
      y: this.physique.cells.topOf(span.row),
      groupedBy: undefined,
      group: 0,
      stamp: 0,
      isClosed: false,
      cost: 0.5,
      estimate: 0.5,
      x: 0.5,
      by: undefined,
    };
  }
}
