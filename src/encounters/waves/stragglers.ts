import { angleTo, distance, setPost, turnBetween, type Agent, type Random } from '../../index.js';
import { isUnseen } from '../spawn-points/grades.js';
import type { Judge } from '../spawn-points/judge.js';
import type { Scout } from '../spawn-points/scout.js';
import type { Findings } from '../spawn-points/site.js';

/** Whether one that can move is more than this far from every player. */
export function isLeftBehind(agent: Agent, far: number): boolean {
  const { players } = agent.world;
  return agent.stats.topSpeed > 0 && players.length > 0 && players.every((player) => distance(agent, player) > far);
}

/** Puts it on the far side of the player from where it is, if nobody would see it go or come. */
export function moveAhead(agent: Agent, findings: Findings, scout: Scout, judge: Judge, random: Random): void {
  // In radians: how far from straight ahead it aims, so that they do not all land on one spot.
  const SCATTER = 0.7;
  const TRIES = 8;
  const { goal, places, grade } = findings;
  if (!isUnseen(grade) || !isUnseen(judge.grade(agent))) return;
  const ahead = angleTo(agent, goal) + random.between(-SCATTER, SCATTER);
  const choices = places
    .filter((place) => distance(place, goal) < distance(agent, goal))
    .map((place) => ({ place, turn: Math.abs(turnBetween(ahead, angleTo(goal, place))) }))
    .sort((a, b) => a.turn - b.turn);
  for (const { place } of choices.slice(0, TRIES)) {
    const offer = scout.offer(place, findings, judge);
    if (!offer || !scout.review(offer, judge)) continue;
    agent.body.x = offer.x;
    agent.body.y = offer.y;
    if (agent.stats.leash < Infinity) setPost(agent, { x: offer.x, y: offer.y });
    return;
  }
}
