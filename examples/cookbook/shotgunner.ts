import { AimAtPlayer, cells, InRange, Pose, Race, Reload, Script, TakeAim, Volley, Wait } from 'baddies';
import type { Agent, EnemyType, ScriptContext } from 'baddies';
import { shooter } from 'baddies/presets';

async function blast(s: ScriptContext<Agent>): Promise<void> {
  if (s.agent.ammo < 1) await s.start(new Reload());
  await s.start(new InRange());
  if (!(await s.start(new TakeAim(0.4)))) return s.start(new Wait(0.6));
  await s.start(new Volley());
  await s.start(new Pose('pump', 0.5));
}

export const shotgunner: EnemyType = shooter({
  runSpeed: cells(5),
  weapon: { range: cells(4), pellets: 6, spread: 0.25, damage: 6, magazine: 2, reloadTime: 2 },
  attack: () => new Race([new AimAtPlayer(), new Script(blast)]),
});
