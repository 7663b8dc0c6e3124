/**
 * A reader is a generator that yields the name of each file it needs and is handed the content. So one reader serves
 * `loadLevel`, which waits for files, and `parseLevel`, which cannot.
 */
import { type FileContent, messageOf, parseDocument } from './document.js';
import type { Fields } from './fields.js';
import { resolve } from './paths.js';

export type Reading<T> = Generator<string, T, FileContent | undefined>;

/** Opens the file that `from` refers to. `kind` says what it is, for the error if it cannot be read. */
export function* open(from: Fields, kind: string, reference: string): Reading<Fields> {
  let file = reference;
  let content: FileContent;
  try {
    file = resolve(from.file, reference);
    content = found(yield file);
  } catch (error) {
    return from.fail(`cannot read the ${kind} "${file}": ${messageOf(error)}`, error);
  }
  return parseDocument(file, content);
}

export function found(content: FileContent | undefined): FileContent {
  if (content === undefined || content === null) throw new Error('the option read gave nothing for it');
  return content;
}

export function readNow<T>(reading: Reading<T>, read: (name: string) => FileContent | undefined): T {
  let step = reading.next();
  while (!step.done) {
    let content: FileContent | undefined;
    try {
      content = read(step.value);
    } catch (error) {
      step = reading.throw(error);
      continue;
    }
    step = reading.next(content);
  }
  return step.value;
}

export async function readLater<T>(
  reading: Reading<T>,
  read: (name: string) => Promise<FileContent | undefined>,
): Promise<T> {
  let step = reading.next();
  while (!step.done) {
    step = await read(step.value).then(
      (content) => reading.next(content),
      (error: unknown) => reading.throw(error),
    );
  }
  return step.value;
}
