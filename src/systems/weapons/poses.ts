import { NONE } from '../../core/none.js';
import { getOrMake } from '../../core/get-or-make.js';
import type { TaskNode } from '../../core/node.js';
import { isOver } from '../../world/actors/claims.js';
import { field } from '../../world/base/saved-state.js';
import type { Fighter } from './fighter.js';

interface Posing {
  /** The pose that the host was last told of. */
  shown: string | undefined;
  /** What its body is doing, which shows while no task claims a pose. A `Locomotion` says so in each tick. */
  bodily?: string | undefined;
  /** What its tasks have claimed, oldest first. */
  claims: (readonly [node: TaskNode, pose: string])[];
}

/** What agents' tasks say that they are doing, for the animator. Only agents that have a pose cost anything. */
export class Poses {
  readonly #posing = new Map<Fighter, Posing>();

  of(agent: Fighter): string | undefined {
    return this.#posing.get(agent)?.shown;
  }

  /** A task that changes its pose goes to the front, as if it had just begun. */
  claim(agent: Fighter, node: TaskNode, pose: string | undefined): void {
    const posing = pose === undefined ? this.#posing.get(agent) : this.posingOf(agent);
    if (!posing) return;
    let held: string | undefined;
    for (const claim of posing.claims) if (claim[0] === node) held = claim[1];
    if (held === pose) return;
    posing.claims = posing.claims.filter(([other]) => other !== node && other.phase !== 'stopped');
    if (pose !== undefined) posing.claims.push([node, pose]);
  }

  /** Its phase of the tick. Announcing only here means that a pose which is dropped and taken up again is no change. */
  announce(): void {
    if (this.#posing.size === 0) return;
    const changes: { agent: Fighter; pose: string | undefined; previous: string | undefined }[] = [];
    this.#posing.forEach((posing, agent) => {
      let pose = posing.bodily;
      let isClaimed = !!pose;
      for (const claim of posing.claims) {
        if (claim[0].isLive) pose = claim[1];
        isClaimed ||= claim[0].phase !== 'stopped';
      }
      if (!isClaimed || agent.removed) this.#posing.delete(agent);
      if (pose !== posing.shown && !agent.removed) changes.push({ agent, pose, previous: posing.shown });
      posing.shown = pose;
    });
    // The map is in the order in which agents began to pose, which a save does not keep.
    changes.sort((a, b) => a.agent.serial - b.agent.serial);
    for (const { agent, pose, previous } of changes) agent.emit('poseChanged', { pose, previous });
  }

  posingOf(agent: Fighter): Posing {
    return getOrMake(this.#posing, agent, () => ({ shown: undefined, claims: [] }));
  }

  // Its saved fields.

  readonly pose = field<Fighter, string | undefined>({
    read: (agent) => this.of(agent),
    write: (agent, shown) => {
      if (shown !== this.of(agent)) this.posingOf(agent).shown = shown;
    },
  });

  readonly poseClaims = field<Fighter, Readonly<Posing['claims']>>({
    read: (agent) => this.#posing.get(agent)?.claims.filter(([node]) => !isOver(node)) ?? NONE,
    write: (agent, claims) => {
      if (claims.length > 0 || this.#posing.has(agent)) this.posingOf(agent).claims = claims.filter(([node]) => node);
    },
    absent: [],
  });
}
