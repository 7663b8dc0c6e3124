import { statusOf } from './explain-agent.js';
import { checkBoolean, checkFunction, checkOptions, refuse } from '../core/check.js';
import type { Run } from '../core/run.js';
import type { TaskFor } from '../core/task.js';
import { Agent } from '../world/agent.js';
import { World } from '../world/world.js';
import { element } from './dom.js';
import { ALERT_COLOURS } from './layers.js';
import { liveNodes, Records } from './records.js';
import { TimeControls } from './time-controls.js';
import { Timeline } from './timeline.js';
import { logRows, treeRows } from './views.js';

export interface InspectorPanelOptions {
  /** The heading for an agent. It is shown as text, whatever it holds. Default: the agent's id. */
  readonly nameOf?: (agent: Agent) => string;
  /** Whether every agent is recorded, so that one has a history as soon as it is picked. Default false. */
  readonly recordAll?: boolean;
  /**
   * Lets the timeline be dragged. The panel pauses the world and calls this with a time on the world's clock, at most
   * five seconds back. Rewind to your nearest snapshot, and keep the later ones until the world is unpaused.
   */
  readonly onScrub?: (time: number) => void;
}

/** A task that has started, and is neither ending nor suspended. */
export interface RunningTask {
  readonly task: TaskFor<unknown, never>;
  /** What its parent calls it: a racer's name, or `body`, `when` or `run` in an `Interrupt`. */
  readonly key: string | undefined;
  /** How many tasks are above it. */
  readonly depth: number;
}

/** While the game runs, the panel is drawn again after this many seconds of it. */
const REFRESH = 0.08;
const PART = 'overflow:hidden auto;scrollbar-width:thin;border-top:1px solid #8883;padding-top:4px';
const HEIGHT = 'height:var(--baddies-tree-height,19.4em)';

/**
 * An inspector for a page: one agent's live tasks, a timeline, why each task stopped, and buttons for pause, single
 * step and slow motion. It takes its text colour from the page. By default it records only the agent on show.
 *
 * @example
 * const panel = new InspectorPanel(document.body, world);
 * panel.agent = world.agentOf(clickedSprite);
 * panel.update(); // once a frame
 */
export class InspectorPanel {
  readonly #world: World;
  readonly #nameOf: (agent: Agent) => string;
  readonly #records: Records;
  readonly #controls: TimeControls;
  readonly #root: HTMLElement;
  readonly #heading = element('div', 'flex:1;min-width:0;white-space:pre;overflow:hidden;text-overflow:ellipsis');
  readonly #tree = element('div', `${PART};flex:3 1 150px;${HEIGHT}`);
  readonly #timeline: Timeline;
  readonly #log = element('div', `${PART};flex:1 1 100%;height:6.2em`);
  #agent: Agent | undefined;
  #drawn = '';
  #drawnRun: Run | undefined;
  /** The world's time at the last update, and, during a scrub, when that began. */
  #lastTime = 0;
  #scrubbedFrom: number | undefined;
  #disposed = false;

