import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../', import.meta.url);
const { exports } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

/** Each public import name with its source file, so tests and examples import as users do and need no build. */
export const entryPoints = Object.fromEntries(
  Object.entries(exports)
    .filter(([, target]) => target.default)
    .map(([subpath, target]) => [
      subpath.replace('.', 'baddies'),
      fileURLToPath(new URL(target.default.replace('./dist/', 'src/').replace(/\.js$/, '.ts'), root)),
    ]),
);
