// The build's rewrites, on the cases in which a careless one would change what code does.
import { SourceMap } from 'node:module';
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { droppable } from '../scripts/load-order.js';
import { reorderMembers, reorderStatements } from '../scripts/reorder.js';
import { reuseVariables } from '../scripts/reuse-variables.js';
import { tighten } from '../scripts/tighten.js';

const run = (code) => JSON.stringify(runInNewContext(`'use strict'; ${code}`));

test.each([
  ['a parameter that is done with', true, '(a) => { const b = a + 1, c = b * 2; return c }'],
  ['a counter, after its loop', true, '(a) => { const b = [a]; for (const c of [1, 2]) b.push(c); return b }'],
  ['one that is needed later', false, '(a) => { const b = a + 1; return [a, b] }'],
  ['one that a closure holds', false, '(a) => { let b; b = () => a; const c = 5; return [b(), c, b] }'],
  [
    'a new one that a closure holds',
    false,
    '(a) => { const b = [a].map(() => 0).concat(() => a); for (const c of [1, 2]) b.push(() => c); return b.slice(2).map((f) => f()) }',
  ],
  [
    'one that a loop comes back to',
    false,
    '(a) => { let b; for (b = []; b.length < 4; ) { b.push(a); const c = 7; b.push(c) } return b }',
  ],
  [
    "a loop's own counter",
    false,
    '(a) => { let b; b = []; for (let i = 0; i < 3; i++) { const c = 7; b.push(c) } return [a, b] }',
  ],
  ['one with no value yet', false, '(a) => { let b; return [b] }'],
  ['one that names a key', true, '(a) => { const b = a + 1; return { b } }'],
])('reusing variables: %s', (_, isReused, fn) => {
  const code = `(${fn})(3)`;
  const rewritten = reuseVariables(code);
  expect(run(rewritten)).toBe(run(code));
  expect(rewritten.replaceAll('let ', 'const ') !== code.replaceAll('let ', 'const ')).toBe(isReused);
});

test.each([
  ['a function', 'function twice(a) { return 2 * a } [2].map((b) => twice(b))', '=> { return 2 * a }'],
  [
    'one that is called before it is declared',
    'const four = twice(2); function twice(a) { return 2 * a } four',
    'function twice',
  ],
  ['one that has a this', 'function own() { return this.a } (() => own.call({ a: 1 }))()', 'function own'],
  ['a class', 'class Box { static make() { return new Box() } } [Box.name, Box.make()]', 'const Box = class'],
  ['a number', 'const LEAST = -1; [{ LEAST }, 2 - LEAST, ({ LEAST: 5 }).LEAST]', '2 - (-1)'],
])('tightening %s', (_, code, kept) => {
  const rewritten = tighten(code, {});
  expect(run(rewritten)).toBe(run(code));
  expect(rewritten).toContain(kept);
});

test.each([
  ['a parameter', false, '({ a, b: c }) => [a, a, { c }]'],
  ["a loop's variable", false, '(o) => { for (const { a, b } of [o]) return Math.max(a, 0) + b }'],
  ['one part', false, '(o) => { const { a } = o ?? {}; o.a++; return a }'],
  ['parts that are read at once', false, '(o) => { const { a, b } = o; return a + b }'],
  ['a part that has parts', false, '(o) => { const { own } = o; const { a } = own; return a }'],
  ['a part that changes first', true, '({ a, own }) => (own.a = 5, a)'],
  ['one that a call changes first', true, '({ a, own }) => [own.raise(), a]'],
  ['one that is deleted first', true, '({ a, own }) => [delete own.a, a]'],
  ['one that a closure holds', true, '({ a, own }) => [() => a, own].reduce((f, p) => (p.a++, f()))'],
  [
    'one that a loop comes back to',
    true,
    '(o) => { const { a, b } = o; while (o.a < a + 3 && o.a < 9) o.a++; return [o.a, b] }',
  ],
  ['one that is called', true, '({ self }) => self() === undefined'],
  ['one that is written', true, '({ a, own }) => [own, a++][0].a'],
  ['one that a pattern writes', true, '({ a, own }) => [own, ([a] = [7])][0].a'],
  ['one with a default', true, '({ c = 4 }) => c'],
])('taking a pattern apart: %s', (_, isKept, fn) => {
  const code = `const object = { a: 1, b: 2, raise() { this.a++ }, self() { return this } };
    object.own = object;
    (${fn})(object)`;
  const rewritten = tighten(code, {});
  expect(run(rewritten)).toBe(run(code));
  expect(/(\(|const )\{/.test(rewritten)).toBe(isKept);
});

test.each(['2 * Math.PI', '2 ** 25', '[...list, 1]', '{ length: list.length }', '-list[0]'])(
  '%s is dropped if unused',
  (value) => {
    const code = droppable(`var list = [3]; var value = ${value};`);
    expect(run(`${code} value`)).toBe(run(`var list = [3]; (${value})`));
    expect(transformSync(code, { format: 'esm', treeShaking: true }).code).toBe('');
  },
);

test('reordering moves methods and bare private fields, and their source map goes with them', () => {
  const source = [
    'const Box = class { #bare; first = 1; second = 2; alpha() { return 5 }',
    '#beta() { return 7 } stays() {} };',
    'const Early = class { #kept; copy = this.#kept };',
    '[new Box(), new Box().alpha(), new Early()]',
  ].join('\n');
  const { code } = transformSync(source, { sourcemap: 'inline' });
  const moved = reorderMembers(code, { Box: '#beta second gone alpha first #bare', Early: 'copy #kept' });
  expect(run(moved)).toBe(run(code));
  expect(moved.match(/(?<=^  #?)\w+/gm).join(' ')).toBe('beta stays first alpha second bare kept copy');
  const map = new SourceMap(JSON.parse(atob(moved.split('base64,')[1])));
  const line = moved.split('\n').findIndex((text) => text.includes('return 7'));
  expect(map.findEntry(line, 4).originalLine).toBe(1);
});

test.each([
  ['a function that is only called later', 'var b = () => 1; var a = () => b();', 'a b'],
  ['a value that is read at once', 'var b = 1; var a = [b];', 'b a'],
  ['a base class', 'var b = class {}; var a = class extends b {};', 'b a'],
  ['a static field', 'var b = 1; var a = class { static one = b };', 'b a'],
  ["an instance's field", 'var b = 1; var a = class { one = b };', 'a b'],
  ['all that a call leads to', 'var c = 1; var b = () => c; var a = b();', 'b c a'],
  ['one that the order lacks', 'var b = 1; var d = 1; var c = 1; var a = 1;', 'a b d c'],
])('ordering statements: %s', (_, source, expected) => {
  const { code } = reorderStatements(transformSync(source, { sourcemap: 'inline' }).code, ['a', 'b', 'c']);
  expect(code.match(/(?<=^var )\w/gm).join(' ')).toBe(expected);
  expect(() => run(code)).not.toThrow();
});
