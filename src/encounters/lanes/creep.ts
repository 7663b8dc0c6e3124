import { checkPoint, definePreset, Do, Modes, Sequence, Wait } from '../../index.js';
import type { Agent, Point, Preset, TaskFor } from '../../index.js';
import { goodSense, looped, type Slot } from '../../presets/index.js';
import { checkPoints } from '../points.js';
import { March } from './march.js';

export interface CreepOptions {
  /** Where it is going. It needs this, or a `route`, or both. */
  readonly goal: Point | undefined;
  /** The points of a lane, which it goes to in turn, before any `goal`. */
  readonly route: readonly Point[] | undefined;
  /** A slot: what it does, again and again, once it has arrived. Default: it leaves the world. */
  readonly arrive?: Slot;
}

/** It is dear enough that a way round, however long, is always cheaper. */
const THROUGH_A_TOWER = 10_000;

/** One of a column that marches on a goal, whoever shoots at it. It breaks through towers only when it is walled in. */
export const creep: Preset<CreepOptions> = /* @__PURE__ */ definePreset<CreepOptions>({
  name: 'creep',
  options: { goal: undefined, route: undefined },
  slots: ['arrive'],
  traits(options) {
    laneOf(options);
    return {
      radius: { cells: 0.3 },
      health: 30,
      walkSpeed: { cells: 1.5 },
      runSpeed: { cells: 2.5 },
      avoidance: false,
      separation: { cells: 0.6 },
      sight: [],
      hearing: { still: 0, walking: 0, running: 0 },
      senseInterval: 1,
      movement: { breaks: { tower: THROUGH_A_TOWER } },
      weapon: { damage: 10, rate: 1 },
    };
  },
  brain: (options) =>
    Modes.onWake({
      stepOff: goodSense().stepOff,
      arrive: { when: (me) => me.cooldown('arrived'), run: (me) => looped(options.arrive, me) ?? leave(me) },
      march: {
        run: (me) => new Sequence([new March(laneOf(options)), new Do(() => me.setCooldown('arrived', Infinity))]),
      },
    }),
});

function laneOf({ goal, route }: CreepOptions): Point[] {
  if (goal === undefined && route === undefined)
    throw new TypeError('creep: it has nowhere to go; give it a goal, or a route of points');
  if (goal !== undefined) checkPoint('creep: goal', goal);
  return [...(route === undefined ? [] : checkPoints('creep: route', route, 1)), ...(goal ? [goal] : [])];
}

function leave(me: Agent): TaskFor<unknown, Agent> {
  return new Sequence([new Do(() => me.world.remove(me)), new Wait(Infinity)]);
}
