import { NONE } from '../core/none.js';
import { defaults, type Defaults } from './default-systems.js';
import { angleTo, checkPoint, type Point, type Vector } from '../terrain/point.js';
import { RandomStream } from '../core/random.js';
import type { Runner } from '../core/runner.js';
import type { Run } from '../core/run.js';
import type { AnyTask } from '../core/task.js';
import type { Origin } from '../saving/saveable.js';
import type { Actor, Gait } from './actors/actor.js';
import { CAUSES, contactOf, type Cause, type Contact } from './actors/contact.js';
import { nodeOf } from './actors/claims.js';
import { isPerched } from './base/terrain-views.js';
import type { Abilities } from './traits/abilities.js';
import type { Stats } from './traits/stats.js';
import { checkDistance, checkPace, toUnits, type Distance, type Pace } from './traits/units.js';
import type { FireOptions } from '../systems/weapons/fighter.js';
import { checkFire } from '../systems/weapons/firing.js';
import { Motor, type Aim } from './actors/mover.js';
import { moveBy, push } from '../systems/motion/carrying.js';
import { copyClaims } from '../systems/motion/steering.js';
import {
  checkBoolean,
  checkFinite,
  checkNotNegative,
  checkOneOf,
  checkOptions,
  guardOptions,
  checkString,
  refuse,
} from '../core/check.js';
import {
  checkEffect,
  UNAFFECTED,
  type CheckedEffect,
  type Effect,
  type EffectOptions,
} from '../systems/effects/effect.js';
import { cautionOf } from '../systems/senses/allies.js';
import { awarenessOf } from '../systems/senses/awareness.js';
import { Memory } from '../systems/senses/memory.js';
import { ALERTS, type Alert } from '../systems/senses/observer.js';
import { canSee } from '../systems/senses/vision.js';
import type { Path, Terrain } from '../terrain/terrain.js';
import type { Brain, EnemyType } from './enemy-type.js';
import type { WorldEvent, WorldEvents } from './events.js';
import { noteReload, saves } from './saves.js';
import type { Squad } from './squad.js';
import type { World } from './world.js';

type Birth<Data, Body extends Vector> = Pick<Agent<Data, Body>, 'id' | 'serial' | 'stats' | 'type'>;

/** One enemy: what it knows, what its tasks can ask of it, and what the host can do to it. `world.spawn` makes one. */
export class Agent<Data = unknown, Body extends Vector = Vector> implements Actor {
  // What every tick touches comes first, so that it lies together in memory.
  /** Its centre, as of the last tick. To move it, move its body. */
  readonly x: number = 0;
  readonly y: number = 0;
  #facing = hideLinks(this);
  readonly body: Body;
  /** The map as this agent meets it. Ask this, and not `world.terrain`, where it can go. */
  declare readonly terrain: Terrain;
  readonly removed: boolean = false;
  /** Whether it is asleep: it neither senses nor moves, and costs almost nothing. */
  readonly dormant: boolean = false;
  /** @internal */ slot = 0;
  readonly stats!: Stats;
  declare readonly world: World;
  readonly radius: number;
  /** @internal */ declare readonly motor: Motor;
  /** @internal */ declare runner: Runner;
  /** @internal */ readonly memory = new Memory();
  /** @internal */ influence = UNAFFECTED;

  declare readonly id: string | number;
  /** What it was spawned from. */
  declare readonly type: EnemyType<Data>;
  /** Yours. It is saved, but for things such as sprites. */
  declare data: Data;
  declare readonly squad: Squad | undefined;
  declare readonly maxHealth: number;
  readonly alert: Alert = 'calm';
  /** Where the cause of its alert was. */
  readonly alertCause: Point | undefined;

  /** The effects that are on it, oldest first. */
  readonly effects: readonly Effect[] = NONE;

