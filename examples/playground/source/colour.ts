import { make } from '../ui/dom.js';

const TOKEN = new RegExp(
  [
    String.raw`(?<pure>\/\* @__PURE__ \*\/ )`,
    String.raw`(?<comment>\/\/.*|\/\*.*?\*\/|^\s*\/?\*.*)`,
    String.raw`(?<string>'[^']*'|"[^"]*")`,
    String.raw`(?<task>(?<=\bnew +)[A-Z]\w*)`,
    String.raw`(?<keyword>\b(?:async|await|class|const|default|else|export|extends|for|from|function|if|import|interface|let|new|private|protected|readonly|return|static|this|type|while)\b)`,
    String.raw`(?<number>\b\d+(?:\.\d+)?)`,
  ].join('|'),
  'g',
);

/** A row for each line of some code, and the element of each class that follows a `new`, by its offset in the code. */
export function colour(code: string): { rows: HTMLElement[]; tasks: Map<number, HTMLElement> } {
  const tasks = new Map<number, HTMLElement>();
  let offset = 0;
  const rows = code.split('\n').map((line) => {
    const row = make('div', {});
    // A line that wraps carries on further in than it began.
    row.style.setProperty('--hang', `${Math.max(0, line.search(/\S/)) + 4}ch`);
    let done = 0;
    for (const { 0: text, index, groups = {} } of line.matchAll(TOKEN)) {
      const token = make('span', { className: Object.keys(groups).find((kind) => groups[kind]) }, text);
      if (groups.task) tasks.set(offset + index, token);
      row.append(line.slice(done, index), token);
      done = index + text.length;
    }
    row.append(line.slice(done));
    offset += line.length + 1;
    return row;
  });
  return { rows, tasks };
}
