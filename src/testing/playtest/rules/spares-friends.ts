import { closestApproach } from '../../../terrain/queries/routes.js';
import { angleTo, distance, pointAt, turnBetween, type Point } from '../../../terrain/point.js';
import type { Actor } from '../../../world/actors/actor.js';
import { wholeOf } from '../../../world/actors/mover.js';
import { Agent } from '../../../world/agent.js';
import type { WorldEvent } from '../../../world/events.js';
import type { World } from '../../../world/world.js';
import type { Game } from '../game.js';
import { isDashing } from './chances.js';
import { stopwatch, type Sign } from './rule.js';

/** Makes a function that gives everyone who can be seen and was there a tick ago, each with where. Call it once a tick. */
function bodiesOf({ world }: Game): () => (readonly [Actor, Point])[] {
  const places = new Map<Actor, Point>();
  return () =>
    [...world.players, ...world.agents].flatMap((one) => {
      const before = places.get(one);
      places.set(one, { x: one.x, y: one.y });
      return before && one.visibility > 0 ? [[one, before] as const] : [];
    });
}

function isPartOf(agent: Agent, one: Actor): boolean {
  return one instanceof Agent && wholeOf(one) === wholeOf(agent);
}

/** An effect ends after its last tick's attacks have been made. */
function hasJustChangedSides({ agents }: World): boolean {
  return agents.some((one) => one.cooldown('changedSides') > 4.9);
}

const strikesFriend: Sign = (enemy, { world }) => {
  return () => {
    const blow = enemy.events.find((event) => event.type === 'strike');
    return (
      blow &&
      !hasJustChangedSides(world) &&
      !world.hostile(enemy.agent, blow.target) &&
      `struck ${blow.target.id}, who is a friend`
    );
  };
};

/** The track of a throw, until it meets a wall or comes to its mark. */
function arcOf(shot: WorldEvent<'shot'>, { terrain, stats, world }: Agent, mark: Point | undefined): Point[] {
  // In seconds: each step, and the longest flight.
  const STEP = 1 / 30;
  const LONGEST = 4;
  const { angle, speed = stats.weapon.bulletSpeed, gravity = 0 } = shot;
  const points: Point[] = [shot];
  for (let time = STEP; time < LONGEST; time += STEP) {
    const { x, y } = pointAt(shot, angle, speed * time);
    const next = { x, y: y + (gravity * time * time) / 2 };
    if (terrain.raycast(points.at(-1)!, next, 'shots') < 1 || (mark && distance(next, mark) < world.unit)) break;
    points.push(next);
  }
  return points;
}

/** A bullet that would meet a friend squarely, at both ends of the tick, before it met any foe. */
const shootsFriend: Sign = (enemy, game) => {
  const { agent } = enemy;
  const { world, events } = game;
  const isEndOfEffect = ({ event }: Game['events'][number]): boolean =>
    event.type === 'effectEnded' && event.time === world.time;
  const bodies = bodiesOf(game);
  return () => {
    const all = bodies();
    for (const shot of enemy.events) {
      if (shot.type !== 'shot' || !agent.stats.weapon.sparesFriends) continue;
      if (hasJustChangedSides(world) && events.some(isEndOfEffect)) continue;
      const { contact } = agent;
      const isAtFoe = contact?.target && world.hostile(agent, contact.target);
      const length = Math.min(agent.stats.weapon.range, isAtFoe ? distance(shot, contact.position) : 50 * world.unit);
      const open = length * world.terrain.raycast(shot, pointAt(shot, shot.angle, length), 'shots');
      const meets = (from: Point, body: Point, radius: number): boolean =>
        distance(from, body) > radius &&
        distance(from, body) < open - radius &&
        Math.abs(turnBetween(shot.angle, angleTo(from, body))) * distance(from, body) < radius / 2;
      const arc = shot.gravity ? arcOf(shot, agent, isAtFoe ? contact.position : undefined) : undefined;
      const isHit = ([one, before]: readonly [Actor, Point]): boolean =>
        arc
          ? [one, before].every((at) => distance(shot, at) > one.radius && closestApproach(arc, at) < one.radius / 2)
          : meets(shot, one, one.radius) && meets(enemy.frames.at(-2) ?? shot, before, one.radius);
      const [friend] =
        all.find((body) => !world.hostile(agent, body[0]) && !isPartOf(agent, body[0]) && isHit(body)) ?? [];
      if (friend) return `fired through ${friend.id}, who is a friend`;
    }
    return undefined;
  };
};

const huntsFriend: Sign = ({ agent }, game) => {
  const isFriend = (target: Actor | undefined): boolean => !!target && !game.world.hostile(agent, target);
  const huntingFor = stopwatch(game);
  const rousedFor = stopwatch(game);
  const { team } = agent;
  let hasHadFoes = false;
  return () => {
    const hasFriendInMind =
      agent.leads.some(({ target }) => isFriend(target)) || (agent.seesPlayer && isFriend(agent.contact!.target));
    if (huntingFor(hasFriendInMind) > 0.5) return 'has a friend as its target, or a lead on one';
    hasHadFoes ||=
      agent.team !== team &&
      [...game.world.players, ...game.world.agents].some((one) => game.world.hostile(agent, one));
    const isRoused = agent.team !== team && !hasHadFoes && agent.alert !== 'calm' && !agent.influence.isHelpless;
    return (
      rousedFor(isRoused) > 3 && `is still ${agent.alert === 'combat' ? 'fighting' : agent.alert} with no foe left`
    );
  };
};

const dashesThrough: Sign = (enemy, game) => {
  const { agent, frames } = enemy;
  const bodies = bodiesOf(game);
  return () => {
    const all = bodies();
    if (!isDashing(enemy, game)) return undefined;
    const [from, to] = [frames.at(-2)!, frames.at(-1)!];
    // A leap goes over, and a teleport past.
    const hasTeleported = distance(from, to) > 3 * game.world.unit || agent.gait === 'still';
    if (agent.pose === 'leap' || agent.visibility === 0 || hasTeleported) return undefined;
    const isPassed = ([one, before]: readonly [Actor, Point]): boolean => {
      // Nobody makes room for a part.
      const isSolid = !(one instanceof Agent) || (agent.stats.separation > 0 && !one.motor.mount);
      const isAhead = (point: Point): boolean =>
        Math.abs(turnBetween(angleTo(from, to), angleTo(point, one))) < Math.PI / 2;
      const isSquare = closestApproach([from, to], one) < (agent.radius + one.radius) / 2;
      const isStill = distance(one, before) < distance(from, to) / 20;
      return one !== agent && !isPartOf(agent, one) && isSolid && isStill && isSquare && isAhead(from) && !isAhead(to);
    };
    const [body] = all.find(isPassed) ?? [];
    return body && `dashed through ${body.id}`;
  };
};

/** @internal */
export const sparesFriends = [strikesFriend, shootsFriend, huntsFriend, dashesThrough];
