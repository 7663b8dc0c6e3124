import { AimForward, checkPositive, definePreset, Modes, Race, Sequence, Wait, WalkAround } from '../index.js';
import type { Mode, Preset, PresetDefinition } from '../index.js';
import { fightDefaults, gunfight, type FightOptions } from './fight.js';
import { goodSense, reach, type GoodSense } from './good-sense.js';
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
  return { ...goodSense({ flank: options.flank }), attack: gunfight(options), reach, wander: wander(options) };
}

export function wander({ idle, strollTime = 2, standTime = 1 }: Partial<ShooterOptions>): Mode {
  const stroll: Slot = () =>
    new Sequence([new Race([new Wait(strollTime), new WalkAround(), new AimForward()]), new Wait(standTime)]);
  return { alert: 'calm', run: (me) => lapOf(idle, me) ?? stroll(me) };
}

/** A preset with the shooter's options, slots and traits. */
export function likeAShooter(
  name: string,
  brain: PresetDefinition<ShooterOptions, unknown>['brain'],
): Preset<ShooterOptions> {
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
