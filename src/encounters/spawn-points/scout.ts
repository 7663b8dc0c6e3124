import { distance, type Point, type Random, type Stats } from '../../index.js';
import { Footing } from './footing.js';
import { BARELY_HIDDEN, BEHIND_WALLS, isUnseen, UNFIT } from './grades.js';
import { Judge, type Brief } from './judge.js';
import { goalNow, isReady, STIRRED, tend, type Findings, type Grounds, type Site } from './site.js';

/** A place for one enemy. One of the game's own has no grounds, and is never doubted. */
export interface Offer extends Point {
  readonly grounds?: Grounds;
}

/** What lasts from tick to tick. It is replaced and never changed, so a snapshot can share it. */
export interface Scouting {
  readonly sites: Readonly<Record<string, Site>>;
  /** Counts the places that have been tried, so that they take turns. */
  readonly turn: number;
  /** The world's time since which every hiding place has been found out. */
  readonly failingSince: number;
  /** The best grade of hiding place that it has given up on, and until when. */
  readonly distrusted: number;
  readonly distrustedUntil: number;
}

export function newScouting(): Scouting {
  return { sites: {}, turn: 0, failingSince: Infinity, distrusted: UNFIT, distrustedUntil: 0 };
}

/** How many places in a row may have gone bad before it waits for new ones. */
const TRIES = 8;
/** In cells: how far its goal may have moved for a place still to be of use. */
const LEFT = 8;
/** In seconds: how long good hiding places may keep failing, and how long it then does without them. */
const PATIENCE = 2;
const DISTRUST = 10;
/** In units of the search budget: trying a place, and a path search. */
const TRY_WORK = 40;
const PATH_WORK = 1500;

/** Finds an encounter its places during one tick. */
export class Scout {
  /** What it has cost so far, in units of the search budget. */
  work = 0;
  readonly #brief: Brief;
  readonly #judges = new Map<string, Judge>();
  /** For each old goal: whether the goal as it is now can be reached from there. */
  readonly #joined = new Map<string, boolean>();

  /** @param wanted How many places to keep in hand. */
  constructor(
    public notes: Scouting,
    brief: Omit<Brief, 'distrusted'>,
    private readonly wanted: number,
    private readonly random: Random,
  ) {
    this.#brief = { ...brief, distrusted: brief.world.time < notes.distrustedUntil ? notes.distrusted : UNFIT };
  }

