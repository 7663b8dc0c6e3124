import { checkString, guardOptions, refuse, type Agent, type AnyEnemyType, type Guard } from '../index.js';

/** One kind of enemy in a wave, a roster or a flight. */
export interface Recruit {
  readonly type: AnyEnemyType;
  /** What a save knows it by, and its agents' `note`. Default: its place in the list, which an update must then keep. */
  readonly name?: string;
}

/** A recruit's name, or else its place in the list. */
export type RecruitKey = string | number;

/** A spawn, in units of the search budget. So a tick makes no more than five or so. */
export const SPAWN_WORK = 600;

/** Gives copies, so that the game may go on using its own list. */
export function checkRecruits<R extends Recruit>(
  subject: string,
  list: readonly R[],
  own: Record<string, Guard | null>,
): R[] {
  if (!Array.isArray(list) || list.length === 0) refuse(subject, 'an array of at least one enemy', list);
  const names = new Set<string>();
  return Array.from(list, (recruit: R, i) => {
    guardOptions(`${subject}[${i}]`, recruit, { type: null, name: checkString, ...own });
    const { type, name } = recruit;
    checkType(`${subject}[${i}]: type`, type);
    if (name !== undefined && names.size === names.add(name).size) refuse(`${subject}[${i}]: name`, 'its own', name);
    return { ...recruit };
  });
}

export function checkType(subject: string, type: Recruit['type']): void {
  if (typeof type === 'function') refuse(subject, 'an enemy type; call the preset, as in shooter()', type);
  if (typeof type?.brain !== 'function') refuse(subject, 'an enemy type, such as shooter()', type);
}

export function isAlive(agent: Agent): boolean {
  return !agent.removed && !agent.dying;
}
