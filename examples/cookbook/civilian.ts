import { AimForward, cells, Flee, Modes, Notice, Pose, Race, Script, Wait, WalkAround } from 'baddies';
import type { Agent, EnemyType, ScriptContext } from 'baddies';
import { goodSense } from 'baddies/presets';

async function live(s: ScriptContext<Agent>): Promise<void> {
  const { agent } = s;
  agent.setAlert('calm');
  const alarm = new Notice(['noise', 'hit']);
  await s.start(new Race([alarm, new WalkAround(), new AimForward()]));
  const { position } = agent.takeLead()!;
  agent.setAlert('combat', position);
  await s.start(new Race([new Wait(3), new Flee({ from: position }), new AimForward(), new Pose('panic')]));
  await s.start(new Pose('cower', 2));
}

const { standDown, stepOff } = goodSense();

/** Spawn it in a `new World({ neutrals: ['civilians'] })`. */
export const civilian: EnemyType = {
  team: 'civilians',
  health: 20,
  walkSpeed: cells(1),
  separation: cells(0.9),
  brain: () => new Modes({ standDown, stepOff, live: { run: () => new Script(live) } }),
};
