import { angleTo, cells } from 'baddies';
import type { EnemyType, Player, Point } from 'baddies';
import { PhaserWorld } from 'baddies/phaser';
import { guard, shooter } from 'baddies/presets';
import { defineBullet, projectiles } from 'baddies/projectiles';
import type { Bullets } from 'baddies/projectiles';
import Phaser from 'phaser';
import { drawBullets, drawSenses, makeTextures } from './art.js';
import { MAP, placesOf, say, TILE } from '../shared/level.js';

type Sprite = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;

const WALL = 2;
const HERO_SPEED = 130;
const BULLET_SPEED = 420;
const SLUG = defineBullet({ radius: 3 });

export class Yard extends Phaser.Scene {
  world!: PhaserWorld;
  private hero!: Sprite;
  private player!: Player;
  private bullets!: Bullets;
  private health = 0;
  /** A pool. */
  private enemies!: Phaser.Physics.Arcade.Group;
  private pen!: Phaser.GameObjects.Graphics;
  private keys!: Record<'W' | 'A' | 'S' | 'D', Phaser.Input.Keyboard.Key>;

  create(): void {
    const walls = this.buildGame();

    const world = new PhaserWorld(this, { tilemap: walls });
    this.player = world.addPlayer(this.hero);
    this.bullets = world.use(projectiles({ speed: BULLET_SPEED }));
    this.bullets.hits.subscribe(({ target, damage }) => target === this.player && this.setHealth(this.health - damage));
    world.on('died').subscribe(({ agent }) => release(world.spriteOf(agent)!));
    world.spawn(take(this.enemies, 'guard', placesOf('G')[0]!), guard(), { id: 'guard', facing: Math.PI });

    this.world = world;
    const gunman = shooter({ cover: true, sight: { range: cells(8), angle: 1.6 } });
    for (const post of placesOf('S')) this.keepManned(post, gunman);
  }

  override update(): void {
    const { hero, world } = this;
    const { W, A, S, D } = this.keys;
    hero.body.velocity.set(+D.isDown - +A.isDown, +S.isDown - +W.isDown).setLength(HERO_SPEED);
    hero.rotation = angleTo(hero, this.input.activePointer);
    for (const agent of world.agents) world.spriteOf(agent)?.setRotation(agent.facing);
    drawSenses(this.pen, world);
    drawBullets(this.pen, this.bullets);
  }

  /** Spawns a shooter, and another from the pool six seconds after each one falls. */
  private keepManned(post: Point, type: EnemyType): void {
    const agent = this.world.spawn(take(this.enemies, 'shooter', post), type);
    const watch = this.world.on('died').subscribe((event) => {
      if (event.agent !== agent) return;
      watch.unsubscribe();
      this.world.clock.schedule(() => this.keepManned(post, type), 6);
    });
  }

  /** The game as it would be with no enemy AI. Returns its tilemap layer. */
  private buildGame(): Phaser.Tilemaps.TilemapLayerBase {
    const { physics } = this;
    makeTextures(this);
    const data = MAP.map((line, y) => line.split('').map((mark, x) => (mark === '#' ? WALL : (x + y) % 2)));
    const map = this.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
    const walls = map.createLayer(0, map.addTilesetImage('tiles')!);
    walls.setCollision(WALL);
    this.pen = this.add.graphics();

    const [start, vault] = [placesOf('P')[0]!, placesOf('$')[0]!];
    const gold = physics.add.staticImage(vault.x, vault.y, 'gold');
    this.hero = physics.add.sprite(start.x, start.y, 'hero').setBodySize(22, 22);
    this.enemies = physics.add.group({ createCallback: (sprite) => (sprite as Sprite).setBodySize(22, 22) });
    this.setHealth(100);

    physics.add.collider([this.hero, this.enemies], walls);
    physics.add.overlap(this.hero, gold, () => this.end('You have the gold!'));

    this.keys = this.input.keyboard!.addKeys('W,A,S,D') as Yard['keys'];
    this.input.keyboard!.on('keydown-R', () => this.scene.restart());
    this.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
      if (physics.world.isPaused) return;
      if (pointer.button === 2) return this.throwStone({ x: pointer.x, y: pointer.y });
      this.shoot(pointer);
    });
    return walls;
  }

  private shoot(at: Point): void {
    const { x, y } = this.hero;
    this.bullets.fire({ x, y, angle: angleTo(this.hero, at), damage: 34, bullet: SLUG, source: this.player });
    this.world.noise({ x, y, radius: cells(8), source: this.player });
  }

  private throwStone(to: Point): void {
    const stone = this.add.circle(this.hero.x, this.hero.y, 4, 0xc9d1e0);
    const land = (): void => {
      stone.destroy();
      this.world.noise({ ...to, radius: cells(6), duration: 0.5 });
    };
    this.tweens.add({ targets: stone, ...to, duration: 450, ease: 'Quad.out', onComplete: land });
  }

  private setHealth(health: number): void {
    this.health = health;
    if (health > 0) say(`Health ${health}. Steal the gold.`);
    else this.end('They got you.');
  }

  /** Pausing the physics pauses the world too. */
  private end(message: string): void {
    say(`${message} R plays again.`);
    this.physics.pause();
  }
}

function take(pool: Phaser.Physics.Arcade.Group, texture: string, { x, y }: Point): Sprite {
  const sprite: Sprite = pool.get(x, y, texture);
  return sprite.setTexture(texture).enableBody(true, x, y, true, true);
}

function release(sprite: object): void {
  (sprite as Sprite).disableBody(true, true);
}
