import Phaser from 'phaser';
import { Cavern } from './cavern.js';
import { GRAVITY, HEIGHT, WIDTH } from './level.js';

const game = new Phaser.Game({
  parent: 'game',
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: 0x1b2130,
  audio: { noAudio: true },
  render: { antialiasGL: false },
  physics: { default: 'arcade', arcade: { gravity: { x: 0, y: GRAVITY } } },
  scene: Cavern,
});

// For the browser's console.
Object.assign(window, { game });
