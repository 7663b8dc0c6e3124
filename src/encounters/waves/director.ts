import { checkAmount, checkDistance, checkFinite, checkFunction, checkPositive, checkSize } from '../../index.js';
import { distance, type Agent, type Distance, type Sketch } from '../../index.js';
import { checkRecruits, type Recruit, type RecruitKey } from '../recruits.js';
import { measure } from '../spawn-points/placement.js';
import type { Scout } from '../spawn-points/scout.js';
import { Encounter } from './encounter.js';
import { checkEncounter, type EncounterOptions } from './options.js';
import { checkPacing, phaseAfter, shareHeldBack, type DirectorPhase, type Pacing } from './pacing.js';
import { isLeftBehind, moveAhead } from './stragglers.js';

export interface RosterEntry extends Recruit {
  /** In credits. */
  readonly cost: number;
  /** How often it is picked, beside the rest. Default 1. */
  readonly weight?: number;
  /** The seconds before it can first be picked. Default 0. */
  readonly after?: number;
}

export interface DirectorOptions extends EncounterOptions {
  readonly roster: readonly RosterEntry[];
  /** The credits that it earns in a second, at first. Default 1. */
  readonly income?: number;
  /** The seconds in which its income grows by as much again. Default 60. */
  readonly growthTime?: number;
  /** The lengths of its phases, or false for it to spend all the time. */
  readonly pacing?: Pacing | false;
  /** How hard the players are pressed, from 0 to 1. Default: it goes by the cost of the enemies who are close to one. */
  readonly pressure?: () => number;
  /** How far from every player an enemy has to be before it is moved ahead. Default `cells(30)`. */
  readonly straggling?: Distance;
}

/** In seconds of income: the most that it banks, how long it saves up for an enemy, and what presses a player hard. */
const BANK = 60;
const SAVES_FOR = 10;
const FULL_PRESSURE = 8;
/** In cells: an enemy this near to a player presses them. */
const CLOSE = 8;
/** The seconds in which the pressure that it goes by follows that of the moment. */
const SMOOTHING = 2;
/** The seconds between its looks at the pressure. */
const BEAT = 0.25;
/** In units of the search budget. */
const MOVE_WORK = 600;

/**
 * Paces endless play. It earns credits, faster as time goes on, and spends them on a roster. It builds up, holds a peak,
 * lets the fight end and rests, going by how hard the players are pressed, and it moves stragglers ahead. It never
 * ends. Cancelled, it brings no more, and those who have come stay.
 *
 * @example
 * world.run(() => new Director({ roster: [{ type: swarmer(), cost: 1 }], makeBody: (place) => place }));
 */
export class Director extends Encounter<RosterEntry> {
  static label = 'Director';
  static savedFields = ['phase', 'phaseAt', 'pressure', 'credits', 'banked', 'wish', 'stragglers'];
  readonly phase: DirectorPhase = 'buildUp';
  /** From 0 to 1, and smoothed. */
  readonly pressure: number = 0;
  readonly credits: number = 0;
  private phaseAt = 0;
  /** What it had as this phase began. */
  private banked = 0;
  /** The enemy that it is saving up for. */
  private wish: RecruitKey | undefined = undefined;
  private stragglers: readonly Agent[] = [];
  readonly #options: DirectorOptions;
  /** The highest cost in its roster. */
  readonly #dearest: number;

  constructor(options: DirectorOptions) {
    checkEncounter('Director', options, {
      roster: null,
      income: checkSize,
      growthTime: checkPositive,
      pacing: checkPacing,
      pressure: checkFunction,
      straggling: checkDistance,
    });
    const roster = checkRecruits('Director: roster', options.roster, {
      cost: null,
      weight: checkSize,
      after: checkAmount,
    });
    roster.forEach(({ cost }, i) => checkSize(`Director: roster[${i}]: cost`, cost));
    super('Director', { ...options, most: options.most ?? 300 }, roster);
    this.#options = { ...options };
    this.#dearest = Math.max(...roster.map(({ cost }) => cost));
  }

  /** The credits that it now earns in a second. */
  get income(): number {
    return this.#incomeAt(this.time);
  }

  protected update(dt: number): void {
    const since = this.time;
    const earned = dt * this.#incomeAt(since + dt / 2);
    this.#set({ credits: Math.min(this.credits + earned, Math.max(this.#dearest, BANK * this.income)) });
    super.update(dt);
    const beats = Math.floor(this.time / BEAT) - Math.floor(since / BEAT);
    if (beats > 0) this.#pace(beats * BEAT);
    this.#noteStragglers(since);
  }

