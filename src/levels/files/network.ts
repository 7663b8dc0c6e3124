import { checkFileSize } from '../limits.js';
import { notThere } from './document.js';
import type { FileStore, Source } from './reading.js';

/** Where a page or a worker finds its files. An address means what it does to `fetch`. */
export const network: FileStore = { locate: (address) => new Request(address).url, read: download };

/** Stops as soon as the file proves to be over the limit, whatever its headers say. */
export async function download(url: string): Promise<Source> {
  const response = await fetch(url);
  const reader = response.body?.getReader();
  const pieces: BlobPart[] = [];
  try {
    const answer = `the server answered ${response.status} ${response.statusText}`.trim();
    if (!response.ok) throw response.status === 404 ? notThere(answer) : new Error(answer);
    // A polyfill's response has no stream at all, where an empty one has null.
    if (response.body === undefined) throw new Error('this fetch gives no stream of the body; pass the option read');
    checkFileSize(Number(response.headers.get('content-length')));
    for (let size = 0, step = await reader?.read(); step?.value; step = await reader?.read()) {
      checkFileSize((size += step.value.length));
      pieces.push(step.value);
    }
  } finally {
    await reader?.cancel();
  }
  return { file: response.redirected ? response.url : url, content: await new Blob(pieces).arrayBuffer() };
}
