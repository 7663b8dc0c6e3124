/** The places that are in hand for one kind of body, surveyed again as the players move and the map changes. */
import { distance, type Point, type Random } from '../../index.js';
import { isUnseen } from './grades.js';
import type { Judge } from './judge.js';
import { advanceSurvey, beginSurvey, isFinished, spreadOut, type Survey } from './survey.js';

/** What a place was found on: that this goal could be reached from it on that map, and that it had this grade. */
export interface Grounds {
  readonly goal: Point;
  readonly terrainVersion: number;
  readonly grade: number;
}

/** What the last whole survey gave, and the world's time then. */
export interface Findings extends Grounds {
  readonly places: readonly Point[];
  readonly time: number;
}

/** It is replaced and never changed, so a snapshot can share it. */
export interface Site {
  readonly findings?: Findings | undefined;
  /** The survey that is under way, and the world's time when it was last worked on. */
  readonly survey?: (Survey & { readonly time: number }) | undefined;
  /** How many surveys there have been. The players take turns to be their goal. */
  readonly surveys: number;
}

export interface Tending {
  /** How many places to keep in hand. */
  readonly wanted: number;
  /** How many sites take turns to be surveyed. The more there are, the longer findings have to last. */
  readonly sites: number;
  readonly random: Random;
}

/** In cells: how far its goal may move before a site is surveyed again. */
export const STIRRED = 2;
/** In seconds: how long findings count as news. */
const FRESH = 1;

/** Surveys for about this much work, if the site needs it. Gives the site as it is then, and the work that it took. */
export function tend(site: Site, judge: Judge, allowance: number, { wanted, sites, random }: Tending): [Site, number] {
  const { goals } = judge;
  const { time } = judge.world;
  const { surveys } = site;
  if (goals.length === 0 || !(site.survey || isDue(site, judge))) return [site, 0];
  // After a lull, what it knew may be far from the best, so it waits to know better.
  const isCurrent = time - (site.survey ?? site.findings ?? { time }).time <= FRESH * sites;
  const old = isCurrent || (site.findings && !isStirred(site.findings, judge)) ? site.findings : undefined;
  const begun = (isCurrent && site.survey) || beginSurvey(judge, goals[surveys % goals.length]!, wanted, wanted / 4);
  const [survey, work] = advanceSurvey(judge, begun, allowance);
  if (!isFinished(survey)) return [{ findings: old, survey: { ...survey, time }, surveys }, work];

  const { goal, terrainVersion, grade } = survey;
  const places = spreadOut(survey, Math.floor(random.between(0, 2 ** 16)));
  // One player may have nowhere hidden about them, or nowhere at all, while another has.
  const isWorse = goals.length > 1 && old && !isUnseen(grade) && old.grade > grade && !isStirred(old, judge);
  return [
    { findings: { ...(isWorse ? old : { goal, terrainVersion, grade, places }), time }, surveys: surveys + 1 },
    work,
  ];
}

/** Whether its findings can be acted on. With nothing hidden among them, it first looks about every player. */
export function isReady(site: Site, { goals }: Judge): site is Site & { readonly findings: Findings } {
  return !!site.findings && goals.length > 0 && (isUnseen(site.findings.grade) || site.surveys >= goals.length);
}

/** The goal that is now nearest to where one was. */
export function goalNow(old: Point, { goals }: Judge): Point {
  return goals.reduce((best, goal) => (distance(old, goal) < distance(old, best) ? goal : best));
}

function isDue(site: Site, judge: Judge): boolean {
  if (!isReady(site, judge) || isStirred(site.findings, judge)) return true;
  // The camera may move, and so may the other players.
  return judge.world.time - site.findings.time > FRESH && (!isUnseen(site.findings.grade) || judge.goals.length > 1);
}

function isStirred({ goal, terrainVersion }: Grounds, judge: Judge): boolean {
  const { world } = judge;
  return terrainVersion !== world.terrainVersion || distance(goal, goalNow(goal, judge)) > STIRRED * world.unit;
}
