import type { Actor, Gait } from '../world/actors/actor.js';
import type { Base } from '../world/base/base.js';

/** The ghost whose body each is. */
export const haunting = /* @__PURE__ */ new WeakMap<object, Ghost>();

/** Stands for an agent or a player who had left the world by the time of a save, but was still remembered. */
export class Ghost implements Actor {
  id: string | number = '';
  team = '';
  x = 0;
  y = 0;
  radius = 0;
  gait: Gait = 'still';
  visibility = 0;
  readonly removed = true;
  body: Actor['body'] = this;
  /** What the game's `hostile` rule said of it to each agent, if its body was of a class that a save cannot hold. */
  declare verdicts?: ReadonlyMap<Actor, boolean>;
  /** One to whom it was not hostile, for whom those who are spawned later take it. */
  declare friend?: Actor;

  constructor(
    /** What the save knew it by. */
    readonly reference: string,
  ) {
    if (reference.startsWith('~a')) Object.assign(this, { health: 0 });
  }

  toJSON(): { id: string | number } {
    return { id: this.id };
  }

  // As for any agent that has been removed, these do nothing.
  hit(): void {}
  tell(): void {}
  wake(): void {}
  push(): void {}
  setBrain(): void {}
}

/** What is saved of one who has left. A game's `hostile` rule may read anything of its body, and is still asked. */
export function remembered(actor: Actor, { hostility, population }: Base): object {
  // A player has only the first seven.
  const NAMES = ['id', 'team', 'x', 'y', 'radius', 'gait', 'visibility', 'facing', 'health', 'maxHealth', 'data'];
  const known = Object.fromEntries(NAMES.flatMap((name) => (name in actor ? [[name, Reflect.get(actor, name)]] : [])));
  const { body } = actor;
  if (hostility.goesByTeam || body === actor) return known;
  known.body = { ...body, x: body.x, y: body.y };
  if (body.constructor === Object && !(actor as Ghost).verdicts) return known;
  const verdicts = new Map(population.agents.map((one) => [one, hostility.between(one, actor)]));
  return { ...known, verdicts, friend: population.agents.find((one) => !verdicts.get(one)) };
}
