import type { Agent } from 'baddies';
import { byId, make, showTabs } from './dom.js';

const TOKEN = new RegExp(
  [
    String.raw`(?<comment>\/\/.*|^\s*\/?\*.*)`,
    String.raw`(?<string>'[^']*')`,
    String.raw`(?<task>(?<=new )[A-Z]\w*)`,
    String.raw`(?<keyword>\b(?:async|await|class|const|else|export|extends|for|from|function|if|import|interface|let|new|private|protected|readonly|return|static|this|type)\b)`,
    String.raw`(?<number>\b\d+(?:\.\d+)?)`,
  ].join('|'),
  'g',
);

/** These hold nearly every brain together, so lighting them up would say nothing. */
const COMBINATORS = ['Interrupt', 'Parallel', 'Race', 'Repeat', 'Script', 'Sequence', 'Wait'];

/** The scene's brains as they are written, with the atoms that the inspected enemy is running lit up. */
export class SourceView {
  readonly #view = byId('source');
  #sources: object | undefined;
  #tasks: Element[] = [];

  show(sources: Readonly<Record<string, string>>, current?: number): void {
    if (sources === this.#sources && current === undefined) return;
    this.#sources = sources;
    showTabs(byId('files-shown'), Object.keys(sources), {
      current: current ?? 0,
      onPick: (index) => this.show(sources, index),
    });
    const lines = Object.values(sources)[current ?? 0]!.replaceAll('/* @__PURE__ */ ', '').split('\n');
    const rows = lines.map(colour);
    this.#view.replaceChildren(...rows);
    this.#tasks = [...this.#view.querySelectorAll('.task')].filter((task) => !COMBINATORS.includes(task.textContent));

    // It opens at the first script, or at the comment above that.
    let first = Math.max(
      0,
      lines.findIndex((line) => line.includes('async function')),
    );
    while (/^\s*\/?\*/.test(lines[first - 1] ?? '')) first--;
    this.#view.scrollTop = rows[first]!.offsetTop - 8;
  }

  highlight(agent: Agent | undefined): void {
    const lines = agent && !agent.removed ? agent.run.describe().split('\n') : [];
    const running = new Set(
      lines.filter((line) => !line.endsWith(')')).flatMap((line) => line.match(/[A-Z]\w+/g) ?? []),
    );
    for (const task of this.#tasks) task.classList.toggle('running', running.has(task.textContent));
  }
}

function colour(line: string): HTMLElement {
  const row = make('div', {});
  // A line that wraps carries on further in than it began.
  const indent = Math.max(0, line.search(/\S/)) + 4;
  row.style.cssText = `padding-left:${indent}ch;text-indent:-${indent}ch`;
  let done = 0;
  for (const { 0: text, index, groups = {} } of line.matchAll(TOKEN)) {
    row.append(
      line.slice(done, index),
      make('span', { className: Object.keys(groups).find((kind) => groups[kind]) }, text),
    );
    done = index + text.length;
  }
  row.append(line.slice(done));
  return row;
}
