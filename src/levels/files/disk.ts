import { readFile, stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { checkFileSize } from '../limits.js';
import { notThere } from './document.js';
import { download } from './network.js';
import { isUrl } from './paths.js';
import type { FileStore, Source } from './reading.js';

/** Where Node finds its files: a path or a `file:` URL on the disk, and any other URL by `fetch`. */
export const disk: FileStore = {
  locate: (name) => name,
  async read(file) {
    if (/^file:/i.test(file)) return fromDisk(file, fileURLToPath(file));
    return isUrl(file) ? download(file) : fromDisk(file, file);
  },
};

async function fromDisk(file: string, path: string): Promise<Source> {
  const entry = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? notThere(`there is no such file${adviceOnAccents(path)}`) : error;
  });
  if (!entry.isFile()) throw new Error('it is not a file');
  checkFileSize(entry.size);
  return { file, content: await readFile(path) };
}

/** The two spellings look the same, so without this a user would see the very file that is said not to be there. */
function adviceOnAccents(path: string): string {
  if (path.normalize('NFC') === path.normalize('NFD')) return '';
  return '; if you can see it, its accents are stored in another Unicode form, as macOS may do, so rename it and its folders without them';
}
