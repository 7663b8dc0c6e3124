// Lets `npm start`, `npm test` and the rest work on a fresh clone. Takes a folder; the default is the project's root.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = process.argv[2] ?? fileURLToPath(new URL('..', import.meta.url));
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const wanted = Object.keys({ ...dependencies, ...devDependencies });

if (wanted.some((name) => !existsSync(join(folder, 'node_modules', name)))) {
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { cwd: folder, stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
