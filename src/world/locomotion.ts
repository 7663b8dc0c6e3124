/** A way of moving that a system brings, in place of the built-in motor and the built-in paths. */
import { checkFunction } from '../core/check.js';
import { readOne } from '../systems/motion/bodies.js';
import { PUSH_TIME, setCarry } from '../systems/motion/carrying.js';
import { scratchVector, type Point, type Vector } from '../terrain/point.js';
import type { Terrain } from '../terrain/terrain.js';
import { CARRIED, HOST_MOVED, RATE, SEPARATION, SPEED, STEER_X, STEER_Y } from './actors/motor-columns.js';
import { STEERING, TO_PLACE, VX, VY, WIDTH } from './actors/motor-columns.js';
import { moveBody } from './actors/mover.js';
import type { Agent } from './agent.js';
import type { Base } from './base/base.js';
import type { Parts } from './base/systems.js';
import { defaults, type Defaults } from './default-systems.js';
import type { Stats } from './traits/stats.js';
import type { World } from './world.js';

export interface Locomotion {
  /**
   * The map as a body with these stats meets it, or undefined for one that is to move in the usual way. It is asked
   * again whenever an agent's stats change. Without the agent, it is being asked about a type, and may throw to refuse it.
   */
  terrainFor(stats: Stats, agent?: Agent): Terrain | undefined;
  /** Plays one tick for an agent to which it has given a terrain. Crowds leave such an agent alone. */
  move(agent: Agent, drive: Drive): void;
}

/** What is asked of a body in one tick, and what it does. One object serves every agent in turn. */
export interface Drive {
  /** The length of the tick, by the agent's own clock and by the host's. */
  readonly dt: number;
  readonly hostSeconds: number;
  /** Whether the host's physics moves the body. Then `position` is ignored, and `velocity` is handed over. */
  readonly isHosted: boolean;
  /** The claim to steer: the place to go to if `hasPlace`, and otherwise a velocity. `speed` is how fast. */
  readonly steering: Point;
  readonly hasPlace: boolean;
  readonly speed: number;
  /** What `agent.push` and `agent.moveBy` have been given since the last tick, if they were called. */
  readonly push: Point | undefined;
  readonly step: Point | undefined;
  /** Write these: where its centre is to be, and its velocity by its own clock. */
  readonly position: Vector;
  readonly velocity: Vector;
  /** Its `pose`, while no task claims one. */
  pose: string | undefined;
  /** Whether it would stay where it is if it were left alone, as a dormant agent is. */
  isSettled: boolean;
  /** Whether an engine's adapter should keep the engine's floors from stopping it. */
  passesFloors: boolean;
}

type OwnDrive = { -readonly [Key in keyof Drive]: Drive[Key] } & { readonly steering: Vector };

const drivers = /* @__PURE__ */ new WeakMap<World, Driver>();

/** The map as an agent with these stats would meet it. */
export function terrainOfType(world: World, stats: Stats): Terrain {
  return world.use(defaults).base.views.for(stats);
}

/** @internal What moves a world's agents, if a system has brought that. */
export function driverOf(world: World): Driver | undefined {
  const driver = drivers.get(world);
  return driver?.isInUse ? driver : undefined;
}

/** @internal */
export function installLocomotion(world: World, name: string, make: () => Locomotion): Parts {
  const other = drivers.get(world);
  if (other) throw new Error(`world.use: "${other.name}" and "${name}" both have a locomotion; use only one of them`);
  const locomotion = make();
  for (const member of ['terrainFor', 'move'] as const)
    checkFunction(`The system "${name}": the ${member} of its locomotion`, Reflect.get(Object(locomotion), member));
  const driver = new Driver(name, locomotion, world.use(defaults));
  drivers.set(world, driver);
  return {
    add: (agent) => driver.review(agent as Agent),
    statsChanged: (agent) => driver.review(agent as Agent),
    restored: () => driver.reviewAll(),
    sense: () => driver.beginTick(),
    accelerate: () => driver.driveAll(),
    move: () => driver.rouseUnsettled(),
  };
}

