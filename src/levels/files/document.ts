/** From a file's content to its tree. The content says which format it is, never the extension. */
import { LevelError } from '../level-error.js';
import { checkFileSize } from '../limits.js';
import { tmxToJson } from '../tiled/tmx.js';
import { Fields, excerpt, isRecord } from './fields.js';
import { readJson, readXml } from './syntax.js';

/** A file's text, its bytes, or the JSON already parsed from it. */
export type FileContent = string | Uint8Array | ArrayBuffer | object;

const NOT_UTF_8 = 'it is not UTF-8 text; if it is a map in UTF-16 or a Windows code page, save it again as UTF-8';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Says that a file is not there, in the way that Node does, so that a `read` that uses the disk is understood too. */
export function notThere(problem: string): Error {
  return Object.assign(new Error(problem), { code: 'ENOENT' });
}

/** The error for a file that cannot be read. `sought` counts as missing if the cause says that it is not there. */
export function unreadable(file: string, problem: string, cause: unknown, sought = file): LevelError {
  const missingFile = isRecord(cause) && cause['code'] === 'ENOENT' ? sought : undefined;
  return new LevelError(file, problem, { cause, missingFile });
}

/** The file's top record. Tiled's XML comes back in the form of Tiled's JSON. */
export function parseDocument(file: string, content: FileContent): Fields {
  try {
    const tree = parse(content);
    if (isRecord(tree)) return new Fields(file, tree);
    throw new Error(`it holds ${excerpt(tree)}, not the data of Tiled or LDtk`);
  } catch (error) {
    throw unreadable(file, messageOf(error), error);
  }
}

function parse(content: FileContent): unknown {
  const kind = Object.prototype.toString.call(content).slice('[object '.length, -1);
  if (/^(Blob|File|Response|Promise|\w*Document)$/.test(kind)) {
    throw new Error(`got a ${kind} in place of its content; pass its text, its bytes or its parsed JSON`);
  }
  if (kind === 'ArrayBuffer') return parse(new Uint8Array(content as ArrayBuffer));
  if (ArrayBuffer.isView(content)) {
    return parse(decodeText(new Uint8Array(content.buffer, content.byteOffset, content.byteLength)));
  }
  if (typeof content !== 'string') return content;
  checkFileSize(content.length);
  const text = content.trimStart(); // Takes a byte-order mark with it.
  if (text === '') throw new Error('the file is empty');
  // Neither XML nor JSON may hold a NUL, and every other byte of UTF-16 is one.
  if (text.includes('\0')) throw new Error(NOT_UTF_8);
  if (/^<(!doctype html|html)/i.test(text)) throw notThere('it is a web page; check that the server has this file');
  if (text.startsWith('<')) return tmxToJson(readXml(text));
  if (text.startsWith('{')) return readJson(text);
  throw new Error(`it is not the XML or JSON of Tiled or LDtk: it starts ${excerpt(text)}`);
}

/** The editors write UTF-8. A byte that is not becomes an error, since a name that is misread could hide a wall. */
function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch (error) {
    throw new Error(NOT_UTF_8, { cause: error });
  }
}
