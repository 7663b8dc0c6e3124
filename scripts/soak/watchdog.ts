import type { Subject } from 'rxjs';
import { distance, lineOfFire } from 'baddies';
import type { Agent, Point, Squad, World, WorldOptions } from 'baddies';
import type { TaskNode } from '../../src/core/node.js';
import type { Tracer } from '../../src/core/observers.js';
import { basics } from '../../src/world/base/base.js';
import type { Ticket } from '../../src/world/base/reservations.js';
import type { Setting } from './setting.js';

export const ON_PURPOSE = 'thrown on purpose';

/** An enemy that neither moves a cell nor attacks for this many seconds, and has no reason not to, is stuck. */
const STUCK = 60;

/** Checks a world after each tick, and ends the process at the first thing that is wrong. */
export class Watchdog {
  started = 0;
  longestIdle = 0;
  readonly events = new Map<string, number>();
  readonly #live = new Set<TaskNode>();
  readonly #lastBusy = new WeakMap<Agent, { at: Point; time: number }>();
  readonly #posts = new WeakMap<Agent, Point>();
  readonly #unserved = new Map<Squad, number>();
  #time = 0;

  readonly handlers: WorldOptions = {
    onWarning: (message) => this.setting.fairWarning?.test(message) || this.fail(`a warning: ${message}`),
    onError: (error, path) => {
      if ((error as Error).message === ON_PURPOSE) this.#count('brains that threw');
      else this.fail(`an error in ${path}: ${(error as Error).stack}`);
    },
  };

  readonly #tracer: Tracer = {
    started: (node) => {
      if (this.#live.has(node)) this.fail(`${node.name} started twice`);
      this.#live.add(node);
      this.started++;
    },
    stopped: (node) => this.#live.delete(node) || this.fail(`${node.name} stopped twice, or without starting`),
    suspended: () => {},
    resumed: () => {},
  };

  constructor(private readonly setting: Setting) {}

  fail(what: string): never {
    console.error(`${this.setting.name}, the soak failed at ${this.#time.toFixed(2)} s with ${what}`);
    process.exit(1);
  }

  listenTo(world: World): void {
    world.events.subscribe((event) => {
      this.#count(event.type);
      if (Object.values(event).some(Number.isNaN)) this.fail(`NaN in a ${event.type} event`);
      if (event.type === 'shot' || event.type === 'strike') this.#markBusy(event.agent);
    });
  }

  adopt(agent: Agent): void {
    agent.runner.tracer = this.#tracer;
    this.#meet(agent);
  }

