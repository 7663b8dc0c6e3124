import type { Actor, Gait } from '../world/actors/actor.js';

/** Stands for an agent or a player who had left the world by the time of a save, but was still remembered. */
export class Ghost implements Actor {
  id: string | number = '';
  team = '';
  x = 0;
  y = 0;
  radius = 0;
  gait: Gait = 'still';
  visibility = 0;
  readonly removed = true;

  constructor(
    /** What the save knew it by. */
    readonly reference: string,
  ) {
    if (reference.startsWith('~a')) Object.assign(this, { health: 0 });
  }

  get body(): this {
    return this;
  }

  toJSON(): { id: string | number } {
    return { id: this.id };
  }

  // As for any agent that has been removed, these do nothing.
  hit(): void {}
  tell(): void {}
  wake(): void {}
  push(): void {}
  setBrain(): void {}
}