  constructor(parent: HTMLElement, world: World, options: InspectorPanelOptions = {}) {
    if (typeof parent?.append !== 'function') refuse('InspectorPanel: parent', 'an element of the page', parent);
    if (!(world instanceof World)) refuse('InspectorPanel: world', 'a World', world);
    checkOptions('InspectorPanel', options, ['nameOf', 'recordAll', 'onScrub']);
    const { nameOf = (agent): string => String(agent.id), recordAll = false, onScrub } = options;
    checkFunction('InspectorPanel: nameOf', nameOf);
    if (onScrub !== undefined) checkFunction('InspectorPanel: onScrub', onScrub);
    this.#world = world;
    this.#nameOf = nameOf;
    this.#records = new Records(world, checkBoolean('InspectorPanel: recordAll', recordAll));
    this.#controls = new TimeControls(world, () => this.#endScrub());
    this.#timeline = new Timeline(`${PART};flex:2 1 130px;${HEIGHT}`, onScrub && ((ago) => onScrub(this.#scrub(ago))));
    const bar = element('div', 'flex:1 1 100%;min-width:0;display:flex;gap:4px;align-items:center', [
      this.#heading,
      ...this.#controls.buttons,
    ]);
    const style = 'display:flex;flex-wrap:wrap;gap:6px 12px;font:11px/1.45 ui-monospace,Menlo,Consolas,monospace';
    this.#root = element('div', style, [bar, this.#tree, ...this.#timeline.parts, this.#log]);
    this.#root.className = 'baddies-inspector';
    parent.append(this.#root);
    this.update();
  }

  /** The agent on show. One that is removed stays on show, with its history. */
  get agent(): Agent | undefined {
    return this.#agent;
  }

  set agent(agent: Agent | undefined) {
    if (agent === this.#agent) return;
    if (this.#disposed) throw new Error('InspectorPanel: this panel was disposed; make a new one');
    if (agent !== undefined && !(agent instanceof Agent && agent.world === this.#world)) {
      refuse('InspectorPanel: agent', "an agent of the panel's world, or undefined", agent);
    }
    this.#agent = agent;
    this.#drawn = '';
    this.update();
  }

  /** The tasks that the agent on show is running, in the order of the tree: for a view of your own, beside the panel. */
  get running(): readonly RunningTask[] {
    const nodes = this.#agent ? liveNodes(this.#agent).filter(({ isLive }) => isLive) : [];
    return nodes.map(({ task, key, depth }) => ({ task: task as unknown as TaskFor, key, depth }));
  }

  /** Brings the panel up to date. Call it once a frame, paused or not. */
  update(): void {
    if (this.#disposed) return;
    const { paused, time } = this.#world;
    const agent = this.#agent;
    if (!paused) this.#endScrub();
    if (this.#scrubbedFrom === undefined && time < this.#lastTime) this.#forgetAfter(time);
    this.#lastTime = time;
    const record = this.#records.update(agent);
    this.#controls.update();

    const moment = `${paused ? time : Math.floor(time / REFRESH)} ${this.#scrubbedFrom}`;
    const state = agent ? `${moment} ${agent.removed} ${agent.run.status} ${agent.effects.length}` : moment;
    if (state === this.#drawn && agent?.run === this.#drawnRun) return;
    this.#drawn = state;
    this.#drawnRun = agent?.run;
    this.#heading.replaceChildren(...(agent ? this.#describe(agent) : ['No enemy is picked']));
    this.#tree.replaceChildren(...(agent ? treeRows(agent) : []));
    this.#timeline.draw(record?.spans ?? [], time, this.#scrubbedFrom);
    this.#log.replaceChildren(...(record ? logRows(record.stops) : []));
  }

  /** Stops recording and takes the panel off the page. The world stays as paused or slow as it is. Can be repeated. */
  dispose(): void {
    this.agent = undefined;
    this.#disposed = true;
    this.#records.dispose();
    this.#controls.dispose();
    this.#root.remove();
  }

  /** Pauses the world, and returns the time that the user points at. */
  #scrub(ago: number): number {
    this.#world.paused = true;
    if (this.#scrubbedFrom === undefined) {
      this.#scrubbedFrom = this.#lastTime = this.#world.time;
      for (const record of this.#records.all) record.freeze();
    }
    return Math.max(0, this.#scrubbedFrom - ago);
  }

  /** Play goes on from where the scrub left the world, so what once came after that has not happened. */
  #endScrub(): void {
    if (this.#scrubbedFrom === undefined) return;
    this.#scrubbedFrom = undefined;
    this.#forgetAfter(this.#lastTime);
  }

  #forgetAfter(time: number): void {
    for (const record of this.#records.all) record.forgetAfter(time);
  }

  #describe(agent: Agent): HTMLElement[] {
    const { status } = agent.run;
    const state = agent.removed ? 'removed' : status !== 'running' ? status : agent.dormant ? 'dormant' : agent.alert;
    return [
      element('b', '', [String(this.#nameOf(agent))]),
      element('span', state === agent.alert ? `color:${ALERT_COLOURS[state]}` : 'opacity:.7', [` ${state}`]),
      element('span', 'font-style:italic', [agent.pose === undefined ? '' : ` ${agent.pose}`]),
      element('span', 'opacity:.55', [` ${Math.ceil(agent.health)}/${agent.maxHealth}`]),
      ...statusOf(agent).map((line) => element('div', 'color:#c79bff', [line])),
    ];
  }
}