  /** One that an encounter has brought in may have begun its tasks already, so those are not traced. */
  #meet(agent: Agent): void {
    this.#posts.set(agent, { x: agent.x, y: agent.y });
    this.#markBusy(agent);
  }

  inspect(world: World, bell: Subject<void>): void {
    const air = world.terrain.forMovement!({ flies: true, costs: {}, opens: [] });
    const bottom = this.setting.grid.rows * world.terrain.cellSize;
    this.#time = world.time;
    for (const agent of world.agents) {
      const { x, y, facing, velocity, radius, id } = agent;
      if (!this.#posts.has(agent)) this.#meet(agent);
      if (!Number.isFinite(x + y + facing + velocity.x + velocity.y)) this.fail(`NaN in ${id}`);
      // A push may carry a walker over a pit, but nothing may take it where a flyer could not go.
      // A turret may stand on a solid cell, a flight or a part goes through anything, and a pit has no bottom.
      const isPerched = agent.stats.topSpeed === 0 && !air.canWalk(agent, agent, 0);
      const isAloft = agent.type.move || agent.motor.mount || (agent.terrain.footholds && y + radius > bottom);
      if (!isPerched && !isAloft && !air.canWalk(agent, agent, radius))
        this.fail(`${id} in a wall at ${x}, ${y}:\n${agent.run.describe()}`);
      this.#checkIdleness(agent);
    }
    for (const squad of new Set(world.agents.map(({ squad }) => squad))) {
      if (squad) this.#checkTokens(world, squad);
    }
    this.#checkSubscriptions(bell);
  }

  expectChecksum(world: World, checksum: number, cause: string): void {
    if (world.checksum() !== checksum) this.fail(`a world that is not as it was, after ${cause}`);
  }

  inspectRemains(bell: Subject<void>): void {
    for (const node of this.#live) this.fail(`${node.name} started and never stopped`);
    this.#checkSubscriptions(bell);
  }

  #checkIdleness(agent: Agent): void {
    const { at, time } = this.#lastBusy.get(agent)!;
    const isOnPost = String(agent.id).startsWith('sentry') && agent.alert === 'calm' && !this.#canGoHome(agent);
    const isExcused = agent.dormant || agent.stats.topSpeed === 0 || agent.run.status === 'failed' || isOnPost;
    if (isExcused || distance(agent, at) > agent.world.terrain.cellSize) return this.#markBusy(agent);
    if (
      this.#time - time > STUCK &&
      (this.#isTargetMobbed(agent) || this.#isShutOut(agent) || this.setting.excuses?.(agent))
    )
      return this.#markBusy(agent);
    this.longestIdle = Math.max(this.longestIdle, this.#time - time);
    if (this.#time - time > STUCK) this.fail(`${agent.id} stuck at ${agent.x}, ${agent.y}:\n${agent.run.describe()}`);
  }

  /** Strikes do no harm here, so a gunman's friends can ring its target for minutes. It is right to hold its fire. */
  #isTargetMobbed(agent: Agent): boolean {
    const { world, contact } = agent;
    if (!contact || !agent.seesPlayer || lineOfFire(agent, contact.position) !== 'friend') return false;
    const friends = world.agents.filter((other) => !world.hostile(agent, other));
    return friends.filter((friend) => distance(friend, contact.position) < 2 * world.unit).length >= 2;
  }

  /** One that an encounter sends after a player waits at the door that is in its way. */
  #isShutOut(agent: Agent): boolean {
    const { contact, terrain, radius } = agent;
    const isSent = contact?.via === 'call' && String(agent.id).startsWith('agent-');
    return isSent && !terrain.findPath(agent, contact.position, { radius }).found;
  }

  #canGoHome(agent: Agent): boolean {
    const { terrain } = agent.world;
    const post = this.#posts.get(agent)!;
    return distance(agent, post) > terrain.cellSize && terrain.findPath(agent, post, { radius: agent.radius }).found;
  }

  /** A token that comes free is dealt at the next tick's start, so one that stays free while others wait has leaked. */
  #checkTokens(world: World, squad: Squad): void {
    const { holders, tokens, name } = squad;
    if (holders.length > tokens) this.fail(`${holders.length} tokens out in ${name}, which has ${tokens}`);
    const lines = world.use(basics).reservations.lines.read() as { name: string; queue: Ticket[] }[];
    const queue = lines.find((line) => line.name === `${name} (tokens)`)?.queue ?? [];
    const waiting = queue.filter(({ node, granted }) => node!.isLive && !granted).length;
    const ticks = waiting > 0 && holders.length < tokens ? (this.#unserved.get(squad) ?? 0) + 1 : 0;
    this.#unserved.set(squad, ticks);
    if (ticks > 20 || queue.length > 2 * squad.members.length) this.fail(`a leaked token in ${name}`);
  }

  #checkSubscriptions(bell: Subject<void>): void {
    let waiting = 0;
    for (const node of this.#live) if (node.name === 'WaitFor') waiting++;
    if (bell.observers.length !== waiting) this.fail(`${bell.observers.length} subscriptions for ${waiting} tasks`);
  }

  #markBusy(agent: Agent): void {
    this.#lastBusy.set(agent, { at: { x: agent.x, y: agent.y }, time: this.#time });
  }

  #count(name: string): void {
    this.events.set(name, (this.events.get(name) ?? 0) + 1);
  }
}
