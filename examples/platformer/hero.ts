import Phaser from 'phaser';
import { GRAVITY, isLadder, placeOf, TILE } from './level.js';

const RUN_SPEED = 190;
const CLIMB_SPEED = 130;
const JUMP_SPEED = Math.sqrt(2 * GRAVITY * 3.6 * TILE);
/** Letting go of the key slows a jump to this. */
const HOP_SPEED = JUMP_SPEED / 2;
/** The seconds for which a jump still works after running off an edge, and for which a hurt hero is safe. */
const LATE_JUMP_TIME = 0.1;
const SAFE_TIME = 1.5;

/** Plain Phaser: nothing here knows of enemies. */
export class Hero extends Phaser.Physics.Arcade.Sprite {
  declare body: Phaser.Physics.Arcade.Body;
  hearts = 5;
  private safeFor = 0;
  private canJumpFor = 0;
  private isClimbing = false;
  private readonly keys: Phaser.Types.Input.Keyboard.CursorKeys;

  constructor(
    scene: Phaser.Scene,
    private readonly tiles: Phaser.Tilemaps.TilemapLayerBase,
  ) {
    super(scene, placeOf('P').x, placeOf('P').y, 'hero');
    scene.physics.add.existing(scene.add.existing(this));
    this.body.setMaxVelocityY(800);
    this.keys = scene.input.keyboard!.createCursorKeys();
    const isSolid = (_hero: unknown, tile: unknown): boolean =>
      !(this.isClimbing && isLadder(tile as Phaser.Tilemaps.Tile));
    scene.physics.add.collider(this, tiles, undefined, isSolid);
  }

  control(seconds: number): void {
    const { body } = this;
    const { left, right, up, down, space } = this.keys;
    const [across, downward] = [+right.isDown - +left.isDown, +down.isDown - +up.isDown];
    body.setVelocityX(across * RUN_SPEED);
    if (across !== 0) this.setFlipX(across < 0);

    const isAtLadder = isLadder(this.tiles.getTileAtWorldXY(this.x, body.bottom + (down.isDown ? 1 : -1)));
    this.isClimbing = isAtLadder && (this.isClimbing || downward !== 0);
    if (this.isClimbing) body.setVelocityY(downward * CLIMB_SPEED);

    this.canJumpFor = body.blocked.down || this.isClimbing ? LATE_JUMP_TIME : this.canJumpFor - seconds;
    if (this.canJumpFor > 0 && Phaser.Input.Keyboard.JustDown(space)) this.jump();
    if (space.isUp) body.setVelocityY(Math.max(body.velocity.y, -HOP_SPEED));
    body.setAllowGravity(!this.isClimbing);

    this.safeFor -= seconds;
    this.setAlpha(this.safeFor > 0 ? 0.5 : 1);
  }

  jump(): void {
    this.body.setVelocityY(-JUMP_SPEED);
    this.canJumpFor = 0;
    this.isClimbing = false;
  }

  /** Whether it is coming down with its feet over this height. */
  isFallingOn(y: number): boolean {
    return this.body.velocity.y > 0 && this.body.prev.y + this.body.height <= y;
  }

  hurt(): void {
    if (this.safeFor > 0) return;
    this.hearts--;
    this.safeFor = SAFE_TIME;
  }
}
