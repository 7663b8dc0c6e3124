import { angleTo, runningTasks, shareWork, Spawner, statsOfType, warn } from '../../index.js';
import type { Agent, Point, Sketch, Stats, World } from '../../index.js';
import { isAlive, SPAWN_WORK, type Recruit, type RecruitKey } from '../recruits.js';
import { Footing } from '../spawn-points/footing.js';
import { turnAmong } from '../spawn-points/gates.js';
import { Judge } from '../spawn-points/judge.js';
import { holdsUp, NEW_SITE, placesOf, review, spoilt, tend } from '../spawn-points/site.js';
import { whyBarren, type Grounds, type Site } from '../spawn-points/site.js';
import type { EncounterOptions } from './options.js';
import { seek } from './seek.js';

/** An enemy that is about to appear. */
export interface Warning extends Point, Recruit {
  readonly radius: number;
  /** From 0, as the warning begins, to 1, as the enemy appears. */
  readonly progress: number;
}

interface Pending extends Point {
  readonly key: RecruitKey;
  /** The task's time at which it appears. */
  readonly appearsAt: number;
  /** Undefined at one of the game's own places. */
  readonly grounds: Grounds | undefined;
}

/** In units of the search budget: trying a place. */
const TRY_WORK = 40;
/** How many places in a row may have gone bad before it looks for new ones. */
const TRIES = 8;
const DEFAULT_RATE = 10;
const DEFAULT_WARNING = 0.75;
const INK = { colour: '#ff9f43', fill: 0.25, edge: 0.9 };

/** Brings enemies in at a rate, after a warning, at places that it finds. A subclass says who is next. */
export abstract class Encounter<R extends Recruit> extends Spawner<void, RecruitKey> {
  // prettier-ignore
  static savedFields = [
    'time', 'living', 'livingKeys', 'pending', 'displaced', 'nextAt', 'turn', 'sites', 'sizes', 'lane', 'hasWarned',
  ];
  /** The seconds for which it has run. */
  protected time = 0;
  // Every list here is replaced and never changed, so a snapshot can share it.
  protected living: readonly Agent[] = [];
  protected livingKeys: readonly RecruitKey[] = [];
  private pending: readonly Pending[] = [];
  /** Those whose places went bad during their warnings. They come before anyone new. */
  private displaced: readonly RecruitKey[] = [];
  private nextAt = 0;
  /** Counts the places that it has tried, so that they take turns. */
  private turn = 0;
  private sites: Readonly<Record<string, Site>> = {};
  /** The radius of each recruit whose sprite turned out to give it another than its type's. */
  private sizes: Readonly<Record<RecruitKey, number>> = {};
  private lane = 0;
  private hasWarned = false;
  readonly #owner: string;
  readonly #options: EncounterOptions;
  readonly #recruits: ReadonlyMap<RecruitKey, R>;
  readonly #stats = new Map<RecruitKey, Stats>();
  /** These hold for one tick. */
  readonly #judges = new Map<RecruitKey, Judge>();

  constructor(owner: string, options: EncounterOptions, recruits: readonly R[]) {
    super();
    this.#owner = owner;
    this.#options = { ...options, ...(options.at && { at: options.at.map(({ x, y }) => ({ x, y })) }) };
    this.#recruits = new Map(recruits.map((recruit, index) => [recruit.name ?? index, recruit]));
  }

  /** Those of its enemies that are alive. */
  get agents(): readonly Agent[] {
    return this.living;
  }

