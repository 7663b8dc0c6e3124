import { AimForward, Chase, definePreset, LosePlayer, Modes, Race, Sequence, Until, Wait } from '../../index.js';
import type { Agent, Preset, TaskFor } from '../../index.js';
import { goodSense, looped, type Slot } from '../../presets/index.js';
import { isOnSameFloor } from '../atoms/same-floor.js';
import { WalkPlatform } from '../atoms/walk-platform.js';
import { touch, touchy } from './touch.js';

export interface WalkerOptions {
  /** Whether it runs at a player whom it sees on its own floor. Default true. */
  readonly hurries: boolean;
  /** The seconds for which it stands at each end of its platform. Default 0. */
  readonly pauseTime: number;
  /** A slot: what it does undisturbed. */
  readonly idle?: Slot;
}

/** It walks its platform from end to end, hurries at a player who is on it, and hurts whom it touches. */
export const walker: Preset<WalkerOptions> = /* @__PURE__ */ definePreset<WalkerOptions>({
  name: 'walker',
  options: { hurries: true, pauseTime: 0 },
  slots: ['idle'],
  traits: { ...touchy, walkSpeed: { cells: 1.5 }, runSpeed: { cells: 3 }, sight: { range: { cells: 6 } } },
  brain: ({ hurries, pauseTime, idle }) =>
    Modes.onWake({
      touch,
      ...goodSense({ flank: false }),
      hurry: { when: (me) => hurries && me.seesPlayer, on: () => new Until(sharesFloor), alert: 'combat', run: hurry },
      patrol: { alert: 'calm', run: (me) => looped(idle, me) ?? new WalkPlatform({ pauseTime }) },
    }),
});

const sharesFloor = (me: Agent): boolean => isOnSameFloor(me, me.contact!.position);

function hurry(me: Agent): TaskFor<unknown, Agent> {
  const escaped = new Sequence([new Wait(1), new Until(() => !sharesFloor(me))]);
  const chase = new Chase({ within: me.radius + me.world.unit / 4 });
  return new Race({ lost: new LosePlayer(1), escaped, chase, facing: new AimForward() });
}
