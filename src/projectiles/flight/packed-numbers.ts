import { fromBase64, toBase64 } from './base-64.js';

/** Three numbers are 24 bytes, and so a whole number of digits. */
const GROUP = 3;
/** The numbers that there is room for at first, and below which the room is never given back. */
const LEAST_ROOM = 256;

/**
 * A list of numbers that a system's state shows as one string, in base 64. The world copies and hashes an array a
 * number at a time, which takes about ten times as long. The string is made only when something reads the state.
 */
export class PackedNumbers {
  /** It is replaced as it grows, and by a restore. Beyond `length` it is spare room. */
  array = new Float64Array(LEAST_ROOM);
  length = 0;
  /** How often a restore has replaced the numbers. */
  loads = 0;
  #text: string | undefined;

  /** Takes over one key of a state. */
  constructor(state: object, key: string) {
    Object.defineProperty(state, key, {
      get: () => (this.#text ??= this.#pack()),
      set: (text: string) => {
        if (text !== this.#text) this.#unpack(text);
      },
    });
  }

  /** Call it whenever `array` is to be written to. */
  touch(): void {
    this.#text = undefined;
  }

  /** Any numbers that it gains are left as they happen to be. */
  resize(length: number): void {
    const room = this.array.length;
    if (length + GROUP > room || room > Math.max(LEAST_ROOM, 8 * length)) {
      const array = new Float64Array(Math.max(LEAST_ROOM, 2 * length));
      array.set(this.array.subarray(0, Math.min(length, this.length)));
      this.array = array;
    }
    this.length = length;
    this.touch();
  }

  #pack(): string {
    const { buffer } = this.array.fill(0, this.length, this.length + GROUP);
    return toBase64(new Uint8Array(buffer, 0, 3 * Math.ceil((8 * this.length) / 3)));
  }

  #unpack(text: string): void {
    const bytes = fromBase64(text);
    this.resize(Math.floor(bytes.length / 8));
    new Uint8Array(this.array.buffer).set(bytes);
    this.#text = text;
    this.loads++;
  }
}
