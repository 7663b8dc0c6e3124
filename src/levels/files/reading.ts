/**
 * A reader is a generator that yields the name of each file it needs and is handed the content. So one reader serves
 * `loadLevel`, which waits for files, and `parseLevel`, which cannot.
 */
import { type FileContent, messageOf, notThere, parseDocument, unreadable } from './document.js';
import type { Fields } from './fields.js';
import { resolve } from './paths.js';

export interface Source {
  /** Where the content came from, after any redirect. Its references are resolved against this. */
  readonly file: string;
  readonly content: FileContent;
}

/** Where `loadLevel` finds files when it has no option `read`. */
export interface FileStore {
  /** The full name of the map that was asked for. */
  locate(name: string): string;
  read(file: string): Promise<Source>;
}

export type Reading<T> = Generator<string, T, Source>;

/** Opens the file that `from` refers to. `kind` says what it is, for the error if it cannot be read. */
export function* open(from: Fields, kind: string, reference: string): Reading<Fields> {
  let file = reference;
  let source: Source;
  try {
    file = resolve(from.file, reference);
    source = yield file;
  } catch (error) {
    throw unreadable(from.file, from.labelled(`cannot read the ${kind} "${file}": ${messageOf(error)}`), error, file);
  }
  return parseDocument(source.file, source.content);
}

/** What the option `read` gave for a file. */
export function supplied(file: string, content: FileContent | undefined): Source {
  if (content === undefined || content === null) throw notThere('the option read gave nothing for it');
  return { file, content };
}

export function readNow<T>(reading: Reading<T>, read: (name: string) => Source): T {
  let step = reading.next();
  while (!step.done) {
    let source: Source;
    try {
      source = read(step.value);
    } catch (error) {
      step = reading.throw(error);
      continue;
    }
    step = reading.next(source);
  }
  return step.value;
}

export async function readLater<T>(reading: Reading<T>, read: (name: string) => Promise<Source>): Promise<T> {
  let step = reading.next();
  while (!step.done) {
    step = await read(step.value).then(
      (source) => reading.next(source),
      (error: unknown) => reading.throw(error),
    );
  }
  return step.value;
}
