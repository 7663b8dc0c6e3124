import type { Agent } from 'baddies';
import { PhaserWorld } from 'baddies/phaser';
import { projectiles } from 'baddies/projectiles';
import type { Bullets } from 'baddies/projectiles';
import { sideView } from 'baddies/side-view';
import Phaser from 'phaser';
import { say } from '../shared/level.js';
import { drawStones, makeTextures, showPose, squash } from './art.js';
import { ENEMIES } from './enemies.js';
import { Hero } from './hero.js';
import { buildLevel, GRAVITY, HEIGHT, isLadder, placeOf } from './level.js';
import { addOverlay } from './overlay.js';

type Sprite = Phaser.Physics.Arcade.Sprite;

const STOMP_DAMAGE = 50;

export class Cavern extends Phaser.Scene {
  world!: PhaserWorld<Sprite>;
  hero!: Hero;
  private stones!: Bullets;
  private pen!: Phaser.GameObjects.Graphics;

  create(): void {
    const { physics } = this;
    makeTextures(this);
    const tiles = buildLevel(this);
    const hero = new Hero(this, tiles);

    const world = new PhaserWorld<Sprite>(this, { tilemap: tiles });
    world.use(sideView({ gravity: GRAVITY }));
    tiles.forEachTile((tile) => isLadder(tile) && world.grid.set(tile.x, tile.y, { material: 'ladder' }));
    const player = world.addPlayer(hero);

    for (const [id, type] of Object.entries(ENEMIES)) {
      const { x, y } = placeOf(id[0]!);
      const sprite = physics.add.sprite(x, y, id);
      const agent = world.spawn(sprite, type, { id });
      physics.add.collider(sprite, tiles);
      physics.add.overlap(hero, sprite, () => hero.isFallingOn(agent.y) && this.stomp(agent));
    }

    const stones = world.use(projectiles());
    stones.hits.subscribe(({ target }) => target === player && hero.hurt());
    world.on('strike').subscribe(({ agent }) => {
      if (!hero.isFallingOn(agent.y)) hero.hurt();
    });
    world.on('died').subscribe(({ agent }) => squash(world.spriteOf(agent)!));

    const gold = physics.add.staticImage(placeOf('$').x, placeOf('$').y, 'gold');
    physics.add.overlap(hero, gold, () => this.end('You have the gold!'));
    this.input.keyboard!.on('keydown-R', () => this.scene.restart());
    addOverlay(this, world);
    this.world = world;
    this.hero = hero;
    this.stones = stones;
    this.pen = this.add.graphics();
  }

  override update(_time: number, ms: number): void {
    const { hero, world } = this;
    if (this.physics.world.isPaused) return;
    hero.control(ms / 1000);
    for (const agent of world.agents) showPose(world.spriteOf(agent)!, agent);
    drawStones(this.pen, this.stones);

    if (hero.y > HEIGHT) this.end('You fell.');
    else if (hero.hearts === 0) this.end('They got you.');
    else say(`${'♥'.repeat(hero.hearts)} Stomp your way to the gold.`);
  }

  private stomp(agent: Agent): void {
    const { hero, world } = this;
    agent.hit(world.bodyOf(hero), STOMP_DAMAGE);
    agent.push({ x: agent.x < hero.x ? -250 : 250, y: 0 });
    hero.jump();
  }

  /** Pausing the physics pauses the world too. */
  private end(message: string): void {
    say(`${message} R plays again.`);
    this.physics.pause();
  }
}
