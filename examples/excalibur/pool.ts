import type { Point } from 'baddies';
import { vec } from 'excalibur';
import type { Actor, Graphic, Scene } from 'excalibur';

/** Reuses actors. Killing one returns it. */
export class Pool {
  readonly actors: Actor[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly make: () => Actor,
  ) {}

  take(graphic: Graphic, { x, y }: Point): Actor {
    const actor = this.actors.find((each) => !each.scene) ?? this.make();
    if (!this.actors.includes(actor)) this.actors.push(actor);
    actor.pos = vec(x, y);
    actor.graphics.use(graphic);
    this.scene.add(actor);
    return actor;
  }
}
