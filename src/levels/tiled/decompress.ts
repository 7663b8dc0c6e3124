/** Unpacks a layer whose size is known, and stops as soon as the data proves to be larger. */
import { Gunzip, Unzlib, gunzipSync, unzlibSync } from 'fflate';
import { Decompress } from 'fzstd';

export const COMPRESSIONS: readonly string[] = ['zlib', 'gzip', 'zstd'];

/** Deflate can grow a thousandfold, so it is fed this many bytes at a time. */
const SIP = 4096;

const TOO_LONG = 'it holds more tiles than that';

/** At most `size` bytes. Throws if there are more, or if the data is damaged. */
export function decompress(packed: Uint8Array, compression: string, size: number): Uint8Array {
  if (compression === 'zstd') {
    const frame = boundedFrame(packed, size);
    return gather(size, (collect) => new Decompress(collect).push(frame, true));
  }
  const unpacked = inflate(packed, compression === 'gzip', size);
  if (unpacked.length > size) throw new Error(TOO_LONG);
  if (!checksumHolds(packed, compression, unpacked)) throw new Error('its checksum is wrong');
  return unpacked;
}

function inflate(packed: Uint8Array, isGzip: boolean, size: number): Uint8Array {
  // A stream costs more to set up than a chunk does to unpack. The spare byte shows whether there was too much.
  if (packed.length <= SIP) return (isGzip ? gunzipSync : unzlibSync)(packed, { out: new Uint8Array(size + 1) });
  return gather(size, (collect) => {
    const stream = isGzip ? new Gunzip(collect) : new Unzlib(collect);
    for (let at = 0; at < packed.length; at += SIP) {
      stream.push(packed.subarray(at, at + SIP), at + SIP >= packed.length);
    }
  });
}

/** Joins the pieces that a stream gives, and stops it at the first that does not fit. */
function gather(size: number, stream: (collect: (piece: Uint8Array) => void) => void): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  stream((piece) => {
    if (length + piece.length > size) throw new Error(TOO_LONG);
    bytes.set(piece, length);
    length += piece.length;
  });
  return bytes.subarray(0, length);
}

/** fflate skips the checksum, and without it one flipped bit would move walls unnoticed. */
function checksumHolds(packed: Uint8Array, compression: string, unpacked: Uint8Array): boolean {
  if (packed.length < 8) return false;
  const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - 8, 8);
  if (compression === 'gzip') return trailer.getInt32(0, true) === crc32(unpacked);
  return trailer.getInt32(4) === adler32(unpacked);
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; at++) {
    if ((low += bytes[at]!) >= 65521) low -= 65521;
    if ((high += low) >= 65521) high -= 65521;
  }
  return (high << 16) | low;
}

function crc32(bytes: Uint8Array): number {
  const table = new Int32Array(256).map((_, entry) => {
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? 0xedb88320 : 0);
    return entry;
  });
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ table[(crc ^ bytes[at]!) & 0xff]!;
  return ~crc;
}

/**
 * fzstd allocates whatever window a frame's header asks for, and copies it after every block. So this insists on one
 * frame with a sane number of blocks (RFC 8878, section 3.1.1), and returns it asking for no more window than it needs.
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
