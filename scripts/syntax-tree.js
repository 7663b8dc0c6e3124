// Reading a compiled module, and editing its text.
import { parse } from 'acorn';

export const astOf = (code) => parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
export const isFunction = ({ type }) => type.includes('Function');
export const edit = ({ start, end }, text) => ({ start, end, text });
export const insertion = (at, text) => ({ start: at, end: at, text });

/** Every node under one, with its parent. It does not go into those that `stopsAt` accepts. */
export function nodesIn(node, stopsAt = () => false, found = []) {
  const visit = (child) => {
    if (Array.isArray(child)) child.forEach(visit);
    if (typeof child?.type !== 'string') return;
    found.push([child, node]);
    if (!stopsAt(child)) nodesIn(child, stopsAt, found);
  };
  for (const key in node) visit(node[key]);
  return found;
}

/** Whether a node names a variable, and not a property. */
export function isVariable([node, parent]) {
  const isProperty = !parent.computed && (parent.key === node || parent.property === node);
  return node.type === 'Identifier' && !isProperty && !parent.type.endsWith('Specifier');
}

export function withEdits(code, edits) {
  const lastFirst = edits.toSorted((a, b) => b.start - a.start || b.end - a.end);
  return lastFirst.reduce((text, { start, end, text: next }) => text.slice(0, start) + next + text.slice(end), code);
}