  judgeFor(body: Stats, team: string | undefined): Judge {
    const footing = new Footing(this.#brief.world, body);
    const name = `${footing.name} ${team}`;
    if (!this.#judges.has(name)) this.#judges.set(name, new Judge(this.#brief, footing, team));
    return this.#judges.get(name)!;
  }

  /** Surveys, if that is needed, until its work comes to the allowance. Gives the findings, if they can be used. */
  survey(judge: Judge, allowance: number): Findings | undefined {
    const before = this.notes.sites[judge.footing.name] ?? { surveys: 0 };
    const tending = {
      wanted: this.wanted,
      sites: Math.max(1, Object.keys(this.notes.sites).length),
      random: this.random,
    };
    const [site, work] = tend(before, judge, allowance - this.work, tending);
    this.work += work;
    if (site !== before) this.#note({ sites: { ...this.notes.sites, [judge.footing.name]: site } });
    return isReady(site, judge) ? site.findings : undefined;
  }

  /** The next of the findings that is still good. */
  next(findings: Findings, judge: Judge): Offer | undefined {
    const { places } = findings;
    for (let tries = Math.min(TRIES, places.length); tries > 0; tries--) {
      this.#note({ turn: this.notes.turn + 1 });
      const offer = this.offer(places[this.notes.turn % places.length]!, findings, judge);
      if (offer) return offer;
    }
    const { name } = judge.footing;
    const { sites } = this.notes;
    if (places.length > 0) this.#note({ sites: { ...sites, [name]: { ...sites[name]!, findings: undefined } } });
    return undefined;
  }

  /** A game's own places take turns. If they are to be hidden, one that is in sight is passed over while another is not. */
  nextGate(gates: readonly Point[], judge: Judge): Offer {
    const { turn } = this.notes;
    const at = (ahead: number): Point => gates[(turn + ahead) % gates.length]!;
    const ahead = this.#brief.placement.hidden ? gates.findIndex((_, i) => isUnseen(judge.grade(at(i)))) : 0;
    this.#note({ turn: turn + Math.max(0, ahead) + 1 });
    return at(Math.max(0, ahead));
  }

  /** One of the findings, as it can be used now, if it can. On open ground, places move along with their goal. */
  offer(place: Point, { goal, terrainVersion, grade }: Grounds, judge: Judge): Offer | undefined {
    const { world, footing } = judge;
    const { x, y } = goalNow(goal, judge);
    const gap = distance(goal, { x, y }) / world.unit;
    this.work += TRY_WORK;
    const moved = { x: place.x + x - goal.x, y: place.y + y - goal.y };
    if (gap > STIRRED && footing.canWalk(moved, { x, y }) && holdsUp(moved, grade, judge))
      return { ...moved, grounds: { goal: { x, y }, terrainVersion: world.terrainVersion, grade } };
    if (gap >= LEFT || !holdsUp(place, grade, judge)) return undefined;
    return { x: place.x, y: place.y, grounds: { goal, terrainVersion, grade } };
  }

  /** The last look at a place, as its enemy is about to appear. */
  review(offer: Offer, judge: Judge): boolean {
    const { grounds } = offer;
    if (!grounds) return true;
    this.work += TRY_WORK;
    const isAsGood = judge.goals.length > 0 && holdsUp(offer, grounds.grade, judge);
    if (isUnseen(grounds.grade)) this.#learn(grounds.grade, isAsGood);
    if (!isAsGood || this.#isStillJoined(grounds, judge)) return isAsGood;
    this.work += PATH_WORK;
    return judge.goals.some((goal) => judge.footing.canReach(offer, goal));
  }

  /** A player who keeps moving finds out every place behind a pillar, and then a far one in plain sight is better. */
  #learn(grade: number, hasHeld: boolean): void {
    const { world, distrusted, delay } = this.#brief;
    const failingSince = hasHeld ? Infinity : Math.min(world.time, this.notes.failingSince);
    if (failingSince !== this.notes.failingSince) this.#note({ failingSince });
    const hasGivenUp = world.time - failingSince > PATIENCE + delay;
    const worst = hasGivenUp ? BEHIND_WALLS : !hasHeld && grade === BARELY_HIDDEN ? grade : UNFIT;
    if (worst <= Math.max(distrusted, this.notes.distrustedUntil > world.time ? this.notes.distrusted : UNFIT)) return;
    const sites = Object.entries(this.notes.sites).filter(([, { findings }]) => findings && findings.grade > worst);
    const distrustedUntil = world.time + DISTRUST;
    this.#note({ distrusted: worst, distrustedUntil, failingSince: Infinity, sites: Object.fromEntries(sites) });
  }

  /** Whether a goal can still be reached, as far as can be told without a long search. */
  #isStillJoined({ goal, terrainVersion }: Grounds, judge: Judge): boolean {
    const { world, footing } = judge;
    const now = goalNow(goal, judge);
    if (terrainVersion !== world.terrainVersion) return false;
    if (distance(goal, now) === 0 || footing.canWalk(goal, now)) return true;
    const key = `${footing.name} ${goal.x} ${goal.y}`;
    if (!this.#joined.has(key)) {
      const [start] = distance(goal, now) < LEFT * world.unit ? footing.beside(goal) : [];
      this.#joined.set(key, !!start && footing.canReach(start, now));
    }
    return this.#joined.get(key)!;
  }

  #note(changes: Partial<Scouting>): void {
    this.notes = { ...this.notes, ...changes };
  }
}

/** Whether a place is still of the kind that it was: fit, and out of sight if it was so. */
function holdsUp(place: Point, old: number, judge: Judge): boolean {
  const grade = judge.allows(place) ? judge.grade(place) : UNFIT;
  return isUnseen(old) ? isUnseen(grade) : grade > UNFIT;
}
