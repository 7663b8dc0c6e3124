// Writes api/report.txt: every type that a user can reach from an entry point. With --check, compares it instead.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { entryPoints } from './entry-points.js';

const REPORT = 'api/report.txt';
const FOLDER = 'out/api';
/** The classes that users extend. No other class's hooks are part of the API. */
const EXTENDED = ['Task', 'PathFollower'];
rmSync(FOLDER, { recursive: true, force: true });
execSync(`npx tsc -p tsconfig.build.json --outDir ${FOLDER}`, { stdio: 'inherit' });
const declarationsOf = (source) => join(FOLDER, relative('src', source)).replace(/\.ts$/, '.d.ts');
// What is marked as internal is left out, so a file that users' compilers read must not import it. The adapters are
// checked with their engines, in check-package.js.
const standalone = Object.values(entryPoints).filter((source) => !relative('src', source).startsWith('hosts'));
execSync(`npx tsc --ignoreConfig --noEmit --strict --module node16 ${standalone.map(declarationsOf).join(' ')}`, {
  stdio: 'inherit',
});

const modules = new Map();
/** Not by locale, so that every machine writes the same report. */
const byCode = (a, b) => (a < b ? -1 : 1);

/** A declaration file's own declarations, and the file and name behind each that it imports or passes on. */
function moduleAt(file) {
  if (modules.has(file)) return modules.get(file);
  const text = readFileSync(file, 'utf8').replace(/^ *\/\*\*[^]*?\*\/\n|^\/\/#.*/gm, '');
  const module = { declared: new Map(), borrowed: new Map(), exported: [] };
  for (const statement of text.split(/\n(?=[a-z])/)) {
    const star = /^export \* from '(\..*)\.js'/.exec(statement);
    const source = star && join(dirname(file), `${star[1]}.d.ts`);
    for (const name of source ? moduleAt(source).exported : []) {
      module.borrowed.set(name, [source, name]);
      module.exported.push(name);
    }
    const list = /^(import|export) (?:type )?\{([^}]*)\} from '(\..*)\.js'/.exec(statement);
    for (const item of list?.[2].split(',').filter((part) => part.trim()) ?? []) {
      const [name, alias = name] = item
        .trim()
        .replace(/^type /, '')
        .split(' as ');
      module.borrowed.set(alias, [join(dirname(file), `${list[3]}.d.ts`), name]);
      if (list[1] === 'export') module.exported.push(alias);
    }
    const name = /^(?:export )?(?:declare )?(?:abstract )?(?:class|interface|type|function|const) (\w+)/.exec(
      statement,
    )?.[1];
    if (!name) continue;
    if (statement.startsWith('export')) module.exported.push(name);
    const visible = statement.replace(/^export /, '').replace(/^ +(#private|private (?!constructor).*);\n/gm, '');
    const shown = EXTENDED.includes(name) ? visible : visible.replace(/^ +protected .*;\n/gm, '');
    module.declared.set(name, `${module.declared.get(name) ?? ''}${shown.trim()}\n`);
  }
  modules.set(file, module);
  return module;
}

const reached = new Set();
/** The name and file of each declaration that the API mentions, until an entry point is found to export it. */
const unexported = new Map();
const exported = new Set();

function reach(file, name, isRequired) {
  const { declared, borrowed } = moduleAt(file);
  if (borrowed.has(name)) return reach(...borrowed.get(name), true);
  const declaration = declared.get(name);
  if (!declaration && isRequired) throw new Error(`${name} is public, but ${file} marks it as internal`);
  if (!declaration || reached.has(declaration)) return declaration;
  reached.add(declaration);
  unexported.set(declaration, `${name} in ${relative(FOLDER, file)}`);
  for (const [word] of declaration.matchAll(/\b[A-Z]\w*/g)) reach(file, word, false);
  return declaration;
}

const sections = Object.entries(entryPoints).map(([entry, source]) => {
  const file = declarationsOf(source);
  const names = [...new Set(moduleAt(file).exported)].sort(byCode);
  const before = reached.size;
  for (const name of names) exported.add(reach(file, name, true));
  return `// ${entry} exports:\n${names.map((name) => `//   ${name}\n`).join('')}\n${[...reached].slice(before).sort(byCode).join('')}`;
});
const report = sections.join('\n');

for (const declaration of exported) unexported.delete(declaration);
if (unexported.size > 0) {
  console.error(`The API mentions these, but no entry point exports them:\n${[...unexported.values()].join('\n')}`);
  process.exit(1);
}

if (!process.argv.includes('--check')) writeFileSync(REPORT, report);
else if (report === readFileSync(REPORT, 'utf8')) console.log(`The public types match ${REPORT}.`);
else {
  console.error(`The public types differ from ${REPORT}. If that is meant, run \`npm run api\` and commit the change.`);
  process.exit(1);
}
