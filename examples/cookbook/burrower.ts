import { AimAtPlayer, cells, Chase, InRange, Pose, Race, Script, Strike, Vanish, Wait, WindUp } from 'baddies';
import type { Agent, EnemyType, ScriptContext } from 'baddies';
import { shooter } from 'baddies/presets';

async function ambush(s: ScriptContext<Agent>): Promise<void> {
  await s.start(new Pose('dig', 0.4));
  const { winner } = await s.start(
    new Race({ there: new InRange(cells(1.2)), late: new Wait(4), unseen: new Vanish(), moving: new Chase() }),
  );
  if (winner === 'there') {
    await s.start(new WindUp(0.5));
    await s.start(new Strike(cells(1.6)));
  }
  // This is the player's chance to hurt it.
  await s.start(new Pose('recover', 1));
}

/** It tunnels up to a player, out of harm's way, and comes up to bite. */
export const burrower: EnemyType = shooter({
  runSpeed: cells(6),
  weapon: { range: cells(1.6), damage: 25 },
  footwork: () => new AimAtPlayer(),
  attack: () => new Script(ambush),
});
