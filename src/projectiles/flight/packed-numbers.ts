const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const CODES = /* @__PURE__ */ Uint8Array.from(DIGITS, (digit) => digit.charCodeAt(0));
const VALUES = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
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
    const bytes = new Uint8Array(this.array.fill(0, this.length, this.length + GROUP).buffer);
    const codes = new Uint8Array(4 * Math.ceil((8 * this.length) / 3));
    for (let byte = 0, code = 0; code < codes.length; byte += 3, code += 4) {
      const bits = (bytes[byte]! << 16) | (bytes[byte + 1]! << 8) | bytes[byte + 2]!;
      codes[code] = CODES[bits >> 18]!;
      codes[code + 1] = CODES[(bits >> 12) & 63]!;
      codes[code + 2] = CODES[(bits >> 6) & 63]!;
      codes[code + 3] = CODES[bits & 63]!;
    }
    return new TextDecoder().decode(codes);
  }

  #unpack(text: string): void {
    const codes = new TextEncoder().encode(text);
    this.resize(Math.floor((codes.length * 3) / 4 / 8));
    const bytes = new Uint8Array(this.array.buffer);
    for (let byte = 0, code = 0; code < codes.length; byte += 3, code += 4) {
      const high = (VALUES[codes[code]!]! << 6) | VALUES[codes[code + 1]!]!;
      const low = (VALUES[codes[code + 2]!]! << 6) | VALUES[codes[code + 3]!]!;
      bytes[byte] = high >> 4;
      bytes[byte + 1] = (high << 4) | (low >> 8);
      bytes[byte + 2] = low;
    }
    this.#text = text;
    this.loads++;
  }
}
