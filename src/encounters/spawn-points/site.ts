/** The places that an encounter has in hand for one kind of body, kept fresh as the players move and the map changes. */
import { distance, type Point, type Random } from '../../index.js';
import { UNFIT, UNSEEN, type Judge } from './judge.js';
import { advanceSurvey, beginSurvey, isFinished, spreadOut, type Survey } from './survey.js';

/** What a place was found on. While that still holds, there is no need to ask again whether it can be left. */
export interface Grounds {
  readonly goal: Point;
  readonly terrainVersion: number;
  readonly grade: number;
}

/** What the last whole survey gave, and the world's time then. */
interface Findings extends Grounds {
  readonly places: readonly Point[];
  readonly time: number;
}

/** It is replaced and never changed, so a snapshot can share it. */
export interface Site {
  readonly findings?: Findings | undefined;
  readonly survey?: Survey | undefined;
  /** How many surveys there have been. The players take turns to be their goal. */
  readonly surveys: number;
}

export const NEW_SITE: Site = /* @__PURE__ */ Object.freeze({ surveys: 0 });

/** In cells: how far its goal may move before a site is surveyed again, and before its places are of no more use. */
const STIRRED = 2;
const LEFT = 8;
/** In seconds: how long findings count as news. */
const FRESH = 1;
/** A path search, in units of the search budget. */
const PATH_WORK = 1500;

/** Surveys for about this much work, if the site needs it. Gives the site as it is then, and the work that it took. */
export function tend(site: Site, judge: Judge, wanted: number, allowance: number, random: Random): [Site, number] {
  const { goals, world } = judge;
  if (!site.survey && (goals.length === 0 || !isDue(site, judge))) return [site, 0];
  const begun = site.survey ?? beginSurvey(judge, goals[site.surveys % goals.length]!, wanted, wanted / 4);
  const [survey, work] = advanceSurvey(judge, begun, allowance);
  if (!isFinished(survey)) return [{ ...site, survey }, work];
  const { goal, terrainVersion, grade } = survey;
  const places = spreadOut(survey, Math.floor(random.between(0, 2 ** 16)));
  const found = { goal, terrainVersion, grade, places, time: world.time };
  // One player may have nowhere hidden about them, or nowhere at all, while another has.
  const old = goals.length > 1 ? site.findings : undefined;
  const isWorse = old && Math.min(old.grade, UNSEEN) > grade && isUsable(old, judge) && !isStirred(old, judge);
  return [{ findings: isWorse ? { ...old, time: world.time } : found, surveys: site.surveys + 1 }, work];
}

/** The places that may be tried now. */
export function placesOf(site: Site, judge: Judge): readonly Point[] {
  const { findings } = site;
  return findings && !mayBeBettered(site, judge) && isUsable(findings, judge) ? findings.places : [];
}

/** If every player has been tried in vain, what is wrong and how to mend it. */
export function whyBarren({ findings, surveys }: Site, { goals, footing }: Judge): string | undefined {
  if (goals.length === 0) return 'the world has no player for them to reach; add one, or give around or at';
  if (findings?.places.length !== 0 || surveys < goals.length) return undefined;
  const lack = `no ground that is allowed has room for a radius of ${footing.radius} and a way to a player`;
  return `${lack}; widen area, nearest or farthest`;
}

/** Has the site surveyed again before any more of its places are used. */
export function spoilt(site: Site): Site {
  return { ...site, findings: undefined };
}

/** Whether a place is still of the kind that it was: fit, and out of sight if it was so. */
export function holdsUp(place: Point, { grade }: Grounds, judge: Judge): boolean {
  return judge.grade(place) > (grade >= UNSEEN ? UNSEEN - 1 : UNFIT);
}

/** Whether a goal can still be reached from such a place, as far as can be told without a long search. */
export function isStillJoined({ goal, terrainVersion }: Grounds, judge: Judge): boolean {
  return terrainVersion === judge.world.terrainVersion && gapTo(goal, judge) < LEFT && judge.leadsToGoal(goal);
}

/** The last look at a place, as its enemy is about to appear. Gives whether it will do, and the work that it took. */
export function review(place: Point, grounds: Grounds, judge: Judge): [boolean, number] {
  if (!holdsUp(place, grounds, judge)) return [false, 0];
  if (isStillJoined(grounds, judge)) return [true, 0];
  return [judge.goals.some((goal) => judge.footing.canReach(place, goal)), PATH_WORK];
}

/** Whether it has found nothing hidden, and has yet to look about some of the players. */
function mayBeBettered({ findings, surveys }: Site, { goals }: Judge): boolean {
  return findings!.grade < UNSEEN && surveys < goals.length;
}

function isDue(site: Site, judge: Judge): boolean {
  const { findings } = site;
  if (!findings || mayBeBettered(site, judge) || isStirred(findings, judge)) return true;
  // The camera may move, and so may the other players.
  return judge.world.time - findings.time > FRESH && (findings.grade < UNSEEN || judge.goals.length > 1);
}

function isStirred({ goal, terrainVersion }: Grounds, judge: Judge): boolean {
  return terrainVersion !== judge.world.terrainVersion || gapTo(goal, judge) > STIRRED;
}

/** Places in plain sight are the best only for as long as nothing has changed. */
function isUsable(findings: Findings, judge: Judge): boolean {
  const isNews = findings.grade >= UNSEEN || judge.world.time - findings.time <= FRESH;
  return gapTo(findings.goal, judge) < LEFT && (isNews || !isStirred(findings, judge));
}

function gapTo(goal: Point, { goals, world }: Judge): number {
  return Math.min(...goals.map((now) => distance(goal, now))) / world.unit;
}
