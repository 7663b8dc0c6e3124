import { AimForward, CallAllies, cells, definePreset, Race, Repeat, RunToAlly, Script, SpotPlayer } from '../index.js';
import type { Agent, Preset, ScriptContext } from '../index.js';
import { checkShooter, hunt, shooterDefaults, shooterSlots, shooterTraits, type ShooterOptions } from './shooter.js';

/** A shooter that will not fight alone if it can help it: it fetches the nearest ally, and comes back with it. */
export const coward: Preset<ShooterOptions> = /* @__PURE__ */ definePreset({
  name: 'coward',
  options: shooterDefaults,
  slots: shooterSlots,
  traits: shooterTraits,
  brain(options) {
    checkShooter('coward', options);
    return new Repeat(() => new Script((s) => fetchHelp(s, options), { name: 'fetchHelp' }));
  },
});

async function fetchHelp(s: ScriptContext<Agent>, options: ShooterOptions): Promise<void> {
  const { agent } = s;
  const likeAShooter = (): Script<void, Agent> => new Script((s) => hunt(s, options), { name: 'hunt' });
  await s.start(new Race([new SpotPlayer(), new Repeat(likeAShooter)]));

  const sighting = agent.contact!;
  agent.setAlert('combat', sighting.position);
  await s.start(new Race([new RunToAlly(), new AimForward()]));
  await s.start(new CallAllies({ about: sighting, range: cells(3) }));
  agent.tell(sighting.position, sighting.target); // The same lead takes it back, beside its ally.

  await s.start(new Repeat(likeAShooter, { until: () => agent.alert === 'calm' }));
}
