import { checkBounded, definePreset, distance, Face, Modes, Parallel, Pose } from '../../index.js';
import { Repeat, Script, Until, Wait } from '../../index.js';
import type { Agent, Distance, Point, Preset, ScriptContext } from '../../index.js';
import { goodSense, looped, type Slot } from '../../presets/index.js';
import { Hop } from '../atoms/hop.js';
import { touch, touchy } from './touch.js';

export interface HopperOptions {
  /** How high it hops, and how far at the most. Defaults `cells(1.5)` and `cells(3)`. */
  readonly hopHeight: Distance;
  readonly hopLength: Distance;
  /** The seconds of its crouch before each hop, and of its rest after. Defaults 0.35 and 0.4. */
  readonly crouchTime: number;
  readonly restTime: number;
  /** Whether its touch spares a player who is above it. Default false. */
  readonly stompable: boolean;
  /** A slot: what it does undisturbed, in place of sitting still. */
  readonly idle?: Slot;
}

/** It sits until it sees a player, and then crouches and hops at them, never into a pit. It hurts whom it touches. */
export const hopper: Preset<HopperOptions> = /* @__PURE__ */ definePreset<HopperOptions>({
  name: 'hopper',
  options: { hopHeight: { cells: 1.5 }, hopLength: { cells: 3 }, crouchTime: 0.35, restTime: 0.4, stompable: false },
  slots: ['idle'],
  traits({ hopHeight, hopLength }) {
    checkBounded('hopper: hopHeight', hopHeight);
    checkBounded('hopper: hopLength', hopLength);
    const sight = { range: { cells: 8 }, angle: 2 * Math.PI };
    return { ...touchy, sight, walkSpeed: { cells: 1.5 }, runSpeed: { cells: 3 } };
  },
  brain(options) {
    const { turn: _walksToAttacker, ...habits } = goodSense({ flank: false });
    const hopAt = (place: Point): Script<boolean, Agent> => new Script((s) => hop(s, place, options), { name: 'hop' });
    return Modes.onWake({
      touch: touch(options.stompable),
      ...habits,
      attack: { when: (me) => me.seesPlayer, alert: 'combat', run: (_, { position }) => hopAt(position) },
      reach: {
        lead: true,
        alert: 'searching',
        run: (_, { position }) => new Repeat(() => hopAt(position), { until: (goesOn) => !goesOn }),
      },
      sit: { alert: 'calm', run: (me) => looped(options.idle, me) ?? new Wait(Infinity) },
    });
  },
});

const hasLanded = ({ pose }: Agent): boolean => pose !== 'jump' && pose !== 'fall';

/** It picks its mark as it crouches, so a player who heeds that can get away. Returns whether it is getting nearer. */
async function hop(s: ScriptContext<Agent>, place: Point, options: HopperOptions): Promise<boolean> {
  const { agent } = s;
  await s.start(new Until(hasLanded));
  const before = distance(agent, place);
  await s.start(new Parallel([new Pose('crouch', options.crouchTime), new Face(place)]));
  await s.start(new Hop(place, { height: options.hopHeight, length: options.hopLength }));
  await s.start(new Wait(Math.max(options.restTime, 1 / 60)));
  return distance(agent, place) < before - agent.radius;
}
