import type { TaskNode } from './node.js';

/** The names from the root down to a node: `Repeat > Script(snipe) > Race > Wait`. */
export function pathOf(node: TaskNode): string {
  const names = [];
  for (let above: TaskNode | undefined = node; above; above = above.parent) names.push(above.name);
  return names.reverse().join(' > ');
}

/** The live tree as text, one task a line with its age, indented under its parent. */
export function describeTree(root: TaskNode): string {
  const lines = [];
  for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
    let indent = '';
    for (let above = node.parent; above; above = above.parent) indent += '  ';
    lines.push(`${indent}${node.key === undefined ? '' : `${node.key}: `}${node.name} ${stateOf(node)}`);
  }
  return lines.join('\n');
}

function stateOf(node: TaskNode): string {
  if (node.phase === 'new') return '(not started)';
  if (node.phase !== 'running') return `(${node.reason})`;
  const age = `${(node.runner.clock - node.startedAt).toFixed(2)}s`;
  return node.suspensions > 0 ? `${age} (suspended)` : age;
}
