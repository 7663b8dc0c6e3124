import { cells, distance, Do, Sequence, WindUp } from 'baddies';
import type { Agent, EnemyType, Point } from 'baddies';
import { swarmer } from 'baddies/presets';

const BLAST = cells(2.5);

function explode(me: Agent): void {
  const { world } = me;
  const isExposed = (one: Point): boolean => world.terrain.raycast(me, one, 'shots') === 1;
  for (const other of world.near(me, BLAST).filter(isExposed)) other.hit(me, 40);
  // A player's health is the game's, so a player gets an event.
  const players = world.players.filter((one) => world.hostile(me, one) && distance(me, one) <= me.measure(BLAST));
  for (const target of players.filter(isExposed)) me.emit('strike', { target, damage: 40 });
  world.noise({ x: me.x, y: me.y, radius: cells(15) });
}

/** It blows up when it gets to a player, and also when it is killed, so one can set off the next. */
export const bomber: EnemyType = swarmer({
  strikeRange: cells(1.5),
  attack: () => new Do((me: Agent) => (me.health = 0)),
  dying: () => new Sequence([new WindUp(0.6, { pose: 'fuse' }), new Do(explode)]),
});
