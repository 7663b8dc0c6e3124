import { checkFinite, refuse } from './check.js';

/** A seeded stream of numbers. Each run has its own, so one enemy's dice never change another's. */
export interface Random {
  /** From 0, included, to 1, excluded. */
  next(): number;
  /** From `min`, included, to `max`, excluded. */
  between(min: number, max: number): number;
  /** One of the items, each as likely as the next. */
  pick<T>(items: readonly T[]): T;
}

/** A counter put through an integer mixer. Its whole state is one 32-bit number, which keeps saves small. */
export class RandomStream implements Random {
  state = 0;

  constructor(seed: number, id: string | number) {
    for (const letter of `${seed}/${id}`) this.state = mix(this.state + letter.codePointAt(0)!);
  }

  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (mix(this.state) >>> 0) / 2 ** 32;
  }

  between(min: number, max: number): number {
    checkFinite('random.between: min', min);
    checkFinite('random.between: max', max);
    return min + this.next() * (max - min);
  }

  pick<T>(items: readonly T[]): T {
    if (!(items?.length > 0)) refuse('random.pick: items', 'an array of at least one', items);
    return items[Math.floor(this.next() * items.length)]!;
  }
}

/**
 * The roll with this index, from 0, included, to 1, excluded, of the dice with this seed. Both are whole numbers. It
 * keeps no state, so a system needs to save only the seed and how many rolls it has made.
 */
export function roll(seed: number, index: number): number {
  return (mix(mix(seed) + Math.imul(index + 1, 0x9e3779b9)) >>> 0) / 2 ** 32;
}

function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}
