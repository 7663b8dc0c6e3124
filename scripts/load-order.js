// What a module's top-level statements do as it loads: in what order they may stand, and that they may be left out.
import { astOf, insertion, isFunction, isVariable, nodesIn, withEdits } from './syntax-tree.js';

const isLater = (node) => isFunction(node) || (node.type === 'PropertyDefinition' && !node.static && !node.computed);
const isCall = ([{ type }]) => /^(Call|New)Expression$/.test(type);
const variablesIn = (nodes) => [...nodes].filter(isVariable).map(([{ name }]) => name);

/** Each declaration by its name, with the earlier ones that it may use as the module loads. */
export function declarationsOf(ast) {
  const all = new Map();
  for (const node of ast.body.filter(({ type }) => !/^(Import|Export)/.test(type))) {
    const { id } = node.declarations?.length === 1 ? node.declarations[0] : node;
    if (!id?.name)
      throw new Error(`Each statement of a linked module must declare one name, but a ${node.type} does not`);
    all.set(id.name, { node, uses: variablesIn(nodesIn(node)) });
  }
  for (const one of all.values()) {
    const atOnce = isFunction(one.node) ? [] : [...nodesIn(one.node, isLater)];
    // A call may run any code that the statement leads to.
    const calls = atOnce.some(isCall);
    const needs = new Set(calls ? one.uses : variablesIn(atOnce));
    for (const name of calls ? needs : []) for (const next of all.get(name)?.uses ?? []) needs.add(next);
    one.needs = [...needs].filter((name) => all.get(name)?.node.start < one.node.start);
  }
  return all;
}

/** A bundler takes these to have effects, as most could run a getter or a `valueOf`. */
function seemsToAct([{ type, operator, object, argument, left, right }]) {
  if (type === 'MemberExpression') return !/^(Array|JSON|Object)$/.test(object.name);
  if (operator === '**') return true;
  return /^(Spread|Unary|Binary)/.test(type) && [argument, left, right].some((one) => one && one.type !== 'Literal');
}

/** Marks the values that a bundler would keep though nothing used them. Each edit keeps to its line. */
export function droppable(code) {
  const values = astOf(code).body.flatMap(({ declarations = [] }) => declarations.flatMap(({ init }) => init ?? []));
  const doubtful = values.filter(
    (value) => !/Function|Class|Member/.test(value.type) && [[value], ...nodesIn(value, isLater)].some(seemsToAct),
  );
  return withEdits(
    code,
    doubtful.flatMap(({ start, end }) => [insertion(start, '/* @__PURE__ */ (() => ('), insertion(end, '))()')]),
  );
}
