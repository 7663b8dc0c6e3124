import { changesSince, refuse, type Area, type Stats, type World } from '../../index.js';
import { meet } from '../graph/areas.js';
import { Graph, type Node } from '../graph/graph.js';
import { carryOn, mayUse, mendAtLeisure, newAccount, takeStock, want, type Account } from '../graph/works.js';
import type { Cells } from '../map/cells.js';
import { Physique, type Figures } from '../map/physique.js';
import type { SideViewTraits } from '../types.js';

export const STEP_HEIGHT = { cells: 0.3 };

/** In seconds after its last search: how long a graph is still built on, and how long it is kept. */
const BUILT_FOR = 10;
const KEPT_FOR = 60;
/** A game that varies every spawn would fill the list of graphs for ever. */
const MOST_KINDS = 32;

/** One world's graphs. Bodies that have the same figures share one. */
export class Atlas {
  /** Whether the tick is at the part in which bodies move and turn. */
  isMoving = false;
  readonly #byName = new Map<string, Graph>();
  readonly #byStats = new WeakMap<Stats, Graph>();

  /** @param state Where the account of each graph is saved, by its name. */
  constructor(
    readonly world: World,
    readonly cells: Cells,
    readonly gravity: number,
    private readonly state: { accounts: Record<string, Account> },
  ) {}

  graphFor(stats: Stats): Graph {
    let graph = this.#byStats.get(stats);
    if (!graph) this.#byStats.set(stats, (graph = this.#graphOf(this.#figuresOf(stats))));
    return graph;
  }

  /** Tells whether a search may use each node of a graph now. The first that it asks for begins the building. */
  permitFor(graph: Graph): (node: Node) => boolean {
    const { name, physique, surfaces } = graph;
    if (!physique.roams) return () => true;
    const { world, state } = this;
    const account = (state.accounts[name] ??= newAccount(world, physique.figures));
    account.usedAt = world.time;
    let allowed = -1;
    let damage: readonly Area[] | undefined;
    // Its chunk may be waiting to be mended, though its own links are far from all that has changed.
    const isUntouched = (node: Node): boolean => {
      if (!account.built[node.chunk] || account.soundOn === undefined) return false;
      damage ??= changesSince(world, account.soundOn).map((change) => surfaces.around(change));
      return !damage.some((area) => meet(area, graph.exitsOf(node).area));
    };
    return (node) => {
      if (node.chunk !== allowed && mayUse(account, node.chunk, world.time)) allowed = node.chunk;
      if (node.chunk === allowed || isUntouched(node)) return true;
      want(account, node.chunk);
      return false;
    };
  }

  /** Whether all of a graph has been built, though some may be waiting to be mended. */
  isWhole({ name, physique, chunks }: Graph): boolean {
    return !physique.roams || this.state.accounts[name]?.next === chunks;
  }

  isBuilt({ name }: Graph, chunk: number): boolean {
    return !!this.state.accounts[name]?.built[chunk];
  }

  /** Those that searches have used of late. */
  get graphsInUse(): Graph[] {
    return Object.entries(this.state.accounts).map(([name, { figures }]) => this.#graphOf(figures, name));
  }

  /** Does a tick's building, and the mending that searches are waiting for. */
  work(): void {
    this.#forEachInUse(carryOn);
  }

  /** Does some of the other mending. It comes last in the tick, so that it takes nothing that others could use. */
  mend(): void {
    this.#forEachInUse(mendAtLeisure);
  }

  #forEachInUse(work: typeof carryOn): void {
    const { world } = this;
    const { accounts } = this.state;
    for (const name in accounts) {
      const account = accounts[name]!;
      const graph = this.#graphOf(account.figures, name);
      const idle = world.time - account.usedAt;
      graph.catchUp();
      takeStock(world, graph, account);
      if (idle < BUILT_FOR) work(world, graph, account);
      else if (idle > KEPT_FOR) delete accounts[name];
    }
  }

  #graphOf(figures: Figures, name = JSON.stringify(figures)): Graph {
    const known = this.#byName.get(name);
    if (known) return known;
    if (this.#byName.size >= MOST_KINDS)
      for (const old of this.#byName.keys()) if (!(old in this.state.accounts)) this.#byName.delete(old);
    const graph = new Graph(name, new Physique(this.cells, figures), this.world.unit);
    this.#byName.set(name, graph);
    return graph;
  }

  #figuresOf(stats: Stats): Figures {
    // In cells: no body is taller than this, or jumps or steps higher.
    const MOST = 100;
    const { unit } = this.world;
    const { radius, topSpeed: speed, acceleration, movement } = stats;
    const given = stats as Partial<Record<Exclude<keyof SideViewTraits, 'climbs'>, number>> & { climbs?: boolean };
    const { height = 0, jumpHeight = 0, stepHeight = STEP_HEIGHT.cells * unit, climbs = false } = given;
    for (const [name, value] of Object.entries({ height, jumpHeight, stepHeight }))
      if (value > MOST * unit) refuse(`sideView: ${name}`, `at most ${MOST} cells, which is ${MOST * unit}`, value);
    if (movement.opens.length > 0)
      refuse('sideView: movement.opens', 'empty for a body with gravity; open the door yourself', movement.opens);
    const body = { radius, height: height || 2 * radius, jumpHeight, stepHeight, climbs };
    return { ...body, speed, acceleration, gravity: this.gravity, costs: movement.costs };
  }
}
