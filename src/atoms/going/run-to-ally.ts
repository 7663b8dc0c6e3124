import { alliesOf, checkDistance, checkOptions, distance, spotAt } from '../../foundation.js';
import type { Agent, Distance, Pace, Path, Point } from '../../foundation.js';
import { PathFollower, type Arrival } from './path-follower.js';
import { ORIGIN } from './room.js';

export interface RunToAllyOptions {
  /** How far away, as the crow flies, the ally may be. Default `cells(30)`. */
  readonly range?: Distance;
  /** Default `'run'`. */
  readonly speed?: Pace;
}

/** In cells: how near it goes, and how far the ally may move before it plans again. */
const BESIDE = 1.25;
const SLACK = 0.75;
/** How many of the nearest allies it tries, when some are out of reach. */
const TRIES = 3;
/** In cells: how far it looks for them at first. */
const CLOSE = 8;
/** A contact that is older than this many seconds as it sets off is no longer a threat. */
const STALE = 5;

/**
 * Runs to the nearest agent of its team that it can reach without passing its contact, even as that one moves.
 * Claims steering. It ends beside the ally, or with the reason `'unreachable'` if there is none, or `'stuck'`.
 *
 * @example
 * await s.start(new Sequence([new RunToAlly(), new CallAllies()]));
 */
export class RunToAlly extends PathFollower {
  static label = 'RunToAlly';
  static savedFields = ['ally', 'threat'];
  private readonly range: Distance;
  private ally: Agent | undefined;
  private threat: Point | undefined;

  constructor(options: RunToAllyOptions = {}) {
    checkOptions('RunToAlly', options, ['range', 'speed']);
    super(options.speed, { cells: BESIDE });
    this.range = checkDistance('RunToAlly: range', options.range ?? { cells: 30 });
  }

  protected start(): void {
    const { contact, world } = this.agent;
    this.threat = contact && world.time - contact.time <= STALE ? contact.position : undefined;
    super.start();
  }

  protected update(dt: number): void {
    const { ally, ahead, agent } = this;
    if (ally && agent.terrain.footholds && waitsFor(agent, ally)) {
      this.ahead = undefined;
      return agent.steer(this, ORIGIN);
    }
    if (ally && ahead && (ally.removed || distance(ally, ahead.at(-1)!) > SLACK * agent.world.unit)) {
      this.ahead = undefined;
    }
    super.update(dt);
  }

  protected plan(): Path | undefined {
    for (const ally of this.#nearest()) {
      const spot = spotAt(this.agent, ally);
      const path = spot.path;
      this.ally = ally;
      if (!path || (path.found && !(this.threat && spot.passes(this.threat)))) return path;
    }
    return { found: false, points: [], length: 0 };
  }

  /** In a crowd there are enough close by, and to sort all that are in range would be slow. */
  #nearest(): Agent[] {
    const { agent } = this;
    const range = agent.measure(this.range);
    const close = alliesOf(agent, { range: Math.min(range, CLOSE * agent.world.unit) });
    return (close.length < TRIES ? alliesOf(agent, { range }) : close).slice(0, TRIES);
  }

  protected finish(reason: Arrival['reason']): void {
    this.complete({ arrived: reason === 'arrived', reason });
  }
}

/** Two on different floors who ran to each other would change places for ever, so the one that was spawned later waits. */
function waitsFor(agent: Agent, ally: Agent): boolean {
  // In cells and seconds: from how near it waits, and for how long it shows whom it is running to.
  const NEAR = 8;
  const MOMENT = 0.25;
  const { world, terrain } = agent;
  agent.setCooldown(`running to ${ally.id}`, MOMENT);
  return (
    ally.cooldown(`running to ${agent.id}`) > 0 &&
    distance(agent, ally) < NEAR * world.unit &&
    !terrain.canWalk(agent, ally, 0) &&
    world.agents.indexOf(agent) > world.agents.indexOf(ally)
  );
}
