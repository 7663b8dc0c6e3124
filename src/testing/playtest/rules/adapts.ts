import { distance, type Point } from '../../../terrain/point.js';
import type { Game } from '../game.js';
import type { Scene } from '../scenes/scene.js';
import { arrearsOf, isDashing, isReeling } from './chances.js';
import { hasMapChanged, quarryOf } from './keeps-going.js';
import { inSeconds, type Sign, type Trial } from './rule.js';
import { has, parting } from './twins.js';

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
  let wading: { from: Point; isItsOwnDoing: boolean } | undefined;
  let [clear, placeThen]: [Point, Point | undefined] = [{ x: agent.x, y: agent.y }, undefined];
  return () => {
    if (!game.twists.some(({ kind }) => kind === 'fire')) return undefined;
    const here = { x: agent.x, y: agent.y };
    placeThen ??= here;
    if (grid.materialAt(agent) === 'hazard') {
      wading ??= { from: clear, isItsOwnDoing: distance(here, placeThen) > WARNING * world.unit };
      wading.isItsOwnDoing &&= !isReeling(enemy) && !isDashing(enemy, game) && !agent.heldUp;
      return undefined;
    }
    const crossing = wading;
    [wading, clear] = [undefined, here];
    if (!crossing?.isItsOwnDoing || distance(crossing.from, here) < CROSSED * world.unit) return undefined;
    const ground = game.obstacles.forMovement(agent.stats.movement);
    const { found, points, length } = ground.findPath(crossing.from, here, { radius: agent.radius });
    const isDry = points.every(
      (to, i) =>
        i < 2 ||
        i === points.length - 1 ||
        ground.costOfWalk!(points[i - 1]!, to, 0) < 1.01 * distance(points[i - 1]!, to),
    );
    return (
      found &&
      points.length > 3 &&
      isDry &&
      length < WAY_ROUND * world.unit &&
      'walked through a fire, with a short way round it'
    );
  };
};

/** A corner of the map's border is opened, which nobody can see or reach. */
const mindsFarChange: Trial = {
  suits: ({ seed }) => seed % 4 === 1,
  async run(game, play) {
    const { scene } = game;
    const { column, row } = scene.enemies[0]!;
    const far = (at: number, count: number): number => (2 * at < count ? count - 1 : 0);
    const corner = { column: far(column, scene.map[0]!.length), row: far(row, scene.map.length) };
    const change = { kind: 'open', at: scene.seconds / 8, places: [corner], enemy: 0 } as const;
    const twin = await play({ ...scene, seconds: scene.seconds / 2, twists: [...scene.twists, change] });
    return parting(game, twin, 'did something else when a sealed cell far away was opened');
  },
};

/** The twin game begins as this one stood when the player moved camp. If that squad flanks, so should this. */
const flanksOnlyOnce: Trial = {
  suits: (scene) => has(scene, 'move') && scene.twists.length === 1 && scene.squad && scene.enemies.length > 2,
  async run(game, play) {
    const { scene, grid } = game;
    const [move] = game.twists;
    const frames = game.enemies.map((enemy) => enemy.frames[Math.round(move!.at * scene.hz)]);
    if (!move || frames.includes(undefined)) return undefined;
    const enemies = frames.map((frame, i) => ({
      ...scene.enemies[i]!,
      column: (frame!.x - grid.origin.x) / grid.cellWidth - 0.5,
      row: (frame!.y - grid.origin.y) / grid.cellHeight - 0.5,
    }));
    const fresh: Scene = { ...scene, enemies, twists: [{ ...move, at: 0 }], seconds: 1 };
    if (!flanks(await play(fresh), 0) || flanks(game, move.at - 4)) return undefined;
    return { message: 'was in a squad that did not flank when the player camped somewhere new', time: scene.seconds };
  },
};

function flanks({ events }: Game, after: number): boolean {
  return events.some(({ event }) => event.type === 'flanking' && event.time > after);
}

/** @internal */
export const adapts = [keepsToOldWay, walksIntoFire, mindsFarChange, flanksOnlyOnce];
