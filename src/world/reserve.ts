import { checkAmount, checkCount, checkOptions, checkString } from '../core/check.js';
import type { AnyTask } from '../core/task.js';
import { checkPoint, type Point } from '../terrain/point.js';
import { checkAgent } from './actors/actor.js';
import { nodeOf } from './actors/claims.js';
import type { Agent } from './agent.js';
import { basics } from './base/base.js';
import { takeSeatUntil, waitInLine } from './base/reservations.js';

/** How long a booking lasts: give a `task` or `seconds`. */
export interface ReserveOptions {
  /** It lasts while this task is at work. In an atom, pass `this`. */
  readonly task?: AnyTask;
  /** It lasts this long. Ask again to make it longer or shorter. */
  readonly seconds?: number;
  /** For a name: how many can have it at once. Default 1. */
  readonly seats?: number;
}

/**
 * Books a spot, or a seat at something with a name, and returns whether the agent has it.
 *
 * A spot is refused if the agent's body would overlap one that another holds. It takes the place of the agent's last,
 * and stays the agent's after its term for as long as that stands on it.
 *
 * A task that finds no seat waits in line, and the agent's tasks are woken when it gets or loses one: ask again in
 * `onWake`. A booking for `seconds` does not wait, and outlives the agent.
 *
 * @example
 * if (reserve(this.agent, 'bench', { task: this, seats: 2 })) this.agent.steerTo(this, bench);
 */
export function reserve(agent: Agent, what: Point | string, options: ReserveOptions): boolean {
  checkAgent('reserve', agent);
  checkOptions('reserve', options, typeof what === 'string' ? ['task', 'seconds', 'seats'] : ['task', 'seconds']);
  const { task, seconds, seats = 1 } = options;
  if ((task === undefined) === (seconds === undefined))
    throw new TypeError('reserve: say how long the booking lasts, with either { task: this } or { seconds }');
  if (typeof what !== 'string') checkPoint('reserve: the spot', what);
  checkCount('reserve: seats', seats, 0);
  const { reservations, frame } = agent.world.use(basics);
  const term = task ? { node: nodeOf('reserve', task) } : { until: frame.time + checkSeconds('reserve', seconds) };
  if (agent.removed) return false;
  if (typeof what === 'string') {
    const line = reservations.lineFor({ name: what, seats });
    if (term.node) waitInLine(line, agent, term.node);
    else takeSeatUntil(line, agent, term.until);
    return reservations.holds(agent, what);
  }
  const isFree = reservations.isFree(what, agent);
  if (isFree) reservations.bookSpot(agent, { spot: { x: what.x, y: what.y }, ...term });
  return isFree;
}

/**
 * Reserves a job that only one of a team should do, such as running for the alarm, and returns whether the agent has
 * it. The job is then its for this many seconds, even if it dies, so a task that may be cut short should ask for a
 * moment at a time.
 */
export function volunteer(agent: Agent, job: string, seconds: number): boolean {
  checkAgent('volunteer', agent);
  checkString('volunteer: job', job);
  return reserve(agent, `${agent.team}: ${job}`, { seconds: checkSeconds('volunteer', seconds) });
}

function checkSeconds(owner: string, seconds: unknown): number {
  return checkAmount(`${owner}: seconds`, seconds);
}
