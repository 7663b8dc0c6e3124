import { NONE } from '../../core/none.js';
import { refuse } from '../../core/check.js';
import type { TaskNode } from '../../core/node.js';
import { NODE, Task, type AnyTask } from '../../core/task.js';
import { field, type Field } from '../base/saved-state.js';

/** What one task wants of the legs or of the aim. */
export interface Claim {
  readonly node: TaskNode;
  /** The claim made before this one, which returns when this one's task ends or is suspended. */
  earlier: Claim | undefined;
  /** A velocity or a place in `x, y`; an angle in `x`; or a direction that the motor works out. */
  kind: 'velocity' | 'place' | 'angle' | 'forward' | 'contact';
  x: number;
  y: number;
  speed: number;
}

/** The claim that counts, given the latest: the latest whose task is at work. Nothing has to be told that one ended. */
export function liveClaim(latest: Claim | undefined): Claim | undefined {
  let claim = latest;
  while (claim && !claim.node.isLive) claim = claim.earlier;
  return claim;
}

/** The claim that a task has made already, if any. */
export function claimOf(latest: Claim | undefined, task: AnyTask): Claim | undefined {
  let claim = latest;
  while (claim && (claim.node.task as unknown) !== task) claim = claim.earlier;
  return claim;
}

/** A new latest claim. Those of tasks that have stopped are let go. */
export function addClaim(latest: Claim | undefined, node: TaskNode): Claim {
  const added: Claim = { node, earlier: latest, kind: 'velocity', x: 0, y: 0, speed: 0 };
  for (let claim: Claim | undefined = added; claim; claim = claim.earlier) {
    while (claim.earlier?.node.phase === 'stopped') claim.earlier = claim.earlier.earlier;
  }
  return added;
}

/** Whether a task has stopped, or is in a cancelled brain that is still unwinding. No save holds such a task. */
export function isOver(node: TaskNode): boolean {
  return node.phase === 'stopped' || node.runner.cancelled;
}

type SavedClaim = [node: TaskNode | undefined, kind: Claim['kind'], x: number, y: number, speed: number];

/** A chain of claims as saved state: the oldest first, without those whose tasks have stopped. */
export function claimsField<Key extends string>(key: Key): Field<{ motor: Record<Key, Claim | undefined> }> {
  return field<{ motor: Record<Key, Claim | undefined> }, readonly SavedClaim[]>({
    read({ motor }) {
      let claims: SavedClaim[] | undefined;
      for (let claim: Claim | undefined = motor[key]; claim; claim = claim.earlier) {
        if (isOver(claim.node)) continue;
        const saved: SavedClaim = [claim.node, claim.kind, claim.x, claim.y, claim.speed];
        claims = claims ? [saved, ...claims] : [saved];
      }
      return claims ?? NONE;
    },
    write({ motor }, claims) {
      let latest: Claim | undefined;
      for (const [node, kind, x, y, speed] of claims) {
        if (node) latest = { node, earlier: latest, kind, x, y, speed };
      }
      motor[key] = latest;
    },
    absent: [],
  });
}

export function nodeOf(subject: string, task: AnyTask): TaskNode {
  return (task instanceof Task && task[NODE]) || refuse(`${subject}: task`, 'a task that has started: pass this', task);
}
