import { subtree, type TaskNode } from './node.js';

/** The names from the root down to a node: `Repeat > Script(snipe) > Race > Wait`. A long path loses its middle. */
export function pathOf(node: TaskNode): string {
  const names = [];
  for (let above: TaskNode | undefined = node; above; above = above.parent) names.push(above.name);
  if (names.length > 24) names.splice(6, names.length - 12, '…');
  return names.reverse().join(' > ');
}

/** The live tree as text, one task a line with its age, indented under its parent. */
export function describeTree(root: TaskNode): string {
  return subtree(root)
    .map((node) => `${'  '.repeat(node.depth)}${titleOf(node)} ${stateOf(node)}`)
    .join('\n');
}

/** A task's name, after what its parent calls it, if anything. */
export function titleOf(node: TaskNode): string {
  return node.key === undefined ? node.name : `${node.key}: ${node.name}`;
}

export function depthOf(node: TaskNode): number {
  return node.depth;
}

function stateOf(node: TaskNode): string {
  if (node.phase === 'new') return '(not started)';
  if (node.phase !== 'running') return `(${node.reason})`;
  return `${(node.runner.clock - node.startedAt).toFixed(2)}s${node.suspensions > 0 ? ' (suspended)' : ''}`;
}
