import Phaser from 'phaser';
import { HEIGHT, WIDTH } from '../shared/level.js';
import { Yard } from './yard.js';

const game = new Phaser.Game({
  parent: 'game',
  width: WIDTH,
  height: HEIGHT,
  audio: { noAudio: true },
  render: { antialiasGL: false },
  physics: { default: 'arcade' },
  scene: Yard,
});

// For the browser's console.
Object.assign(window, { game, Phaser });
