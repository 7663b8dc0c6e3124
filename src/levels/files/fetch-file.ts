/** How `loadLevel` reads a file unless told otherwise: from disk where there is one, and by `fetch` for a URL. */
import { checkFileSize } from '../limits.js';
import { isUrl } from './paths.js';

type FileSystem = typeof import('node:fs/promises');

/** A page's relative address as a full URL. A path stays a path where there is a disk and no page. */
export function locate(name: string): string {
  if (isUrl(name) || hasDisk()) return name;
  return new URL(name, globalThis.document?.baseURI ?? globalThis.location?.href).href;
}

export function fetchFile(name: string): Promise<Uint8Array | ArrayBuffer> {
  if (!isUrl(name)) return fromDisk([name, name.normalize('NFC'), name.normalize('NFD')]);
  return hasDisk() && /^file:/i.test(name) ? fromDisk([new URL(name)]) : download(name);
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
  throw new Error('there is no such file');
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  const reader = response.body?.getReader();
  const pieces: BlobPart[] = [];
  try {
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    checkFileSize(Number(response.headers.get('content-length')));
    if (!reader) return await response.arrayBuffer();
    for (let size = 0, step = await reader.read(); !step.done; step = await reader.read()) {
      checkFileSize((size += step.value.length));
      pieces.push(step.value);
    }
  } finally {
    await reader?.cancel();
  }
  return new Blob(pieces).arrayBuffer();
}
