/** How overrides change traits, in a preset and in `agent.setTraits` alike. */
import { isObject } from '../../core/check.js';

/** @internal New traits. An override that is undefined changes nothing, and neither argument is changed. */
export function mergeTraits<T extends object>(traits: T | undefined, overrides: object): T {
  // The traits that are made of several figures. An override of one changes only the figures that it names.
  const PARTS = ['sight', 'hearing', 'weapon', 'movement', 'costs', 'breaks'];
  const merged: Record<string, unknown> = { ...traits };
  for (const [name, override] of Object.entries(overrides) as [string, unknown][]) {
    if (override === undefined) continue;
    const isPart = PARTS.includes(name) && isObject(override) && !Array.isArray(override);
    merged[name] = isPart ? mergePart(merged[name] as object | undefined, override) : override;
  }
  return merged as T;
}

/** One cone for `sight` changes the first of several. */
function mergePart(part: object | undefined, override: object): object {
  if (!Array.isArray(part)) return mergeTraits(part, override);
  const [first, ...others] = part as object[];
  return [mergeTraits(first, override), ...others];
}

/** @internal The caller may go on to change its own objects. */
export function copyTrait<T>(value: T): T {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map(copyTrait) as T;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copyTrait(part)])) as T;
}
