// The order in which a module's top-level statements may stand.
import { isFunction, isVariable, nodesIn } from './syntax-tree.js';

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

/** These in their order, but for each one's needs, which come before it. */
export function withNeedsFirst(wanted, needsOf) {
  const [seen, order] = [new Set(), []];
  const visit = (one) => {
    if (seen.has(one)) return;
    seen.add(one);
    needsOf(one).forEach(visit);
    order.push(one);
  };
  wanted.forEach(visit);
  return order;
}
