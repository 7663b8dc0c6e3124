import { isObject } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/**
 * A hash of a JSON value that does not depend on the order of keys, which some databases change. In version 1 of the
 * format it did not tell `[]` from `{}`, or `false` from `"false"`; with `byType` it does.
 */
export function hashOfJson(value: unknown, byType = true): number {
  let hash = !byType ? 1 : Array.isArray(value) ? 3 : typeof value === 'string' ? 5 : 7;
  if (typeof value === 'number') {
    bits.setFloat64(0, value + 0);
    hash = stir(stir(2, bits.getInt32(0)), bits.getInt32(4));
  } else if (Array.isArray(value)) {
    for (const item of value) hash = stir(hash, hashOfJson(item, byType));
  } else if (isObject(value)) {
    for (const key in value) {
      const item = (value as Record<string, unknown>)[key];
      if (item !== undefined) hash = (hash + stir(hashOfJson(key, byType), hashOfJson(item, byType))) | 0;
    }
  } else {
    const text = String(value);
    for (let i = 0; i < text.length; i++) hash = stir(hash, text.charCodeAt(i));
  }
  return hash;
}

const sources = /* @__PURE__ */ new Map<string, number>();

/** A hash of a function's source. */
export function hashOfCode(code: object): number {
  const source = String(code as () => void);
  return getOrMake(sources, source, () => hashOfJson(source) >>> 0);
}

export function stir(hash: number, value: number): number {
  hash = Math.imul(hash, 31) + value;
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return hash ^ (hash >>> 13);
}
