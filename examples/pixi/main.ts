// No adapter: Pixi only draws, so the world's own motor moves the sprites, and the ticker is the loop.
import { Application } from 'pixi.js';
import { HEIGHT, WIDTH } from '../shared/level.js';
import { Yard } from './yard.js';

const app = new Application();
await app.init({ width: WIDTH, height: HEIGHT });
document.querySelector('#game')!.append(app.canvas);

const held = new Set<string>();
const game = { app, yard: app.stage.addChild(new Yard()) };

app.ticker.add(({ deltaMS }) => {
  const dt = deltaMS / 1000;
  game.yard.update(dt, held);
  void game.yard.world.tick(dt);
});

addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
addEventListener('keydown', ({ code, repeat }) => {
  held.add(code);
  if (code !== 'KeyR' || repeat) return;
  game.yard.destroy();
  game.yard = app.stage.addChild(new Yard());
});
app.canvas.addEventListener('pointermove', ({ offsetX: x, offsetY: y }) => game.yard.aim({ x, y }));
app.canvas.addEventListener('pointerdown', ({ button, offsetX: x, offsetY: y }) => {
  if (button === 2) game.yard.throwStone({ x, y });
  else game.yard.shoot({ x, y });
});

// For the browser's console.
Object.assign(window, { game });
