/** The game's own state. It is all plain data, so a save is this beside `world.save()`. */
import type { Point, Vector } from 'baddies';
import type { Animation } from '../../boss/signals.js';
import type { Kind, Layout, Recruit } from '../scenes/scene.js';

export const FULL_HEALTH = 100;

export interface Hero extends Vector {
  aim: number;
  health: number;
  /** Nobody can see the player until the first move or shot, so there is time to read the page. */
  cloaked: boolean;
  /** Whether the button was down in the last frame. */
  pressing: boolean;
  /** Times on the world's clock. */
  firedAt: number;
  threwAt: number;
  hurtAt: number;
}

export interface Stone {
  readonly from: Point;
  readonly to: Point;
  /** From 0 to 1. */
  flown: number;
}

export interface Door extends Point {
  /** A time on the world's clock. */
  shutsAt: number;
  /** How far open it is drawn, from 0 to 1. */
  slid: number;
}

export interface Panel extends Point {
  disabled: boolean;
}

export interface Bark {
  readonly speaker: Recruit['id'];
  readonly text: string;
  readonly urgent: boolean;
  readonly time: number;
}

export interface State {
  hero: Hero;
  stones: Stone[];
  cores: Point[];
  medkits: Point[];
  doors: Door[];
  panels: Panel[];
  /** When the alarm was last raised. */
  alarmAt: number;
  /** The id of the body that the player has hold of, if any. */
  dragged: Recruit['id'][];
  barks: Bark[];
  /** When each enemy's pose last changed. */
  posedAt: Record<Recruit['id'], number>;
  dice: number;
  /** The enemies that have joined since the scene began. */
  extras: Recruit[];
  wave: number;
  kills: number;
  outcome: 'playing' | 'won' | 'lost';
  /** What the boss is winding up to, and how far through that it is, from 0 to 1. */
  windUp: { name: Animation | 'none'; played: number; paused: boolean };
}

/** What the library is given to move. The times are only for drawing. */
export interface Body extends Vector {
  readonly kind: Kind;
  readonly name: string;
  firedAt: number;
  hurtAt: number;
  alertedAt: number;
}

export const LONG_AGO = -1000;

export function freshState({ start, cores, medkits, doors = [], panels = [] }: Layout): State {
  const times = { firedAt: LONG_AGO, threwAt: LONG_AGO, hurtAt: LONG_AGO };
  return {
    hero: { x: start.x, y: start.y, aim: 0, health: FULL_HEALTH, cloaked: true, pressing: false, ...times },
    stones: [],
    cores: [...cores],
    medkits: [...medkits],
    doors: doors.map(({ x, y }) => ({ x, y, shutsAt: LONG_AGO, slid: 0 })),
    panels: panels.map(({ x, y }) => ({ x, y, disabled: false })),
    alarmAt: LONG_AGO,
    dragged: [],
    barks: [],
    posedAt: {},
    dice: 1,
    extras: [],
    wave: 0,
    kills: 0,
    outcome: 'playing',
    windUp: { name: 'none', played: 0, paused: false },
  };
}
