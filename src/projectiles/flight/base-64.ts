/** Base 64 by the fastest means that the platform has. They all give the same text. */

/** What newer browsers add to `Uint8Array`, and what Node has in its place. */
interface Platform {
  readonly Uint8Array: {
    readonly fromBase64?: (text: string) => Uint8Array;
    readonly prototype: { readonly toBase64?: (this: Uint8Array) => string };
  };
  readonly Buffer?: {
    from(text: string, encoding: 'base64'): Uint8Array;
    from(buffer: ArrayBufferLike, offset: number, length: number): { toString(encoding: 'base64'): string };
  };
}

/** Few enough bytes to be the arguments of one call, and a multiple of 3, so that no piece is padded. */
const PIECE = 6144;

export function toBase64(bytes: Uint8Array): string {
  const { Uint8Array, Buffer } = globalThis as Platform;
  if (Uint8Array.prototype.toBase64) return Uint8Array.prototype.toBase64.call(bytes);
  if (Buffer) return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE)
    text += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + PIECE)) as string);
  return text;
}

export function fromBase64(text: string): Uint8Array {
  const platform = globalThis as Platform;
  const quick = platform.Uint8Array.fromBase64?.(text) ?? platform.Buffer?.from(text, 'base64');
  if (quick) return quick;
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
