/** How `loadLevel` reads a file unless told otherwise: from disk where there is one, and by `fetch` for a URL. */
import { checkFileSize } from '../limits.js';
import { notThere } from './document.js';
import { isUrl } from './paths.js';
import type { Source } from './reading.js';

type FileSystem = typeof import('node:fs/promises');

/** A page's relative address as a full URL. A path stays a path where there is a disk and no page. */
export function locate(name: string): string {
  if (isUrl(name) || hasDisk()) return name;
  return new URL(name, globalThis.document?.baseURI ?? globalThis.location?.href).href;
}

export async function fetchFile(file: string): Promise<Source> {
  if (!isUrl(file)) return { file, content: await fromDisk([file, file.normalize('NFC'), file.normalize('NFD')]) };
  return hasDisk() && /^file:/i.test(file) ? { file, content: await fromDisk([new URL(file)]) } : download(file);
}

/** An Electron window has Node as well, but its relative addresses belong to its page. */
function hasDisk(): boolean {
  const process = globalThis.process as (NodeJS.Process & { type?: string }) | undefined;
  return process?.versions?.node !== undefined && process.type !== 'renderer';
}

/** The name is computed so that no bundler goes looking for the module. */
function importFromNode(name: string): Promise<unknown> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);
}

/** Tries each spelling of the name, since macOS and other systems store an accent differently. */
async function fromDisk(spellings: readonly (string | URL)[]): Promise<Uint8Array> {
  const { readFile, stat } = (await importFromNode('fs/promises')) as FileSystem;
  for (const path of spellings) {
    const entry = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    if (!entry) continue;
    if (!entry.isFile()) throw new Error('it is not a file');
    checkFileSize(entry.size);
    return readFile(path);
  }
  throw notThere('there is no such file');
}

async function download(url: string): Promise<Source> {
  const response = await fetch(url);
  const file = response.redirected ? response.url : url;
  const reader = response.body?.getReader();
  const pieces: BlobPart[] = [];
  try {
    const answer = `the server answered ${response.status} ${response.statusText}`.trim();
    if (!response.ok) throw response.status === 404 ? notThere(answer) : new Error(answer);
    checkFileSize(Number(response.headers.get('content-length')));
    if (!reader) return { file, content: await response.arrayBuffer() };
    for (let size = 0, step = await reader.read(); !step.done; step = await reader.read()) {
      checkFileSize((size += step.value.length));
      pieces.push(step.value);
    }
  } finally {
    await reader?.cancel();
  }
  return { file, content: await new Blob(pieces).arrayBuffer() };
}
