// Installs the package as a user would, from a tarball and from git, outside the checkout, and uses it there.
import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { entryPoints } from './entry-points.js';

const run = (command, cwd = '.') => execSync(command, { cwd, stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8' });
const show = (command, cwd = '.') => execSync(command, { cwd, stdio: 'inherit' });
const tsc = `"${resolve('node_modules/.bin/tsc')}"`;
const example = /```ts\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'))[1];
// The engines' adapters need their engines' types, which the browser tests cover.
const plainEntries = Object.keys(entryPoints).filter((entry) => !/phaser|excalibur/.test(entry));

const temporary = mkdtempSync(join(tmpdir(), 'baddies-'));
try {
  run(`npm pack --loglevel warn --pack-destination "${temporary}"`);
  const tarball = join(temporary, readdirSync(temporary)[0]);
  show(`npx publint run "${tarball}" --strict`);
  show(`npx attw "${tarball}" --profile esm-only --format ascii --no-color`);

  for (const [name, source] of Object.entries({ tarball, git: `git+${pathToFileURL('.').href}` })) {
    const folder = join(temporary, name);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(folder, 'example.ts'), example);
    writeFileSync(
      join(folder, 'entries.ts'),
      plainEntries.map((entry, i) => `export * as _${i} from '${entry}';\n`).join(''),
    );
    run(`npm install --no-audit --no-fund "${source}"`, folder);
    show(`${tsc} example.ts entries.ts --strict --module nodenext --target es2022`, folder);
    for (const entry of Object.keys(entryPoints)) run(`node --input-type=module -e "import '${entry}'"`, folder);
    const printed = run('node example.js', folder).trim();
    if (!printed) throw new Error("The README's first example printed nothing");
    console.log(`Installed from ${name}, the README's first example printed: ${printed.split('\n')[0]}`);
  }
} finally {
  rmSync(temporary, { recursive: true, force: true });
}
