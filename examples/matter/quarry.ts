import { cells } from 'baddies';
import { PhaserWorld } from 'baddies/phaser';
import { swarmer } from 'baddies/presets';
import Phaser from 'phaser';
import { HEIGHT, say, WIDTH } from '../shared/level.js';

type Sprite = Phaser.Physics.Matter.Sprite;

/** In Matter's own units: pixels in a sixtieth of a second. */
const HERO_SPEED = 2.5;
const RADIUS = 12;

export class Quarry extends Phaser.Scene {
  world!: PhaserWorld;
  hero!: Sprite;
  private gate: Sprite | undefined;
  private keys!: Phaser.Types.Input.Keyboard.CursorKeys;

  create(): void {
    this.matter.world.setBounds(0, 0, WIDTH, HEIGHT);
    this.addWall(440, 170, { length: 520, angle: -50 });
    this.addWall(700, 400, { length: 180, angle: 25 });
    this.toggleGate();
    this.hero = this.addFigure(200, 140, 0x4fe0b0);

    const world = new PhaserWorld(this);
    world.addPlayer(this.hero);
    const type = swarmer({ radius: RADIUS, wakeRange: cells(20) });
    for (const y of [120, 180, 240]) world.spawn(this.addFigure(660, y, 0xff7a6b), type);

    this.world = world;
    this.keys = this.input.keyboard!.createCursorKeys();
    this.keys.space.on('down', () => this.toggleGate());
  }

  override update(): void {
    const { left, right, up, down } = this.keys;
    const way = new Phaser.Math.Vector2(+right.isDown - +left.isDown, +down.isDown - +up.isDown).setLength(HERO_SPEED);
    this.hero.setVelocity(way.x, way.y);
  }

  private toggleGate(): void {
    this.gate?.destroy();
    this.gate = this.gate ? undefined : this.addWall(275, 440, { length: 160, angle: 90, colour: 0xb9862a });
    say(this.gate ? 'The gate is shut.' : 'The gate is open.');
  }

  private addWall(x: number, y: number, { length = 0, angle = 0, colour = 0x435178 }): Sprite {
    const wall = this.matter.add.gameObject(this.add.rectangle(x, y, length, 20, colour), { isStatic: true }) as Sprite;
    return wall.setAngle(angle);
  }

  /** Round and without friction, so that it slides along walls. */
  private addFigure(x: number, y: number, colour: number): Sprite {
    const shape = { type: 'circle', radius: RADIUS };
    return this.matter.add.gameObject(this.add.circle(x, y, RADIUS, colour), { shape, friction: 0 }) as Sprite;
  }
}
