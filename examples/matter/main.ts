import Phaser from 'phaser';
import { HEIGHT, WIDTH } from '../shared/level.js';
import { Quarry } from './quarry.js';

const game = new Phaser.Game({
  parent: 'game',
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: 0x1b2130,
  audio: { noAudio: true },
  render: { antialiasGL: false },
  physics: { default: 'matter', matter: { gravity: { x: 0, y: 0 } } },
  scene: Quarry,
});

// For the browser's console.
Object.assign(window, { game });
