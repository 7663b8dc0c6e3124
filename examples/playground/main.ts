import { Playground } from './playground.js';

declare global {
  interface Window {
    /** For the browser's console: try `playground.game.world.agents[0].run.describe()`. */
    playground: Playground;
  }
}

const playground = (window.playground = new Playground());

// Each frame settles before the next is asked for, so saves and resets always fall between ticks.
let last = await new Promise(requestAnimationFrame);
for (;;) {
  const now = await new Promise(requestAnimationFrame);
  await playground.frame((now - last) / 1000);
  last = now;
}
