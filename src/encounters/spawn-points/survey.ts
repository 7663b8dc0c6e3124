/**
 * Finding the best places from which a goal can be reached, by spreading out from that goal one ring of steps at a
 * time. A step leads only to the ring before, the same ring or the next, so two rings are all that has to be remembered.
 * That keeps a survey small enough to be a task's field, and saved with it.
 */
import { distance, distanceToArea, type Area, type Point } from '../../index.js';
import type { Mesh } from './footing.js';
import { CLOSE, UNFIT } from './grades.js';
import type { Judge } from './judge.js';
import { Spacing } from './spacing.js';

/** It is replaced and never changed, so a snapshot can share it. */
export interface Survey {
  readonly goal: Point;
  readonly terrainVersion: number;
  /** How many places are wanted, and how many of them may lie in one direction. */
  readonly wanted: number;
  readonly mostOneWay: number;
  readonly mesh: Mesh;
  /** How many cells its way may lead beyond the places that are allowed, and whether that has held it back. */
  readonly leeway: number;
  readonly isClipped: boolean;
  /** The nodes of the last two rings, and how many rings there have been. With none in the latest, it is finished. */
  readonly inner: readonly number[];
  readonly ring: readonly number[];
  readonly rings: number;
  /** The places of the best grade so far, nearest first, and the ring in which that grade was first met. */
  readonly places: readonly Place[];
  readonly grade: number;
  readonly firstRing: number;
}

interface Place extends Point {
  /** Which way it lies from the goal. */
  readonly sector: number;
}

type Draft = { -readonly [Key in keyof Survey]: Survey[Key] } & { places: Place[] };

/** What follows from a survey's places, and so is not saved. */
interface Census {
  /** How many are in each sector. */
  readonly counts: Int32Array;
  /** It is made only if the nodes are near enough together to need it. */
  spacing: Spacing | undefined;
}

const SECTORS = 16;
/** A node's number is its column times this, plus its row. Both count from the mesh's own node, either way. */
const COLUMN = 2 ** 15;
const STEPS = [COLUMN, 1, -COLUMN, -1];
/** Stepping to a node, in units of the search budget. */
const STEP_WORK = 8;
/** In cells. A survey that finds nothing begins again with four times the leeway. */
const FIRST_LEEWAY = 8;
const MOST_LEEWAY = 128;

export function beginSurvey(
  judge: Judge,
  goal: Point,
  wanted: number,
  mostOneWay: number,
  leeway = FIRST_LEEWAY,
): Survey {
  const mesh = judge.footing.meshAt(goal);
  const ring = judge.footing.beside(goal, mesh).map(({ x, y }) => {
    return Math.round((x - mesh.x) / mesh.width) * COLUMN + Math.round((y - mesh.y) / mesh.height) + 0;
  });
  const { terrainVersion } = judge.world;
  const progress = { isClipped: false, inner: [], ring, rings: 0, places: [], grade: UNFIT, firstRing: 0 };
  return { goal: { x: goal.x, y: goal.y }, terrainVersion, wanted, mostOneWay, mesh, leeway, ...progress };
}

export function isFinished(survey: Survey): boolean {
  return survey.ring.length === 0;
}

/** Goes on for about this much work. Gives the survey as it is then, and the work that it took. */
export function advanceSurvey(judge: Judge, before: Survey, allowance: number): [survey: Survey, work: number] {
  const { goal, wanted, mostOneWay, mesh, leeway } = before;
  const survey: Draft = { ...before, places: [...before.places] };
  const bounds = judge.boundsAbout(goal);
  const reach = judge.reachFrom(goal);
  // A map that keeps changing could send the rings back over old ground for ever.
  const mostRings = 16 * ((bounds.right - bounds.left + bounds.bottom - bounds.top) / mesh.width + 4 * leeway);
  const census: Census = { counts: new Int32Array(SECTORS), spacing: undefined };
  for (const { sector } of survey.places) census.counts[sector]!++;
  let work = 0;
  while (work < allowance && !isFinished(survey)) {
    const judged = judge.work;
    judge.countLooks(survey.ring.length, bounds);
    for (const node of survey.ring) {
      const place = judge.footing.placeAt(placeOf(mesh, node), mesh);
      const isInBounds = place && distanceToArea(place, bounds) === 0 && distance(goal, place) <= reach;
      if (isInBounds && !consider(judge, survey, census, place, allowance < Infinity)) return [before, allowance];
    }
    work += STEP_WORK * survey.ring.length + judge.work - judged;
    const next =
      hasEnough(judge, survey, census) || survey.rings > mostRings ? [] : ringAfter(judge, survey, bounds, reach);
    Object.assign(survey, { inner: next.length > 0 ? survey.ring : [], ring: next, rings: survey.rings + 1 });
  }
  const mayFindMore = isFinished(survey) && survey.places.length === 0 && survey.isClipped && leeway < MOST_LEEWAY;
  return [mayFindMore ? beginSurvey(judge, goal, wanted, mostOneWay, 4 * leeway) : survey, work];
}

