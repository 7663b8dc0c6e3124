import { FlowField } from '../../terrain/grid/flow-field.js';
import type { Vector } from '../../terrain/point.js';
import type { Actor } from '../base/actors/actor.js';
import type { Contact } from '../base/actors/contact.js';
import type { Resident } from '../base/actors/population.js';
import type { Base } from '../base/base.js';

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

interface FlowOwner {
  readonly base: Base;
  flows: Flow[];
}

interface Follower extends Resident {
  readonly contact: Contact | undefined;
}

/** In seconds: how much newer a contact must be to move a field, and how old a field may get before it is dropped. */
const REFRESH = 0.2;
const STALE = 10;
/** A route may be this many times as long as the range at which its followers sense. */
const DETOUR = 2;

/**
 * Writes to `out` the direction from an agent towards its contact. It is not a method of `Navigation`, so that a game
 * with no swarm does not ship flow fields.
 */
export function followFlow(navigation: FlowOwner, agent: Follower, bias: number, out: Vector): boolean {
  const { terrain, frame } = navigation.base;
  const { contact } = agent;
  const grid = terrain.gridViewForSearches?.().grid;
  if (!grid || !contact) return false;
  const flow = flowFor(navigation, agent, contact);
  if (flow.refreshedIn !== frame.ticks) {
    if (contact.time >= flow.time + REFRESH) Object.assign(flow, contact.position, { time: contact.time });
    flow.refreshedIn = frame.ticks;
    flow.field ??= new FlowField(grid, { radius: flow.radius, range: flow.range });
    flow.field.retarget(flow);
  }
  return flow.field!.steer(agent, bias, out);
}

function flowFor(navigation: FlowOwner, { radius, stats }: Follower, contact: Contact): Flow {
  const { flows } = navigation;
  const { target, position, time } = contact;
  const range = DETOUR * stats.senseRange;
  for (let i = 0; i < flows.length; i++) {
    const flow = flows[i]!;
    if (flow.target === target && flow.radius === radius && flow.range === range) return flow;
  }
  const flow = { target, radius, range, ...position, time, field: undefined, refreshedIn: undefined };
  navigation.flows = [...withoutStale(flows, navigation.base.frame.time), flow];
  return flow;
}

function withoutStale(flows: readonly Flow[], now: number): Flow[] {
  return flows.filter(({ target, time }) => !target?.removed && now - time < STALE);
}
