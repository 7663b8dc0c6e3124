import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const FOLDER = 'out/docs';
const pages = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);
const blocks = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/(?:<!-- from (\S+) -->\s+^```[jt]s|^```ts)\n([^]*?)^```/gm)].map(
    ([, from, code], i) => ({
      name: `${page}, block ${i + 1}`,
      file: `${FOLDER}/${basename(page, '.md')}-${i + 1}.ts`,
      from,
      code,
    }),
  ),
);
const programs = blocks.filter(({ from }) => !from);

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
writeFileSync(
  `${FOLDER}/tsconfig.json`,
  JSON.stringify({
    extends: '../../tsconfig.json',
    compilerOptions: { noUnusedLocals: false, noUnusedParameters: false },
    include: ['.'],
    exclude: [],
  }),
);
for (const { file, code } of programs) writeFileSync(file, `${code}\nexport {};\n`);

/** The text of each `// prints:`. A result goes on in the comments below it that are indented as far as its text. */
function promisesIn(code) {
  return [...code.matchAll(/\/\/ prints: (.*(?:\n *\/\/ {9}.*)*)/g)].map(([, text]) =>
    text.replace(/\n *\/\/ {9}/g, '\n'),
  );
}

/** The names of a module's values and types. Entry points export only by list, or all of a module that does. */
function exportsOf(file) {
  const text = readFileSync(file, 'utf8');
  const declared = [...text.matchAll(/^export (?:const|function) (\w+)/gm)].map(([, name]) => name);
  const statements = [...text.matchAll(/^export (?:\*|(?:type )?\{([^}]*)\})(?: from '(.*)\.js')?/gm)];
  const listed = statements.flatMap(([, list, from]) =>
    list === undefined ? exportsOf(join(dirname(file), `${from}.ts`)) : list.match(/\w+(?=\s*(,|$))/g),
  );
  return [...declared, ...listed];
}

test('the code in the docs compiles', () => {
  const { status, stdout } = spawnSync(`npx tsc -p ${FOLDER}`, { shell: true, encoding: 'utf8' });
  expect(programs.length).toBeGreaterThan(20);
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

for (const { name, file, code } of programs) {
  const load = () => import(resolve(file));
  if (code.includes("from 'vitest'")) describe(name, () => load().then(() => {}));
  else {
    test(`${name} runs without an error or a warning, and prints just what it says`, async () => {
      const [log, warn, error] = ['log', 'warn', 'error'].map((level) =>
        vi.spyOn(console, level).mockImplementation(() => {}),
      );
      onTestFinished(() => {
        vi.restoreAllMocks();
      });
      await load();
      expect([...warn.mock.calls, ...error.mock.calls]).toEqual([]);
      const printed = log.mock.calls.map((words) => words.join(' '));
      expect(new Set(printed)).toEqual(new Set(promisesIn(code)));
    });
  }
}

test.each(blocks.filter(({ from }) => from))('$name is an excerpt of $from', ({ from, code }) => {
  const flat = (text) => text.replace(/^[ \t]+/gm, '');
  expect(flat(readFileSync(from, 'utf8'))).toContain(flat(code));
});

const { exports: entries } = JSON.parse(readFileSync('package.json', 'utf8'));
const sources = Object.values(entries).flatMap(({ module }) => module?.replace(/dist(.*)\.js/, 'src$1.ts') ?? []);

test.each(sources)('every export of %s is named in the docs', async (file) => {
  const names = exportsOf(file);
  expect(names).toEqual(expect.arrayContaining(Object.keys(await import(resolve(file)))));
  // A name has to be written as code, outside the examples: an import alone explains nothing.
  const prose = pages.map((page) => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '')).join('\n');
  const named = new Set(prose.match(/`[^`]+`/g).flatMap((code) => code.match(/\w+/g) ?? []));
  // The page on types says that options are named after what takes them.
  const takers = new Set([...named].map((name) => `${name}Options`.toLowerCase()));
  expect(names.filter((name) => !named.has(name) && !takers.has(name.toLowerCase()))).toEqual([]);
});

test('the README leads to every page', () => {
  const readme = readFileSync('README.md', 'utf8');
  expect(pages.filter((page) => page !== 'README.md' && !readme.includes(`](${page})`))).toEqual([]);
});

test.each(pages)('every link in %s leads somewhere', (page) => {
  const prose = readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target) || !anchor) return !existsSync(target);
    const headings = [...readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm)];
    return !headings.some(
      ([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-') === anchor,
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
