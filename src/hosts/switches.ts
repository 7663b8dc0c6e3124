/** Turns one setting of an engine's off for a while. It turns on again only what it turned off, so a game's own choice stands. */
export class Switches {
  readonly #turnedOff = new WeakSet<object>();

  turnOff<Key extends string>(owner: Record<Key, boolean>, key: Key, isOff: boolean): void {
    if (isOff && owner[key]) {
      this.#turnedOff.add(owner);
      owner[key] = false;
    } else if (!isOff && this.#turnedOff.delete(owner)) owner[key] = true;
  }
}
