import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const FOLDER = 'out/docs';
const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((page) =>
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

test('the code in the docs compiles', () => {
  const { status, stdout } = spawnSync(`npx tsc -p ${FOLDER}`, { shell: true, encoding: 'utf8' });
  expect(programs.length).toBeGreaterThan(20);
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

for (const { name, file, code } of programs) {
  const load = () => import(resolve(file));
  if (code.includes("from 'vitest'")) describe(name, () => load().then(() => {}));
  else {
    test(`${name} runs without an error or a warning, and prints what it says`, async () => {
      const [log, warn, error] = ['log', 'warn', 'error'].map((level) =>
        vi.spyOn(console, level).mockImplementation(() => {}),
      );
      onTestFinished(() => {
        vi.restoreAllMocks();
      });
      await load();
      expect([...warn.mock.calls, ...error.mock.calls]).toEqual([]);
      const printed = log.mock.calls.map((words) => words.join(' '));
      for (const [, promised] of code.matchAll(/\/\/ prints: (.*)/g)) expect(printed).toContain(promised);
    });
  }
}

test.each(blocks.filter(({ from }) => from))('$name is an excerpt of $from', ({ from, code }) => {
  const flat = (text) => text.replace(/^[ \t]+/gm, '');
  expect(flat(readFileSync(from, 'utf8'))).toContain(flat(code));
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
