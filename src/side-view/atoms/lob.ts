import { atan2, checkBounded, checkPoint, distance, guardOptions, Task } from '../../index.js';
import type { Actor, Agent, Distance, Point } from '../../index.js';
import { engineOf } from '../side-view.js';

export interface LobOptions {
  /** How far over the higher of its two ends the arc goes, if nothing is in the way. Default `cells(2)`. */
  readonly height?: Distance;
}

/** The multiples of that height which it tries in turn. */
const HEIGHTS = [1, 1.5, 0.6, 2.2, 0.3, 3, 0.1, 4.5, 0.02];
/** An arc is checked in this many pieces, each this many cells to either side of it too. */
const PIECES = 16;
const CLEARANCE = 0.15;

/**
 * Throws one round in an arc that comes down on a point, and clears the walls and friends between. The `shot` event has
 * its `speed`, and the world's `gravity`. It waits for the weapon to be ready. The result is whether it threw, which it
 * does not if the weapon is empty or no arc is clear.
 *
 * @example
 * if (!(await s.start(new Lob(me.contact.position)))) await s.start(new Race([new Wait(1), new Chase()]));
 */
export class Lob extends Task<boolean, Agent> {
  static label = 'Lob';
  static savedFields = ['place'];
  private readonly place: Point;
  readonly #height: Distance;

  constructor(point: Point, options: LobOptions = {}) {
    super();
    checkPoint('Lob: point', point);
    guardOptions('Lob', options, { height: checkBounded });
    this.place = { x: point.x, y: point.y };
    this.#height = options.height ?? { cells: 2 };
  }

  protected start(): void {
    this.update();
  }

  protected update(): void {
    const { agent } = this;
    const arc = agent.ammo >= 1 ? findLob(agent, this.place, { height: this.#height }) : undefined;
    if (!arc || agent.fire(arc)) this.complete(!!arc);
  }
}

/** The throw that `Lob` would make, as options for `agent.fire`, or undefined if no arc is clear. A script should ask in a `Do`. */
export function findLob(
  agent: Agent,
  point: Point,
  options: LobOptions = {},
): { angle: number; speed: number; gravity: number } | undefined {
  checkPoint('findLob: point', point);
  guardOptions('findLob', options, { height: checkBounded });
  const { gravity } = engineOf('Lob', agent.world).atlas;
  const height = Math.max(agent.measure(options.height ?? { cells: 2 }), agent.world.unit / 10);
  const friends = agent.stats.weapon.sparesFriends ? friendsBefore(agent, point, height) : [];
  for (const share of HEIGHTS) {
    const top = Math.min(agent.y, point.y) - share * height;
    const lift = Math.sqrt(2 * gravity * (agent.y - top));
    const seconds = (lift + Math.sqrt(2 * gravity * (point.y - top))) / gravity;
    const vx = (point.x - agent.x) / seconds;
    const track = Array.from({ length: PIECES + 1 }, (_, i) => {
      const time = (seconds * i) / PIECES;
      return { x: agent.x + vx * time, y: agent.y + ((gravity * time) / 2 - lift) * time };
    });
    if (isClear(agent, track, friends))
      return { angle: atan2(-lift, vx), speed: Math.sqrt(vx * vx + lift * lift), gravity };
  }
  return undefined;
}

/** The players and agents near a throw whom it would not attack. That ends at its mark, so nobody behind is in the way. */
function friendsBefore(agent: Agent, mark: Point, height: number): Actor[] {
  const { world } = agent;
  const range = distance(agent, mark) + height;
  const isNear = (one: Actor): boolean => distance(agent, one) <= range && (one.x - mark.x) * (mark.x - agent.x) <= 0;
  return [...world.players, ...world.agents].filter(
    (one) => one !== agent && isNear(one) && one.visibility > 0 && !world.hostile(agent, one),
  );
}

function isClear({ terrain, world }: Agent, track: readonly Point[], friends: readonly Actor[]): boolean {
  const room = CLEARANCE * world.unit;
  return track.slice(1).every((to, i) => {
    const from = track[i]!;
    const isOpen = (by: number): boolean =>
      terrain.raycast({ x: from.x, y: from.y + by }, { x: to.x, y: to.y + by }, 'shots') === 1;
    const isInTheWay = (friend: Actor): boolean => distance(friend, to) < friend.radius + room + distance(from, to) / 2;
    return isOpen(0) && (i === 0 || i === PIECES - 1 || (isOpen(room) && isOpen(-room))) && !friends.some(isInTheWay);
  });
}
