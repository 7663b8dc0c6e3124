/** The three parts of the panel, each as a list of rows. */
import { depthOf } from '../core/describe.js';
import { subtree } from '../core/node.js';
import type { TaskNode } from '../core/node.js';
import { COLOURS, element } from './dom.js';
import { timeOf } from './inspector.js';
import type { Entry, Inspector } from './inspector.js';
import { verdictsOf } from './verdicts.js';

interface Bar {
  readonly since: number;
  readonly time: number;
  readonly colour: string;
}

/** The seconds that the timeline spans, how many tasks it has room for, and how many stops the log shows. */
const WINDOW = 5;
const LANES = 13;
const STOPS = 30;
const ONE_LINE = 'white-space:pre;overflow:hidden;text-overflow:ellipsis';

export function treeRows(inspector: Inspector): HTMLElement[] {
  return liveNodes(inspector).flatMap((node) => {
    const indent = ' '.repeat(depthOf(node));
    const colour = node.active ? (node.branch ? 'inherit' : COLOURS.running) : COLOURS.suspended;
    const key = element('span', 'opacity:.55', [indent, node.key === undefined ? '' : `${node.key}: `]);
    const age = `${node.active ? '' : 'suspended '}${(node.runner.clock - node.startedAt).toFixed(1)}s`;
    const row = element('div', 'display:flex;gap:6px', [
      element('span', `flex:1;color:${colour};${ONE_LINE}`, [key, node.name]),
      element('span', 'opacity:.55;white-space:pre', [age]),
    ]);
    return [row, ...verdictsOf(node).map((line) => element('div', `opacity:.55;${ONE_LINE}`, [`${indent} - ${line}`]))];
  });
}

/** A lane for each atom that ran lately, with a bar for each time it did, coloured by how that ended. */
export function timelineRows(inspector: Inspector): HTMLElement[] {
  const { runner } = inspector;
  const now = runner.roster.time;
  const lanes = new Map<string, Bar[]>();
  const add = (name: string, bar: Bar): unknown => lanes.get(name)?.push(bar) ?? lanes.set(name, [bar]);
  for (const node of liveNodes(inspector).filter(({ branch }) => !branch)) {
    const colour = node.active ? COLOURS.running : COLOURS.suspended;
    add(node.name, { since: timeOf(runner, node.startedAt), time: now, colour });
  }
  for (const stop of stops(inspector)) {
    if (stop.leaf && stop.time > now - WINDOW) add(stop.name, { ...stop, colour: COLOURS[stop.what] });
  }

  const place = (time: number): number => 100 * Math.max(0, 1 - (now - time) / WINDOW);
  const draw = ({ since, time, colour }: Bar): HTMLElement => {
    const span = `right:${100 - place(time)}%;width:calc(${place(time) - place(since)}% - 1px);min-width:2px`;
    return element('div', `position:absolute;top:25%;height:50%;border-radius:2px;background:${colour};${span}`);
  };
  const shown = [...lanes].slice(0, LANES).sort(([a], [b]) => a.localeCompare(b));
  return shown.map(([name, bars]) =>
    element('div', 'display:flex;gap:6px', [
      element('span', `width:11ch;opacity:.7;${ONE_LINE}`, [name]),
      element('div', 'flex:1;position:relative;overflow:hidden;margin:1px 0;background:#8881', bars.map(draw)),
    ]),
  );
}

export function logRows(inspector: Inspector): HTMLElement[] {
  return stops(inspector)
    .slice(0, STOPS)
    .map(({ time, title, what, why }) => {
      const row = element('div', ONE_LINE, [
        element('span', 'opacity:.55', [`${time.toFixed(2)}s `]),
        `${title} `,
        element('span', `color:${COLOURS[what]}`, [why ? `${what}, ${why}` : what]),
      ]);
      row.title = row.textContent;
      return row;
    });
}

type Stop = Entry & { readonly what: 'completed' | 'cancelled' | 'failed' };

/** Newest first. */
function stops({ entries }: Inspector): Stop[] {
  return entries.filter((entry): entry is Stop => ['completed', 'cancelled', 'failed'].includes(entry.what)).reverse();
}

function liveNodes({ runner: { root } }: Inspector): TaskNode[] {
  return subtree(root).filter((node) => node.phase === 'running');
}
