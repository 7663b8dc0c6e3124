import { angleTo, runningTasks, shareWork, Spawner, statsOfType, warn } from '../../index.js';
import type { Agent, Point, Sketch, Stats, World } from '../../index.js';
import { MOST_IN_A_TICK } from '../limits.js';
import { isAlive, SPAWN_WORK, type Recruit, type RecruitKey } from '../recruits.js';
import type { Judge } from '../spawn-points/judge.js';
import { newScouting, Scout, type Offer } from '../spawn-points/scout.js';
import { rollLane } from '../work-lane.js';
import type { EncounterOptions } from './options.js';
import { seek } from './seek.js';
import { entryIn, withEntry, type Tally } from './tally.js';

/** An enemy that is about to appear. */
export interface Warning extends Point, Recruit {
  readonly radius: number;
  /** From 0, as the warning begins, to 1, as the enemy appears. */
  readonly progress: number;
}

interface Pending extends Offer {
  readonly key: RecruitKey;
  /** The task's time at which it appears. */
  readonly appearsAt: number;
  /** Whether its time came, and the game had no body for it. */
  readonly lacksBody?: boolean;
}

/** The seconds before it tries again for an enemy that had no place, or no body. */
const RETRY = 0.25;
const INK = { colour: '#ff9f43', fill: 0.25, edge: 0.9 };

/** Brings enemies in at a rate, after a warning, at places that it finds. A subclass says who is next. */
export abstract class Encounter<R extends Recruit> extends Spawner<void, RecruitKey> {
  // prettier-ignore
  static savedFields = [
    'time', 'living', 'livingKeys', 'pending', 'displaced', 'nextAt', 'placeless', 'scouting', 'sizes', 'lane', 'hasWarned',
  ];
  /** The seconds for which it has run. */
  protected time = 0;
  // Every list here is replaced and never changed, so a snapshot can share it.
  protected living: readonly Agent[] = [];
  protected livingKeys: readonly RecruitKey[] = [];
  /** Soonest first. */
  private pending: readonly Pending[] = [];
  /** Those whose places went bad during their warnings. They come before anyone new. */
  private displaced: readonly RecruitKey[] = [];
  private nextAt = 0;
  /** Those for whom there was nowhere, each with the time until which it is passed over. */
  private placeless: Tally = [];
  private scouting = newScouting();
  /** The radius of each recruit whose sprite turned out to give it another than its type's. */
  private sizes: Tally = [];
  private lane = 0;
  private hasWarned = false;
  readonly #owner: string;
  readonly #options: EncounterOptions & Required<Pick<EncounterOptions, 'rate' | 'most' | 'warning' | 'seek'>>;
  readonly #recruits: ReadonlyMap<RecruitKey, R>;
  readonly #stats = new Map<RecruitKey, Stats>();

  constructor(owner: string, options: EncounterOptions, recruits: readonly R[]) {
    super();
    const { at, rate = 10, most = Infinity, warning = 0.75, seek = true } = options;
    this.#owner = owner;
    this.#options = { ...options, at: at?.map(({ x, y }) => ({ x, y })), rate, most, warning, seek };
    this.#recruits = new Map(recruits.map((recruit, index) => [recruit.name ?? index, recruit]));
  }

  /** Those of its enemies that are alive. */
  get agents(): readonly Agent[] {
    return this.living;
  }

