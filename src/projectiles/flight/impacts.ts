import { angleTo, distance, outletOf, pointAt, roll, type Actor, type Outlet, type Point } from '../../index.js';
import { isFoeOf, type World } from '../../index.js';
import type { Kind } from '../language/compile.js';
import type { BulletEnd, BulletEvent, BulletHit, ProjectilesOptions } from '../types.js';
import { isAgent, type Bodies, stretchOf } from './bodies.js';
import { BORN, DAMAGE, FROM, ID, ROLLS, SEED, SOURCE, SPEED, TARGET } from './columns.js';
import { seedFrom, type Launcher } from './launcher.js';
import type { State } from './state.js';
import type { Table } from './table.js';
import { View } from './view.js';

/** In cells: how much further than its own edge a body in a solid cell is taken to reach. */
const SKIN = 0.01;

/** Whether a bullet hurts someone, if it comes to touch them. */
export function canHurt(world: World, kind: Kind, source: Actor | undefined, target: Actor): boolean {
  if (target === source || target.removed) return false;
  if (source && !kind.hitsFriends && !isFoeOf(world, source, target)) return false;
  // A player who cannot be seen is still there, but an agent that cannot has vanished or is dying.
  return target.visibility > 0 || !isAgent(target);
}

/**
 * What happens as bullets meet bodies and walls, and as they end. Each method takes a row whose leg has been moved on
 * to that moment. They call the game's code, which may fire or clear bullets.
 */
export class Impacts {
  readonly hits: Outlet<BulletHit>;
  readonly ends: Outlet<BulletEnd>;
  readonly #view = new View();

  constructor(
    private readonly world: World,
    private readonly state: State,
    private readonly table: Table,
    private readonly bodies: Bodies,
    private readonly launcher: Launcher,
    private readonly canHit: ProjectilesOptions['canHit'],
  ) {
    this.hits = outletOf(world, 'bullets.hits');
    this.ends = outletOf(world, 'bullets.ends');
  }

  /** Whether a row's bullet hits someone whom it touches. */
  accepts(at: number, target: Actor): boolean {
    const { table, state } = this;
    const id = table.rows[at + ID]!;
    if (table.kindAt(at).pierce > 0 && state.pierced.get(id)?.includes(target)) return false;
    return !(state.spared.size > 0 && state.spared.get(id) === target) && this.#mayHurt(at, target);
  }

  #mayHurt(at: number, target: Actor): boolean {
    const { table } = this;
    if (!canHurt(this.world, table.kindAt(at), table.actor(table.rows[at + SOURCE]!), target)) return false;
    return !this.canHit || this.canHit(target, this.#show(at));
  }

  /** Hits a body. The bullet ends, unless it goes through. */
  hitBody(at: number, target: Actor, mayPierce = true): void {
    const { table, state } = this;
    const id = table.rows[at + ID]!;
    const pierced = state.pierced.get(id) ?? [];
    const goesThrough = mayPierce && pierced.length < table.kindAt(at).pierce;
    if (goesThrough) state.pierced.set(id, [...pierced, target]);
    // The blast passes over the one who stops it, who must not get off more lightly than a bystander.
    const damage = Math.max(table.rows[at + DAMAGE]!, (!goesThrough && table.kindAt(at).blastDamage) || 0);
    this.#hurt(this.#show(at).toEvent(), target, damage, false);
    if (!goesThrough) this.end(at, 'body', target);
  }

