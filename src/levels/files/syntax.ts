/** From XML or JSON to a tree. One that is too large or too deep is never built. */
import { SaxesParser } from 'saxes';
import { MAX_DEPTH, MAX_NODES } from '../limits.js';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  /** Its own text, without that of its children. */
  text: string;
}

/** The root element. Entities that the file defines for itself are errors, so none is ever expanded. */
export function readXml(xml: string): XmlElement {
  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  const document: XmlElement = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  let elements = 0;
  const addText = (text: string): void => void (open.at(-1)!.text += text);
  parser.on('opentag', ({ name, attributes }) => {
    checkTree(open.length, ++elements);
    const element: XmlElement = { name, attributes, children: [], text: '' };
    open.at(-1)!.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => void open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    throw new Error(`its XML is damaged or cut short at line ${parser.line}, column ${parser.column}: ${message}`);
  });
  // In quotes, since the build shortens the library's own methods of this name.
  for (const piece of withPlainLineEnds(xml)) parser['write'](piece);
  parser.close();
  return document.children[0]!;
}

/** XML reads every line end as a line feed. Left to do that itself, saxes keeps a string for each one that it changes. */
function* withPlainLineEnds(xml: string): Generator<string> {
  const PIECE = 2 ** 16;
  if (!xml.includes('\r')) return yield xml;
  for (let start = 0, end; start < xml.length; start = end) {
    end = start + PIECE;
    if (xml.startsWith('\r\n', end - 1)) end++;
    yield xml.slice(start, end).replace(/\r\n?/g, '\n');
  }
}

export function readJson(json: string): unknown {
  checkBrackets(json);
  try {
    return JSON.parse(json);
  } catch (error) {
    const problem = (error as SyntaxError).message.replace(/\s+/g, ' ');
    throw new Error(`its JSON is damaged or cut short: ${problem}`, { cause: error });
  }
}

function checkBrackets(json: string): void {
  let [objects, arrays, nodes, inString] = [0, 0, 0, false];
  // Most of a large file is digits and commas, which a pattern passes over more quickly than a loop does.
  const marks = /["\\{}[\]]/g;
  while (marks.test(json)) {
    const character = json[marks.lastIndex - 1];
    if (character === '"') inString = !inString;
    else if (character === '\\') marks.lastIndex++;
    else if (inString) continue;
    else if (character === '}') objects--;
    else if (character === ']') arrays--;
    else if (character === '{') checkTree(++objects, ++nodes);
    else if (character === '[') checkTree(++arrays, ++nodes);
  }
}

function checkTree(depth: number, nodes: number): void {
  if (depth > MAX_DEPTH) throw new Error(`it is nested deeper than the limit of ${MAX_DEPTH}`);
  if (nodes <= MAX_NODES) return;
  throw new Error(`it has more than the limit of ${MAX_NODES} elements; save tile layers as CSV or Base64`);
}
