import type { Actor } from '../systems/base/actors/actor.js';
import type { Contact } from '../systems/base/actors/contact.js';
import { FlowField } from '../terrain/grid/flow-field.js';
import type { Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';

/** @internal One flow field, and all that decides what it holds. */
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

/**
 * Writes to `out` the unit direction from an agent towards its contact, by a flow field that all agents of its size
 * who hunt that target share. Returns false if there is no route, or the terrain is not a `Grid`. For `bias`, see
 * `FlowField.steer`.
 */
export function findFlow(agent: Agent, bias: number, out: Vector): boolean {
  const { contact, world } = agent;
  const grid = world.terrain.gridForFlowFields?.();
  if (!grid || !contact) return false;
  const flow = flowFor(agent, contact);
  if (flow.refreshedIn !== world.base.frame.ticks) {
    if (contact.time >= flow.time + REFRESH) Object.assign(flow, contact.position, { time: contact.time });
    flow.refreshedIn = world.base.frame.ticks;
    flow.field ??= new FlowField(grid, { radius: flow.radius, range: flow.range });
    flow.field.retarget(flow);
  }
  return flow.field!.steer(agent, bias, out);
}

function flowFor(agent: Agent, contact: Contact): Flow {
  const { flows } = agent.world;
  const range = DETOUR * agent.stats.senseRange;
  for (let i = 0; i < flows.length; i++) {
    const flow = flows[i]!;
    if (flow.target === contact.target && flow.radius === agent.radius && flow.range === range) return flow;
  }
  return addFlow(agent, contact, range);
}

function addFlow({ world, radius }: Agent, { target, position: { x, y }, time }: Contact, range: number): Flow {
  const flow = { target, radius, range, x, y, time, field: undefined, refreshedIn: undefined };
  world.flows = [...world.flows.filter((old) => !old.target?.removed && world.time - old.time < STALE), flow];
  return flow;
}
