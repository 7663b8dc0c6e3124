import { angleTo, distance, setPost, turnBetween, type Agent, type Random } from '../../index.js';
import { UNSEEN, type Judge } from '../spawn-points/judge.js';
import { holdsUp, isStillJoined, placesOf, type Site } from '../spawn-points/site.js';

/** Whether one that can move is more than this far from every player. */
export function isLeftBehind(agent: Agent, far: number): boolean {
  const { players } = agent.world;
  return agent.stats.topSpeed > 0 && players.length > 0 && players.every((player) => distance(agent, player) > far);
}

/** Puts it on the far side of the player from where it is, if nobody would see it go or come. */
export function moveAhead(agent: Agent, site: Site, judge: Judge, random: Random): void {
  // In radians: how far from straight ahead it aims, so that they do not all land on one spot.
  const SCATTER = 0.7;
  const { findings } = site;
  const isUnseen = findings && findings.grade >= UNSEEN && judge.gradeOfSight(agent) >= UNSEEN;
  if (!isUnseen || !isStillJoined(findings, judge)) return;
  const { goal } = findings;
  const ahead = angleTo(agent, goal) + random.between(-SCATTER, SCATTER);
  const choices = placesOf(site, judge)
    .filter((place) => distance(place, goal) < 0.95 * distance(agent, goal))
    .map((place) => ({ place, turn: Math.abs(turnBetween(ahead, angleTo(goal, place))) }))
    .sort((a, b) => a.turn - b.turn);
  const { place } = choices.find((choice) => holdsUp(choice.place, findings, judge)) ?? {};
  if (!place) return;
  agent.body.x = place.x;
  agent.body.y = place.y;
  if (agent.stats.leash < Infinity) setPost(agent, place);
}
