/** Fitting a saved tree to another revision of the code that made it. */
import { Race } from '../../combinators/race.js';
import { childIn, START, type TaskNode } from '../../core/node.js';
import type { Kept } from './copy.js';
import type { Inputs, Recipe, TaskImage } from './records.js';

/** What a migration can ask of the images that it is given. */
export interface Reader {
  readonly rebuilder: { put(kept: Kept): unknown };
  readonly named: <Named>(inputs: Inputs) => Named;
}

/** Gives a brain's images with today's in place of the one at an index, and of all below that. */
export type Migration = (images: readonly TaskImage[], index: number, reader: Reader) => readonly TaskImage[];

/** What a task may be given so that it can take over from a saved task of another kind, whose label is `from`. */
export interface Successor {
  migration?: { readonly from: string; readonly migrate: Migration };
}

export function migrationOf({ task }: TaskNode, signature: string): Migration | undefined {
  const { migration } = task as Successor;
  return migration?.from === signature ? migration.migrate : undefined;
}

/** The index after a task and all below it. */
export function endOf(images: readonly TaskImage[], index: number): number {
  let end = index + 1;
  while (end < images.length && images[end]!.recipe.depth > images[index]!.recipe.depth) end++;
  return end;
}

/** A racer that has a name goes by that. It is -1 for one that the race no longer has. */
export function slotToday({ branch }: TaskNode, { slot, key }: Recipe): number {
  const names = branch instanceof Race && key !== undefined && branch.members.names;
  return names ? names.indexOf(key) : slot;
}

/** Gives a branch what the save lacks. A new racer starts with the next tick. */
export function refit(node: TaskNode): void {
  const { branch } = node;
  branch?.refit?.(node);
  if (!(branch instanceof Race)) return;
  for (node.progress = 0; node.progress < branch.members.tasks.length; node.progress++)
    if (!childIn(node, node.progress)) branch.childFor(node, node.progress).post(START);
}
