import { Engine, PointerScope } from 'excalibur';
import { HEIGHT, WIDTH } from '../shared/level.js';
import { Yard } from './yard.js';

const game = new Engine({
  canvasElement: document.querySelector('#game')!.appendChild(document.createElement('canvas')),
  width: WIDTH,
  height: HEIGHT,
  fixedUpdateFps: 60,
  antialiasing: { multiSampleAntialiasing: false },
  pointerScope: PointerScope.Canvas,
  scenes: { yard: Yard },
});
await game.start('yard');

// For the browser's console.
Object.assign(window, { game });
