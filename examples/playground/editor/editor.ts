import { World } from 'baddies';
import type { EnemyType } from 'baddies';
import { SourceFile } from '../source/origins.js';
import type { SourcePane } from '../source/pane.js';
import { byId, setText } from '../ui/dom.js';
import { compile, describeMistake } from './compile.js';
import { EXAMPLE } from './example.js';
import { workshop } from './workshop.js';

/** The milliseconds after the last key at which the script is run. */
const PAUSE = 350;

/**
 * The workshop's script: a text box that lies unseen over the source pane, which shows its text in colour. What is
 * typed is kept nowhere else, so no address, save or reload can bring code to the page.
 */
export class Editor {
  readonly scene = workshop(() => this.#enemy);
  readonly #box = byId('script-box') as HTMLTextAreaElement;
  readonly #status = byId('script-status');
  #draft = new SourceFile('script.ts', EXAMPLE);
  #enemy: EnemyType = compile(this.#draft);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onChange` is called when there is a new enemy to play. */
  constructor(
    private readonly pane: SourcePane,
    private readonly onChange: () => void,
  ) {
    const box = this.#box;
    box.value = EXAMPLE;
    box.addEventListener('input', () => this.#edited());
    box.addEventListener('keydown', ({ key }) => key === 'Escape' && box.blur());
    byId('script-reset').addEventListener('click', () => {
      box.value = EXAMPLE;
      this.#edited();
    });
    this.#say('Edit the script, and it runs as you type. Esc gives the keys back to the game.');
  }

  show(isShown: boolean): void {
    document.body.classList.toggle('editing', isShown);
    this.pane.pin(isShown ? this.#draft : undefined);
  }

  /** For a mistake that shows only once the script runs. */
  report(error: unknown): void {
    this.#say(describeMistake(error), true);
  }

  #edited(): void {
    this.#draft = new SourceFile('script.ts', this.#box.value);
    this.pane.pin(this.#draft);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), PAUSE);
  }

  #run(): void {
    const trial = new World({ terrain: this.scene.layout.grid });
    try {
      const enemy = compile(this.#draft);
      trial.spawn({ ...this.scene.layout.recruits[0]! }, enemy);
      this.#enemy = enemy;
      this.#say('Running.');
      this.onChange();
    } catch (error) {
      this.#say(`${describeMistake(error)} (The last good script plays on.)`, true);
    } finally {
      trial.dispose();
    }
  }

  #say(text: string, isProblem = false): void {
    setText(this.#status, text);
    this.#status.classList.toggle('problem', isProblem);
  }
}
