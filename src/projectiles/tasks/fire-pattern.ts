import { checkFinite, guardOptions, Task, timeLeftInTick, type Agent, type Point } from '../../index.js';
import { COUNTERS, NOBODY, SOURCE, TARGET } from '../flight/columns.js';
import { seedFrom } from '../flight/launcher.js';
import { carryOn } from '../flight/steering.js';
import { compileSteps, type Op } from '../language/compile.js';
import { checkPattern, DEEPEST_REPEAT } from '../language/define.js';
import type { Pattern } from '../language/types.js';
import { engineOf } from '../projectiles.js';

export interface FirePatternOptions {
  /** The heading that the pattern begins with. Default: the way that the agent faces. */
  readonly angle?: number;
}

/** Each pattern as it was last compiled, and for what size of cell. */
const compiled = /* @__PURE__ */ new WeakMap<Pattern, { readonly unit: number; readonly ops: readonly Op[] }>();

/**
 * Fires a pattern from wherever the agent is, on the agent's own time. Its bullets have the weapon's damage and speed
 * unless a step gives others. It uses no ammunition, and sends no `shot` events. Claims the pose `'fire'`. It ends
 * after its last step. Cancelled, it fires no more, and set aside, it fires the rest afterwards. What it has fired
 * flies on.
 *
 * @example
 * await s.start(new FirePattern([{ repeat: 3, steps: [{ fire: orb, count: 12 }, { wait: 0.5 }] }]));
 */
export class FirePattern extends Task<void, Agent> {
  static label = 'FirePattern';
  static savedFields = ['rows'];
  readonly #pattern: Pattern;
  readonly #angle: number | undefined;
  /** How far it has got, laid out as the row of a bullet that takes steps. */
  private readonly rows = new Float64Array(COUNTERS + DEEPEST_REPEAT);

  constructor(pattern: Pattern, options: FirePatternOptions = {}) {
    super();
    guardOptions('FirePattern', options, { angle: checkFinite });
    this.#pattern = checkPattern('FirePattern: steps', pattern);
    this.#angle = options.angle;
  }

  protected start(): void {
    const { agent } = this;
    const engine = engineOf('FirePattern', agent.world);
    const { bulletSpeed } = agent.stats.weapon;
    const speed = bulletSpeed < Infinity ? bulletSpeed : engine.speed;
    engine.launcher.prime(this.rows, 0, {
      angle: this.#angle ?? agent.facing,
      speed,
      seed: seedFrom(this.random.next()),
    });
    agent.claimPose(this, 'fire');
    this.onAlarm();
  }

  protected onAlarm(): void {
    const { agent, rows } = this;
    const { world } = agent;
    const engine = engineOf('FirePattern', world);
    const left = timeLeftInTick(agent);
    const { x, y } = muzzleOf(agent, engine.dt - left);
    const { damage } = agent.stats.weapon;
    engine.openForTask();
    engine.launcher.place(rows, 0, { x, y, time: world.time - left, damage, source: agent });
    const wait = engine.stepper.run({ rows }, 0, opsOf(this.#pattern, world.unit));
    // These are indexes of a list that will have changed by the next step.
    rows[SOURCE] = rows[TARGET] = NOBODY;
    if (typeof wait !== 'number') return this.complete();
    carryOn(rows, 0, wait);
    this.setAlarm(wait);
  }
}

function opsOf(pattern: Pattern, unit: number): readonly Op[] {
  if (compiled.get(pattern)?.unit !== unit) compiled.set(pattern, { unit, ops: compileSteps(pattern, unit) });
  return compiled.get(pattern)!.ops;
}

/** Where the agent is so many seconds into the tick. */
function muzzleOf(agent: Agent, elapsed: number): Point {
  const { terrain, timeScale } = agent.world;
  const { velocity } = agent;
  const ahead = { x: agent.x + (velocity.x * elapsed) / timeScale, y: agent.y + (velocity.y * elapsed) / timeScale };
  return terrain.raycast(agent, ahead, 'shots') === 1 ? ahead : agent;
}
