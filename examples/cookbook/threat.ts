import { cells, Do, Sequence, Wait } from 'baddies';
import type { Actor, Agent, EnemyType } from 'baddies';
import { rusher } from 'baddies/presets';

type Ogre = Agent<{ threat: Record<string, number> }>;

/** Call it for a heal too, so that healers are noticed. */
export function addThreat({ data: { threat } }: Ogre, from: Actor, amount: number): void {
  threat[from.id] = (threat[from.id] ?? 0) + amount;
}

/** It goes for whoever has angered it most, but only so far from its camp. Once it is calm again, all is forgiven. */
export const ogre: EnemyType<Ogre['data']> = rusher<Ogre['data']>({
  data: { threat: {} },
  leash: cells(10),
  sight: { angle: 2 * Math.PI },
  // The margin keeps it from turning to and fro between two who are level.
  priority: (me, target) => (me.data.threat[target.id] ?? 0) * (target === me.contact?.target ? 1.2 : 1),
  armour({ agent, by, damage }) {
    if (by) addThreat(agent, by, damage);
    return damage;
  },
  idle: () => new Sequence([new Wait(3), new Do((me: Ogre) => (me.data.threat = {}))]),
});
