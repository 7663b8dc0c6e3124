import { messageOf } from '../files/document.js';
import { type Fields, toNumber } from '../files/fields.js';
import { COMPRESSIONS, decompress } from './decompress.js';

const [COMMA, ZERO] = [0x2c, 0x30];

/** A tile's global id without the four bits that flip and turn it. */
export function withoutFlips(gid: number): number {
  return gid & 0x0fffffff;
}

/** A cell that is flipped but empty is 0, like any other empty one. */
function orEmpty(gid: number): number {
  return withoutFlips(gid) === 0 ? 0 : gid;
}

/**
 * The global ids, with their flip bits, in `holder`, which is the layer itself or one of its chunks. Throws unless they
 * fill it exactly.
 */
export function decodeTiles(layer: Fields, holder: Fields, columns: number, rows: number): Uint32Array {
  const count = columns * rows;
  const size = `${columns}×${rows}`;
  const checkLength = (length: number): void => {
    if (length !== count) holder.fail(`its data has ${length} tiles, but ${size} cells need ${count}`);
  };
  const { data } = holder.values;
  if (Array.isArray(data)) {
    checkLength(data.length);
    const gids = new Uint32Array(count);
    for (let cell = 0; cell < count; cell++) gids[cell] = checkGid(holder, data[cell]);
    return gids;
  }
  const encoding = layer.text('encoding', 'csv');
  if (encoding === 'csv') return fromCsv(holder, checkLength);
  if (encoding !== 'base64') layer.refuse('encoding', '"csv" or "base64"');

  const compression = layer.text('compression', '');
  if (compression !== '' && !COMPRESSIONS.includes(compression)) layer.refuse('compression', 'zlib, gzip or zstd');
  const text = holder.text('data');
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(text);
    if (compression !== '') bytes = decompress(bytes, compression, 4 * count);
  } catch (error) {
    const problem = `its ${compression || 'Base64'} data does not unpack to ${size} tiles: ${messageOf(error)}`;
    return holder.fail(problem, error);
  }
  checkLength(bytes.length / 4);
  const view = new DataView(bytes.buffer);
  const gids = new Uint32Array(bytes.buffer, 0, count);
  for (let cell = 0; cell < count; cell++) gids[cell] = orEmpty(view.getUint32(4 * cell, true));
  return gids;
}

/** Some exporters write a flipped tile as a negative number, which has the same bits. */
function checkGid(holder: Fields, value: unknown): number {
  const gid = toNumber(value);
  if (gid === gid >>> 0 || gid === (gid | 0)) return orEmpty(gid);
  return holder.refuse('each tile', 'a whole number of 32 bits', value);
}

function fromCsv(holder: Fields, checkLength: (length: number) => void): Uint32Array {
  const text = holder.text('data').trim().replace(/,$/, '');
  let count = text === '' ? 0 : 1;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === COMMA) count++;
  checkLength(count);
  const gids = new Uint32Array(count);
  for (let cell = 0, at = 0; cell < count; cell++, at++) {
    const start = at;
    // Nearly every entry is a few digits, which are read without making a string of them.
    let number = 0;
    for (let code; at < text.length && (code = text.charCodeAt(at)) !== COMMA; at++)
      number = code >= ZERO && code <= ZERO + 9 ? 10 * number + code - ZERO : NaN;
    gids[cell] = at > start && number < 2 ** 32 ? orEmpty(number) : checkGid(holder, text.slice(start, at));
  }
  return gids;
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