  /** @internal */
  protected nextKey(isHeld: (key: RecruitKey) => boolean): RecruitKey | undefined {
    const { pacing = {} } = this.#options;
    if (this.phase === 'fade' || this.phase === 'rest') return undefined;
    const isBuilding = pacing && this.phase === 'buildUp';
    const purse = this.credits - (isBuilding ? this.banked * shareHeldBack(this.time - this.phaseAt, pacing) : 0);
    if (!this.recruits.has(this.wish!) || isHeld(this.wish!)) this.wish = this.#pick(purse, isHeld);
    return this.wish !== undefined && this.recruits.get(this.wish)!.cost <= purse + 1e-9 ? this.wish : undefined;
  }

  /** @internal */
  protected called(key: RecruitKey): void {
    this.#set({ credits: Math.max(0, this.credits - this.recruits.get(key)!.cost) });
    this.wish = undefined;
  }

  /** @internal */
  protected spare(scout: Scout, allowance: number): void {
    while (scout.work < allowance && this.stragglers[0]) {
      const agent = this.stragglers[0];
      const key = this.livingKeys[this.living.indexOf(agent)]!;
      if (this.recruits.has(key) && this.#straggles(agent)) {
        const judge = this.judgeFor(key, scout);
        const findings = scout.survey(judge, allowance);
        if (!findings) return;
        moveAhead(agent, findings, scout, judge, this.random);
        scout.work += MOVE_WORK;
      }
      this.stragglers = this.stragglers.slice(1);
    }
  }

  protected draw(sketch: Sketch): void {
    super.draw(sketch);
    const [player] = this.world.players;
    const text = `${this.phase}, pressure ${this.pressure.toFixed(1)}, ${Math.floor(this.credits)} credits`;
    if (player) sketch.mark(text, { x: player.x, y: player.y - 3 * player.radius }, '#ff9f43');
  }

  /** These are readonly to games. */
  #set(changes: Partial<Pick<Director, 'phase' | 'pressure' | 'credits'>>): void {
    Object.assign(this, changes);
  }

  #incomeAt(time: number): number {
    const { income = 1, growthTime = 60 } = this.#options;
    return income * (1 + time / growthTime);
  }

  /** By weight, among those whom it could soon afford. */
  #pick(purse: number, isHeld: (key: RecruitKey) => boolean): RecruitKey | undefined {
    const most = purse + SAVES_FOR * this.income;
    const choices = [...this.recruits].filter(
      ([key, { cost, after = 0 }]) => after <= this.time && cost <= most && !isHeld(key),
    );
    if (choices.length === 0) return undefined;
    let roll = this.random.next() * choices.reduce((sum, [, { weight = 1 }]) => sum + weight, 0);
    return (choices.find(([, { weight = 1 }]) => (roll -= weight) < 0) ?? choices[0]!)[0];
  }

  #pace(seconds: number): void {
    const { pacing = {}, pressure: ask } = this.#options;
    const now = Math.max(0, Math.min(1, ask ? checkFinite('Director: pressure()', ask()) : this.#crowding()));
    this.#set({ pressure: this.pressure + (now - this.pressure) * Math.min(1, seconds / SMOOTHING) });
    const phase = pacing ? phaseAfter(this.phase, this.time - this.phaseAt + 1e-9, this.pressure, pacing) : 'buildUp';
    if (phase === this.phase) return;
    this.#set({ phase });
    this.phaseAt = Math.floor(this.time / BEAT) * BEAT;
    this.banked = this.credits;
  }

  /** The pressure on the player who has the most. */
  #crowding(): number {
    const { players, unit } = this.world;
    const costs = players.map((player) =>
      this.living.reduce((sum, agent, i) => {
        const isClose =
          distance(agent, player) < CLOSE * unit ||
          (agent.seesPlayer && agent.contact!.target === player && distance(agent, player) < agent.stats.weapon.range);
        return isClose ? sum + (this.recruits.get(this.livingKeys[i]!)?.cost ?? 0) : sum;
      }, 0),
    );
    return Math.max(0, ...costs) / (FULL_PRESSURE * this.income);
  }

  #noteStragglers(since: number): void {
    // With places or a goal of its own, a game has said where enemies belong.
    if (this.#options.at || this.#options.around || this.stragglers.length > 0) return;
    const found = this.dueSince(since).filter((agent) => this.#straggles(agent));
    if (found.length > 0) this.stragglers = found;
  }

  #straggles(agent: Agent): boolean {
    return isLeftBehind(agent, measure(this.world, this.#options.straggling ?? { cells: 30 }));
  }
}
