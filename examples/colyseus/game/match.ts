import { angleTo, distance, Grid, pointAt, turnBetween, World } from 'baddies';
import type { Actor, Agent, EnemyType, Player, Point, SavedWorld, Vector } from 'baddies';
import { chaser, guard, shooter, trooper } from 'baddies/presets';
import { HERO_HEALTH, HERO_RADIUS, MAP, START, STEP } from './protocol.js';
import type { Figure, Input, Shot } from './protocol.js';

const SPEED = 150;
const RANGE = 320;
const DAMAGE = 20;
const STEPS_BETWEEN_SHOTS = 5;
/** How long the hero of a client who has gone is kept for them. */
const STEPS_TO_RETURN = 30 / STEP;

const at = (column: number, row: number): Point => ({ x: 32 * column + 16, y: 32 * row + 16 });

/** One wave. An enemy's id is its key here, which is all that `respawn` needs to make it again. */
const WAVE: Record<string, { place: Point; type: EnemyType }> = {
  'guard-1': { place: at(12, 5), type: guard({ route: [at(2, 6), at(12, 6)] }) },
  'guard-2': { place: at(17, 13), type: guard({ route: [at(17, 2), at(17, 13)] }) },
  'shooter-1': { place: at(24, 4), type: shooter({ cover: true }) },
  'shooter-2': { place: at(25, 11), type: shooter({ cover: true }) },
  'trooper-1': { place: at(22, 6), type: trooper() },
  'trooper-2': { place: at(22, 13), type: trooper() },
  'chaser-1': { place: at(7, 2), type: chaser() },
  'chaser-2': { place: at(27, 7), type: chaser() },
};

/** A player's body, and all that the game keeps of them. It is plain data, so it is saved as it is. */
interface Hero extends Vector {
  facing: number;
  health: number;
  stepsToShot: number;
  stepsAway: number;
}

export interface SavedMatch {
  readonly world: SavedWorld;
  readonly heroes: readonly (readonly [id: string, hero: Hero])[];
}

/** The game in one room. It knows nothing of the network, and matches share nothing. */
export class Match {
  readonly world: World;
  readonly #players = new Map<string, Player<Hero>>();
  /** The latest input of each player who is connected. */
  readonly #inputs = new Map<string, Input>();
  #shots: Shot[] = [];

  constructor(seed: number) {
    this.world = new World({
      terrain: Grid.fromRows(MAP.map((row) => row.replace(/[^#]/g, '.'))),
      seed,
      saveable: true,
    });
    this.world.on('shot').subscribe(({ x, y, angle, damage }) => {
      const target = this.#trace({ x, y }, angle, [...this.#players.values()], false);
      if (target) target.body.health -= damage;
    });
    this.world.on('strike').subscribe(({ target, damage }) => {
      const player = this.#players.get(String(target.id));
      if (player) player.body.health -= damage;
    });
  }

  /**
   * Carries on from a save, which may be from before an update to the map or the wave. Its players are away until they
   * join again.
   */
  static async from(saved: SavedMatch): Promise<Match> {
    const match = new Match(0);
    for (const [id, hero] of saved.heroes) match.#addHero(id, { ...hero });
    await match.world.restore(saved.world, {
      map: 'changed',
      respawn: (id) => (WAVE[id] ? { body: { ...WAVE[id].place }, type: WAVE[id].type } : null),
    });
    return match;
  }

  save(): SavedMatch {
    return { world: this.world.save(), heroes: [...this.#players].map(([id, { body }]) => [id, { ...body }]) };
  }

  join(id: string): void {
    if (!this.#players.has(id))
      this.#addHero(id, { ...START, facing: 0, health: HERO_HEALTH, stepsToShot: 0, stepsAway: 0 });
    this.#inputs.set(id, { x: 0, y: 0 });
  }

  leave(id: string): void {
    this.#inputs.delete(id);
  }

  /** Takes a client's message. One that is not an input is ignored, and no input is faster than a full stick. */
  steer(id: string, message: unknown): void {
    const { x, y, aim } = Object(message) as Input;
    if (!this.#inputs.has(id) || ![x, y, aim ?? 0].every((part) => Number.isFinite(part) && Math.abs(part) < 100))
      return;
    const scale = 1 / Math.max(1, distance({ x: 0, y: 0 }, { x, y }));
    this.#inputs.set(id, { x: x * scale, y: y * scale, aim: aim ?? undefined });
  }

  /** Plays one fixed step, and returns the shots that were fired in it. */
  async step(): Promise<Shot[]> {
    this.#shots = [];
    if (this.world.agents.length === 0) {
      for (const [id, { place, type }] of Object.entries(WAVE)) this.world.spawn({ ...place }, type, { id });
    }
    for (const [id, player] of this.#players) this.#play(id, player);
    await this.world.tick(STEP);
    return this.#shots;
  }

  figures(): Map<string, Figure> {
    const figures = new Map<string, Figure>();
    for (const { id, x, y, facing, health, maxHealth, alert } of this.world.agents) {
      const kind = String(id).split('-')[0]!;
      figures.set(String(id), { kind, x, y, facing, health: health / maxHealth, alert });
    }
    for (const [id, { body }] of this.#players) {
      const { x, y, facing, health } = body;
      figures.set(id, { kind: 'player', x, y, facing, health: Math.max(0, health / HERO_HEALTH), alert: 'calm' });
    }
    return figures;
  }

  #addHero(id: string, hero: Hero): void {
    this.#players.set(id, this.world.addPlayer(hero, { id }));
  }

  #play(id: string, player: Player<Hero>): void {
    const hero = player.body;
    const input = this.#inputs.get(id);
    hero.stepsAway = input ? 0 : hero.stepsAway + 1;
    if (hero.stepsAway > STEPS_TO_RETURN) {
      this.world.remove(player);
      this.#players.delete(id);
    }
    if (hero.health <= 0) Object.assign(hero, START, { health: HERO_HEALTH });
    if (!input) return;

    // One axis at a time, so that the hero slides along a wall.
    this.#moveTo(hero, { x: hero.x + input.x * SPEED * STEP, y: hero.y });
    this.#moveTo(hero, { x: hero.x, y: hero.y + input.y * SPEED * STEP });
    hero.facing = input.aim ?? (input.x || input.y ? angleTo({ x: 0, y: 0 }, input) : hero.facing);
    if (--hero.stepsToShot > 0 || input.aim === undefined) return;
    hero.stepsToShot = STEPS_BETWEEN_SHOTS;
    this.world.noise({ x: hero.x, y: hero.y, radius: RANGE, source: player });
    this.#trace<Agent>({ x: hero.x, y: hero.y }, input.aim, this.world.agents, true)?.hit(player, DAMAGE);
  }

  #moveTo(hero: Hero, to: Point): void {
    if (this.world.terrain.canWalk(hero, to, HERO_RADIUS)) Object.assign(hero, to);
  }

  /** Shots arrive at once. Notes this one for the clients, and returns the nearest target in its way. */
  #trace<Target extends Actor>(
    from: Point,
    angle: number,
    targets: readonly Target[],
    byPlayer: boolean,
  ): Target | undefined {
    let reach = RANGE * Math.min(1, this.world.terrain.raycast(from, pointAt(from, angle, RANGE), 'shots'));
    let nearest: Target | undefined;
    for (const target of targets) {
      const away = distance(from, target);
      const missedBy = Math.abs(turnBetween(angle, angleTo(from, target))) * away;
      if (away < reach && missedBy <= target.radius) [nearest, reach] = [target, away];
    }
    this.#shots.push({ from, to: pointAt(from, angle, reach), byPlayer });
    return nearest;
  }
}
