import { loadLevel } from 'baddies/levels';
import { PhaserWorld } from 'baddies/phaser';
import { shooter } from 'baddies/presets';
import Phaser from 'phaser';
import { throttleTime } from 'rxjs';

class Range extends Phaser.Scene {
  create() {
    const map = this.make.tilemap({ data: [[1, 0, 0, 0, 0, 0, 1]], tileWidth: 32, tileHeight: 32 });
    const walls = map.createLayer(0, map.addTilesetImage('__DEFAULT')!)!.setCollision(1);
    const world = new PhaserWorld(this, { tilemap: walls });
    world.addPlayer(this.physics.add.image(176, 16, '__DEFAULT'));
    world.spawn(this.physics.add.sprite(48, 16, '__DEFAULT').setBodySize(20, 20), shooter());
    world
      .on('shot')
      .pipe(throttleTime(0.5, world.clock))
      .subscribe(({ agent }) => console.log(`${agent.id} fired in Phaser ${Phaser.VERSION}`));
  }
}

// A bundler has to pick the loader that fetches, and not Node's.
void loadLevel('levels/room.tmx').then(
  () =>
    new Phaser.Game({
      type: Phaser.CANVAS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade' },
      scene: Range,
    }),
);