  /**
   * Hits a wall, or whoever stands in it there. Returns whether it was the wall, so that the bullet is still flying.
   */
  hitWall(at: number): boolean {
    const { table } = this;
    const bullet = this.#show(at).toEvent();
    const reach = this.world.terrain.cellSize / 2 + SKIN * this.world.unit;
    const near = table.kindAt(at).throughBodies ? [] : this.bodies.around(bullet, reach);
    const occupant = near.find((body) => this.#occupiesWallAt(body, bullet) && this.accepts(at, body));
    if (occupant) this.hitBody(at, occupant, false);
    else this.#tell(bullet, undefined, table.rows[at + DAMAGE]!, false);
    return !occupant;
  }

  /** Ends a row, unless it has ended. One that is not just removed explodes and splits. */
  end(at: number, cause: BulletEnd['cause'], struck?: Actor): void {
    const { table } = this;
    if (table.rows[at + ID] === 0) return;
    const kind = table.kindAt(at);
    const blastRadius = cause === 'removed' ? 0 : kind.blastRadius;
    const split = cause === 'removed' ? undefined : kind.split;
    const isHeard = this.ends.isHeard && !kind.isEmitter;
    if (blastRadius === 0 && !split && !isHeard) return table.retire(at);
    const bullet = this.#show(at).toEvent();
    if (blastRadius > 0) this.#explode(at, bullet, struck);
    if (table.rows[at + ID] === 0) return;
    table.retire(at);
    if (split) this.#split(at, bullet, split, struck);
    if (isHeard) this.ends.send(Object.assign(bullet, { cause, blastRadius }));
  }

  #explode(at: number, bullet: BulletEvent, struck: Actor | undefined): void {
    const { table, bodies } = this;
    const { blastRadius, blastDamage = table.rows[at + DAMAGE]! } = table.kindAt(at);
    const time = this.#timeOf(at);
    for (const body of bodies.around(bullet, blastRadius)) {
      const place = bodies.whereWas(body, time, { x: 0, y: 0 });
      const stretch = stretchOf(body);
      const apart = distance(bullet, {
        x: place.x,
        y: place.y + Math.max(-stretch, Math.min(stretch, bullet.y - place.y)),
      });
      if (body === struck || apart > blastRadius + body.radius) continue;
      const angle = angleTo(bullet, place);
      if (this.#isExposed(body, place, bullet) && this.#mayHurt(at, body))
        this.#hurt({ ...bullet, angle }, body, blastDamage, true);
    }
  }

  /** A shell that comes down on a wall reaches those who are beside that part of it. */
  #isExposed(body: Actor, place: Point, blast: Point): boolean {
    const { terrain } = this.world;
    const open = terrain.raycast(blast, place, 'shots');
    if (open === 1 || this.#occupiesWallAt(body, pointAt(blast, angleTo(blast, place), open * distance(blast, place))))
      return true;
    const hidden = (1 - terrain.raycast(place, blast, 'shots')) * distance(blast, place);
    return terrain.raycast(blast, blast, 'shots') < 1 && hidden <= terrain.cellSize;
  }

  #split(at: number, { x, y, angle, source }: BulletEvent, emitter: Kind, struck: Actor | undefined): void {
    const { rows } = this.table;
    this.launcher.launch(emitter, {
      x,
      y,
      angle,
      source,
      time: this.#timeOf(at),
      speed: Math.abs(rows[at + SPEED]!),
      damage: rows[at + DAMAGE]!,
      target: this.table.actor(rows[at + TARGET]!),
      spares: struck,
      seed: seedFrom(roll(rows[at + SEED]!, rows[at + ROLLS]!)),
    });
  }

  #hurt(bullet: BulletEvent, target: Actor, damage: number, isBlast: boolean): void {
    const from = bullet.source ?? pointAt(target, bullet.angle + Math.PI, target.radius + this.world.unit);
    const taken = isAgent(target) ? target.hit(from, damage) : damage;
    this.#tell(bullet, target, taken, isBlast);
  }

  /** The fields are written out because spreading them took a sixth of a busy tick. */
  #tell(bullet: BulletEvent, target: Actor | undefined, damage: number, isBlast: boolean): void {
    const { id, name, x, y, angle, source } = bullet;
    if (this.hits.isHeard) this.hits.send({ id, name, x, y, angle, source, target, damage, isBlast });
  }

  /** Whether a body stands in a solid cell, as a building or a turret on a tower does, and a point is on its face. */
  #occupiesWallAt(body: Actor, point: Point): boolean {
    const { terrain, unit } = this.world;
    const reach = Math.max(body.radius, terrain.cellSize / 2) + SKIN * unit;
    const isOnFace = Math.abs(point.x - body.x) <= reach && Math.abs(point.y - body.y) <= reach;
    return isOnFace && terrain.raycast(body, body, 'shots') < 1;
  }

  /** An instant bullet's age is no real time. */
  #timeOf(at: number): number {
    const { rows } = this.table;
    return rows[at + BORN]! + (this.table.kindAt(at).instant ? 0 : rows[at + FROM]!);
  }

  /** As it is where its leg begins, which is before any other time in that leg. */
  #show(at: number): View {
    return this.#view.showRow(this.table, at, -Infinity);
  }
}
