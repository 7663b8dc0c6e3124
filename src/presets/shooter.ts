import { AimForward, checkPositive, definePreset, Modes, Race, Sequence, Wait, WalkAround } from '../index.js';
import type { Agent, Mode, Preset, PresetDefinition, TaskFor } from '../index.js';
import { fightDefaults, gunfight, type FightOptions } from './fight.js';
import { goodSense, goTo, type GoodSense } from './good-sense.js';
import { lapOf, type Slot } from './slots.js';

export interface ShooterOptions extends FightOptions {
  /** Undisturbed: the seconds on the move, and then standing. Defaults 2 and 1. */
  readonly strollTime: number;
  readonly standTime: number;
  /** A slot: what it does undisturbed, in place of one stroll. */
  readonly idle?: Slot;
}

/** An arena gunman. It strolls, shoots on sight, and runs to wherever it last sensed a player. */
export const shooter: Preset<ShooterOptions> = /* @__PURE__ */ likeAShooter('shooter', (options) =>
  Modes.onWake(shooterModes(options)),
);

export function shooterModes(options: ShooterOptions): GoodSense & Record<'attack' | 'reach' | 'wander', Mode> {
  return {
    ...goodSense({ flank: options.flank }),
    attack: { when: (me) => me.seesPlayer, alert: 'combat', run: () => gunfight(options) },
    reach,
    wander: { alert: 'calm', run: (me) => lapOf(options.idle, me) ?? stroll(options.strollTime, options.standTime) },
  };
}

/** One that loses sight, but is called to where an ally has it, is still in the fight. */
export const reach: Mode = {
  lead: true,
  alert: (me, { via, target }) => (me.alert === 'combat' && via === 'call' && target ? 'combat' : 'searching'),
  run: (_, lead) => goTo(lead),
};

export function stroll(walking: number, standing: number): TaskFor<unknown, Agent> {
  return new Sequence([new Race([new Wait(walking), new WalkAround(), new AimForward()]), new Wait(standing)]);
}

type Brain = PresetDefinition<ShooterOptions, unknown>['brain'];

/** A preset with the shooter's options, slots and traits. */
export function likeAShooter(name: string, brain: Brain): Preset<ShooterOptions> {
  return definePreset<ShooterOptions>({
    name,
    options: { ...fightDefaults, strollTime: 2, standTime: 1 },
    slots: ['attack', 'footwork', 'idle'],
    traits: { separation: { cells: 0.9 }, mindsAllies: true },
    brain(options, agent) {
      checkPositive(`${name}: burstTime`, options.burstTime);
      checkPositive(`${name}: strollTime + standTime`, options.strollTime + options.standTime);
      return brain(options, agent);
    },
  });
}
