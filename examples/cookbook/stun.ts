import { angleTo, cells, Interrupt, pointAt, Pose, Race, Until } from 'baddies';
import type { Agent, EnemyType, Point } from 'baddies';

const isStunned = (agent: Agent): boolean => agent.cooldown('stun') > 0;

/** Wraps any enemy's brain. While it is stunned, whatever it was doing is set aside. A preset then chooses again. */
export function stunnable(type: EnemyType): EnemyType {
  const stunned = {
    when: () => new Until(isStunned),
    run: () => new Race([new Until((agent: Agent) => !isStunned(agent)), new Pose('stunned')]),
  };
  return { ...type, brain: (agent) => new Interrupt(type.brain(agent), [stunned]) };
}

/** Knocks an agent two cells away from a point, and stuns it. A cooldown is a timer that a save holds. */
export function knockBack(agent: Agent, from: Point, seconds = 1): void {
  agent.push(pointAt({ x: 0, y: 0 }, angleTo(from, agent), agent.measure(cells(10))));
  agent.setCooldown('stun', Math.max(seconds, agent.cooldown('stun')));
}
