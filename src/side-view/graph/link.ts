import type { Span } from '../map/surfaces.js';
import type { Flight } from '../motor/physics.js';

/** One way of getting from a span to another. */
export interface Link {
  /** A fall is off an edge, and a drop is through a ledge. */
  readonly kind: 'walk' | 'jump' | 'fall' | 'drop' | 'climb';
  readonly from: Span;
  readonly to: Span;
  /** It begins anywhere between these, which differ only if it goes straight up or down, and ends `shift` further on. */
  readonly lo: number;
  readonly hi: number;
  readonly shift: number;
  /** As a length of plain floor. */
  readonly cost: number;
  /** Whether it has room to spare, and does no harm. */
  readonly isEasy: boolean;
  /** One that goes straight up or down has no marks. */
  readonly flight: Flight | undefined;
}

/** What a link is known by in a save. */
export function nameOf({ from, to }: Link): string {
  return `${(from.name ??= `${from.row} ${from.lo}`)} ${(to.name ??= `${to.row} ${to.lo}`)}`;
}

export function isShunned(link: Link, shunned: readonly string[]): boolean {
  return shunned.length > 0 && shunned.includes(nameOf(link));
}
