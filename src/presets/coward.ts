import { AimForward, CallAllies, cells, Modes, Race, RunToAlly, Script } from '../index.js';
import type { Agent, Contact, Preset, ScriptContext } from '../index.js';
import { likeAShooter, shooterModes, type ShooterOptions } from './shooter.js';

/** A shooter that will not fight alone if it can help it: it fetches the nearest ally, and comes back with it. */
export const coward: Preset<ShooterOptions> = /* @__PURE__ */ likeAShooter('coward', (options) => {
  const { wander, ...hunting } = shooterModes(options);
  return Modes.onWake({
    fetchHelp: {
      when: (me) => me.seesPlayer && !me.cooldown('fetchHelp'),
      alert: 'combat',
      run: (_, sighting) => new Script((s) => fetchHelp(s, sighting), { name: 'fetchHelp' }),
    },
    ...hunting,
    wander: {
      alert: 'calm',
      run(me, contact) {
        me.setCooldown('fetchHelp', 0);
        return wander.run(me, contact);
      },
    },
  });
});

async function fetchHelp(s: ScriptContext<Agent>, sighting: Contact): Promise<void> {
  await s.start(new Race([new RunToAlly(), new AimForward()]));
  await s.start(new CallAllies({ about: sighting, range: cells(3) }));
  s.agent.tell(sighting.position, sighting.target); // The same lead takes it back, beside its ally.
  s.agent.setCooldown('fetchHelp', Infinity);
}
