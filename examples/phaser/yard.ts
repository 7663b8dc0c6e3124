import { angleTo, cells } from 'baddies';
import type { EnemyType, Point } from 'baddies';
import { PhaserWorld } from 'baddies/phaser';
import { guard, shooter } from 'baddies/presets';
import Phaser from 'phaser';
import { drawSenses, makeTextures } from './art.js';
import { MAP, placesOf, say, TILE } from '../shared/level.js';

type Sprite = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;

const WALL = 2;
const HERO_SPEED = 130;
const BULLET_SPEED = 420;

export class Yard extends Phaser.Scene {
  world!: PhaserWorld;
  private hero!: Sprite;
  private health = 0;
  /** The pools. */
  private enemies!: Phaser.Physics.Arcade.Group;
  private heroBullets!: Phaser.Physics.Arcade.Group;
  private enemyBullets!: Phaser.Physics.Arcade.Group;
  private senses!: Phaser.GameObjects.Graphics;
  private keys!: Record<'W' | 'A' | 'S' | 'D', Phaser.Input.Keyboard.Key>;

  create(): void {
    const walls = this.buildGame();

    const world = new PhaserWorld(this, { tilemap: walls });
    world.addPlayer(this.hero);
    world.on('shot').subscribe((shot) => this.fire(this.enemyBullets, shot, shot.angle));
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
    drawSenses(this.senses, world);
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
    this.senses = this.add.graphics();

    const [start, vault] = [placesOf('P')[0]!, placesOf('$')[0]!];
    const gold = physics.add.staticImage(vault.x, vault.y, 'gold');
    this.hero = physics.add.sprite(start.x, start.y, 'hero').setBodySize(22, 22);
    this.enemies = physics.add.group({ createCallback: (sprite) => (sprite as Sprite).setBodySize(22, 22) });
    this.heroBullets = physics.add.group();
    this.enemyBullets = physics.add.group();
    this.setHealth(100);

    physics.add.collider([this.hero, this.enemies], walls);
    physics.add.collider([this.heroBullets, this.enemyBullets], walls, (bullet) => release(bullet));
    physics.add.overlap(this.hero, gold, () => this.end('You have the gold!'));
    physics.add.overlap(this.hero, this.enemyBullets, (_, bullet) => {
      release(bullet);
      this.setHealth(this.health - 10);
    });
    physics.add.overlap(this.enemies, this.heroBullets, (enemy, bullet) => {
      release(bullet);
      this.world.agentOf(enemy as Sprite)?.hit(this.world.bodyOf(this.hero), 34);
    });

    this.keys = this.input.keyboard!.addKeys('W,A,S,D') as Yard['keys'];
    this.input.keyboard!.on('keydown-R', () => this.scene.restart());
    this.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => {
      if (physics.world.isPaused) return;
      if (pointer.button === 2) return this.throwStone({ x: pointer.x, y: pointer.y });
      this.fire(this.heroBullets, this.hero, angleTo(this.hero, pointer));
      this.world.noise({ x: this.hero.x, y: this.hero.y, radius: cells(8), source: this.hero });
    });
    return walls;
  }

  private fire(pool: Phaser.Physics.Arcade.Group, from: Point, angle: number): void {
    take(pool, 'bullet', from).body.velocity.setToPolar(angle, BULLET_SPEED);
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
