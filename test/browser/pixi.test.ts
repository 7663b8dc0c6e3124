import type { Application, Container } from 'pixi.js';
import type { Yard } from '../../examples/pixi/yard.js';
import { playExample } from './play-example.js';

playExample('pixi', (game: { app: Application; yard: Yard }) => {
  const count = ({ children }: Container): number => children.reduce((sum, child) => sum + count(child), 1);
  return {
    world: () => game.yard.world,
    pooled: () => game.yard['enemies'].children.length,
    census: () => ({
      sprites: count(game.app.stage),
      tickers: game.app.ticker.count,
      // A sprite that was never destroyed would still be listening to the drawing that it shares.
      heroes: game.yard['hero'].context.listenerCount('update'),
    }),
  };
});
