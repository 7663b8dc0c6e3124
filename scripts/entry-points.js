import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../', import.meta.url);
const { exports } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

function sourcesUnder(condition) {
  const sourceOf = ({ default: file }) => new URL(file.replace('./dist/', 'src/').replace(/\.js$/, '.ts'), root);
  return Object.fromEntries(
    Object.entries(exports)
      .filter(([, target]) => target.default)
      .map(([subpath, target]) => [
        subpath.replace('.', 'baddies'),
        fileURLToPath(sourceOf(target[condition] ?? target)),
      ]),
  );
}

/** Each public import name with its source file, so tests and examples import as users do and need no build. */
export const entryPoints = sourcesUnder('browser');

/** The same for a program that runs in Node, where `loadLevel` reads the disk. */
export const nodeEntryPoints = sourcesUnder('node');
