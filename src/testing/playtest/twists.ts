/** What is done to a game in its course. */
import { distance, pointAt, type Point } from '../../terrain/point.js';
import type { SavedWorld } from '../../saving/format.js';
import type { EffectOptions } from '../../systems/effects/effect.js';
import { BARRICADE, blockerFor } from './cast.js';
import type { Enemy, Game } from './game.js';
import { BLOCKER } from './intruder.js';
import { Dice } from './scenes/dice.js';
import { cellsIn, LEGEND, PIT, type Twist, type TwistKind } from './scenes/scene.js';
import { hasGravity } from './side/side-view.js';

/** In seconds: how long a twist waits for a wind-up or a job, and how far into one it comes. */
const LYING_IN_WAIT = 4;
const WELL_BEGUN = 0.25;

/** @internal */
export function isDue(twist: Twist, game: Game): boolean {
  const late = game.world.time - twist.at;
  if (late < 0) return false;
  if (
    !['stun', 'push', 'charm', 'fear', 'beguile', 'taunt', 'forget', 'kill'].includes(twist.kind) ||
    late > LYING_IN_WAIT
  )
    return true;
  const { frames, agent } = victimOf(twist, game);
  const isBusy = agent.pose === 'raisingAlarm' || game.cast.windUps.includes(agent.pose!);
  return isBusy && frames.at(-Math.ceil(WELL_BEGUN * game.scene.hz))?.pose === agent.pose;
}

