/** Names typed in an editor, compared as a person would: without regard to letter case or how an accent is stored. */
import type { Properties, PropertyValue } from './level.js';

export function sameName(a: string, b: string): boolean {
  return a === b || plainName(a) === plainName(b);
}

/** It is the same for all the ways of writing a name. */
export function plainName(name: string): string {
  return name.normalize().toLowerCase();
}

export function propertyCalled(properties: Properties, name: string): PropertyValue | undefined {
  const key = Object.keys(properties).find((each) => sameName(each, name));
  return key === undefined ? undefined : properties[key];
}

/** A yes-or-no property, which old maps and hurried designers store as text or as 1 and 0. Otherwise undefined. */
export function flagCalled(properties: Properties, name: string): boolean | undefined {
  const value = propertyCalled(properties, name);
  if (typeof value === 'object' || value === undefined) return undefined;
  if (/^(true|yes|1)$/i.test(String(value))) return true;
  return /^(false|no|0)$/i.test(String(value)) ? false : undefined;
}

/** The names of the properties that are true. */
export function flagsIn(properties: Properties): string[] {
  return Object.keys(properties).filter((name) => flagCalled(properties, name));
}

/** `wall` for `wall_12`. */
export function unnumbered(name: string): string {
  return name.replace(/[\s_#.-]?\d+/g, '');
}

/** The words of `OuterWalls_2`: outer, walls. */
export function wordsOf(name: string): string[] {
  const spaced = name.normalize().replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}
