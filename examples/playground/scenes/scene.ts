import type { Alarm, EnemyType, Grid, Point } from 'baddies';
import type { Game } from '../game/game.js';

export type Kind =
  | 'shooter'
  | 'chaser'
  | 'coward'
  | 'guard'
  | 'orbiter'
  | 'swarmer'
  | 'trooper'
  | 'rusher'
  | 'sniper'
  | 'turret'
  | 'boss';

/** All that it takes to spawn one enemy, or to make it again when a save brings it back. */
export interface Recruit extends Point {
  readonly id: string | number;
  readonly kind: Kind;
  readonly name: string;
  readonly facing?: number;
  readonly squad?: string;
  readonly route?: readonly Point[];
}

export interface Layout {
  /** The map as it is at the start. A game that changes it, as doors do, plays on a `newGrid` of its own. */
  readonly grid: Grid;
  readonly newGrid?: () => Grid;
  readonly start: Point;
  readonly recruits: readonly Recruit[];
  /** With an exit, the goal is to take every core there. Without, it is to be the last one standing. */
  readonly exit?: Point;
  readonly cores: readonly Point[];
  readonly medkits: readonly Point[];
  readonly lamps: readonly Point[];
  /** The centres of the cells that hold each. */
  readonly doors?: readonly Point[];
  readonly lava?: readonly Point[];
  readonly panels?: readonly Point[];
}

export interface Slider {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number, step: number];
}

export type Tuning<Knob extends string = string> = Readonly<Record<Knob, number>>;

export interface Palette {
  readonly floor: string;
  readonly wall: string;
  readonly face: string;
  readonly lamp: string;
}

export interface Scene<Knob extends string = string> {
  readonly id: string;
  readonly title: string;
  readonly brief: string;
  readonly palette: Palette;
  readonly sliders: Readonly<Record<Knob, Slider>>;
  readonly layout: Layout;
  /** Who comes each time the floor is cleared, and who comes when the player asks for more. */
  readonly waves?: readonly (readonly Kind[])[];
  readonly more: readonly Kind[];
  /** Gives the player a scattergun, and grenades for stones. */
  readonly heavyArms?: boolean;
  /** Whether taking a core tells every enemy where the player is. */
  readonly alarmed?: boolean;
  /** Whether the exit is shut while any enemy is fighting or searching. */
  readonly lockdown?: boolean;
  /** `alarms` are the layout's panels as they are in one game, where the player may cut their wires. */
  enemy(tuning: Tuning<Knob>, recruit: Recruit, alarms?: readonly Alarm[]): EnemyType;
  /** Sets up rules that only this scene has. What it returns is called in each frame, before the world's tick. */
  host?(game: Game): () => void;
  /** The seconds for which a kind of enemy holds the pose `'windup'`, so that its warning can fill up in time. */
  windUpTime?(tuning: Tuning<Knob>, kind: Kind): number;
  /** How many cells a rusher's dash covers, so that its warning is as long. */
  dashLength?(tuning: Tuning<Knob>): number;
}

/** Checks that a scene reads only the sliders that it has. */
export function defineScene<Knob extends string>(scene: Scene<Knob>): Scene {
  return scene;
}

export function defaultTuning({ sliders }: Scene): Tuning {
  return Object.fromEntries(Object.entries(sliders).map(([knob, { value }]) => [knob, value]));
}
