/** Plays frames one after another, however quickly they are asked for. */
export class TickQueue {
  #waiting = 0;
  #last: Promise<void> | undefined;

  /** Whether a frame is being played or waiting to be. */
  get busy(): boolean {
    return this.#waiting > 0;
  }

  /** Begins the frame now if none is in play, and otherwise after the last that was asked for. */
  add(frame: () => Promise<void>): Promise<void> {
    const previous = this.#waiting++ > 0 ? this.#last : undefined;
    let release!: () => void;
    // Set before the frame begins, because a task may ask for the next tick from inside this one.
    this.#last = new Promise((resolve) => (release = resolve));
    return (previous ? previous.then(frame) : frame()).finally(() => {
      this.#waiting--;
      release();
    });
  }
}
