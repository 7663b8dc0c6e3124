import { cells, distance, Do, Sequence, WindUp } from 'baddies';
import type { Agent, EnemyType } from 'baddies';
import { swarmer } from 'baddies/presets';

const BLAST = cells(2.5);

function explode(me: Agent): void {
  const { world } = me;
  const isExposed = (one: { x: number; y: number }): boolean => world.terrain.raycast(me, one, 'shots') === 1;
  for (const other of world.near(me, BLAST).filter(isExposed)) other.hit(me, 40);
  for (const target of world.players.filter(isExposed))
    if (world.hostile(me, target) && distance(me, target) <= me.measure(BLAST))
      me.emit('strike', { target, damage: 40 });
  world.noise({ x: me.x, y: me.y, radius: cells(15) });
}

/** It blows up when it gets to a player, and also when it is killed, so one can set off the next. */
export const bomber: EnemyType = swarmer({
  strikeRange: cells(1.5),
  attack: () => new Do((me: Agent) => (me.health = 0)),
  dying: () => new Sequence([new WindUp(0.6, { pose: 'fuse' }), new Do(explode)]),
});
