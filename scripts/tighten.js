// Rewrites that make a compiled module smaller in a game's bundle, and that a minifier does not make by itself. None
// changes what the module does. Each keeps to its line, so source maps still hold. They rely on esbuild having given
// every inner variable a name that no outer one has.
import { withoutPatterns } from './patterns.js';
import { astOf, edit, insertion, isFunction, isVariable, nodesIn, withEdits } from './syntax-tree.js';

const declarationsIn = (ast) => ast.body.map((statement) => statement.declaration ?? statement);
const isUse = ([node, parent]) => isVariable([node, parent]) && parent.id !== node;

/** A class declaration has an inner name, which takes a letter from all of its methods. */
function* classesAsValues(ast) {
  for (const { type, id, start, end } of declarationsIn(ast)) {
    if (type !== 'ClassDeclaration') continue;
    yield edit({ start, end: id.end }, `const ${id.name} = class`);
    yield insertion(end, ';');
  }
}

/** An arrow is not hoisted, so a module that uses one of its functions as it loads keeps them all. */
function* functionsAsArrows(ast) {
  const functions = declarationsIn(ast).filter(({ type }) => type === 'FunctionDeclaration');
  const usedAtOnce = [...nodesIn(ast, isFunction)].filter(isUse).map(([{ name }]) => name);
  if (functions.some(({ id }) => usedAtOnce.includes(id.name))) return;
  for (const node of functions) {
    const isBound = [...nodesIn(node)].some(([{ type, name }]) => type === 'ThisExpression' || name === 'arguments');
    if (node.generator || isBound) continue;
    yield edit({ start: node.start, end: node.id.end }, `const ${node.id.name} = ${node.async ? 'async ' : ''}`);
    yield insertion(node.body.start, '=> ');
    yield insertion(node.end, ';');
  }
}

/** A field with no value needs no declaration if the constructor always assigns it, as it does a parameter property. */
function* withoutSpareFields(ast) {
  for (const [{ type, body }] of nodesIn(ast)) {
    const made = type === 'ClassBody' && body.find(({ kind }) => kind === 'constructor');
    if (!made) continue;
    const assignments = made.value.body.body.flatMap(({ expression }) =>
      expression?.left?.object?.type === 'ThisExpression' ? [expression] : [],
    );
    for (const field of body) {
      const { name } =
        field.type === 'PropertyDefinition' && !field.value && field.key.type === 'Identifier' && field.key;
      if (name && assignments.some(({ left }) => left.property.name === name)) yield edit(field, '');
    }
  }
}

/** An error's class makes one whether or not it is called with `new`. */
function* errorsWithoutNew(ast) {
  for (const [{ type, start, callee }] of nodesIn(ast))
    if (type === 'NewExpression' && /^(Type|Range)?Error$/.test(callee.name))
      yield edit({ start, end: callee.start }, '    ');
}

/** A module's own constants that are short numbers, by name. */
export function numbersIn(code) {
  const constants = declarationsIn(astOf(code)).flatMap((node) => (node.kind === 'const' ? node.declarations : []));
  const texts = constants.map(({ id, init }) => [id.name, code.slice(init.start, init.end)]);
  return new Map(texts.filter(([, text]) => text.length <= 5 && Number.isFinite(Number(text))));
}

function* numbersInPlace(ast, code, { numbersOf }) {
  const numbers = numbersIn(code);
  for (const node of ast.body) {
    if (node.type !== 'ImportDeclaration' || !node.source.value.startsWith('.')) continue;
    const theirs = numbersOf(node.source.value);
    const taken = node.specifiers.filter(({ imported }) => theirs.has(imported?.name));
    for (const { imported, local } of taken) numbers.set(local.name, theirs.get(imported.name));
    if (taken.length === node.specifiers.length) yield edit(node, code.slice(node.start, node.end).replace(/./g, ''));
  }
  const indices = new Set([...nodesIn(ast)].map(([{ computed, property }]) => computed && property));
  for (const [node, parent] of [...nodesIn(ast)].filter(isUse)) {
    const text = numbers.get(node.name);
    // A table's first column is at `row + 0`.
    if (text === '0' && indices.has(parent) && parent.operator === '+' && parent.right === node)
      yield edit({ start: code.lastIndexOf('+', node.start), end: node.end }, '');
    else if (text) yield edit(node, parent.shorthand ? `${node.name}: ${text}` : `(${text})`);
  }
}

/** `Math.max` becomes `Math$max`, from `core/built-ins.ts`, and so gets a short name. */
function* builtInsByName(ast, code, { builtIns }) {
  if (!builtIns) return;
  const used = new Set();
  for (const [node, parent] of nodesIn(ast)) {
    const isPair = /^(Member|Unary)Expression$/.test(node.type);
    const name = isPair
      ? code.slice(node.start, node.end).replace(/[. ]/, '$')
      : isVariable([node, parent]) && `Number$${node.name}`;
    if (!builtIns.names.includes(name)) continue;
    used.add(name);
    yield edit(node, name);
  }
  if (used.size > 0)
    yield insertion(ast.body.at(-1).end, `;import { ${[...used].join(', ')} } from '${builtIns.path}';`);
}

const REWRITES = [
  classesAsValues,
  functionsAsArrows,
  withoutSpareFields,
  errorsWithoutNew,
  numbersInPlace,
  builtInsByName,
  withoutPatterns,
];

/** `numbersOf` gives `numbersIn` for a path that the module imports. `builtIns` has a path, and the names there. */
export function tighten(code, context) {
  const ast = astOf(code);
  return withEdits(
    code,
    REWRITES.flatMap((rewrite) => [...rewrite(ast, code, context)]),
  );
}
