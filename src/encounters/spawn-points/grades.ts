/** How good a place is to appear at, from worst to best. */
export const UNFIT = 0;
/** In plain sight. The grades between these two go by distance. */
export const CLOSE = 1;
export const FAR = 4;
/** Out of sight, but a player's next few steps might show it. */
export const BARELY_HIDDEN = 5;
export const BEHIND_WALLS = 6;
export const OFF_SCREEN = 7;

export function isUnseen(grade: number): boolean {
  return grade >= BARELY_HIDDEN;
}
