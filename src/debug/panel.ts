import { checkFunction, checkOptions, refuse } from '../core/check.js';
import { Agent } from '../world/agent.js';
import { World } from '../world/world.js';
import { element } from './dom.js';
import { Inspector } from './inspector.js';
import { ALERT_COLOURS } from './layers.js';
import { TimeControls } from './time-controls.js';
import { logRows, timelineRows, treeRows } from './views.js';

export interface InspectorPanelOptions {
  /** The heading for an agent. It is shown as text, whatever it holds. Default: the agent's id. */
  readonly nameOf?: (agent: Agent) => string;
}

/** While the game runs, the panel is drawn again after this many seconds of it. */
const REFRESH = 0.08;
const PART = 'overflow:hidden auto;scrollbar-width:thin;border-top:1px solid #8883;padding-top:4px';

/**
 * An inspector for a page: one agent's live tasks, a timeline, why each task stopped, and buttons for pause, single
 * step and slow motion. It takes its text colour from the page. Until an agent is picked it records nothing.
 *
 * @example
 * const panel = new InspectorPanel(document.body, world);
 * panel.agent = world.agentOf(clickedSprite);
 * panel.update(); // once a frame
 */
export class InspectorPanel {
  readonly #world: World;
  readonly #nameOf: (agent: Agent) => string;
  readonly #controls: TimeControls;
  readonly #root: HTMLElement;
  readonly #heading = element('div', 'flex:1;min-width:0;white-space:pre;overflow:hidden;text-overflow:ellipsis');
  readonly #tree = element('div', `${PART};flex:3 1 150px;height:19.4em`);
  readonly #timeline = element('div', `${PART};flex:2 1 130px;height:19.4em`);
  readonly #log = element('div', `${PART};flex:1 1 100%;height:6.2em`);
  #agent: Agent | undefined;
  #inspector: Inspector | undefined;
  #drawn = '';
  #disposed = false;

  constructor(parent: HTMLElement, world: World, options: InspectorPanelOptions = {}) {
    if (typeof parent?.append !== 'function') refuse('InspectorPanel: parent', 'an element of the page', parent);
    if (!(world instanceof World)) refuse('InspectorPanel: world', 'a World', world);
    checkOptions('InspectorPanel', options, ['nameOf']);
    const { nameOf = (agent): string => String(agent.id) } = options;
    checkFunction('InspectorPanel: nameOf', nameOf);
    this.#world = world;
    this.#nameOf = nameOf;
    this.#controls = new TimeControls(world);
    const bar = element('div', 'flex:1 1 100%;min-width:0;display:flex;gap:4px;align-items:center', [
      this.#heading,
      ...this.#controls.buttons,
    ]);
    const style = 'display:flex;flex-wrap:wrap;gap:6px 12px;font:11px/1.45 ui-monospace,Menlo,Consolas,monospace';
    this.#root = element('div', style, [bar, this.#tree, this.#timeline, this.#log]);
    this.#root.className = 'baddies-inspector';
    parent.append(this.#root);
    this.update();
  }

  /** The agent on show. Setting another starts a fresh history. One that is removed stays on show, with its own. */
  get agent(): Agent | undefined {
    return this.#agent;
  }

  set agent(agent: Agent | undefined) {
    if (agent === this.#agent) return;
    if (this.#disposed) throw new Error('InspectorPanel: this panel was disposed; make a new one');
    if (agent !== undefined && !(agent instanceof Agent && agent.world === this.#world)) {
      refuse('InspectorPanel: agent', "an agent of the panel's world, or undefined", agent);
    }
    this.#inspector?.dispose();
    this.#agent = agent;
    this.#inspector = agent && new Inspector(agent);
    this.#drawn = '';
    this.update();
  }

  /** Brings the panel up to date. Call it once a frame, paused or not. */
  update(): void {
    const { paused, time } = this.#world;
    const agent = this.#agent;
    const inspector = this.#inspector;
    this.#controls.update();
    const state = agent ? `${paused ? time : Math.floor(time / REFRESH)} ${agent.removed} ${agent.run.status}` : 'none';
    if (state === this.#drawn) return;
    this.#drawn = state;
    this.#heading.replaceChildren(...(agent ? this.#describe(agent) : ['No enemy is picked']));
    this.#tree.replaceChildren(...(inspector ? treeRows(inspector) : []));
    this.#timeline.replaceChildren(...(inspector ? timelineRows(inspector) : []));
    this.#log.replaceChildren(...(inspector ? logRows(inspector) : []));
  }

  /** Stops recording and takes the panel off the page. The world stays as paused or slow as it is. Can be repeated. */
  dispose(): void {
    this.agent = undefined;
    this.#disposed = true;
    this.#controls.dispose();
    this.#root.remove();
  }

  #describe(agent: Agent): HTMLElement[] {
    const { status } = agent.run;
    const state = agent.removed ? 'removed' : status !== 'running' ? status : agent.dormant ? 'dormant' : agent.alert;
    return [
      element('b', '', [String(this.#nameOf(agent))]),
      element('span', state === agent.alert ? `color:${ALERT_COLOURS[state]}` : 'opacity:.7', [` ${state}`]),
      element('span', 'opacity:.55', [` ${Math.ceil(agent.health)}/${agent.maxHealth}`]),
    ];
  }
}
