import { FlowField } from '../terrain/flow-field.js';
import { Grid } from '../terrain/grid.js';
import type { Vector } from '../terrain/point.js';
import type { Actor } from './actor.js';
import type { Agent } from './agent.js';
import type { World } from './world.js';

/** One flow field, and all that decides what it holds. */
export interface Flow {
  readonly target: Actor | undefined;
  readonly radius: number;
  readonly range: number;
  /** Where it leads, and the time of the contact that said so. */
  x: number;
  y: number;
  time: number;
  /** Made when it is first needed, and brought up to date once in each tick that it is. */
  field?: FlowField;
  refreshedIn?: number;
}

/** In seconds: how much newer a contact must be to move a field, and how old a field may get before it is dropped. */
const REFRESH = 0.2;
const STALE = 10;
/** A route may be this many times as long as the range at which its followers sense. */
const DETOUR = 2;

/** The flow fields of one world. All agents of one size that hunt one target share one. */
export class Flows {
  all: Flow[] = [];

  constructor(private readonly world: World) {}

  steer(agent: Agent, bias: number, out: Vector): boolean {
    const { terrain, ticks } = this.world;
    const { memory } = agent;
    if (!(terrain instanceof Grid) || !memory.via) return false;
    const flow = this.#flowFor(agent);
    if (flow.refreshedIn !== ticks) {
      if (memory.time >= flow.time + REFRESH) Object.assign(flow, { x: memory.x, y: memory.y, time: memory.time });
      flow.refreshedIn = ticks;
      flow.field ??= new FlowField(terrain, { radius: flow.radius, range: flow.range });
      flow.field.retarget(flow);
    }
    return flow.field!.steer(agent, bias, out);
  }

  #flowFor({ memory, radius, stats }: Agent): Flow {
    const range = DETOUR * stats.senseRange;
    for (let i = 0; i < this.all.length; i++) {
      const flow = this.all[i]!;
      if (flow.target === memory.target && flow.radius === radius && flow.range === range) return flow;
    }
    this.#dropStale();
    const { target, x, y, time } = memory;
    const flow = { target, radius, range, x, y, time, field: undefined, refreshedIn: undefined };
    this.all.push(flow);
    return flow;
  }

  #dropStale(): void {
    this.all = this.all.filter(({ target, time }) => !target?.removed && this.world.time - time < STALE);
  }
}
