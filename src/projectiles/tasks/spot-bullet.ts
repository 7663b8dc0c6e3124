import { cells, checkBounded, checkNotNegative, guardOptions, Task, type Agent, type Distance } from '../../index.js';
import type { Engine } from '../flight/engine.js';
import { engineOf } from '../projectiles.js';
import { Lookout, type Threat } from './lookout.js';

export interface SpotBulletOptions {
  /** How near a bullet has to be. Default `cells(6)`. */
  readonly range?: Distance;
  /** How soon it has to be about to hit. Default 0.6. */
  readonly seconds?: number;
  /** How long it has to have been flying, so that a shot from close by cannot be dodged. Default 0.1. */
  readonly reactionTime?: number;
  /** The seconds after it has spotted one in which it spots no other, so that it can still be hit. Default 1. */
  readonly cooldown?: number;
}

const COOLDOWN = 'spotBullet';

/** One for each world, which all of its agents share. */
const lookouts = /* @__PURE__ */ new WeakMap<Engine, Lookout>();

/**
 * Waits until the agent sees a bullet that is about to hit it. It does not see one from behind, and ignores one that
 * would miss it, spare it or meet a wall first. The result is the one that would hit soonest. It starts the agent's
 * cooldown `'spotBullet'`, and spots nothing while that runs.
 *
 * @example
 * new Interrupt(brain, [{ when: () => new SpotBullet(), run: (threat) => new Dodge(threat) }]);
 */
export class SpotBullet extends Task<Threat, Agent> {
  static label = 'SpotBullet';
  static savedFields: string[] = [];
  readonly #options: Required<SpotBulletOptions>;

  constructor(options: SpotBulletOptions = {}) {
    super();
    guardOptions('SpotBullet', options, {
      range: checkBounded,
      seconds: checkNotNegative,
      reactionTime: checkNotNegative,
      cooldown: checkNotNegative,
    });
    const { range = cells(6), seconds = 0.6, reactionTime = 0.1, cooldown = 1 } = options;
    this.#options = { range, seconds, reactionTime, cooldown };
  }

  protected update(): void {
    const { agent } = this;
    const engine = engineOf('SpotBullet', agent.world);
    if (engine.state.count === 0 || agent.cooldown(COOLDOWN) > 0) return;
    const lookout = lookouts.get(engine) ?? lookouts.set(engine, new Lookout(engine)).get(engine)!;
    const { range, seconds, reactionTime, cooldown } = this.#options;
    const threat = lookout.firstThreat(agent, { range: agent.measure(range), seconds, reactionTime });
    if (!threat) return;
    agent.setCooldown(COOLDOWN, cooldown);
    this.complete(threat);
  }
}
