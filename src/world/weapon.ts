import { INSTANT } from '../core/agenda.js';
import type { Agent } from './agent.js';
import type { WorldEvent } from './events.js';
import { Column } from './table.js';

/** A shot that has been fired in this tick. It leaves once its agent has moved and turned. */
export type Shot = { -readonly [Key in keyof WorldEvent<'shot'>]: WorldEvent<'shot'>[Key] };

/** Spends a round, if there is one and the weapon's next shot falls within this tick. */
export function fire(agent: Agent): boolean {
  const { world, stats } = agent;
  const { rate, spread, damage } = stats.weapon;
  const cooldown = world.table.get(agent, Column.Cooldown);
  const isReady = cooldown === 0 || cooldown < world.base.frame.dt * agent.runner.rate - INSTANT;
  if (agent.ammo < 1 || !isReady || agent.removed) return false;
  agent.ammo--;
  world.table.set(agent, Column.Cooldown, cooldown + 1 / rate);

  // Until it leaves, the angle holds only the shot's error.
  const angle = agent.random.between(-spread, spread);
  const shot: Shot = { type: 'shot', agent, time: world.time, x: agent.x, y: agent.y, angle, damage };
  if (world.shots) world.shots.push(shot);
  else release(shot);
  world.bus.emit(shot);
  return true;
}

export function release(shot: Shot): void {
  const { agent } = shot;
  shot.x = agent.x;
  shot.y = agent.y;
  shot.angle += agent.facing;
  const radius = agent.stats.weapon.loudness;
  agent.world.perception.noises.add(shot, { radius, source: agent });
}
