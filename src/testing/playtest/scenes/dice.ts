import { RandomStream } from '../../../core/random.js';

/** @internal */
export class Dice extends RandomStream {
  /** A whole number. Both ends are included. */
  roll(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  /** One from the first of these lists that has any. */
  pickFirst<T>(...lists: (readonly T[])[]): T | undefined {
    const list = lists.find(({ length }) => length > 0);
    return list && this.pick(list);
  }
}
