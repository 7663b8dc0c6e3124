// What the linter cannot hold of docs/architecture.md: the size of circles of imports, and of folders.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const all = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
const held = all.filter((file) => file.split(sep)[0] !== 'core');

const imports = new Map(
  all.map((file) => {
    const specifiers = readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*)\.js'/g);
    return [file, [...specifiers].map(([, path]) => join(dirname(file), `${path}.ts`))];
  }),
);

function reachedFrom(file) {
  const reached = new Set(imports.get(file));
  for (const next of reached) for (const further of imports.get(next)) reached.add(further);
  return reached;
}

test('no circle of imports, types included, has more than 8 files', () => {
  const reach = new Map(all.map((file) => [file, reachedFrom(file)]));
  const circles = held.map((file) => [...reach.get(file)].filter((other) => reach.get(other).has(file)));
  expect(circles.find((circle) => circle.length > 8)).toBeUndefined();
  // World and Agent name each other, so if this finds no circle there, it could find none anywhere.
  expect(circles[held.indexOf(join('world', 'world.ts'))]).toContain(join('world', 'agent.ts'));
});

test('no folder has more than 20 files', () => {
  const sizeOf = (folder) => held.filter((file) => dirname(file) === folder).length;
  expect([...new Set(held.map(dirname))].filter((folder) => sizeOf(folder) > 20)).toEqual([]);
});

test('nothing that decides a game raises a number to a power, which engines round differently', () => {
  const code = (file) => readFileSync(join(SOURCE, file), 'utf8').replace(/\/\*[^]*?\*\//g, '');
  const deciding = all.filter((file) => !file.startsWith('debug'));
  expect(deciding.filter((file) => /(?<!\b2) \*\* /.test(code(file)))).toEqual([]);
});
