import { AimForward, CallAllies, cells, definePreset, Race, Repeat, RunToAlly, Script } from '../index.js';
import type { Agent, Preset, ScriptContext } from '../index.js';
import { hunt, shooterDefaults, shooterTraits, stroll } from './shooter.js';
import type { ShooterOptions } from './shooter.js';

/** A shooter that will not fight alone if it can help it: it fetches the nearest ally, and comes back with it. */
export const coward: Preset<ShooterOptions> = /* @__PURE__ */ definePreset({
  name: 'coward',
  options: shooterDefaults,
  traits: shooterTraits,
  brain: (options) => new Repeat(() => new Script((s) => fetchHelp(s, options), { name: 'fetchHelp' })),
});

async function fetchHelp(s: ScriptContext<Agent>, options: ShooterOptions): Promise<void> {
  const { agent } = s;
  if (agent.seesPlayer && agent.alert !== 'combat') {
    const about = agent.contact!;
    const call = (): CallAllies => new CallAllies({ about, range: cells(3) });
    agent.setAlert('combat', about.position);
    if ((await s.start(call())).length === 0) {
      await s.start(new Race([new RunToAlly(), new AimForward()]));
      await s.start(call());
      agent.tell(about.position, about.target);
    }
  }
  await hunt(s, options, stroll(options));
}