/** @internal Stands between a `Locomotion` and the motion system, to which its agents seem to be moved by the host. */
export class Driver {
  /** Those that the engine's floors should not stop. */
  readonly passing = new WeakSet<Agent>();
  readonly #base: Base<Agent>;
  readonly #driven = new WeakSet<Agent>();
  readonly #unsettled: Agent[] = [];
  /** Those of them that are awake, and the pose that each was last given. It is null if that is not known. */
  readonly #awake: () => { readonly agents: readonly Agent[]; readonly poses: (string | undefined | null)[] };
  // prettier-ignore
  readonly #drive: OwnDrive = {
    dt: 0.5, hostSeconds: 0.5, isHosted: false, steering: scratchVector(), hasPlace: false, speed: 0.5, push: undefined,
    step: undefined, position: scratchVector(), velocity: scratchVector(), pose: undefined, isSettled: true,
    passesFloors: false,
  };
  #hasBegun = false;

  constructor(
    readonly name: string,
    private readonly locomotion: Locomotion,
    private readonly systems: Defaults,
  ) {
    this.#base = systems.base as Base<Agent>;
    const { population } = this.#base;
    this.#awake = population.derived(() => {
      const agents = population.awake.agents.filter((agent) => this.drives(agent));
      return { agents, poses: agents.map(() => null) };
    });
    this.#base.views.ownView = (stats: Stats, agent?: Agent) => this.#terrainFor(stats, agent);
  }

  /** A rewind to before its system was first used puts it out of use. */
  get isInUse(): boolean {
    return this.#base.systems.inUse.some(({ system }) => system.name === this.name);
  }

  drives(agent: Agent): boolean {
    return this.#driven.has(agent);
  }

  #terrainFor(stats: Stats, agent: Agent | undefined): Terrain | undefined {
    const { isInUse } = this;
    this.#hasBegun &&= isInUse;
    const terrain = isInUse && !agent?.motor.mount ? this.locomotion.terrainFor(stats, agent) : undefined;
    if (agent && terrain) this.#driven.add(agent);
    else if (agent && this.#driven.delete(agent) && agent.slot > 0) {
      this.systems.motion.add(agent);
      this.#showPose(agent, undefined);
      this.passing.delete(agent);
    }
    return terrain;
  }

  review(agent: Agent): void {
    const base = this.#base;
    base.statsChanged(agent);
    if (!this.drives(agent)) return;
    base.motors.set(agent, HOST_MOVED, 1);
    base.motors.set(agent, SEPARATION, 0);
  }

  reviewAll(): void {
    this.#hasBegun = true;
    for (const agent of this.#base.population.agents) {
      this.review(agent);
      this.systems.weapons.poses.posingOf(agent).bodily = undefined;
    }
    this.#base.population.invalidate();
  }

  beginTick(): void {
    if (!this.#hasBegun) this.reviewAll();
  }

  driveAll(): void {
    const base = this.#base;
    const { agents, poses } = this.#awake();
    for (let i = 0; base.frame.dt > 0 && i < agents.length; i++) {
      const agent = agents[i]!;
      try {
        if (agent.removed || !this.#driveOne(agent) || poses[i] === this.#drive.pose) continue;
        this.#showPose(agent, (poses[i] = this.#drive.pose));
      } catch (error) {
        base.reportFault(agent, error);
      }
    }
  }

  /** Motion lays every dormant agent to rest, but one that has nothing under it has to fall first. */
  rouseUnsettled(): void {
    for (const agent of this.#unsettled.splice(0)) if (!agent.removed) this.#base.population.setResting(agent, false);
  }

  /** Returns whether any time passed for it. */
  #driveOne(agent: Agent): boolean {
    const base = this.#base;
    const drive = this.#drive;
    const { motor, body } = agent;
    const row = agent.slot * WIDTH;
    const isCarried = base.motors.values[row + CARRIED] === 1;
    drive.dt = base.frame.dt * base.motors.values[row + RATE]!;
    if (!(drive.dt > 0)) return false;
    drive.isHosted = !!motor.handOver;
    // A task or a system may have moved the body since the tick began.
    if ((isCarried || !drive.isHosted) && (body.x !== agent.x || body.y !== agent.y)) readOne(base, agent, false);
    this.#readClaims(agent, row);
    drive.push = drive.step = undefined;
    if (isCarried) this.#takeCarry(agent);
    this.locomotion.move(agent, drive);
    if (agent.removed) return false;

    base.motors.values[row + VX] = drive.velocity.x;
    base.motors.values[row + VY] = drive.velocity.y;
    if (drive.isHosted) this.passing[drive.passesFloors ? 'add' : 'delete'](agent);
    else if (drive.position.x !== agent.x || drive.position.y !== agent.y)
      moveBody(base.population, agent, drive.position);
    if (agent.dormant && !drive.isSettled && !drive.isHosted) this.#unsettled.push(agent);
    return true;
  }

  #readClaims({ dormant }: Agent, row: number): void {
    const drive = this.#drive;
    const { motors, frame } = this.#base;
    const { values } = motors;
    drive.hostSeconds = frame.hostDt;
    drive.hasPlace = !dormant && values[row + STEERING] === TO_PLACE;
    drive.steering.x = dormant ? 0 : values[row + STEER_X]!;
    drive.steering.y = dormant ? 0 : values[row + STEER_Y]!;
    drive.speed = dormant ? 0 : values[row + SPEED]!;
  }

  #takeCarry(agent: Agent): void {
    const drive = this.#drive;
    const { pushX, pushY, owedX, owedY, stopsWalking } = agent.motor.carry!;
    if (pushX !== 0 || pushY !== 0) drive.push = { x: pushX / PUSH_TIME, y: pushY / PUSH_TIME };
    if (stopsWalking) drive.step = { x: owedX, y: owedY };
    setCarry(this.#base, agent, undefined);
  }

  #showPose(agent: Agent, pose: string | undefined): void {
    if (pose ?? agent.pose) this.systems.weapons.poses.posingOf(agent).bodily = pose;
  }
}