/** The places in an order that goes round and round the goal, so that any few of them lie in different directions. */
export function spreadOut({ places }: Survey, firstSector: number): Point[] {
  // It has no factor in common with the count of sectors, so each comes once in a round.
  const LEAP = 7;
  const counts = new Int32Array(SECTORS);
  const turns = places.map(({ sector }) => counts[sector]!++ * SECTORS + (((sector + firstSector) * LEAP) % SECTORS));
  const order = [...places.keys()].sort((a, b) => turns[a]! - turns[b]!);
  return order.map((index) => ({ x: places[index]!.x, y: places[index]!.y }));
}

function placeOf({ x, y, width, height }: Mesh, node: number): Point {
  const column = Math.round(node / COLUMN);
  return { x: x + column * width, y: y + (node - column * COLUMN) * height };
}

function ringAfter({ footing, world }: Judge, survey: Draft, bounds: Area, reach: number): number[] {
  const { goal, mesh, inner, ring, leeway } = survey;
  const seen = new Set(ring);
  for (const node of inner) seen.add(node);
  const next: number[] = [];
  for (const node of ring) {
    const from = placeOf(mesh, node);
    for (const step of STEPS) {
      if (seen.has(node + step)) continue;
      const to = placeOf(mesh, node + step);
      if (!footing.canStep(from, to)) continue;
      seen.add(node + step);
      if (Math.max(distanceToArea(to, bounds), distance(goal, to) - reach) <= leeway * world.unit)
        next.push(node + step);
      else survey.isClipped = true;
    }
  }
  return next;
}

/** Returns false if it has to wait to know. */
function consider(judge: Judge, survey: Draft, census: Census, place: Point, mayWait: boolean): boolean {
  const { goal, places, mesh } = survey;
  const { counts } = census;
  const sector = sectorOf(place.x - goal.x, place.y - goal.y);
  const isAlone = (): boolean => (census.spacing ??= new Spacing(judge.apart, places)).allows(place);
  // Where there is no room for another place as good as the rest, only a better one is of use.
  const hasRoom =
    counts[sector]! < survey.mostOneWay && (judge.apart <= Math.min(mesh.width, mesh.height) || isAlone());
  const wanted = Math.max(CLOSE, survey.grade + (hasRoom ? 0 : 1));
  const grade = wanted > judge.best ? UNFIT : judge.rate(place, wanted);
  if (grade === UNFIT) return true;
  const [leads, work] = judge.footing.leadsTo(place, goal, mayWait);
  judge.work += work;
  if (!leads) return leads === false;
  if (grade > survey.grade) {
    Object.assign(survey, { places: [], grade, firstRing: survey.rings });
    counts.fill(0);
    census.spacing = undefined;
  }
  survey.places.push({ x: place.x, y: place.y, sector });
  counts[sector]!++;
  census.spacing?.add(place);
  return true;
}

/** Sectors go round a diamond, which needs no angle. They are near enough the same size. */
function sectorOf(dx: number, dy: number): number {
  const across = dx / (Math.abs(dx) + Math.abs(dy)) || 0;
  return Math.floor(((dy < 0 ? 3 + across : 1 - across) * SECTORS) / 4) % SECTORS;
}

/** Once it has the best there can be, it goes only far enough to find some in the other directions. */
function hasEnough({ best }: Judge, { places, grade, wanted, rings, firstRing }: Survey, { counts }: Census): boolean {
  if (grade < best || places.length < wanted) return false;
  return rings > 2.5 * firstRing + 8 || !counts.includes(0);
}
