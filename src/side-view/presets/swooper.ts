import { AimAtPlayer, angleTo, Chase, definePreset, distance, HoldPost, LosePlayer } from '../../index.js';
import { Modes, Parallel } from '../../index.js';
import { hasRoom, pointAt, postOf, Race, ReturnTo, Script, spotAt, Until, Wait, WindUp } from '../../index.js';
import type { Agent, Preset, ScriptContext } from '../../index.js';
import { goodSense, looped, type Slot } from '../../presets/index.js';
import { HurtOnTouch } from '../atoms/hurt-on-touch.js';
import { Swoop } from '../atoms/swoop.js';
import { touchy } from './touch.js';

export interface SwooperOptions {
  /** The seconds of its wind-up, and the least from the end of one dive to the next. Defaults 0.4 and 1.5. */
  readonly windupTime: number;
  readonly restTime: number;
  /** A slot: what it does undisturbed, in place of hanging where it was spawned. */
  readonly idle?: Slot;
}

/** It hangs in the air, dives in an arc at where a player was, and climbs back. Only the dive hurts. */
export const swooper: Preset<SwooperOptions> = /* @__PURE__ */ definePreset<SwooperOptions>({
  name: 'swooper',
  options: { windupTime: 0.4, restTime: 1.5 },
  slots: ['idle'],
  traits: {
    ...touchy,
    movement: { flies: true },
    walkSpeed: { cells: 3 },
    runSpeed: { cells: 7 },
    sight: { range: { cells: 8 }, angle: 2 * Math.PI },
  },
  brain(options, agent) {
    const { facing, ...perch } = postOf(agent);
    return Modes.onWake({
      ...goodSense({ flank: false }),
      attack: {
        when: (me) => me.seesPlayer,
        alert: 'combat',
        run: () => new Script((s) => dive(s, options), { name: 'dive' }),
      },
      hang: { alert: 'calm', run: (me) => looped(options.idle, me) ?? new HoldPost(perch, { facing }) },
    });
  },
});

async function dive(s: ScriptContext<Agent>, { windupTime, restTime }: SwooperOptions): Promise<void> {
  const { agent } = s;
  const closing = new Race({
    ready: new Until(hasClearDive),
    lost: new LosePlayer(1),
    chase: new Chase({ speed: 'walk' }),
  });
  if ((await s.start(closing)).winner === 'lost') return;
  await s.start(new Race([new WindUp(windupTime), new AimAtPlayer()]));
  agent.takeLead();
  await s.start(new Race([new Swoop(agent.contact!.position), new HurtOnTouch()]));
  const rest = Math.max(restTime, 1 / 60);
  const climbing = new Race([new ReturnTo(postOf(agent), { speed: 'run' }), new Wait(2 * rest)]);
  await s.start(new Parallel([climbing, new Wait(rest)]));
}

function hasClearDive(me: Agent): boolean {
  const { position, target } = me.contact!;
  const gap = Math.max(0, distance(me, position) - me.radius - (target?.radius ?? 0));
  const angle = angleTo(me, position);
  if (!me.seesPlayer || !me.terrain.canWalk(me, pointAt(me, angle, gap), me.radius)) return false;
  // There is no harmless way to one who stands on costly ground.
  return !me.terrain.costOfWalk || spotAt(me, position).cost > 1 || hasRoom(me, angle, gap);
}
