import { AimForward, Chase, definePreset, LosePlayer, Modes, Parallel, Pursue } from '../../index.js';
import { Race, Sequence, Until, Wait } from '../../index.js';
import type { Agent, Contact, Preset, TaskFor } from '../../index.js';
import { goodSense, looped, type Slot } from '../../presets/index.js';
import { isOnSameFloor } from '../atoms/same-floor.js';
import { WalkPlatform } from '../atoms/walk-platform.js';
import { touch, touchy } from './touch.js';

export interface WalkerOptions {
  /** Whether it runs at a player whom it sees on its own floor, and at one who hits it. Default true. */
  readonly hurries: boolean;
  /** The seconds for which it stands at each end of its platform. Default 0. */
  readonly pauseTime: number;
  /** Whether its touch spares a player who is above it. Default false. */
  readonly stompable: boolean;
  /** A slot: what it does undisturbed. */
  readonly idle?: Slot;
}

/** It walks its platform from end to end, hurries at a player who is on it, and hurts whom it touches. */
export const walker: Preset<WalkerOptions> = /* @__PURE__ */ definePreset<WalkerOptions>({
  name: 'walker',
  options: { hurries: true, pauseTime: 0, stompable: false },
  slots: ['idle'],
  traits: { ...touchy, walkSpeed: { cells: 1.5 }, runSpeed: { cells: 3 }, sight: { range: { cells: 6 } } },
  brain({ hurries, pauseTime, stompable, idle }) {
    const { turn, ...habits } = goodSense({ flank: false });
    return Modes.onWake({
      touch: touch(stompable),
      ...habits,
      hurry: { when: (me) => hurries && me.seesPlayer, on: () => new Until(sharesFloor), alert: 'combat', run: hurry },
      // It goes all the way to whoever has hit it, even across ground at which it would turn back.
      turn: { ...turn, when: () => hurries, run: (me) => avenge(me.contact!) },
      patrol: { alert: 'calm', run: (me) => looped(idle, me) ?? new WalkPlatform({ pauseTime }) },
    });
  },
});

const sharesFloor = (me: Agent): boolean => isOnSameFloor(me, me.contact!.position);

/** The wait keeps its alert from flickering, when it can get no nearer. */
function avenge({ position }: Contact): TaskFor<unknown, Agent> {
  return new Parallel([new Pursue(position), new Wait(1)]);
}

function hurry(me: Agent): TaskFor<unknown, Agent> {
  const escaped = new Sequence([new Wait(1), new Until(() => !sharesFloor(me))]);
  // A large body's way ends short of a player who is by a wall, so it has to go nearly all of that way.
  const chase = new Chase({ within: Math.min(me.radius + me.world.unit / 4, 0.75 * me.world.unit) });
  return new Race({ lost: new LosePlayer(1), escaped, chase, facing: new AimForward() });
}
