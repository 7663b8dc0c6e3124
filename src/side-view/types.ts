import type { Distance } from '../index.js';

export interface SideViewOptions {
  /** The speed down the screen that a body gains each second. Default `cells(40)`. */
  readonly gravity?: Distance;
  /** The materials of the platforms that can be jumped up through and dropped down through. Default `['ledge']`. */
  readonly oneWay?: readonly string[];
  /** The materials of ladders. Default `['ladder']`. */
  readonly ladders?: readonly string[];
  /** The materials of the cells whose floor rises along their diagonal, to the right and to the left. Defaults `['slope-up']` and `['slope-down']`. */
  readonly slopesUp?: readonly string[];
  readonly slopesDown?: readonly string[];
  /** What lies under the map. A body that falls into the `'pit'` dies. Default `'pit'`. */
  readonly bottom?: 'pit' | 'floor';
}

export interface SideViewTraits {
  /** How tall its body is. `radius` is half its width. Default 0, which is as tall as it is wide. */
  height: Distance;
  /** How far its feet rise in its highest jump. Default 0: it keeps to its own platform. */
  jumpHeight: Distance;
  /** The highest step that it walks up or down. Default `cells(0.3)`. */
  stepHeight: Distance;
  /** Whether it climbs ladders, at its walking speed. Default false. */
  climbs: boolean;
}

export interface SideViewEvents {
  /** It has jumped, and means to land with its centre at this place. */
  jumped: { x: number; y: number };
  /** It has left the ground in any other way: off an edge, down through a ledge, or by a push. */
  falling: {};
  /** `speed` is how fast it came down. `missed` says that it meant to land somewhere else. */
  landed: { speed: number; missed: boolean };
  /** It has got onto a ladder. */
  climbing: {};
  /** It has dropped off the bottom of the map. `died` follows. */
  fellOut: {};
}

declare module '../index.js' {
  interface SystemTraits extends SideViewTraits {}
  interface WorldEvents extends SideViewEvents {}
}

/** `'riding'` is standing on something that the map does not have, such as a platform that the game moves. */
export type Stance = 'standing' | 'riding' | 'jumping' | 'falling' | 'climbing';
