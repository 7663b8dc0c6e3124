import { doubled } from './doubled.js';
import { Heap } from './heap.js';

const BUCKETS = 4096;
const BUCKETS_A_UNIT = 32;
/** Priorities are rounded to this many steps a bucket, so that sums which differ only by rounding tie. */
const STEPS = 2 ** 25;

/**
 * A priority queue for A*, in which what is added is seldom much above the lowest. Priorities in a window go into short
 * sorted lists, one for each narrow bucket, which is several times quicker than a heap. Of two that tie, the newer
 * comes out first, so a search follows one of many equal routes to its end.
 */
export class BucketQueue {
  size = 0;
  /** The priority at which the window begins, and the heap for those beyond it. */
  #base = 0;
  readonly #far = new Heap();
  /** Each bucket's first entry, which counts only if the bucket's bit is set. No word before `#word` has a bit set. */
  readonly #heads = new Int32Array(BUCKETS);
  readonly #bits = new Int32Array(BUCKETS / 32);
  #word = 0;
  /** For each entry: its item, its priority within its bucket and the next entry. Entry 0 stands for none. */
  // An entry is not used again until the queue is cleared: a search queues each node only a few times.
  #entries = new Int32Array(3 * 256);
  #used = 0;

  clear(): void {
    this.size = this.#far.size = this.#used = this.#word = 0;
    this.#base = -Infinity;
    this.#bits.fill(0);
  }

  /** The priority is in units of about one step of the search. */
  push(item: number, priority: number): void {
    const rounded = Math.floor(priority * BUCKETS_A_UNIT * STEPS + 0.5);
    const offset = Math.max(rounded - this.#base, 0);
    this.size++;
    if (offset < BUCKETS * STEPS) this.#insert(item, (offset / STEPS) | 0, offset & (STEPS - 1));
    else this.#far.push(item, rounded);
  }

  /** The queue must not be empty. */
  pop(): number {
    if (this.size-- === this.#far.size) this.#moveWindow();
    const bits = this.#bits;
    const entries = this.#entries;
    let word = this.#word;
    while (bits[word] === 0) word++;
    this.#word = word;
    const lowest = bits[word]! & -bits[word]!;
    const bucket = 32 * word + 31 - Math.clz32(lowest);
    const entry = this.#heads[bucket]!;
    if ((this.#heads[bucket] = entries[entry + 2]!) === 0) bits[word]! ^= lowest;
    return entries[entry]!;
  }

  #insert(item: number, bucket: number, priority: number): void {
    const entry = (this.#used += 3);
    if (entry === this.#entries.length) this.#entries = doubled(this.#entries);
    const entries = this.#entries;
    const word = bucket >> 5;
    let before = 0;
    let after = this.#bits[word]! & (1 << bucket) ? this.#heads[bucket]! : 0;
    for (; after !== 0 && entries[after + 1]! < priority; after = entries[after + 2]!) before = after;
    entries[entry] = item;
    entries[entry + 1] = priority;
    entries[entry + 2] = after;
    if (before !== 0) entries[before + 2] = entry;
    else this.#heads[bucket] = entry;
    this.#bits[word]! |= 1 << bucket;
    if (word < this.#word) this.#word = word;
  }

  #moveWindow(): void {
    const far = this.#far;
    this.#base = far.priorities[0]!;
    for (let offset; far.size > 0 && (offset = far.priorities[0]! - this.#base) < BUCKETS * STEPS;) {
      this.#insert(far.pop(), (offset / STEPS) | 0, offset & (STEPS - 1));
    }
  }
}
