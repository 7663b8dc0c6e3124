import type { InspectorPanel } from 'baddies/debug';
import { byId, showTabs } from '../ui/dom.js';
import { colour } from './colour.js';
import type { SourceFile } from './origins.js';
import { whatRuns } from './running.js';

/** The inspected enemy's brain as it is written, with the tasks that it is running lit up. */
export class SourcePane {
  readonly #view = byId('source');
  readonly #tabs = byId('files-shown');
  readonly #follow = byId('follow') as HTMLInputElement;
  #files: readonly SourceFile[] = [];
  #file: SourceFile | undefined;
  /** The editor's text, which is on show whatever runs. */
  #draft: SourceFile | undefined;
  #tasks = new Map<number, HTMLElement>();
  #lit: HTMLElement[] = [];
  #current: HTMLElement | undefined;

  constructor() {
    // Someone who scrolls away to read is not pulled back.
    for (const type of ['wheel', 'touchmove']) {
      this.#view.addEventListener(type, () => (this.#follow.checked = false), { passive: true });
    }
  }

  /** Goes back to following the running line, as when another enemy is picked. */
  follow(): void {
    this.#follow.checked = true;
  }

  /** Keeps one file on show, or with undefined, lets the pane choose again. */
  pin(draft: SourceFile | undefined): void {
    this.#draft = draft;
    this.#files = draft ? [draft] : [];
    this.#open(draft);
  }

  update(tasks: InspectorPanel['running']): void {
    const { root, lit, main } = whatRuns(tasks);
    const follows = this.#follow.checked && !(this.#draft && this.#view.contains(document.activeElement));
    if (root && !this.#draft) {
      const known = this.#files[0] === root.file ? this.#files : root.file.family;
      const files = [...new Set([...known, ...lit.map(({ file }) => file)])];
      const stays = !follows && this.#file && files.includes(this.#file);
      const file = stays ? this.#file : (main ?? root).file;
      const isNew = known !== this.#files || files.length > known.length;
      if (isNew) this.#files = files;
      if (isNew || file !== this.#file) this.#open(file);
    }

    const here = lit.flatMap(({ file, offset }) => (file === this.#file && this.#tasks.get(offset)) || []);
    for (const task of this.#lit) if (!here.includes(task)) task.classList.remove('running');
    for (const task of here) task.classList.toggle('running', true);
    this.#lit = here;
    this.#files.forEach((file, index) => {
      const isBusy = lit.some((origin) => origin.file === file);
      this.#tabs.children[index]!.classList.toggle('busy', isBusy);
    });

    const row = (main && main.file === this.#file && this.#tasks.get(main.offset)?.parentElement) || undefined;
    if (row !== this.#current) this.#current?.classList.remove('current');
    row?.classList.toggle('current', true);
    this.#current = row;
    if (row && follows) this.#reveal(row);
  }

  #open(file: SourceFile | undefined): void {
    const names = this.#files.map(({ name }) => name);
    showTabs(this.#tabs, names, {
      current: this.#files.indexOf(file!),
      onPick: (index) => {
        this.#follow.checked = false;
        this.#open(this.#files[index]);
      },
    });
    if (file === this.#file) return;
    const { rows, tasks } = colour(file?.text ?? '');
    byId('lines').replaceChildren(...rows);
    this.#file = file;
    this.#tasks = tasks;
    if (!this.#draft) this.#view.scrollTop = 0;
  }

  /** Scrolls the pane alone. `scrollIntoView` would also scroll a narrow page away from the game. */
  #reveal({ offsetTop, offsetHeight }: HTMLElement): void {
    const { scrollTop, clientHeight } = this.#view;
    if (offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight) return;
    this.#view.scrollTop = offsetTop - (clientHeight - offsetHeight) / 2;
  }
}
