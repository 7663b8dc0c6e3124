import { hypot } from '../../core/math.js';
import type { AnyTask } from '../../core/task.js';
import { scratchVector, type Point, type Vector } from '../../terrain/point.js';
import type { Gait } from '../../world/actors/actor.js';
import type { Base } from '../../world/base/base.js';
import { addClaim, claimOf, claimsField, nodeOf, type Claim } from '../../world/actors/claims.js';
import { field, properties, type Field, type SavedState } from '../../world/base/saved-state.js';
import type { Table } from '../../world/actors/table.js';
import { readAll, readAwake } from './bodies.js';
import { setCarry } from './carrying.js';
import { ACCELERATION, AVOIDS, CARRIED, CLAIMS_CHANGED, HOST_MOVED } from '../../world/actors/motor-columns.js';
import { MAY_NOT_FIT, RADIUS, RATE, SEPARATION, SHOWS_VELOCITY } from '../../world/actors/motor-columns.js';
import { TOP_SPEED, VX, VY, WALK_SPEED, WIDTH } from '../../world/actors/motor-columns.js';
import type { System } from '../../world/base/systems.js';
import { wholeOf, type Aim, type Carry, type Motor, type Mover } from '../../world/actors/mover.js';
import { accelerate, advance } from './moving.js';
import { placeParts } from './parts.js';
import { chooseVelocities } from './steering.js';

export const motion: System<Motion> = { name: 'baddies/motion', install: (base) => new Motion(base) };

/** Turns agents' claims into movement. It owns their positions, velocities and facings. */
class Motion {
  /** The version of the terrain that every body was last known to fit. */
  declare fittedTo: number;
  /** The longest tick of late, up to a limit, so that one long hitch does not leave dashes sluggish. */
  longestTick = 0;
  readonly #table: Table;
  readonly #awakeBodies: () => readonly Point[];
  /** Those that are attached to others. It is undefined until there has been one. */
  #parts: (() => readonly Mover[]) | undefined;

  constructor(private readonly base: Base<Mover>) {
    this.fittedTo = base.terrain.version;
    this.#table = base.motors;
    this.#awakeBodies = base.population.derived(() => base.population.awake.agents.map(({ body }) => body));
  }

  /** Fills in the row of an agent that has just been added to the population. */
  add(agent: Mover): void {
    this.#table.set(agent, RATE, 1);
    this.#table.set(agent, HOST_MOVED, agent.motor.handOver ? 1 : 0);
    this.#table.set(agent, SHOWS_VELOCITY, agent.motor.velocity ? 1 : 0);
    this.#copyStats(agent);
  }

  statsChanged(agent: Mover): void {
    this.#copyStats(agent);
    if (!this.base.restoring) this.#table.set(agent, MAY_NOT_FIT, 1);
  }

