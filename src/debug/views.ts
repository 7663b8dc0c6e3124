/** The three parts of the panel, each as a list of rows. */
import { depthOf } from '../core/describe.js';
import type { Agent } from '../world/agent.js';
import { Modes } from '../world/modes/modes.js';
import { COLOURS, element } from './dom.js';
import { verdictsOf } from './explain.js';
import { liveNodes, WINDOW, type Span, type Stop } from './records.js';

/** How many tasks the timeline has room for, and how many stops the log shows. */
const LANES = 12;
const STOPS = 30;
const ONE_LINE = 'white-space:pre;overflow:hidden;text-overflow:ellipsis';

/** How far from the timeline's left edge its lanes begin. */
export const LANE_LABEL = '12ch';

/** A table's modes are listed last, or they would push what the agent is doing out of view. */
export function treeRows(agent: Agent): HTMLElement[] {
  const modes: HTMLElement[] = [];
  const tasks = liveNodes(agent).flatMap((node) => {
    const indent = ' '.repeat(depthOf(node));
    const colour = node.isLive ? (node.branch ? 'inherit' : COLOURS.running) : COLOURS.suspended;
    const key = element('span', 'opacity:.55', [indent, node.key === undefined ? '' : `${node.key}: `]);
    const age = `${node.isLive ? '' : 'suspended '}${(node.runner.clock - node.startedAt).toFixed(1)}s`;
    const row = element('div', 'display:flex;gap:6px', [
      element('span', `flex:1;color:${colour};${ONE_LINE}`, [key, node.name]),
      element('span', 'opacity:.55;white-space:pre', [age]),
    ]);
    const reasons = verdictsOf(node).map((line) => element('div', `opacity:.55;${ONE_LINE}`, [`${indent} - ${line}`]));
    if (!(node.branch instanceof Modes)) return [row, ...reasons];
    modes.push(...reasons);
    return [row];
  });
  return [...tasks, ...modes];
}

/** A lane for each atom that ran in the seconds before `end`, with a bar for each time it did, coloured by how that ended. */
export function timelineRows(spans: readonly Span[], end: number): HTMLElement[] {
  const lanes = new Map<string, Span[]>();
  for (const span of spans) {
    if (span.time > end - WINDOW) lanes.set(span.name, [...(lanes.get(span.name) ?? []), span]);
  }

  const place = (time: number): number => 100 * Math.max(0, 1 - (end - time) / WINDOW);
  const draw = ({ since, time, what }: Span): HTMLElement => {
    const span = `right:${100 - place(time)}%;width:calc(${place(time) - place(since)}% - 1px);min-width:2px`;
    return element('div', `position:absolute;top:25%;height:50%;border-radius:2px;background:${COLOURS[what]};${span}`);
  };
  const shown = [...lanes].slice(0, LANES).sort(([a], [b]) => a.localeCompare(b));
  return shown.map(([name, bars]) =>
    element('div', 'display:flex', [
      element('span', `width:${LANE_LABEL};box-sizing:border-box;padding-right:4px;opacity:.7;${ONE_LINE}`, [name]),
      element('div', 'flex:1;position:relative;overflow:hidden;margin:1px 0;background:#8881', bars.map(draw)),
    ]),
  );
}

/** Newest first. */
export function logRows(stops: readonly Stop[]): HTMLElement[] {
  if (stops.length === 0) return [element('div', 'opacity:.55', ['No task has ended since recording began.'])];
  return stops
    .slice(-STOPS)
    .reverse()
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
