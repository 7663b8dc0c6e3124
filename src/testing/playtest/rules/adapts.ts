import type {} from '../../../side-view/types.js';
import { spotAt } from '../../../systems/spots/searching.js';
import type { Cell } from '../../../terrain/grid/cell.js';
import { Grid } from '../../../terrain/grid/grid.js';
import { distance, type Point } from '../../../terrain/point.js';
import { HAZARD } from '../scenes/scene.js';
import { hasGravity } from '../side/side-view.js';
import { arrearsOf, isDashing, isJostled, wayOn } from './chances.js';
import { hasMapChanged, quarryOf } from './keeps-going.js';
import { inSeconds, stopwatch, type Sign, type Trial } from './rule.js';
import { parting } from './twins.js';

const keepsToOldWay: Sign = (enemy, game, habits) => {
  const quarry = quarryOf(enemy, game);
  const arrears = arrearsOf(enemy, game, habits, () => (habits.fights && hasMapChanged(game) ? quarry() : undefined));
  return () => {
    const owed = arrears();
    return (
      owed &&
      `found no way to attack ${owed.foe.id} in ${inSeconds(owed.seconds)} after the map changed, though there was one`
    );
  };
};

/** It runs right through a fire that broke out well ahead of it, where a short way led round. */
const walksIntoFire: Sign = (enemy, game) => {
  // In cells: how far off the fire was at least, how much of it is crossed, and the longest way round that counts.
  const WARNING = 1.5;
  const CROSSED = 2;
  const WAY_ROUND = 10;
  const { agent } = enemy;
  const { world, grid } = game;
  const hadHazards = game.scene.map.some((line) => line.includes(HAZARD));
  let wading: { from: Point; walked: number; isItsOwnDoing: boolean } | undefined;
  let [clear, placeThen]: [Point, Point | undefined] = [{ x: agent.x, y: agent.y }, undefined];
  return () => {
    if (hadHazards || !game.twists.some(({ kind }) => kind === 'fire')) return undefined;
    const here = { x: agent.x, y: agent.y };
    placeThen ??= here;
    if (grid.materialAt(agent) === 'hazard') {
      wading ??= { from: clear, walked: 0, isItsOwnDoing: distance(here, placeThen) > WARNING * world.unit };
      wading.walked += distance(enemy.frames.at(-2) ?? here, here);
      wading.isItsOwnDoing &&=
        agent.alert === enemy.frames.at(-2)?.alert &&
        // News may call it away from a place that it was bound for, in the fire.
        (agent.seesPlayer || !enemy.events.some(({ type }) => type === 'noticed')) &&
        !enemy.events.some(({ type }) => type === 'strike') &&
        !agent.heldUp &&
        agent.gait !== 'still' &&
        !isJostled(enemy, game) &&
        !isDashing(enemy, game);
      return undefined;
    }
    const crossing = wading;
    [wading, clear] = [undefined, here];
    if (!crossing?.isItsOwnDoing || distance(crossing.from, here) < CROSSED * world.unit) return undefined;
    // One that turned in the fire had somewhere to be in it.
    if (crossing.walked > 1.1 * distance(crossing.from, here)) return undefined;
    const ground = game.groundFor(agent);
    const { found, points, length } = ground.findPath(crossing.from, here, { radius: agent.radius });
    // A jump goes over whatever is between its ends.
    const isLegDry = (from: Point, to: Point): boolean =>
      hasGravity(ground)
        ? [from, to].every((end) => spotAt(agent, end).cost <= 1)
        : ground.costOfWalk!(from, to, 0) < 1.01 * distance(from, to);
    const isDry = points.every((to, i) => i < 2 || i === points.length - 1 || isLegDry(points[i - 1]!, to));
    // The way that is found may be the very jump that is taking it through the fire.
    const jump = game.events.filter(({ event }) => event.agent === agent && event.type === 'jumped').at(-1)?.event;
    const isSameJump =
      jump?.type === 'jumped' && enemy.aloftAt === world.time && points.some((to) => distance(to, jump) < agent.radius);
    return (
      found &&
      !isSameJump &&
      points.length > 3 &&
      isDry &&
      length < WAY_ROUND * world.unit &&
      'walked through a fire, with a short way round it'
    );
  };
};

/** A corner of the map's border crumbles, which nobody can see or reach. */
const mindsFarChange: Trial = {
  // Among several, a look at the change may rightly put another's search back by a tick.
  suits: ({ seed, enemies }) => seed % 2 === 1 && enemies.length === 1,
  async run(game, play) {
    const { scene } = game;
    const { column, row } = scene.enemies[0]!;
    const far = (at: number, count: number): number => (2 * at < count ? count - 1 : 0);
    const corner = { column: far(column, scene.map[0]!.length), row: far(row, scene.map.length) };
    const change = { kind: 'crumble', at: scene.seconds / 8, places: [corner], enemy: 0 } as const;
    const twin = await play({ ...scene, seconds: scene.seconds / 2, twists: [...scene.twists, change] });
    return parting(game, twin, 'did something else when a sealed cell far away changed');
  },
};

/** Its squad has flanked before. Now it queues behind its allies at a new camp, with another way in close by. */
const queues: Sign = (enemy, game) => {
  // In seconds and cells: how long it may queue, and the least and the most that another way may be longer.
  const PATIENCE = 14;
  const [ANOTHER_WAY, TOO_FAR] = [6, 18];
  const { agent } = enemy;
  const { world, scene, events } = game;
  const quarry = quarryOf(enemy, game);
  const queuedFor = stopwatch(game);
  let camp: Point | undefined;

  const detourTo = (foe: Point): number => {
    const { columns, rows, cellWidth: width, cellHeight: height, origin } = game.grid;
    const anyAt = (bodies: readonly Point[], column: number, row: number): boolean =>
      bodies.map((body) => game.grid.cellAt(body)).some((at) => at.column === column && at.row === row);
    const cell = (column: number, row: number): Cell =>
      (anyAt(world.agents, column, row) && !anyAt([agent, foe], column, row)) || game.obstacles.get(column, row);
    const crowded = Grid.from({ columns, rows, origin, cellSize: { width, height }, cell });
    const [direct, round] = [game.obstacles, crowded].map((grid) => wayOn(game.groundFor(agent, grid), agent, foe));
    return direct!.found && round!.found ? (round!.length - direct!.length) / world.unit : Infinity;
  };
  return () => {
    if (!scene.squad || game.enemies.length < 3) return undefined;
    const foe = quarry();
    const hasStayed = camp && (!foe || distance(foe, camp) < world.unit);
    if (foe && !hasStayed) camp = { x: foe.x, y: foe.y };
    const isActive = game.enemies.some((one) => one.events.some(({ type }) => type === 'flanking'));
    const seconds = queuedFor(hasStayed && !isActive && !enemy.frames.at(-1)!.attacked && agent.alert !== 'calm');
    if (seconds < PATIENCE || !foe) return undefined;
    queuedFor(false);
    const flanks = events.flatMap(({ event }) => (event.type === 'flanking' ? [event.place] : []));
    if (flanks.length === 0 || flanks.some((place) => distance(place, foe) < 4 * world.unit)) return undefined;
    const detour = detourTo(foe);
    return (
      detour > ANOTHER_WAY &&
      detour < TOO_FAR &&
      `queued for ${inSeconds(seconds)} at a new camp, and nobody flanked it`
    );
  };
};

/** @internal */
export const adapts = [keepsToOldWay, walksIntoFire, mindsFarChange, queues];