  /** @internal */ terms = NONE;
  /** @internal */ leftSquad: string | undefined;
  /** @internal */ ownTeam: string;
  /** @internal */ declare readonly random: RandomStream;
  /** @internal */ declare brain: Brain;
  /** @internal Its place in the order of spawning. */ declare serial: number;
  /** @internal Whether it is dormant and has come to rest, so the tick passes it by. */ resting = false;
  /** @internal */ unfinishedRuns = 0;
  /** @internal */ declare savedOrigin: Origin | undefined;
  /** @internal */ declare lastHealth: number;
  /** @internal */ declare readonly readHealth: (() => number) | undefined;
  readonly #systems: Defaults;
  #ammo: number;

  /** @internal */
  constructor(world: World, body: Body, type: EnemyType<Data, Body>, birth: Birth<Data, Body>) {
    const { team = 'enemies', health = 100, data = {} as Data, move } = type;
    this.world = world;
    this.#systems = world.use(defaults);
    this.terrain = this.#systems.base.views.for(birth.stats);
    this.body = body;
    Object.assign(this, birth);
    this.random = new RandomStream(this.#systems.brains.seed, birth.id);
    this.radius = birth.stats.radius;
    this.#ammo = birth.stats.weapon.magazine;
    this.ownTeam = team;
    this.data = world.use(saves).copier.copy(data, body);
    this.brain = type.brain as Brain;
    this.motor = new Motor(move && ((dt) => move(this, dt)));
    this.readHealth = typeof health === 'function' ? () => health(body) : undefined;
    this.lastHealth = checkNotNegative('spawn: health', typeof health === 'function' ? health(body) : health);
    this.maxHealth = type.maxHealth ?? this.lastHealth;
  }

  /** The way it faces, from -π to π. Only an aim claim turns it. */
  get facing(): number {
    return this.#facing;
  }

  set facing(angle: number) {
    this.#facing = checkFinite('agent.facing', angle);
  }

  /** Its brain at work. Pausing or slowing the run does the same to the body and the weapon. */
  get run(): Run {
    return this.runner;
  }

  /** In world units for each second of the host's time. It is one object, kept up to date. */
  get velocity(): Vector {
    return this.#systems.motion.velocityOf(this);
  }

  /** One that changes sides drops its leads, and has the cooldown `changedSides` for five seconds. */
  get team(): string {
    return this.influence.team ?? this.ownTeam;
  }

  set team(team: string) {
    const before = this.team;
    this.ownTeam = checkString('agent.team', team);
    this.reviewSide(before);
  }

  /** Whether it has died, and its type has a last task for it to run. */
  get dying(): boolean {
    return this.lastHealth === 0 && !!this.type.dying;
  }

  /** 0 while it has vanished or is dying, and otherwise 1. */
  get visibility(): number {
    return this.influence.isAbsent ? 0 : 1;
  }

  /** Rounds left. `Reload` sets it to the magazine's size. */
  get ammo(): number {
    return this.#ammo;
  }

  set ammo(ammo: number) {
    this.#ammo = typeof ammo === 'number' && !Number.isNaN(ammo) ? ammo : refuse('agent.ammo', 'a number', ammo);
  }

  /** What its tasks said that it was doing when the last tick ended, such as `'aim'`. See the `poseChanged` event. */
  get pose(): string | undefined {
    return this.#systems.weapons.poses.of(this);
  }

  get gait(): Gait {
    return this.#systems.motion.gaitOf(this);
  }

  /** Whether a crowd that is still moving keeps it back, so that it is waiting its turn and is not stuck. */
  get heldUp(): boolean {
    return this.#systems.crowds.isHeldUp(this);
  }

  /** At 0 the agent dies: a `died` event, any last task, and it is removed. A change wakes its tasks. */
  get health(): number {
    return this.lastHealth;
  }

  set health(health: number) {
    checkNotNegative('agent.health', typeof health === 'number' && health < 0 ? 0 : health);
    this.#systems.weapons.setHealth(this, health, undefined);
  }

  /**
   * The world's `revision`, except that a script being replayed from a save sees the one under which it first ran.
   * Branch on it to change a script without losing the brains that players have saved.
   */
  get revision(): number {
    return this.#systems.brains.revision;
  }

  /** As `revision`, for the library's own presets and atoms. */
  get libraryRevision(): number {
    return this.#systems.brains.libraryRevision;
  }

  /**
   * True the first time in its life that it is asked with this name, and false ever after. The answer is saved, and
   * outlives a brain that starts again, so it can guard what must not happen twice, such as dropping loot.
   */
  firstTime(name: string): boolean {
    checkString('agent.firstTime: name', name);
    return this.#systems.brains.firstTime(this, name);
  }

  // What it knows.

  get seesPlayer(): boolean {
    return this.memory.sees;
  }

  /** For how long it has had a target in sight without a break; 0 if it has none. */
  get timeInSight(): number {
    return this.memory.sees ? this.world.time - this.memory.seenSince : 0;
  }

  /** The target that it sees, or else the last thing that it sensed or was told. */
  get contact(): Contact | undefined {
    return this.memory.contact;
  }

  /** The untaken leads: the newest from each sense, oldest first. */
  get leads(): readonly Contact[] {
    return this.memory.leads;
  }

  /** Returns the newest lead, and clears them all. */
  takeLead(): Contact | undefined {
    return this.memory.takeLead();
  }

  /** How sure it is of the target of whom it is surest, from 0 to 1. Without a `noticeTime` it is one or the other. */
  get awareness(): number {
    return awarenessOf(this);
  }

  /** How sure it is of one player or agent, or of the one whose body this is. A script should ask in a `Do`. */
  awarenessOf(target: Point): number {
    const actor = this.world.actorOf(target) ?? refuse('agent.awarenessOf: target', 'an actor or its body', target);
    return awarenessOf(this, actor);
  }

  /** With a `cautionTime`: 1 while it or one of its squad is searching or fighting, then fading to 0 over that time. */
  get caution(): number {
    return cautionOf(this, this.world.time);
  }

  /** Whether any of its cones would pick up something small and still at a point. A script should ask in a `Do`. */
  canSee(point: Point): boolean {
    checkPoint('agent.canSee: point', point);
    return canSee(this, point);
  }

  /** Leaves a lead, as an ally's call or an alarm does, and wakes the agent. `target` is an actor or its body. */
  tell(position: Point, target?: Actor | Point, cause?: Cause): void {
    checkPoint('agent.tell: position', position);
    const actor = target && this.world.actorOf(target);
    const details = cause === undefined ? undefined : { cause: checkOneOf('agent.tell: cause', cause, CAUSES) };
    this.#systems.senses.notice(this, contactOf(actor, position, this.world.time, 'call', details));
  }

  /**
   * Tells the agent that it was hit from a place, or by an actor or its body. An ally's hit leaves no lead. Returns the
   * damage that its armour let through.
   */
  hit(from: Point, damage = 0): number {
    checkPoint('agent.hit: from', from);
    checkNotNegative('agent.hit: damage', damage);
    return this.#systems.weapons.hit(this, from, this.world.actorOf(from), damage);
  }

  /** Has it go for a hostile player or agent before any other, wherever that is. This is the effect `'focus'`. */
  focus(target: Point, options: Pick<EffectOptions, 'seconds'> = {}): boolean {
    checkOptions('agent.focus', options, ['seconds']);
    return this.addEffect('focus', { ...options, focusesOn: target ?? null });
  }

  /** Wipes what it knows of targets, ends any focus and calms it. Unless one of its own tasks asks, its brain starts again. */
  forget(): void {
    this.removeEffect('focus');
    this.#systems.senses.forgetAll(this);
    if (this.runner && !this.runner.rota.isTurnOf(this.runner)) this.setBrain(this.brain);
  }

  /** Sets the level that the host shows as "?" or "!". A new level is announced in an `alert` event. */
  setAlert(level: Alert, cause?: Point): void {
    checkOneOf('agent.setAlert: level', level, ALERTS);
    if (cause !== undefined) checkPoint('agent.setAlert: cause', cause);
    this.#systems.senses.setAlert(this, level, cause);
  }

  /** The angle from the agent to the cause of its alert. */
  get alertDirection(): number | undefined {
    return this.alertCause && angleTo(this, this.alertCause);
  }

  // What its tasks can claim. Each takes the task, `this`, and holds until that ends. Call again to change it.

  /** Claims steering, to go at this velocity. */
  steer(task: AnyTask, velocity: Point): void {
    checkPoint('agent.steer(this, velocity): velocity', velocity);
    this.#systems.motion.claimSteering(this, task, 'velocity', velocity);
  }

  /** Claims steering, to go straight to a point and stop on it. */
  steerTo(task: AnyTask, point: Point, pace: Pace = 'run'): void {
    checkPoint('agent.steerTo(this, point): point', point);
    const speed = this.speedOf(pace);
    this.#systems.motion.claimSteering(this, task, 'place', point).speed = speed;
  }

  /** Claims aim. The agent turns at its turn rate. */
  aim(task: AnyTask, aim: Aim): void {
    if (typeof aim === 'number') checkFinite('agent.aim: angle', aim);
    else if (aim !== 'forward' && aim !== 'contact') checkPoint('agent.aim(this, aim): aim', aim);
    this.#systems.motion.claimAim(this, task, aim);
  }

  /** Claims its `pose`. The latest claim counts. With undefined, the task takes its claim back. */
  claimPose(task: AnyTask, pose: string | undefined): void {
    if (pose !== undefined) checkString('agent.claimPose(this, pose): pose', pose);
    this.#systems.weapons.poses.claim(this, nodeOf('agent.claimPose', task), pose);
  }

  /** Joins the squad's queue for an attack token. The agent's tasks are woken when `hasToken` changes. */
  claimToken(task: AnyTask): void {
    this.#systems.squads.of(this)?.enqueue(this, nodeOf('agent.claimToken', task));
  }

  /** Whether it may attack. An agent with no squad always may. */
  get hasToken(): boolean {
    return this.#systems.squads.of(this)?.holds(this) ?? true;
  }

  // What its tasks can do.

  /** Fires one round, the way it faces or at an angle, if the weapon is loaded and ready. Returns whether it did. */
  fire(options?: FireOptions): boolean {
    return this.#systems.weapons.firing.fire(this, options === undefined ? {} : checkFire(options));
  }

  /** The seconds of its own time that are left of the cooldown with this name, or 0. */
  cooldown(name: string): number {
    checkString('agent.cooldown: name', name);
    return this.#systems.weapons.cooldowns.left(this, name);
  }

  /** Starts a cooldown, or with 0 ends one. It outlives its tasks and its brain. `Choose` has one for each choice. */
  setCooldown(name: string, seconds: number): void {
    checkString('agent.setCooldown: name', name);
    this.#systems.weapons.cooldowns.start(this, name, checkNotNegative('agent.setCooldown: seconds', seconds));
  }

  /**
   * Changes how it moves, senses or shoots. Changes add up, and merge as a preset's overrides do. A smaller magazine
   * takes the rounds that no longer fit.
   */
  setTraits(traits: Abilities): void {
    this.#systems.traits.change(this, traits);
  }

  /**
   * Puts an effect on it, in place of any with the same name. Returns false if it is immune, or out of reach.
   *
   * @example
   * agent.addEffect('slow', { seconds: 3, timeScale: 0.5 });
   */
  addEffect(name: string, options: EffectOptions = {}): boolean {
    const owner = 'agent.addEffect';
    const { effects, traits } = this.#systems;
    checkString(`${owner}: name`, name);
    checkEffect(owner, options);
    const own = { ...options };
    const { fleesFrom, focusesOn } = own;
    if (own.traits !== undefined) own.traits = traits.checked(`${owner}: traits`, own.traits, this);
    if (fleesFrom) own.fleesFrom = Object.freeze({ x: fleesFrom.x, y: fleesFrom.y });
    if (focusesOn !== undefined)
      own.focusesOn =
        this.world.actorOf(focusesOn) ??
        refuse('agent.focus: target', 'an actor or its body; for a decoy, use addPlayer', focusesOn);
    const { runner } = this;
    // Nothing new reaches one that has vanished or is dying, but what it does to itself.
    const isOutOfReach =
      this.influence.isAbsent && !runner.rota.isTurnOf(runner) && this.effects.every((old) => old.name !== name);
    if (this.removed || isOutOfReach || this.type.immune?.includes(name)) return false;
    effects.inflict(this, name, own as CheckedEffect);
    if (focusesOn) {
      this.takeLead();
      this.memory.attacker = undefined;
      this.wake();
    }
    return true;
  }

  /** Ends an effect now, if it has one of this name. */
  removeEffect(name: string): void {
    checkString('agent.removeEffect: name', name);
    if (!this.removed) this.#systems.effects.expire(this, (effect) => effect.name === name);
  }

  /**
   * Knocks it back at this velocity, which dies away: it goes a fifth of that far, and may go over a pit's edge. It
   * does not move one that is frozen, attached, out of reach or on a solid cell. One with gravity flies in an arc.
   */
  push(velocity: Point): void {
    checkPoint('agent.push: velocity', velocity);
    const { base } = this.#systems;
    const { isAbsent, pace } = this.influence;
    const isFixed = pace === 0 || this.motor.mount || isPerched(this, base.terrain);
    if (!this.removed && !isAbsent && !isFixed) push(base, this, velocity);
  }

  /**
   * Moves it by this much at the end of the tick, in place of its walk and whatever its top speed, as `Dash` does.
   * Returns the share of the step that it can take before a wall.
   */
  moveBy(step: Point): number {
    checkPoint('agent.moveBy: step', step);
    return this.removed ? 0 : moveBy(this.#systems.base, this, step);
  }

  /** Sends an event. During a tick it is delivered at the end; between ticks, at once. */
  emit<Type extends keyof WorldEvents>(type: Type, detail: WorldEvents[Type]): void {
    const { events, frame } = this.#systems.base;
    if (detail && ('type' in detail || 'time' in detail || 'agent' in detail)) {
      throw new TypeError(`agent.emit: every event has type, time and agent, so rename the fields of "${type}"`);
    }
    if (events.wants(type)) events.emit({ type, agent: this, time: frame.time, ...detail } as WorldEvent);
  }

  /** A way for its body to a goal. Undefined means that the search is waiting or still going on: ask again next tick. */
  findPath(goal: Point, options: { readonly nearest?: boolean } = {}): Path | undefined {
    checkPoint('agent.findPath: goal', goal);
    checkOptions('agent.findPath', options, ['nearest']);
    return this.#systems.paths.finder.find(this, goal, options);
  }

  /** As `findPath`, to the best free spot hidden from a threat. It is booked while the task runs or the agent is on it. */
  findCover(task: AnyTask, threat: Point): Path | undefined {
    checkPoint('agent.findCover: threat', threat);
    return this.#systems.spots.findCover(this, nodeOf('agent.findCover', task), threat);
  }

  /** Where its body stops before the first shut door on this line, if it opens that door and has not given up on it. */
  doorBetween(from: Point, to: Point): Point | undefined {
    checkPoint('agent.doorBetween: from', from);
    checkPoint('agent.doorBetween: to', to);
    return this.#systems.paths.doors.on(this, from, to)?.stop;
  }

  /**
   * Call it each tick while waiting at that door. The first call sends `atDoor`. It returns false once the door is
   * open, or has stayed shut for 2 s, and then the agent's paths go round it.
   */
  knock(from: Point, to: Point): boolean {
    checkPoint('agent.knock: from', from);
    checkPoint('agent.knock: to', to);
    return this.#systems.paths.doors.knock(this, from, to);
  }

  /** Makes it dormant until a hostile is within range, even behind a wall, or it is hit, told or woken. */
  lieDormant(range: Distance): void {
    this.#systems.senses.lieDormant(this, this.measure(range));
  }

  /** Ends its dormancy, and has its tasks' `onWake` called at the next tick's start. Call it after changing `data`. */
  wake(): void {
    this.#systems.senses.wake(this);
  }

  /**
   * Cancels its brain and starts this one in the next tick. Its memory and data stay as they are. A save brings back the
   * brain that it had. With `reload`, this is its type's brain, edited, and takes the place of that in saves too.
   */
  setBrain(brain: Brain<Data, Body>, options: { readonly reload?: boolean } = {}): void {
    guardOptions('agent.setBrain', options, { reload: checkBoolean });
    if (this.removed || this.dying || this.#systems.base.restoring) return;
    this.#systems.brains.start(this, brain);
    if (options.reload) noteReload(this as Agent);
  }

  /** A distance in world units. */
  measure(distance: Distance): number {
    const units = toUnits(distance ?? NaN, this.world.unit);
    if (!(units >= 0)) checkDistance('agent.measure: distance', distance);
    return units;
  }

  /** A pace in world units a second. */
  speedOf(pace: Pace): number {
    if (pace === 'run') return this.stats.runSpeed;
    if (pace === 'walk') return this.stats.walkSpeed;
    return toUnits(checkPace('agent.speedOf: pace', pace) as Distance, this.world.unit);
  }

  /** What `JSON.stringify` gives for it, so that events can be logged or sent. */
  toJSON(): { id: string | number } {
    return { id: this.id };
  }

  /** @internal A swapped brain may still be cleaning up when its successor has finished. */
  runFinished(): void {
    if (--this.unfinishedRuns === 0 && this.removed) this.emit('removed', {});
    else if (this.dying && this.runner.status !== 'running') this.world.remove(this);
  }

  /** @internal */
  perish(): void {
    const { base, brains, effects } = this.#systems;
    if (!this.dying || base.restoring) return this.world.remove(this);
    effects.change(this);
    try {
      brains.start(this, this.brain);
      this.runner.paused = false;
      this.runner.timeScale ||= 1;
      this.wake();
    } catch (error) {
      base.reportFault(this, error);
      this.world.remove(this);
    }
  }

  /** @internal Call it when its own team has changed, or the one that an effect gives it. */
  reviewSide(before: string): void {
    const { base, senses, squads } = this.#systems;
    base.population.invalidate();
    if (base.restoring) return;
    squads.reviewSide(this);
    if (this.team === before) return;
    senses.dropLeads(this);
    this.setCooldown('changedSides', 5);
    this.runner?.wake();
  }

  /** @internal Its claims are cheaper to look at as its brain's turn ends, while they are in the processor's cache. */
  reviewClaims(): void {
    if (this.slot > 0) copyClaims(this.#systems.base.motors, this);
  }
}

/**
 * Gives an agent, as it is made, those of its fields that lead to the whole world, which logging it or comparing it in a
 * test should not. To hide them afterwards would be slow. It returns the facing with which the agent begins.
 */
function hideLinks(agent: object): number {
  // prettier-ignore
  const LINKS = ['terrain', 'world', /* @__KEY__ */ 'motor', /* @__KEY__ */ 'runner', 'type', 'squad', /* @__KEY__ */ 'savedOrigin'];
  for (const name of LINKS) Object.defineProperty(agent, name, { writable: true });
  return 0;
}
