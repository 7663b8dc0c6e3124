/**
 * Keeps those who fight hand to hand from piling up on a small platform. One that would find no room there waits where
 * it is, as it would outside a full doorway. The first always goes.
 */
import type { Point } from '../../index.js';
import type { Foothold, Span } from '../map/surfaces.js';
import type { Guide } from '../paths/guide.js';
import type { Move } from './body.js';

/** As a share of their radii together: a body needs room to get this far from a player's middle. */
export const CLEAR = 0.6;
/** In cells: a platform is small if it ends within this on both sides of a landing, and the longest reach of a melee. */
const SMALL = 4;
const ARMS_LENGTH = 2;

/** A stretch of floor between two walls, edges or hazards. Its ends are those of the body's middle. */
interface Platform {
  readonly left: Foothold;
  readonly right: Foothold;
}

/** Who is where, for one tick. */
export class Landings {
  /** Those who are on each platform or on their way down to it, by its first span. */
  readonly #crowds = new Map<Span, Guide[]>();
  readonly #answers = new Map<Move, boolean>();
  readonly #toGoals = new Set<Move>();

  constructor(private readonly everyone: readonly { readonly guide: Guide }[]) {}

  /** Whether a body is within so many cells of a jump or a fall that would land it where its allies have left no room. */
  holdsBack(guide: Guide, within: number): boolean {
    const { move, x, isClimbing } = guide.body!;
    if (!move?.flight || Math.abs(move.x - x) > within * guide.graph.unit || isClimbing || !isBrawler(guide))
      return false;
    if (!this.#answers.has(move)) {
      // Two who would change places must not wait for each other.
      this.#answers.set(move, false);
      this.#answers.set(move, this.#isFull(guide, move));
    }
    return this.#answers.get(move)!;
  }

  /** One that sets off for its target's platform may have taken the last place there. */
  noteTakeOff(move: Move): void {
    if (!this.#toGoals.has(move)) return;
    this.#crowds.clear();
    this.#answers.clear();
  }

  #isFull(guide: Guide, move: Move): boolean {
    const platform = platformAt(guide, { x: move.toX, y: move.toY });
    if (!platform || holds(platform, guide, guide.body!)) return false;
    const { contact, radius } = guide.agent!;
    const { position, target } = contact!;
    const goal = guide.footholdOf(position);
    const isGoal = !!goal && holds(platform, guide, goal);
    if (isGoal) this.#toGoals.add(move);
    const stays = (other: Guide): boolean =>
      isGoal || (other.body!.state === 'ground' && (!other.body!.move || this.holdsBack(other, Infinity)));
    const rivals = this.#crowdOn(platform, guide).filter(
      (other) => isBrawler(other) && other.agent!.contact!.target === target && stays(other),
    );
    const { left, right } = platform;
    const placesIn = (length: number): number => Math.max(0, 1 + Math.floor(length / (2 * radius)));
    const clear = CLEAR * (radius + target!.radius);
    const places = isGoal
      ? placesIn(goal.x - clear - left.x) + placesIn(right.x - clear - goal.x)
      : placesIn(right.x - left.x);
    return rivals.length >= Math.max(1, places);
  }

  #crowdOn(platform: Platform, guide: Guide): Guide[] {
    const { span } = platform.left;
    const crowd =
      this.#crowds.get(span) ??
      this.everyone.map((one) => one.guide).filter((other) => holds(platform, guide, feetOf(other)));
    this.#crowds.set(span, crowd);
    return crowd;
  }
}

function isBrawler({ agent, graph }: Guide): boolean {
  const { stats, contact, alert } = agent!;
  return stats.weapon.range <= ARMS_LENGTH * graph.unit && alert !== 'calm' && !!contact?.target;
}

/** Where it stands, or means to land. */
function feetOf({ body }: Guide): Point {
  const { state, move } = body!;
  return state !== 'ground' && move ? { x: move.toX, y: move.toY } : body!;
}

/** It is undefined if it is not small. */
function platformAt(guide: Guide, feet: Point): Platform | undefined {
  const { surfaces, unit } = guide.graph;
  guide.graph.catchUp();
  const landing = guide.footholdOf(guide.centreOf(feet), unit);
  if (!landing) return undefined;
  const endOn = (side: number): Foothold | undefined => {
    const { span, x, stop } = surfaces.walk(
      landing.span,
      landing.x,
      landing.x + side * SMALL * unit,
      landing.span.cost,
    );
    return stop && { span, x, y: surfaces.floorOf(span, x) };
  };
  const left = endOn(-1);
  const right = left && endOn(1);
  return right && { left, right };
}

function holds({ left, right }: Platform, { graph }: Guide, { x, y }: Point): boolean {
  const { half, rise } = graph.physique;
  const isLevel = y > Math.min(left.y, right.y) - rise && y < Math.max(left.y, right.y) + rise;
  return isLevel && x > left.x - half && x < right.x + half;
}