  /** The enemies that are about to appear. */
  get warnings(): Warning[] {
    const { warning = DEFAULT_WARNING } = this.#options;
    return this.pending.flatMap(({ x, y, key, appearsAt }) => {
      const recruit = this.#recruits.get(key);
      const progress = appearsAt > this.time ? Math.max(0, 1 - (appearsAt - this.time) / warning) : 1;
      if (!recruit) return [];
      const { type, name } = recruit;
      return { x, y, type, ...(name !== undefined && { name }), radius: this.#statsOf(key).radius, progress };
    });
  }

  /** Who would be next, if anyone would be now. */
  protected abstract nextKey(): RecruitKey | undefined;
  /** Called when that one has been given a place. */
  protected abstract called(key: RecruitKey): void;
  /** Called when there is no place for that one. */
  protected foundNowhere?(): void;
  /** Its own use of what is left of a tick's allowance. Returns the work that it did. */
  protected spare?(allowance: number): number;

  protected get recruits(): ReadonlyMap<RecruitKey, R> {
    return this.#recruits;
  }

  /** How many it has called that are alive or have yet to appear. */
  protected get strength(): number {
    return this.living.length + this.pending.length + this.displaced.length;
  }

  protected typeFor(key: RecruitKey): Recruit['type'] | undefined {
    return this.#recruits.get(key)?.type;
  }

  protected bodyFor(key: RecruitKey, place: Point): object | null {
    return this.#options.makeBody(place, this.#recruits.get(key)!);
  }

  protected start(): void {
    // A type with a bad trait fails now, and not minutes later when its turn comes.
    for (const key of this.#recruits.keys()) this.#statsOf(key);
    this.lane = Math.floor(this.random.between(0, 2 ** 30));
  }

  protected update(dt: number): void {
    const since = this.time;
    this.time += dt;
    this.#judges.clear();
    this.#dropTheDead();
    shareWork(this.world, `encounter ${this.lane}`, (allowance) => {
      let work = this.#admit(allowance);
      if (this.#isOverdue()) return work;
      // It begins no more warnings than it will have time to honour, with some left for surveys.
      work += this.#announce(allowance - work, since, Math.ceil((0.75 * allowance) / SPAWN_WORK));
      work += this.#admit(allowance - work);
      return work < allowance ? work + (this.spare?.(allowance - work) ?? 0) : work;
    });
    if (this.#options.seek !== false) for (const agent of this.dueSince(since)) seek(agent);
  }

  /** Those of the living whose turn has come since a time. Each has one a second. */
  protected dueSince(since: number): readonly Agent[] {
    const { living, time } = this;
    const [from, to] = [since, time].map((at) => Math.floor((at % 1) * living.length));
    return Math.floor(since) === Math.floor(time)
      ? living.slice(from, to)
      : [...living.slice(from), ...living.slice(0, to)];
  }

  protected draw(sketch: Sketch): void {
    for (const { findings } of Object.values(this.sites))
      for (const place of findings?.places ?? []) sketch.circle(place, 2 * sketch.pixel, { ...INK, edge: 0 });
    for (const warning of this.warnings) {
      sketch.circle(warning, warning.radius, { ...INK, fill: 0, dashed: true });
      sketch.circle(warning, warning.radius * warning.progress, INK);
    }
  }

  protected judgeFor(key: RecruitKey): Judge {
    let judge = this.#judges.get(key);
    if (judge) return judge;
    const { world } = this;
    const { team = 'enemies' } = this.typeFor(key)!;
    const { warning = DEFAULT_WARNING } = this.#options;
    judge = new Judge(this.#owner, world, new Footing(world, this.#statsOf(key)), team, this.#options, warning);
    this.#judges.set(key, judge);
    return judge;
  }

  /** Surveys for a recruit, if that is needed. Gives its site, and the work that was done. */
  protected siteFor(key: RecruitKey, allowance: number): [Site, number] {
    const judge = this.judgeFor(key);
    const { name } = judge.footing;
    const { rate = DEFAULT_RATE } = this.#options;
    const wanted = Math.min(128, Math.max(16, 2 * rate));
    const before = this.sites[name] ?? NEW_SITE;
    const [site, work] = tend(before, judge, wanted, allowance, this.random);
    if (site !== before) this.sites = { ...this.sites, [name]: site };
    return [site, work];
  }

  #statsOf(key: RecruitKey): Pick<Stats, 'radius' | 'movement'> {
    const stats = this.#stats.get(key) ?? statsOfType(this.world, this.typeFor(key)!);
    this.#stats.set(key, stats);
    return { radius: Object.hasOwn(this.sizes, key) ? this.sizes[key]! : stats.radius, movement: stats.movement };
  }

  #dropTheDead(): void {
    const { living } = this;
    if (living.every(isAlive)) return;
    this.livingKeys = this.livingKeys.filter((_, i) => isAlive(living[i]!));
    this.living = living.filter(isAlive);
  }

  #isOverdue(): boolean {
    return this.pending.length > 0 && this.pending[0]!.appearsAt <= this.time + 1e-9;
  }

  /** Spawns those whose warnings have run out. */
  #admit(allowance: number): number {
    let work = 0;
    while (work < allowance && this.#isOverdue()) {
      const pending = this.pending[0]!;
      // An update may have taken it off the list since a save.
      const judge = this.#recruits.has(pending.key) && this.judgeFor(pending.key);
      const [isGood, checked] = judge && pending.grounds ? review(pending, pending.grounds, judge) : [true, 0];
      work += checked + (isGood ? SPAWN_WORK : TRY_WORK);
      if (!isGood) this.displaced = [...this.displaced, pending.key];
      else if (judge && !this.#enter(pending, judge)) break;
      this.pending = this.pending.slice(1);
    }
    return work;
  }

  /** False if the game has no body to spare. */
  #enter(pending: Pending, { goals, footing }: Judge): boolean {
    const { key, grounds } = pending;
    const { squad, seek: seeks = true } = this.#options;
    const goal = grounds?.goal ?? goals[0];
    const facing = goal ? angleTo(pending, goal) : 0;
    const agent = this.spawn(key, pending, { place: 'nearest', facing, squad, note: this.#recruits.get(key)!.name });
    if (!agent) return false;
    if (agent.radius !== footing.radius) this.sizes = { ...this.sizes, [key]: agent.radius };
    this.living = [...this.living, agent];
    this.livingKeys = [...this.livingKeys, key];
    if (seeks) seek(agent);
    return true;
  }

  /** Finds places for those who are next, and begins their warnings. */
  #announce(allowance: number, since: number, limit: number): number {
    const { at, rate = DEFAULT_RATE, most = Infinity, warning = DEFAULT_WARNING } = this.#options;
    if (this.displaced.length > 0) this.displaced = this.displaced.filter((key) => this.#recruits.has(key));
    let work = 0;
    for (let count = 0; count < limit && work < allowance; count++) {
      const key = this.displaced[0] ?? (this.strength < most ? this.nextKey() : undefined);
      if (key === undefined) break;
      // It surveys while it waits for the rate, so that this is not added to the gap.
      const [site, surveyed] = at ? [undefined, 0] : this.siteFor(key, allowance - work);
      work += surveyed;
      if (this.nextAt > this.time + 1e-9) break;
      const place = site ? this.#placeOn(site, this.judgeFor(key)) : this.#gateAmong(at!, this.judgeFor(key));
      work += TRY_WORK;
      if (!place) break;
      const time = Math.max(this.nextAt, since);
      this.pending = [
        ...this.pending,
        { x: place.x, y: place.y, key, appearsAt: time + warning, grounds: groundsOf(site) },
      ];
      this.nextAt = time + 1 / rate;
      if (this.displaced.length > 0) this.displaced = this.displaced.slice(1);
      else this.called(key);
    }
    return work;
  }

  #placeOn(site: Site, judge: Judge): Point | undefined {
    const places = placesOf(site, judge);
    for (let tries = Math.min(TRIES, places.length); tries > 0; tries--) {
      const place = places[this.turn++ % places.length]!;
      if (holdsUp(place, site.findings!, judge)) return place;
    }
    if (places.length > 0) this.sites = { ...this.sites, [judge.footing.name]: spoilt(site) };
    const cause = places.length === 0 && whyBarren(site, judge);
    if (!cause) return undefined;
    if (!this.hasWarned) warn(this.world, `${this.#owner} has nowhere to spawn, and waits: ${cause}`);
    this.hasWarned = true;
    this.foundNowhere?.();
    return undefined;
  }

  #gateAmong(gates: readonly Point[], judge: Judge): Point {
    this.turn = turnAmong(gates, this.turn, judge);
    return gates[this.turn++ % gates.length]!;
  }
}

/** The enemies that a world's scripts, or an agent's brain, are about to bring in, for the game to draw. */
export function warningsOf(owner: World | Agent): Warning[] {
  return runningTasks(owner, Encounter).flatMap(({ warnings }) => warnings);
}

function groundsOf(site: Site | undefined): Grounds | undefined {
  const { findings } = site ?? {};
  return findings && { goal: findings.goal, terrainVersion: findings.terrainVersion, grade: findings.grade };
}
