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
  /** The chunks that a change has touched: where it was, and the world's time then. */
  damaged: Readonly<Record<number, { readonly area: Area; readonly since: number }>>;
  wanted: readonly number[];
  /** The chunk in hand, how many of its spans are done, and the area on which those depend. */
  job: { readonly chunk: number; readonly done: number; readonly area: Area } | undefined;
  /** Every chunk before this one has been built. */
  next: number;
  terrainVersion: number;
  /** The world's time when a search last used it. */
  usedAt: number;
}

/** In seconds: searches wait no longer than this for mending, or a map that never stops changing would stop them. */
const PATIENCE = 0.25;
/** In units of the search budget: looking over a chunk, and a span that needs nothing done. */
const CHUNK_WORK = 300;
const GLANCE_WORK = 2;
/** It begins no span with less than this share of its allowance left, as that might take it over. */
const RESERVE = 0.4;

export function newAccount({ terrainVersion, time }: World, figures: Figures): Account {
  return { figures, built: {}, damaged: {}, wanted: [], job: undefined, next: 0, terrainVersion, usedAt: time };
}

/** Whether a search may use a chunk's links. If not, it is put next in line. */
export function mayUse(account: Account, chunk: number, time: number): boolean {
  const damage = account.damaged[chunk];
  if (account.built[chunk] && !(damage && time - damage.since < PATIENCE)) return true;
  if (!account.wanted.includes(chunk)) account.wanted = [...account.wanted, chunk];
  return false;
}

/** Notes which chunks the map's latest changes have touched. */
export function takeStock(world: World, graph: Graph, account: Account): void {
  if (account.terrainVersion === world.terrainVersion) return;
  const changes = changesSince(world, account.terrainVersion);
  const damaged = { ...account.damaged };
  account.terrainVersion = world.terrainVersion;
  if (changes[0]?.left === -Infinity) return void Object.assign(account, newAccount(world, account.figures));
  const built = Object.entries(account.built);
  for (const area of changes.map((change) => graph.surfaces.around(change))) {
    for (const [chunk, reach] of built) {
      const old = damaged[Number(chunk)];
      if (meet(area, reach))
        damaged[Number(chunk)] = { area: unite(area, old?.area ?? area), since: old?.since ?? world.time };
    }
  }
  account.damaged = damaged;
}

/** Does this tick's share of whatever is left to do. */
export function carryOn(world: World, graph: Graph, account: Account): void {
  if (!account.job && nextChunk(graph, account) === undefined) return;
  shareWork(world, `side view ${graph.name}`, (allowance) => {
    for (let spent = 0; spent <= (1 - RESERVE) * allowance;) {
      const chunk = account.job?.chunk ?? nextChunk(graph, account);
      if (chunk === undefined) return spent;
      spent += workOn(graph, account, chunk, (1 - RESERVE) * allowance - spent);
    }
    return allowance;
  });
}

function nextChunk({ chunks }: Graph, account: Account): number | undefined {
  const { built, damaged } = account;
  while (account.next < chunks && built[account.next]) account.next++;
  const [mend] = Object.keys(damaged).map(Number);
  const wanted = account.wanted.find((chunk) => !built[chunk] || damaged[chunk]);
  return wanted ?? mend ?? (account.next < chunks ? account.next : undefined);
}

/** Returns the work that it did. */
function workOn(graph: Graph, account: Account, chunk: number, allowance: number): number {
  const spans = spansOf(graph, chunk);
  const damage = account.damaged[chunk]?.area;
  let { done, area } = account.job ?? { done: 0, area: boundsOf(graph, chunk) };
  let spent = account.job ? 0 : CHUNK_WORK;
  for (; done < spans.length && spent <= allowance; done++) {
    const exits = graph.exitsOf(graph.nodeOf(spans[done]!));
    spent += !damage || meet(damage, exits.area) ? exits.work : GLANCE_WORK;
    area = unite(area, exits.area);
  }
  account.job = done < spans.length ? { chunk, done, area } : undefined;
  if (account.job) return spent;
  const { [chunk]: _mended, ...damaged } = account.damaged;
  account.damaged = damaged;
  account.built = { ...account.built, [chunk]: area };
  account.wanted = account.wanted.filter((other) => other !== chunk);
  return Math.max(spent, GLANCE_WORK);
}

export function spansOf({ surfaces, chunksAcross }: Graph, chunk: number): Span[] {
  const [block, top] = [((chunk % chunksAcross) * CHUNK) / BLOCK, Math.floor(chunk / chunksAcross) * CHUNK];
  const spans: Span[] = [];
  for (let row = top; row < top + CHUNK; row++)
    for (let i = 0; i < CHUNK / BLOCK; i++) spans.push(...surfaces.spansIn(block + i, row));
  return spans;
}

function boundsOf({ physique: { cells }, chunksAcross }: Graph, chunk: number): Area {
  const [column, row] = [(chunk % chunksAcross) * CHUNK, Math.floor(chunk / chunksAcross) * CHUNK];
  const [left, top] = [cells.leftOf(column), cells.topOf(row)];
  return { left, top, right: cells.leftOf(column + CHUNK), bottom: cells.topOf(row + CHUNK) };
}
