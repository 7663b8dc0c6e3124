/** The players. They are made of tasks too, on a plain `Scheduler`. */
import { Until, Wait } from '../../atoms/time/index.js';
import { Parallel } from '../../combinators/parallel.js';
import { Race } from '../../combinators/race.js';
import { Repeat } from '../../combinators/repeat.js';
import { Script, type ScriptContext } from '../../combinators/script.js';
import type { TaskFor } from '../../core/task.js';
import { angleTo, distance, pointAt, type Point } from '../../terrain/point.js';
import { isHidden } from '../../terrain/queries/cover.js';
import { Travel, type Intruder } from './intruder.js';
import type { ScenePlayer, Trick } from './scenes/scene.js';

type Lap = (s: ScriptContext<Intruder>) => Promise<void>;

/** In cells a second. */
const WALK = 2.5;
const JOG = 3.8;
const RUN = 6;

/** @internal Each is one lap, which the player repeats. Some only stand in the place that the scene has picked for them. */
export const TRICKS: Record<Trick, Lap> = {
  raid,
  camp,
  kite,
  circle,
  hide,
  inside,
  corner: lurk,
  pillar: lurk,
  grass: lurk,
  pit: lurk,
};

/** @internal */
export function intrude(role: ScenePlayer): TaskFor<unknown, Intruder> {
  const laps = role.firesEvery > 0 ? [TRICKS[role.trick], fire] : [TRICKS[role.trick]];
  return new Parallel(laps.map((lap) => new Repeat(() => new Script(lap))));
}

/** Walks up to an enemy, makes a noise, lingers, and runs off to lie low. */
async function raid(s: ScriptContext<Intruder>): Promise<void> {
  const player = s.agent;
  const [mark = player] = player.foes();
  await s.start(new Travel(s.random.pick(player.placesNear(mark, 4, 7)), WALK));
  player.makeNoise(9);
  await s.start(new Wait(s.random.between(2, 5)));
  await s.start(new Travel(s.random.pick(player.placesNear(player, 12, 26)), RUN));
  await s.start(new Wait(s.random.between(3, 7)));
}

/** Stays where it is, and makes sure that everyone knows. */
async function camp(s: ScriptContext<Intruder>): Promise<void> {
  s.agent.tripAlarm();
  await s.start(new Wait(3));
}

/** Stays where it is, and draws them out only now and then. */
async function lurk(s: ScriptContext<Intruder>): Promise<void> {
  await s.start(new Wait(s.random.between(4, 12)));
  s.agent.makeNoise(20);
}

/** Lets them come near, and then runs to wherever is furthest from them. */
async function kite(s: ScriptContext<Intruder>): Promise<void> {
  const player = s.agent;
  if (roomAt(player, player) > 12) player.tripAlarm();
  await s.start(new Race([new Until(() => roomAt(player, player) < 6), new Wait(6)]));
  const [furthest] = somePlaces(s, 5, 9).sort((a, b) => roomAt(player, b) - roomAt(player, a));
  await s.start(new Parallel([new Travel(furthest!, JOG), new Wait(0.3)]));
}

/** Runs rings round the nearest enemy, close in or further off. */
async function circle(s: ScriptContext<Intruder>): Promise<void> {
  const STEP = 0.35;
  const player = s.agent;
  const radius = s.random.pick([2, 3, 5]) * player.unit;
  if (player.legs) return cross(s, radius);
  for (let turned = 0; turned < 4 * Math.PI; turned += STEP) {
    const [centre = player] = player.foes();
    const next = pointAt(centre, angleTo(centre, player) + STEP, radius);
    const goal = player.canStandAt(next) ? next : s.random.pick(player.placesNear(next, 0, 2));
    await s.start(new Parallel([new Travel(goal, JOG), new Wait(0.1)]));
  }
}

/** From the side, a ring is a run to the far side of the nearest enemy, by whatever is above or below it too. */
async function cross(s: ScriptContext<Intruder>, radius: number): Promise<void> {
  const player = s.agent;
  const [centre = player] = player.foes();
  const beyond = { x: centre.x + (centre.x < player.x ? -radius : radius), y: centre.y };
  await s.start(new Parallel([new Travel(s.random.pick(player.placesNear(beyond, 0, 3)), JOG), new Wait(0.3)]));
}

/** Shows itself, and then slips out of everyone's sight and keeps still. */
async function hide(s: ScriptContext<Intruder>): Promise<void> {
  const player = s.agent;
  const { world, radius } = player;
  player.tripAlarm();
  await s.start(new Race([new Until(() => world.agents.some((enemy) => enemy.seesPlayer)), new Wait(8)]));
  await s.start(new Wait(1));
  const watchers = (spot: Point): number =>
    player.foes().filter((threat) => !isHidden(world.terrain, { threat, spot, radius })).length;
  const [best] = somePlaces(s, 5, 14).sort((a, b) => watchers(a) - watchers(b));
  await s.start(new Travel(best!, RUN));
  await s.start(new Wait(8));
}

/** Keeps to the very middle of the nearest enemy. */
async function inside(s: ScriptContext<Intruder>): Promise<void> {
  const [mark = s.agent] = s.agent.foes();
  await s.start(new Race([new Parallel([new Travel(mark, RUN), new Wait(0.05)]), new Wait(0.5)]));
}

async function fire(s: ScriptContext<Intruder>): Promise<void> {
  await s.start(new Wait(s.agent.role.firesEvery));
  s.agent.fire(s.random.next() < 0.5);
}

function somePlaces(s: ScriptContext<Intruder>, least: number, most: number): Point[] {
  const places = s.agent.placesNear(s.agent, least, most);
  return Array.from({ length: 12 }, () => s.random.pick(places));
}

/** The cells from a point to the nearest enemy. */
function roomAt(player: Intruder, point: Point): number {
  return Math.min(...player.foes().map((enemy) => distance(enemy, point))) / player.unit;
}
