/** Unpacks a layer whose size is known, and stops as soon as the data proves to be larger. */
import { Decompress } from 'fzstd';
import { Inflate } from 'pako';

export const COMPRESSIONS: readonly string[] = ['zlib', 'gzip', 'zstd'];

const TOO_LONG = 'it holds more tiles than that';

/** At most `size` bytes, at the start of a buffer of their own. Throws if there are more, or if the data is damaged. */
export function decompress(packed: Uint8Array, compression: string, size: number): Uint8Array {
  return compression === 'zstd' ? fromZstandard(packed, size) : inflate(packed, size);
}

/** For zlib and gzip, whose checksums pako verifies. */
function inflate(packed: Uint8Array, size: number): Uint8Array {
  // All of it comes as one piece, which needs no copying. Only data that is too long fills that piece.
  const stream = new Inflate({ chunkSize: size + 1 });
  let bytes: Uint8Array = new Uint8Array(0);
  stream.onData = (piece) => {
    if (piece.length > size) throw new Error(TOO_LONG);
    bytes = piece;
  };
  if (!stream.push(packed, true)) throw new Error(`it is damaged or cut short (${stream.msg})`);
  return bytes;
}

function fromZstandard(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const collect = (piece: Uint8Array): void => {
    if (length + piece.length > size) throw new Error(TOO_LONG);
    bytes.set(piece, length);
    length += piece.length;
  };
  new Decompress(collect).push(boundedFrame(packed, size), true);
  return bytes.subarray(0, length);
}

/**
 * fzstd allocates whatever window a frame's header asks for, and copies it after every block. So this insists on one
 * frame with a sane number of blocks (RFC 8878, section 3.1.1), and returns it asking for no more window than it needs.
 * The decoders that bound themselves are WebAssembly and start with a promise, for which `parseLevel` cannot wait.
 */
function boundedFrame(packed: Uint8Array, size: number): Uint8Array {
  const read = (at: number, length: number): number =>
    packed.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (read(0, 4) !== 0xfd2fb528) throw new Error('it is not Zstandard');
  const flags = read(4, 1);
  const hasWindow = (flags & 0x20) === 0;
  const sizeAt = (hasWindow ? 6 : 5) + [0, 1, 2, 4][flags & 3]!;
  const sizeLength = [hasWindow ? 0 : 1, 2, 4, 8][flags >> 6]!;
  const statedSize = read(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0);
  if (statedSize > size) throw new Error(TOO_LONG);

  let at = sizeAt + sizeLength;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (at >= packed.length || blocks > 64 + size / 8192) throw new Error('its blocks do not add up');
    const header = read(at, 3);
    const isRun = (header & 6) === 2;
    isLast = (header & 1) === 1;
    at += 3 + (isRun ? 1 : header >> 3);
  }
  if (at + (flags & 4) !== packed.length) throw new Error('its blocks do not add up');

  const frame = packed.slice();
  if (hasWindow) frame[5] = Math.min(read(5, 1), Math.max(0, 32 - Math.clz32(size - 1) - 10) << 3);
  return frame;
}
