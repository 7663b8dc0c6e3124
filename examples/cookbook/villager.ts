import { AimForward, cells, Do, FindPath, Modes, Pose, Race, reserve, Script, Wait, WalkAround } from 'baddies';
import type { Agent, EnemyType, Point, ScriptContext } from 'baddies';
import { goodSense } from 'baddies/presets';

async function potter(s: ScriptContext<Agent>, benches: readonly Point[]): Promise<void> {
  await s.start(new Race([new Wait(s.random.between(6, 12)), new WalkAround(), new AimForward()]));
  // A booked spot stays the agent's for as long as it sits there, so the seconds only have to cover the walk.
  const bench = await s.start(new Do((me: Agent) => benches.find((one) => reserve(me, one, { seconds: 10 }))));
  if (!bench) return;
  const { value } = await s.start(new Race([new FindPath(bench, { speed: 'walk' }), new Wait(10), new AimForward()]));
  if (value?.arrived) await s.start(new Pose('sit', 4));
}

const { stepOff, leash } = goodSense();

/** It strolls about its village, and rests on a bench that nobody else has booked. */
export const villager = (benches: readonly Point[]): EnemyType => ({
  team: 'civilians',
  separation: cells(0.9),
  leash: cells(12),
  brain: () => new Modes({ stepOff, leash, potter: { run: () => new Script((s) => potter(s, benches)) } }),
});
