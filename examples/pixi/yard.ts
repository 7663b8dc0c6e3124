import { angleTo, cells, distance, Grid, pointAt, World } from 'baddies';
import type { EnemyType, Point } from 'baddies';
import { guard, shooter } from 'baddies/presets';
import { defineBullet, projectiles } from 'baddies/projectiles';
import { Container, Graphics } from 'pixi.js';
import { art, drawSenses } from './art.js';
import { MAP, placesOf, say, TILE } from '../shared/level.js';
import { Pool } from './pool.js';

const HERO_SPEED = 130;
const HERO_RADIUS = 11;
const BULLET_SPEED = 420;
const SLUG = defineBullet({ radius: 3 });

/** One round of the game. */
export class Yard extends Container {
  readonly world = new World({ terrain: Grid.fromRows(MAP, { cellSize: TILE }) });
  private readonly bullets = this.world.use(projectiles({ speed: BULLET_SPEED }));
  private readonly gold = new Graphics({ context: art.gold, ...placesOf('$')[0] });
  private readonly hero = new Graphics({ context: art.hero, ...placesOf('P')[0] });
  private readonly senses = new Graphics();
  private readonly enemies = new Pool();
  private readonly tracers = new Pool();
  private readonly stones = new Pool();
  private readonly landings = new Map<Graphics, Point>();
  private health = 0;

  constructor() {
    super();
    const { world, hero, enemies, bullets } = this;
    this.addChild(new Graphics(art.ground), this.senses, this.gold, this.tracers, enemies, hero, this.stones);
    this.setHealth(100);

    world.addPlayer(hero);
    bullets.hits.subscribe(({ target, damage }) => target?.body === hero && this.setHealth(this.health - damage));
    world.on('removed').subscribe(({ agent }) => ((agent.body as Graphics).visible = false));
    world.spawn(enemies.take(art.guard, placesOf('G')[0]!), guard(), { id: 'guard', facing: Math.PI });

    const gunman = shooter({ cover: true, sight: { range: cells(8), angle: 1.6 } });
    for (const post of placesOf('S')) this.keepManned(post, gunman);
  }

  /** Plays the host's half of a frame: all but the enemies and the flight of bullets. */
  update(dt: number, held: ReadonlySet<string>): void {
    const { world, hero } = this;
    if (world.paused) return;
    this.walk(+held.has('KeyD') - +held.has('KeyA'), +held.has('KeyS') - +held.has('KeyW'), dt);
    this.flyStones(dt);
    this.tracers.releaseAll();
    this.bullets.forEach((bullet) => this.tracers.take(art.bullet, bullet));
    for (const { body, facing } of world.agents) (body as Graphics).rotation = facing;
    drawSenses(this.senses, world);
    if (distance(hero, this.gold) < 24) this.end('You have the gold!');
  }

  aim(at: Point): void {
    this.hero.rotation = angleTo(this.hero, at);
  }

  shoot(at: Point): void {
    const { world, hero } = this;
    if (world.paused) return;
    this.bullets.fire({ x: hero.x, y: hero.y, angle: angleTo(hero, at), damage: 34, bullet: SLUG, source: hero });
    world.noise({ x: hero.x, y: hero.y, radius: cells(8), source: hero });
  }

  throwStone(to: Point): void {
    if (!this.world.paused) this.landings.set(this.stones.take(art.stone, this.hero), to);
  }

  override destroy(): void {
    this.world.dispose();
    this.senses.destroy();
    super.destroy({ children: true });
  }

  /** Spawns a shooter, and another from the pool six seconds after each one falls. */
  private keepManned(post: Point, type: EnemyType): void {
    const agent = this.world.spawn(this.enemies.take(art.shooter, post), type);
    const watch = this.world.on('died').subscribe((event) => {
      if (event.agent !== agent) return;
      watch.unsubscribe();
      this.world.clock.schedule(() => this.keepManned(post, type), 6);
    });
  }

  /** One axis and then the other, so that the hero slides along walls. */
  private walk(dx: number, dy: number, dt: number): void {
    const { hero, world } = this;
    const step = (HERO_SPEED * dt) / (Math.hypot(dx, dy) || 1);
    if (world.terrain.canWalk(hero, { x: hero.x + dx * step, y: hero.y }, HERO_RADIUS)) hero.x += dx * step;
    if (world.terrain.canWalk(hero, { x: hero.x, y: hero.y + dy * step }, HERO_RADIUS)) hero.y += dy * step;
  }

  private flyStones(dt: number): void {
    for (const [stone, to] of this.landings) {
      const left = distance(stone, to);
      stone.position = pointAt(stone, angleTo(stone, to), Math.min(left, 700 * dt));
      if (left > 700 * dt) continue;
      stone.visible = false;
      this.landings.delete(stone);
      this.world.noise({ ...to, radius: cells(6), duration: 0.5 });
    }
  }

  private setHealth(health: number): void {
    this.health = health;
    if (health > 0) say(`Health ${health}. Steal the gold.`);
    else this.end('They got you.');
  }

  private end(message: string): void {
    say(`${message} R plays again.`);
    this.world.paused = true;
  }
}
