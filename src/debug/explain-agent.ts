import { distance } from '../terrain/point.js';
import type { Effect } from '../systems/effects/effect.js';
import type { Agent } from '../world/agent.js';

/** A line for each thing that bears on an agent from outside its brain: its death, its carrier, its leash and its effects. */
export function statusOf(agent: Agent): string[] {
  const { motor, memory, stats, world } = agent;
  const inCells = (length: number): string => (length / world.unit).toFixed(1);
  const post = stats.leash < Infinity && memory.post;
  return [
    ...(agent.dying ? ['dying'] : []),
    ...(motor.mount ? [`attached to ${motor.mount[0].id}`] : []),
    ...(post ? [`leash: ${inCells(distance(agent, post))} of ${inCells(stats.leash)} cells from its post`] : []),
    ...(agent.cooldown('breaking') ? ['breaking through'] : []),
    ...agent.effects.map((effect) => describeEffect(effect, world.time)),
  ];
}

function describeEffect(effect: Effect, now: number): string {
  const { name, until, timeScale, traits, team, stuns, fleesFrom, focusesOn, vanishes } = effect;
  const parts = [
    timeScale !== undefined && `${timeScale} times as fast`,
    traits && `changes ${Object.keys(traits).join(' and ')}`,
    team && `on the side of ${team}`,
    stuns && 'stunned',
    fleesFrom && `runs from (${Math.round(fleesFrom.x)}, ${Math.round(fleesFrom.y)})`,
    focusesOn && `goes for ${focusesOn.id}`,
    vanishes && 'vanished',
    until < Infinity && `${(until - now).toFixed(2)}s left`,
  ].filter(Boolean);
  return `effect ${name}${parts.length > 0 ? ': ' : ''}${parts.join(', ')}`;
}
