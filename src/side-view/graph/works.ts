/**
 * Builds and mends a graph within the work budget, a chunk at a time, and those that searches are waiting for first. A
 * save holds what has been paid for, and never the graph, so a restored world waits just as the first would have.
 */
import { changesSince, shareWork, type Area, type World } from '../../index.js';
import type { Figures } from '../map/physique.js';
import { BLOCK, type Span } from '../map/surfaces.js';
import { meet, unite } from './areas.js';
import { CHUNK, type Graph } from './graph.js';

/** What has been done on one graph. Its lists are replaced and never changed, so that snapshots can share them. */
export interface Account {
  readonly figures: Figures;
  /** For each chunk that has been built, the area on which its links depend. */
  built: Readonly<Record<number, Area>>;
  /** For each of those that a change has touched, the world's time then. */
  damaged: Readonly<Record<number, number>>;
  /** The world's `terrainVersion` before the first of those changes. */
  soundOn?: number;
  wanted: readonly number[];
  job: Job | undefined;
  /** Every chunk before this one has been built. */
  next: number;
  terrainVersion: number;
  /** The world's time when a search last used it. */
  usedAt: number;
}

/** The chunk in hand: the block and the span that it has come to, what has been paid for that, and the area so far. */
interface Job {
  readonly chunk: number;
  readonly block: number;
  readonly span: number;
  readonly paid: number;
  readonly area: Area;
}

/** In seconds: searches wait no longer than this for mending, or a map that never stops changing would stop them. */
const PATIENCE = 0.25;
/** In units of the search budget: finding the spans of a block. */
const BLOCK_WORK = 65;
const BLOCKS = (CHUNK * CHUNK) / BLOCK;

export function newAccount({ terrainVersion, time }: World, figures: Figures): Account {
  return { figures, built: {}, damaged: {}, wanted: [], job: undefined, next: 0, terrainVersion, usedAt: time };
}

/** Whether a search may use all of a chunk's links. */
export function mayUse({ built, damaged }: Account, chunk: number, time: number): boolean {
  return !!built[chunk] && time - (damaged[chunk] ?? -Infinity) >= PATIENCE;
}

/** Puts a chunk next in line, for a search that is waiting for it. */
export function want(account: Account, chunk: number): void {
  if (!account.wanted.includes(chunk)) account.wanted = [...account.wanted, chunk];
}

/** Notes which chunks the map's latest changes have touched. */
export function takeStock(world: World, graph: Graph, account: Account): void {
  if (account.terrainVersion === world.terrainVersion) return;
  const changes = changesSince(world, account.terrainVersion);
  const damaged = { ...account.damaged };
  if (Object.keys(damaged).length === 0) account.soundOn = account.terrainVersion;
  account.terrainVersion = world.terrainVersion;
  if (changes[0]?.left === -Infinity) return void Object.assign(account, newAccount(world, account.figures));
  const areas = changes.map((change) => graph.surfaces.around(change));
  for (let chunk = 0; chunk < graph.chunks; chunk++) {
    const reach = account.built[chunk];
    if (reach && areas.some((area) => meet(area, reach))) damaged[chunk] ??= world.time;
  }
  account.damaged = damaged;
}

/** Does this tick's share of the building, and of the mending that searches are waiting for. */
export function carryOn(world: World, graph: Graph, account: Account): void {
  if (nextAwaited(graph, account) === undefined) return;
  shareWork(world, `side view ${graph.name}`, (allowance) => workThrough(graph, account, nextAwaited, allowance));
}

/** Does the mending that nobody is waiting for, with what other work has left. So a far change holds up no noise. */
export function mendAtLeisure(world: World, graph: Graph, account: Account): void {
  // A lane that uses its whole allowance has a share of the next tick kept for it, so this owns up to a little less.
  const NEARLY_ALL = 0.99;
  if (nextDamaged(graph, account) === undefined || nextAwaited(graph, account) !== undefined) return;
  shareWork(
    world,
    `side view ${graph.name}`,
    (allowance) => NEARLY_ALL * workThrough(graph, account, nextDamaged, allowance),
  );
}

/** Finishes the chunk in hand, and goes on to each that `next` gives. Returns the work that it did. */
function workThrough(graph: Graph, account: Account, next: typeof nextAwaited, allowance: number): number {
  for (let spent = 0; spent < allowance;) {
    const chunk = next(graph, account);
    if (chunk === undefined) return spent;
    spent += workOn(graph, account, account.job?.chunk ?? chunk, allowance - spent);
  }
  return allowance;
}

function nextAwaited({ chunks }: Graph, account: Account): number | undefined {
  const { built, damaged } = account;
  while (account.next < chunks && built[account.next]) account.next++;
  const wanted = account.wanted.find((chunk) => !built[chunk] || chunk in damaged);
  return wanted ?? (account.next < chunks ? account.next : undefined);
}

function nextDamaged(_: Graph, { damaged }: Account): number | undefined {
  for (const chunk in damaged) return Number(chunk);
  return undefined;
}

/** Returns the work that it did. A span costs the same whether or not its links are still in the cache. */
function workOn(graph: Graph, account: Account, chunk: number, allowance: number): number {
  let { block, span, paid, area } = account.job ?? { block: 0, span: 0, paid: 0, area: boundsOf(graph, chunk) };
  let spent = 0;
  while (block < BLOCKS && spent < allowance) {
    const next = spansOf(graph, chunk, block)[span];
    const exits = next && graph.exitsWithin(graph.nodeOf(next), paid + allowance - spent);
    if (!next) [block, span, paid, spent] = [block + 1, 0, 0, spent + BLOCK_WORK];
    else if (!exits) [paid, spent] = [paid + allowance - spent, allowance];
    else [area, span, paid, spent] = [unite(area, exits.area), span + 1, 0, spent + Math.max(0, exits.work - paid)];
  }
  account.job = block < BLOCKS ? { chunk, block, span, paid, area } : undefined;
  if (account.job) return spent;
  const { [chunk]: _mended, ...damaged } = account.damaged;
  account.damaged = damaged;
  account.built = { ...account.built, [chunk]: area };
  account.wanted = account.wanted.filter((other) => other !== chunk);
  return spent;
}

/** The spans of one of a chunk's blocks, or of them all. */
export function spansOf(graph: Graph, chunk: number, block?: number): readonly Span[] {
  const { surfaces, chunksAcross } = graph;
  if (block === undefined) return Array.from({ length: BLOCKS }, (_, each) => spansOf(graph, chunk, each)).flat();
  const across = CHUNK / BLOCK;
  const row = Math.floor(chunk / chunksAcross) * CHUNK + Math.floor(block / across);
  return surfaces.spansIn((chunk % chunksAcross) * across + (block % across), row);
}

function boundsOf({ physique: { cells }, chunksAcross }: Graph, chunk: number): Area {
  const [column, row] = [(chunk % chunksAcross) * CHUNK, Math.floor(chunk / chunksAcross) * CHUNK];
  const [left, top] = [cells.leftOf(column), cells.topOf(row)];
  return { left, top, right: cells.leftOf(column + CHUNK), bottom: cells.topOf(row + CHUNK) };
}