/** @internal */
export const TWISTS: Record<TwistKind, (game: Game, twist: Twist) => unknown> = {
  shut(game, { places }) {
    for (const place of places) if (isVacant(game, game.pointOf(place))) game.setCell(place, true);
  },

  open(game, { places }) {
    for (const place of places) game.setCell(place, false);
  },

  crumble(game, { places }) {
    for (const place of places) game.setCell(place, LEGEND[PIT]);
  },

  /** The floor gives way, though not where a player is, or is about to land. */
  collapse(game, twist) {
    // In cells: the length of a player's jump.
    const JUMP = 6;
    const isNear = ({ x }: Point): boolean =>
      twist.places.some((place) => Math.abs(game.pointOf(place).x - x) < JUMP * game.world.unit);
    if (!game.intruders.some((player) => !player.hasLeft && isNear(player))) TWISTS.open(game, twist);
  },

  block(game, { places }) {
    const type = blockerFor(game.enemies[0]!.agent, 0.35 * game.grid.cellSize);
    for (const [index, place] of places.entries()) {
      const point = game.pointOf(place);
      if (game.grid.isSolid(place.column, place.row) || !isVacant(game, point)) continue;
      game.markFixed(game.world.spawn({ ...point }, type, { id: `${BLOCKER}-${index}` }));
    }
  },

  /** It breaks out under an enemy that stands, and ahead of one that is on its way. */
  fire(game, twist) {
    const { agent } = victimOf(twist, game);
    const { x, y, velocity, terrain } = agent;
    const { column, row } = game.grid.cellAt({ x: x + velocity.x, y: hasGravity(terrain) ? y : y + velocity.y });
    for (const place of cellsIn({ column: column - 1, row: row - 1 }, 3, 3)) {
      const { blocksWalking, material } = game.obstacles.get(place.column, place.row);
      // From the side, a cell that has a material may be a ledge or a ladder.
      const isBare = !blocksWalking && !(game.cast.side && material);
      if (isBare) game.setCell(place, { material: 'hazard' });
    }
  },

  push(game, twist) {
    const enemy = victimOf(twist, game);
    const angle = new Dice(game.scene.seed, 'push').between(-Math.PI, Math.PI);
    enemy.agent.push(pointAt({ x: 0, y: 0 }, angle, 20 * game.world.unit));
    enemy.pushedAt = game.world.time;
  },

  stun: spell(() => ({ seconds: 1.5, stuns: true })),
  slow: spell(() => ({ seconds: 4, timeScale: 0.4 })),
  haste: spell(() => ({ seconds: 4, timeScale: 2 })),
  root: spell(() => ({ seconds: 3, traits: { walkSpeed: 0, runSpeed: 0 } })),
  fear: spell(({ world }) => ({ seconds: 3, fleesFrom: world.players[0] })),
  beguile: spell(({ world }) => ({ seconds: 5, team: world.players[0]!.team })),
  taunt: spell(({ world }) => ({ seconds: 4, focusesOn: world.players.at(-1) })),
  vanish: spell(() => ({ seconds: 2, vanishes: true })),

  forget(game, twist) {
    const enemy = victimOf(twist, game);
    enemy.agent.forget();
    enemy.pushedAt = game.world.time;
  },

  teleport(game, twist) {
    const enemy = victimOf(twist, game);
    const { body, terrain, radius } = enemy.agent;
    const place = game.pointOf(twist.places[0]!);
    if (!terrain.canWalk(place, place, radius) || !isVacant(game, place)) return;
    Object.assign(body, place);
    enemy.pushedAt = game.world.time;
  },

  leash(game, twist) {
    const { agent } = victimOf(twist, game);
    if (agent.stats.leash === Infinity) agent.setTraits({ leash: { cells: 6 } });
  },

  attach(game, twist) {
    const { agent } = victimOf(twist, game);
    const place = pointAt(agent, agent.facing, agent.radius);
    if (!agent.removed)
      game.world.spawn({ ...place }, blockerFor(agent, agent.radius / 2), { id: `${BLOCKER}-part`, attachTo: agent });
  },

  kill(game, twist) {
    if (game.enemies.length > 1) victimOf(twist, game).agent.health = 0;
  },

  barricade(game, { places }) {
    const cell = { blocksWalking: true, blocksShots: true, blocksSight: true, material: BARRICADE.material };
    for (const place of places) if (isVacant(game, game.pointOf(place))) game.setCell(place, cell);
  },

  charm(game, twist) {
    victimOf(twist, game).agent.team = game.world.players[0]!.team;
  },

  /** The first player camps somewhere new. The others leave. */
  move(game, twist) {
    const [first] = game.intruders;
    const { hasLeft } = first!;
    TWISTS.leave(game, twist);
    first!.hasLeft = hasLeft;
    if (!hasLeft) game.camp(first!);
  },

  leave(game, { places }) {
    game.stopPlayers();
    for (const intruder of game.intruders) Object.assign(intruder, game.pointOf(places[0]!), { hasLeft: true });
  },

  async save(game) {
    const text = JSON.stringify(game.world.save());
    // Whoever has died meanwhile would have to be made again, and only the game knows how.
    await dream(game, () => game.world.restore(JSON.parse(text) as SavedWorld), 0);
  },

  async rewind(game) {
    const snapshot = game.world.snapshot();
    await dream(game, () => game.world.rewind(snapshot), 1);
  },
};

/** A twist that puts an effect, named after it, on an enemy. */
function spell(optionsFor: (game: Game) => EffectOptions): (game: Game, twist: Twist) => unknown {
  return (game, twist) => victimOf(twist, game).agent.addEffect(twist.kind, optionsFor(game));
}

function victimOf({ enemy }: Twist, { enemies }: Game): Enemy {
  return enemies[enemy % enemies.length]!;
}

function isVacant({ world, grid }: Game, point: { x: number; y: number }): boolean {
  return [...world.agents, ...world.players].every((one) => distance(one, point) > 1.5 * one.radius + grid.cellSize);
}

/** Plays on for a while, and then goes back. */
async function dream(game: Game, goBack: () => Promise<unknown>, seconds: number): Promise<void> {
  const { world, scene, intruders } = game;
  const players = intruders.map(({ x, y }) => ({ x, y }));
  const { state } = game.dice;
  game.isDreaming = true;
  for (let tick = 0; tick < seconds * scene.hz; tick++) await world.tick(1 / scene.hz);
  await goBack();
  intruders.forEach((intruder, i) => Object.assign(intruder, players[i]));
  game.dice.state = state;
  game.isDreaming = false;
}
