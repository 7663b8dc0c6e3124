/** From a file's content to its tree. The content says which format it is, never the extension. */
import { XmlElement, parseXml } from '@rgrove/parse-xml';
import { LevelError } from '../level-error.js';
import { MAX_DEPTH, MAX_NODES, checkFileSize } from '../limits.js';
import { tmxToJson } from '../tiled/tmx.js';
import { Fields, excerpt, isRecord } from './fields.js';

/** A file's text, its bytes, or the JSON already parsed from it. */
export type FileContent = string | Uint8Array | ArrayBuffer | object;

const TOO_DEEP = `it is nested deeper than the limit of ${MAX_DEPTH}`;
const TOO_MANY = `it has more than the limit of ${MAX_NODES} elements; save tile layers as CSV or Base64`;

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
  if (/^<(!doctype html|html)/i.test(text)) throw notThere('it is a web page; check that the server has this file');
  if (text.startsWith('<')) return tmxToJson(readXml(text));
  if (text.startsWith('{')) return readJson(text);
  throw new Error(`it is not the XML or JSON of Tiled or LDtk: it starts ${excerpt(text)}`);
}

function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not UTF-8 text; save it again from the editor');
  }
}

function readXml(text: string): XmlElement {
  let tags = 0;
  for (let at = 0; at !== -1; at = text.indexOf('<', at + 1)) if (++tags > MAX_NODES) throw new Error(TOO_MANY);
  let root: XmlElement;
  try {
    root = parseXml(escapeEmoji(text)).root!;
  } catch (error) {
    // The parser recurses, so whatever is not its own report of a line is the stack running out.
    if (!(error instanceof Error && 'line' in error)) throw new Error(TOO_DEEP, { cause: error });
    throw new Error(`its XML is damaged or cut short: ${error.message.split('\n')[0]}`, { cause: error });
  }
  checkXmlDepth(root, 1);
  return root;
}

/** One character beyond 16 bits makes the parser index the whole file, at some thirty times its size. */
function escapeEmoji(text: string): string {
  if (text.includes('<![CDATA[')) return text;
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function checkXmlDepth(element: XmlElement, depth: number): void {
  if (depth > MAX_DEPTH) throw new Error(TOO_DEEP);
  for (const child of element.children) if (child instanceof XmlElement) checkXmlDepth(child, depth + 1);
}

function readJson(text: string): unknown {
  checkJsonShape(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`its JSON is damaged or cut short: ${messageOf(error).replace(/\s+/g, ' ')}`, { cause: error });
  }
}

/** Counts brackets, so that a tree too large or too deep is never built. */
function checkJsonShape(text: string): void {
  let [objects, arrays, nodes, inString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (character === '\\') at++;
    else if (inString) continue;
    else if (character === '}') objects--;
    else if (character === ']') arrays--;
    else if (character === '{' || character === '[') {
      if ((character === '{' ? ++objects : ++arrays) > MAX_DEPTH) throw new Error(TOO_DEEP);
      if (++nodes > MAX_NODES) throw new Error(TOO_MANY);
    }
  }
}