  /** The enemies that are about to appear. */
  get warnings(): Warning[] {
    return this.pending.flatMap(({ x, y, key, appearsAt, lacksBody }) => {
      const left = lacksBody ? 0 : appearsAt - this.time;
      const progress = left > 0 ? Math.max(0, 1 - left / this.#options.warning) : 1;
      const { type, name } = this.#recruits.get(key) ?? {};
      return type
        ? { x, y, type, ...(name !== undefined && { name }), radius: this.#bodyOf(key).radius, progress }
        : [];
    });
  }

  /** @internal Who would be next, if anyone would be now. `isHeld` is true of a kind that has no place or no body. */
  protected abstract nextKey(isHeld: (key: RecruitKey) => boolean): RecruitKey | undefined;
  /** @internal Called when that one has been given a place. */
  protected abstract called(key: RecruitKey): void;
  /** @internal Its own use of what is left of a tick's allowance. */
  protected spare?(scout: Scout, allowance: number): void;

  /** @internal */
  protected get recruits(): ReadonlyMap<RecruitKey, R> {
    return this.#recruits;
  }

  /** @internal How many it has called that are alive or have yet to appear. */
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
    for (const key of this.#recruits.keys()) this.#bodyOf(key);
    this.lane = rollLane(this.random);
  }

  protected update(dt: number): void {
    const { world, time: since } = this;
    const placement = this.#options;
    this.time += dt;
    this.#dropTheGone();
    shareWork(world, `encounter ${this.lane}`, (allowance) => {
      const brief = { owner: this.#owner, world, placement, delay: placement.warning };
      const scout = new Scout(this.scouting, brief, Math.min(128, Math.max(16, 2 * placement.rate)), this.random);
      this.#admit(scout, allowance);
      this.#announce(scout, allowance, since);
      this.#admit(scout, allowance);
      this.spare?.(scout, allowance);
      this.scouting = scout.notes;
      return scout.work;
    });
    if (placement.seek) for (const agent of this.dueSince(since)) seek(agent);
  }

  /** @internal Those of the living whose turn has come since a time. Each has one a second. */
  protected dueSince(since: number): readonly Agent[] {
    const { living, time } = this;
    const [from, to] = [since, time].map((at) => Math.floor((at % 1) * living.length));
    const isSameSecond = Math.floor(since) === Math.floor(time);
    return isSameSecond ? living.slice(from, to) : [...living.slice(from), ...living.slice(0, to)];
  }

  /** @internal */
  protected judgeFor(key: RecruitKey, scout: Scout): Judge {
    return scout.judgeFor(this.#bodyOf(key), this.typeFor(key)!.team);
  }

  protected draw(sketch: Sketch): void {
    for (const { findings } of Object.values(this.scouting.sites))
      for (const place of findings?.places ?? []) sketch.circle(place, 2 * sketch.pixel, { ...INK, edge: 0 });
    for (const warning of this.warnings) {
      sketch.circle(warning, warning.radius, { ...INK, fill: 0, dashed: true });
      sketch.circle(warning, warning.radius * warning.progress, INK);
    }
  }

  #bodyOf(key: RecruitKey): Stats {
    const stats = this.#stats.get(key) ?? statsOfType(this.world, this.typeFor(key)!);
    this.#stats.set(key, stats);
    const radius = entryIn(this.sizes, key) ?? stats.radius;
    return radius === stats.radius ? stats : { ...stats, radius };
  }

  /** The dead, and any kind that an update has taken off the list since a save. */
  #dropTheGone(): void {
    const { living, pending, displaced } = this;
    const isListed = (key: RecruitKey): boolean => this.#recruits.has(key);
    if (!pending.every(({ key }) => isListed(key))) this.pending = pending.filter(({ key }) => isListed(key));
    if (!displaced.every(isListed)) this.displaced = displaced.filter(isListed);
    if (living.every(isAlive)) return;
    this.livingKeys = this.livingKeys.filter((_, i) => isAlive(living[i]!));
    this.living = living.filter(isAlive);
  }

  /** Spawns those whose warnings have run out. */
  #admit(scout: Scout, allowance: number): void {
    while (scout.work < allowance && this.pending[0] && this.pending[0].appearsAt <= this.time + 1e-9) {
      const next = this.pending[0];
      const judge = this.judgeFor(next.key, scout);
      this.pending = this.pending.slice(1);
      if (!scout.review(next, judge)) this.displaced = [...this.displaced, next.key];
      else if (this.#enter(next, judge)) scout.work += SPAWN_WORK;
      else {
        // Those who wait for bodies still keep to the rate among themselves.
        const last = this.pending.findLast(({ lacksBody }) => lacksBody)?.appearsAt ?? -Infinity;
        const appearsAt = Math.max(this.time + RETRY, last + 1 / this.#options.rate);
        this.#expect({ ...next, lacksBody: true, appearsAt });
      }
    }
  }

  /** False if the game has no body to spare. */
  #enter(pending: Pending, { goals, footing }: Judge): boolean {
    const { key, grounds } = pending;
    const { squad } = this.#options;
    const goal = grounds?.goal ?? goals[0];
    const facing = goal ? angleTo(pending, goal) : 0;
    const agent = this.spawn(key, pending, { place: 'nearest', facing, squad, note: this.#recruits.get(key)!.name });
    if (!agent) return false;
    if (agent.radius !== footing.radius) this.sizes = withEntry(this.sizes, key, agent.radius);
    this.living = [...this.living, agent];
    this.livingKeys = [...this.livingKeys, key];
    if (this.#options.seek) seek(agent);
    return true;
  }

  /** Finds places for those who are next, and begins their warnings. */
  #announce(scout: Scout, allowance: number, since: number): void {
    const { at, rate, most, warning } = this.#options;
    const isHeld = (key: RecruitKey): boolean =>
      this.time < (entryIn(this.placeless, key) ?? 0) ||
      this.pending.some((other) => other.key === key && other.lacksBody);
    // It begins no more warnings than it will have time to honour, with some left for surveys.
    const quota = Math.min(MOST_IN_A_TICK, (0.75 * allowance) / SPAWN_WORK);
    for (let count = 0; count < quota && scout.work < allowance; count++) {
      const index = this.displaced.findIndex((key) => !isHeld(key));
      const key = this.displaced[index] ?? (this.strength < most ? this.nextKey(isHeld) : undefined);
      if (key === undefined) return;
      const judge = this.judgeFor(key, scout);
      // It surveys while it waits for the rate, so that this is not added to the gap.
      const findings = at ? undefined : scout.survey(judge, allowance);
      if (!at && (judge.goals.length === 0 || findings?.places.length === 0)) return this.#passOver(key, judge);
      if (this.nextAt > this.time + 1e-9) return;
      const offer = at ? scout.nextGate(at, judge) : findings && scout.next(findings, judge);
      if (!offer) return;
      const time = Math.max(this.nextAt, since);
      this.#expect({ ...offer, key, appearsAt: time + warning });
      this.nextAt = time + 1 / rate;
      if (index >= 0) this.displaced = this.displaced.toSpliced(index, 1);
      else this.called(key);
    }
  }

  #expect(next: Pending): void {
    this.pending = this.pending.toSpliced(
      this.pending.findLastIndex(({ appearsAt }) => appearsAt <= next.appearsAt) + 1,
      0,
      next,
    );
  }

  #passOver(key: RecruitKey, { goals, footing }: Judge): void {
    const lack = `no ground that is allowed has room for a radius of ${footing.radius} and a way to where a player now is`;
    const cause =
      goals.length === 0
        ? 'the world has no player for them to reach; add one, or give around or at'
        : `${lack}; if that is not to change, widen area, nearest or farthest, or give at`;
    if (!this.hasWarned) warn(this.world, `${this.#owner} has nowhere to spawn, and waits: ${cause}`);
    this.hasWarned = true;
    this.placeless = withEntry(this.placeless, key, this.time + RETRY);
  }
}

/** The enemies that a world's scripts, or an agent's brain, are about to bring in, for the game to draw. */
export function warningsOf(owner: World | Agent): Warning[] {
  return runningTasks(owner, Encounter).flatMap(({ warnings }) => warnings);
}