  #copyStats(agent: Mover): void {
    const table = this.#table;
    const { walkSpeed, topSpeed, acceleration, separation, avoidance } = agent.stats;
    table.set(agent, WALK_SPEED, walkSpeed);
    table.set(agent, TOP_SPEED, topSpeed);
    table.set(agent, ACCELERATION, acceleration);
    table.set(agent, SEPARATION, agent.influence.isAbsent ? 0 : separation);
    table.set(agent, RADIUS, agent.radius);
    table.set(agent, AVOIDS, avoidance ? 1 : 0);
    this.#claimsChanged(agent);
    this.base.population.invalidate();
  }

  // Its phases of the tick.

  beforeSense(): void {
    const { base } = this;
    const { population, frame } = base;
    this.longestTick = Math.min(0.15, Math.max(frame.dt, 0.98 * this.longestTick));
    if (frame.terrainVersion !== this.fittedTo) {
      this.fittedTo = frame.terrainVersion;
      readAll(base, population.agents, true);
    }
    readAwake(base, this.#awakeBodies());
    readAll(base, population.restingShift(frame.ticks), false);
    this.bodiesMoved();
  }

  /** Call it when bodies have moved, to bring their parts along. */
  bodiesMoved(): void {
    this.base.population.refresh();
    if (this.#parts) placeParts(this.base, this.#parts());
    this.base.neighbours.invalidate();
  }

  attach(agent: Mover, mount: Motor['mount']): void {
    const { population } = this.base;
    agent.motor.mount = mount;
    if (mount) this.#parts ??= population.derived(() => population.agents.filter(({ motor }) => motor.mount));
  }

  steer(): void {
    chooseVelocities(this.base);
  }

  accelerate(): void {
    accelerate(this.base);
  }

  move(): void {
    const { agents } = this.base.population.awake;
    for (let i = 0; i < agents.length; i++) {
      const agent = agents[i]!;
      if (agent.removed) continue;
      try {
        if (agent.dormant && this.#table.get(agent, CARRIED) === 0 && !agent.motor.mount) this.#layToRest(agent);
        else advance(this.base, agent, this);
      } catch (error) {
        this.base.reportFault(agent, error);
      }
      if (this.#table.get(agent, SHOWS_VELOCITY) === 1) this.#showVelocity(agent);
      if (this.#table.get(agent, HOST_MOVED) === 1) this.handOver(agent, this.base.frame.hostDt);
    }
    this.bodiesMoved();
  }

  /** Gives the agent's velocity to the host's physics, if that is what moves it. */
  handOver(agent: Mover, hostDt: number): void {
    try {
      agent.motor.handOver?.(hostDt);
    } catch (error) {
      this.base.reportFault(agent, error);
    }
  }

  /** A dormant agent is moved one last time, at no speed, so that the host's physics stops it too. */
  #layToRest(agent: Mover): void {
    this.#table.set(agent, VX, 0);
    this.#table.set(agent, VY, 0);
    this.base.population.setResting(agent, true);
  }

  // What tasks claim.

  claimSteering(agent: Mover, task: AnyTask, kind: 'velocity' | 'place', { x, y }: Point): Claim {
    const { motor } = agent;
    const claim =
      claimOf(motor.steering, task) ?? (motor.steering = addClaim(motor.steering, nodeOf('agent.steer', task)));
    claim.kind = kind;
    claim.x = x;
    claim.y = y;
    this.#claimsChanged(agent);
    return claim;
  }

  claimAim(agent: Mover, task: AnyTask, aim: Aim): void {
    const { motor } = agent;
    const claim = claimOf(motor.aiming, task) ?? (motor.aiming = addClaim(motor.aiming, nodeOf('agent.aim', task)));
    claim.kind = typeof aim === 'string' ? aim : typeof aim === 'number' ? 'angle' : 'place';
    if (typeof aim !== 'string') {
      claim.x = typeof aim === 'number' ? aim : aim.x;
      claim.y = typeof aim === 'number' ? 0 : aim.y;
    }
    this.#claimsChanged(agent);
  }

  /** Has the agent's claims looked at again before it next moves. */
  #claimsChanged(agent: Mover): void {
    this.#table.set(agent, CLAIMS_CHANGED, 1);
  }

  // What can be read.

  /** In the host's time. It is one object for each agent, made when first asked for and then kept up to date. */
  velocityOf(agent: Mover): Vector {
    const velocity = (agent.motor.velocity ??= scratchVector());
    this.#table.set(agent, SHOWS_VELOCITY, 1);
    this.#showVelocity(agent);
    return velocity;
  }

  gaitOf(agent: Mover): Gait {
    const share = hypot(this.#table.get(agent, VX), this.#table.get(agent, VY)) / agent.stats.walkSpeed;
    return share > 1.25 ? 'running' : share > 0.1 ? 'walking' : 'still';
  }

  #showVelocity(agent: Mover): void {
    const { velocity } = agent.motor;
    if (!velocity) return;
    const { slot, runner } = wholeOf(agent);
    const { values } = this.#table;
    const row = slot * WIDTH;
    const scale = this.base.frame.timeScale * (runner?.rate ?? 1);
    velocity.x = scale && values[row + VX]! * scale;
    velocity.y = scale && values[row + VY]! * scale;
  }

  restored(): void {
    for (const agent of this.base.population.agents) {
      this.#claimsChanged(agent);
      this.#showVelocity(agent);
    }
  }

  savedState(): SavedState<Mover> {
    const velocity = (column: number): Field<Mover> =>
      field<Mover, number>({
        read: (agent) => this.#table.get(agent, column),
        write: (agent, value) => {
          this.#table.set(agent, column, value);
          this.#showVelocity(agent);
        },
      });
    return {
      world: properties(['fittedTo', 'longestTick'], 0, () => this as Motion),
      inputs: { ...properties(['facing']), vx: velocity(VX), vy: velocity(VY) },
      agent: {
        steering: claimsField('steering'),
        aiming: claimsField('aiming'),
        mount: field<Mover, Motor['mount']>({
          read: (agent) => agent.motor.mount,
          write: (agent, mount) => this.attach(agent, mount),
        }),
        mayNotFit: this.#table.field(MAY_NOT_FIT),
        carry: field<Mover, Carry | undefined>({
          read: ({ motor: { carry } }) => carry && { ...carry },
          write: (agent, carry) => setCarry(this.base, agent, carry),
        }),
      },
    };
  }
}
