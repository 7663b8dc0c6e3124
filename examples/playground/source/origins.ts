/** Where each task was made. The site's bundler and the editor put the calls to this into the code: see `markTasks`. */
import { Task } from 'baddies';

type Class = new (...given: unknown[]) => object;
type Maker = (...given: unknown[]) => object;

export interface Origin {
  readonly file: SourceFile;
  /** Where the name of the task's class begins in the file's text. */
  readonly offset: number;
}

const origins = new WeakMap<object, Origin>();
const files = new Map<string, SourceFile>();

export class SourceFile {
  readonly name: string;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.name = path.slice(path.lastIndexOf('/') + 1);
  }

  /** A stand-in for a class, which notes that the task it makes was made here. */
  at(offset: number, Made: Class): Class {
    if (!(Made?.prototype instanceof Task)) return Made;
    return this.calling(offset, (...given) => new Made(...given)) as unknown as Class;
  }

  /** The same for a function that makes a task. It can be called with or without `new`. */
  calling(offset: number, make: Maker): Maker {
    const origin = { file: this, offset };
    return function (...given) {
      const task = make(...given);
      origins.set(task, origin);
      return task;
    };
  }

  /** This file, and those with tasks in them that it imports, directly or not. */
  get family(): SourceFile[] {
    const family = new Set<SourceFile>([this]);
    for (const { path, text } of family) {
      for (const [, imported] of text.matchAll(/^import (?!type)[^;]*'(\.[^']*)\.js'/gm)) {
        const file = files.get(new URL(`${imported}.ts`, `file:///${path}`).pathname.slice(1));
        if (file) family.add(file);
      }
    }
    return [...family];
  }
}

export function addFile(path: string, text: string): SourceFile {
  const file = new SourceFile(path, text);
  files.set(path, file);
  return file;
}

/** Undefined for a task that was made inside one of the library's atoms. */
export function originOf(task: object): Origin | undefined {
  return origins.get(task);
}
