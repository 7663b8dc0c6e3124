import { Kind } from '../language/compile.js';
import type { State } from './state.js';

/** The kinds that rows refer to. The state shows them as a list of texts, which is made only when something reads it. */
export class KindList {
  all: Kind[] = [];
  #indexes = new Map<string, number>();
  /** It is frozen, and a restore never writes to a frozen array. So while the state has this one, it has these kinds. */
  #texts: readonly string[] | undefined;
  /** What a restore has put in the state. It may not have been filled yet, so it is read later. */
  #restored: readonly string[] | undefined;

  constructor(
    state: State,
    private readonly unit: number,
  ) {
    Object.defineProperty(state, 'kinds', {
      get: () => this.#restored ?? (this.#texts ??= Object.freeze(this.all.map(({ text }) => text))),
      set: (texts: readonly string[]) => {
        this.#restored = texts === this.#texts ? undefined : texts;
      },
    });
  }

  /** Takes in what a restore or a rewind has put in the state. */
  open(): void {
    if (!this.#restored) return;
    this.replace(
      this.#restored.map((text) => this.all[this.#indexes.get(text) ?? -1] ?? Kind.fromText(text, this.unit)),
    );
  }

  replace(kinds: Kind[]): void {
    this.all = kinds;
    this.#indexes = new Map(kinds.map(({ text }, index) => [text, index]));
    this.#texts = this.#restored = undefined;
  }

  /** Adds it, if no kind has its text. */
  indexOf(kind: Kind): number {
    const index = this.#indexes.get(kind.text);
    if (index !== undefined) return index;
    this.#indexes.set(kind.text, this.all.length);
    this.#texts = undefined;
    return this.all.push(kind) - 1;
  }
}
