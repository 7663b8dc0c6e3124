import { cells, definePreset, Parallel, Repeat, Script, SearchArea, Wait } from '../index.js';
import type { Agent, Preset, ScriptContext } from '../index.js';
import { fight } from './fight.js';
import { checkShooter, followLead, shooterDefaults, shooterSlots, shooterTraits, stroll } from './shooter.js';
import type { ShooterOptions } from './shooter.js';

/** A shooter that never strolls again once alerted: with no lead, it runs about the place of its last contact. */
export const chaser: Preset<ShooterOptions> = /* @__PURE__ */ definePreset({
  name: 'chaser',
  options: shooterDefaults,
  slots: shooterSlots,
  traits: shooterTraits,
  brain(options) {
    checkShooter('chaser', options);
    return new Repeat(() => new Script((s) => hound(s, options), { name: 'hound' }));
  },
});

async function hound(s: ScriptContext<Agent>, options: ShooterOptions): Promise<void> {
  const { seesPlayer, contact } = s.agent;
  if (seesPlayer) return fight(s, options);
  if (!contact) return followLead(s, () => stroll(s.agent, options), options);

  const search = new SearchArea(contact.position, { range: cells(s.random.between(4, 9)), speed: 'run' });
  // The wait keeps it from spinning where there is nowhere to search.
  await followLead(s, () => new Parallel([search, new Wait(1)]), { flank: options.flank, mood: 'searching' });
}
