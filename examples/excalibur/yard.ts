import { angleTo, cells } from 'baddies';
import type { EnemyType, Point } from 'baddies';
import { ExcaliburWorld } from 'baddies/excalibur';
import { guard, shooter } from 'baddies/presets';
import { Actor, CollisionType, Keys, PointerButton, Scene, TileMap, vec, Vector } from 'excalibur';
import type { Engine, Entity } from 'excalibur';
import { art, drawSenses } from './art.js';
import { HEIGHT, MAP, placesOf, say, TILE, WIDTH } from '../shared/level.js';
import { Pool } from './pool.js';

const HERO_SPEED = 130;
const BULLET_SPEED = 420;

/** Unlike the other examples, this one keeps bullets of its own, as actors that Excalibur moves and collides. */
export class Yard extends Scene {
  /** Not `world`, which is Excalibur's own name for a scene's entities. */
  ai!: ExcaliburWorld;
  private hero!: Actor;
  private health = 0;
  private readonly enemies = new Pool(this, makeFigure);
  private readonly heroBullets = new Pool(this, () => makeBullet((other) => this.hitEnemy(other)));
  private readonly enemyBullets = new Pool(this, () => makeBullet((other) => this.hitHero(other)));

  override onInitialize(engine: Engine): void {
    this.input.keyboard.on('press', ({ key }) => key === Keys.R && void engine.goToScene('yard'));
    this.input.pointers.primary.on('down', ({ button, worldPos }) => {
      if (this.hero.isPaused) return;
      if (button === PointerButton.Right) return this.throwStone(worldPos);
      const { x, y } = this.hero.pos;
      fire(this.heroBullets, { x, y }, angleTo({ x, y }, worldPos));
      this.ai.noise({ x, y, radius: cells(8), source: this.ai.bodyOf(this.hero) });
    });
  }

  override onActivate(): void {
    const walls = this.buildGame();

    const ai = new ExcaliburWorld(this, { tilemap: walls });
    ai.addPlayer(this.hero);
    ai.on('shot').subscribe((shot) => fire(this.enemyBullets, shot, shot.angle));
    ai.on('died').subscribe(({ agent }) => ai.spriteOf(agent)?.kill());
    ai.spawn(this.enemies.take(art.guard, placesOf('G')[0]!), guard(), { id: 'guard', facing: Math.PI });

    this.ai = ai;
    const gunman = shooter({ cover: true, sight: { range: cells(8), angle: 1.6 } });
    for (const post of placesOf('S')) this.keepManned(post, gunman);
  }

  override onDeactivate(): void {
    this.resume();
    this.clear(false);
  }

  override onPreUpdate(): void {
    const { hero, ai, input } = this;
    const held = (key: Keys): number => Number(input.keyboard.isHeld(key));
    const way = vec(held(Keys.D) - held(Keys.A), held(Keys.S) - held(Keys.W));
    hero.vel = way.normalize().scale(HERO_SPEED);
    hero.rotation = angleTo(hero.pos, input.pointers.primary.lastWorldPos);
    for (const agent of ai.agents) ai.spriteOf(agent)!.rotation = agent.facing;
  }

  /** Spawns a shooter, and another from the pool six seconds after each one falls. */
  private keepManned(post: Point, type: EnemyType): void {
    const agent = this.ai.spawn(this.enemies.take(art.shooter, post), type);
    const watch = this.ai.on('died').subscribe((event) => {
      if (event.agent !== agent) return;
      watch.unsubscribe();
      this.ai.clock.schedule(() => this.keepManned(post, type), 6);
    });
  }

  /** The game as it would be with no enemy AI. Returns its tile map. */
  private buildGame(): TileMap {
    const walls = new TileMap({ tileWidth: TILE, tileHeight: TILE, columns: WIDTH / TILE, rows: HEIGHT / TILE });
    for (const tile of walls.tiles) tile.isSolid = MAP[tile.y]![tile.x] === '#';
    const ground = new Actor({ anchor: Vector.Zero, graphic: art.ground, z: -1 });
    ground.graphics.onPostDraw = (pen): void => drawSenses(pen, this.ai);
    const gold = new Actor({ ...placesOf('$')[0]!, radius: 12, graphic: art.gold });
    gold.on('collisionstart', ({ other }) => other.owner === this.hero && this.end('You have the gold!'));
    for (const entity of [walls, ground, gold]) this.add(entity);
    this.hero = new Pool(this, makeFigure).take(art.hero, placesOf('P')[0]!);
    this.setHealth(100);
    return walls;
  }

  private hitEnemy(other: Entity): boolean {
    const agent = other instanceof Actor ? this.ai.agentOf(other) : undefined;
    agent?.hit(this.ai.bodyOf(this.hero), 34);
    return agent !== undefined;
  }

  private hitHero(other: Entity): boolean {
    if (other === this.hero) this.setHealth(this.health - 10);
    return other === this.hero;
  }

  private throwStone(to: Vector): void {
    const stone = new Actor({ pos: this.hero.pos, graphic: art.stone });
    const land = (): void => this.ai.noise({ x: to.x, y: to.y, radius: cells(6), duration: 0.5 });
    stone.actions.moveTo({ pos: to, duration: 450 }).callMethod(land).die();
    this.add(stone);
  }

  private setHealth(health: number): void {
    this.health = health;
    if (health > 0) say(`Health ${health}. Steal the gold.`);
    else this.end('They got you.');
  }

  /** Pausing the scene pauses the world too. */
  private end(message: string): void {
    say(`${message} R plays again.`);
    this.pause();
  }
}

function makeFigure(): Actor {
  return new Actor({ radius: 11, collisionType: CollisionType.Active });
}

/** A bullet that ends at a wall, or at anything that `hits` says it has hurt. */
function makeBullet(hits: (other: Entity) => boolean): Actor {
  const bullet = new Actor({ name: 'bullet', radius: 3 });
  bullet.on('collisionstart', ({ other: { owner } }) => {
    if (bullet.isActive && owner && (owner instanceof TileMap || hits(owner))) bullet.kill();
  });
  return bullet;
}

function fire(pool: Pool, from: Point, angle: number): void {
  pool.take(art.bullet, from).vel = Vector.fromAngle(angle).scale(BULLET_SPEED);
}
