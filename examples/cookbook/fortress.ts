import { cells, Do, Sequence } from 'baddies';
import type { Agent, EnemyType } from 'baddies';
import { rusher, turret } from 'baddies/presets';

type Fortress = Agent<{ gun?: Agent }>;

const hull = rusher({ radius: cells(0.7), separation: cells(1.6), health: 400 });
export const gun: EnemyType = turret({ radius: cells(0.25), health: 50, sight: { angle: 2 * Math.PI } });

/** A brain can start again, as it does after `forget`, and that must not bring a second gun. */
function mountGun(me: Fortress): void {
  if (me.firstTime('gun')) me.data.gun = me.world.spawn({ x: me.x, y: me.y - me.radius }, gun, { attachTo: me });
}

/** It charges with a gun on its back, and takes a tenth of all damage until the gun has been shot off. */
export const fortress: EnemyType<Fortress['data']> = {
  ...hull,
  data: {},
  immune: ['stun', 'charm'],
  armour: ({ agent, damage }) => (agent.data.gun?.removed ? damage : damage / 10),
  brain: (me) => new Sequence([new Do(mountGun), hull.brain(me)]),
};
