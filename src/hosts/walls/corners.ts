import { getOrMake } from '../../core/get-or-make.js';
import { hypot } from '../../core/math.js';
import type { Agent, Point } from '../../index.js';
import type { Area } from '../../terrain/point.js';
import type { TileLayout } from '../tile-layout.js';
import { overlapped } from './footprints.js';
import { areaAround } from './outlines.js';
import type { Wall, WallChanges } from './standing-bodies.js';

/** Bodies that overlap by no more than this many units are only touching. */
const TOUCH = 0.01;

/** A body that is rounded to tiles sticks out of them by up to half a tile. A route may run into that corner. */
export class Corners {
  readonly #layout: TileLayout;
  /** The boxes of the walls that overlap each cell. */
  readonly #boxes = new Map<number, Set<Area>>();
  readonly #pieces = new Map<Wall, { box: Area; cells: readonly number[] }[]>();

  constructor(layout: TileLayout) {
    this.#layout = layout;
  }

  apply({ came, went }: WallChanges): void {
    for (const wall of went) {
      for (const { box, cells } of this.#pieces.get(wall)!) {
        for (const cell of cells) {
          const boxes = this.#boxes.get(cell)!;
          if (boxes.delete(box) && boxes.size === 0) this.#boxes.delete(cell);
        }
      }
      this.#pieces.delete(wall);
    }
    for (const wall of came) {
      const pieces = wall.outlines.map((outline) => {
        const box = areaAround(outline);
        const { cells } = overlapped({ ...wall, outlines: [outline] }, this.#layout);
        for (const cell of cells) getOrMake(this.#boxes, cell, () => new Set()).add(box);
        return { box, cells };
      });
      this.#pieces.set(wall, pieces);
    }
  }

  /** An agent's velocity, or one sideways at the same speed if it is about to catch on such a corner. */
  stepRound(agent: Agent, dt: number): Point {
    const { velocity, radius } = agent;
    if (this.#boxes.size === 0 || (velocity.x === 0 && velocity.y === 0)) return velocity;
    const [x, y] = [agent.x + velocity.x * dt, agent.y + velocity.y * dt];
    const reach = radius - TOUCH;
    const box = this.#boxIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach });
    if (!box) return velocity;

    // It meets the side that it is further from. Along the other axis, these are the ways past either end.
    const [left, right] = [box.left - radius - agent.x, box.right + radius - agent.x];
    const [up, down] = [box.top - radius - agent.y, box.bottom + radius - agent.y];
    const meetsSide = Math.max(left, -right) > Math.max(up, -down);
    const [back, forth] = meetsSide ? [up, down] : [left, right];
    const aside = -back < forth ? back : forth;
    const ahead = Math.sign(meetsSide ? velocity.x : velocity.y);
    const { width, height } = this.#layout;
    const beyond = meetsSide ? { x: agent.x + ahead * width, y: agent.y } : { x: agent.x, y: agent.y + ahead * height };
    const isCorner = Math.abs(aside) <= (meetsSide ? height : width) / 2 + radius;
    if (!isCorner || !agent.terrain.canWalk(agent, beyond, 0)) return velocity;
    const speed = Math.sign(aside) * hypot(velocity.x, velocity.y);
    return meetsSide ? { x: velocity.x, y: speed } : { x: speed, y: velocity.y };
  }

  #boxIn({ left, top, right, bottom }: Area): Area | undefined {
    const { columns, x, y, width, height } = this.#layout;
    for (let row = Math.floor((top - y) / height); row <= (bottom - y) / height; row++) {
      for (let column = Math.floor((left - x) / width); column <= (right - x) / width; column++) {
        const boxes = this.#boxes.get(row * columns + column);
        if (!boxes) continue;
        for (const box of boxes) {
          if (box.left < right && box.right > left && box.top < bottom && box.bottom > top) return box;
        }
      }
    }
    return undefined;
  }
}
