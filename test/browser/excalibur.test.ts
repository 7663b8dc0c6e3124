import type { Engine } from 'excalibur';
import type { Yard } from '../../examples/excalibur/yard.js';
import { playExample } from './play-example.js';

playExample('excalibur', (game: Engine) => {
  // Excalibur plays no time in a frame of over 200 ms, and drawing in software on a busy machine can take that long.
  const draw = game['_draw'].bind(game);
  let frames = 0;
  game['_draw'] = (elapsed: number) => frames++ % 10 === 0 && draw(elapsed);

  const yard = () => game.currentScene as Yard;
  const count = ({ events }: { events: any }) => Object.values(events._listeners).flat().length;
  return {
    world: () => yard().ai,
    pooled: () => yard()['enemies'].actors.length,
    census: () => ({
      entities: yard().entities.length,
      colliders: yard().physics.collisionProcessor.getColliders().length,
      actorListeners: yard().actors.reduce((sum, actor) => sum + count(actor), 0),
      sceneListeners: count(yard()),
      inputListeners: count(yard().input.keyboard) + count(yard().input.pointers.primary),
      gameListeners: count(game),
    }),
  };
});
