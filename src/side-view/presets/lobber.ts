import { AimAtPlayer, Chase, checkBounded, definePreset, distance, Do, LosePlayer, Modes } from '../../index.js';
import { Race, Repeat, Reposition, Retreat, Script, Sequence, Until, Wait, WindUp } from '../../index.js';
import type { Agent, Distance, Preset, ScriptContext, TaskFor } from '../../index.js';
import { goodSense, looped, type Slot } from '../../presets/index.js';
import { findLob, Lob } from '../atoms/lob.js';
import { WalkPlatform } from '../atoms/walk-platform.js';

export interface LobberOptions {
  /** Between throws, it backs away from a player who is nearer than this. Default `cells(4)`. */
  readonly keepAway: Distance;
  /** How high it throws, if nothing is in the way. Default `cells(2)`. */
  readonly arcHeight: Distance;
  /** The seconds of its wind-up, and from a throw to the next wind-up. Defaults 0.5 and 1. */
  readonly windupTime: number;
  readonly restTime: number;
  /** The seconds for which it goes on throwing at where it last saw a player, and at where it is told of one. Default 3. */
  readonly persistence: number;
  /** A slot: what it does undisturbed, in place of walking its platform. */
  readonly idle?: Slot;
}

/** It keeps its distance, and throws in an arc that clears what is between. */
export const lobber: Preset<LobberOptions> = /* @__PURE__ */ definePreset<LobberOptions>({
  name: 'lobber',
  options: { keepAway: { cells: 4 }, arcHeight: { cells: 2 }, windupTime: 0.5, restTime: 1, persistence: 3 },
  slots: ['idle'],
  traits({ keepAway, arcHeight }) {
    checkBounded('lobber: keepAway', keepAway);
    checkBounded('lobber: arcHeight', arcHeight);
    const weapon = { range: { cells: 9 }, magazine: Infinity, spread: 0, loudness: { cells: 4 } };
    const senses = { sight: { range: { cells: 10 }, angle: Math.PI }, presence: { cells: 1.5 } };
    return {
      ...senses,
      weapon,
      climbs: false,
      health: 50,
      separation: { cells: 0.9 },
      walkSpeed: { cells: 1.2 },
      runSpeed: { cells: 3 },
    };
  },
  brain(options) {
    const throwing = (): TaskFor<unknown, Agent> =>
      new Repeat(() => new Script((s) => bout(s, options), { name: 'bout' }));
    return Modes.onWake({
      ...goodSense({ flank: false }),
      attack: {
        when: (me) => me.seesPlayer,
        alert: 'combat',
        run: () => new Race([new LosePlayer(options.persistence), throwing()]),
      },
      guess: {
        lead: ({ target }, me) => !!target && me.world.hostile(me, target),
        alert: 'searching',
        run: () => new Race([new Wait(options.persistence), throwing()]),
      },
      patrol: { alert: 'calm', run: (me) => looped(options.idle, me) ?? new WalkPlatform({ pauseTime: 1 }) },
    });
  },
});

/** Going nearer is no help if an ally is under every arc, so once it has stopped it looks for a better spot. */
function closeIn(): TaskFor<unknown, Agent> {
  const stopped = new Sequence([new Wait(1), new Until((me: Agent) => me.gait === 'still')]);
  return new Sequence([new Race([stopped, new Chase()]), new Reposition()]);
}

async function bout(s: ScriptContext<Agent>, options: LobberOptions): Promise<void> {
  const { agent } = s;
  const { keepAway, arcHeight: height, windupTime, restTime } = options;
  const away = (): number => distance(agent, agent.contact!.position);
  const canThrow = (): boolean =>
    away() <= agent.stats.weapon.range && !!findLob(agent, agent.contact!.position, { height });
  const look = (): TaskFor<boolean, Agent> => new Sequence([new Wait(0.1), new Do(canThrow)]);
  if (!(await s.start(new Do(canThrow))))
    await s.start(new Race([new Repeat(look, { until: (can) => can }), new Repeat(closeIn), new AimAtPlayer()]));
  const warned = agent.contact!.target;
  await s.start(new Race([new WindUp(windupTime), new AimAtPlayer()]));
  // `WindUp` begins again only for a new target that it sees.
  if (!agent.seesPlayer && agent.contact!.target !== warned) return;
  agent.takeLead();
  await s.start(new Lob(agent.contact!.position, { height }));
  const backingOff = new Race([new Until(() => away() >= agent.measure(keepAway)), new Retreat()]);
  await s.start(
    new Race([new Wait(Math.max(restTime, 1 / 60)), new Sequence([backingOff, new Wait(Infinity)]), new AimAtPlayer()]),
  );
}
