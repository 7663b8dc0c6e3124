// The game of `fixtures/boosted`. The fixture was saved after the host had given `running` and `finished` 120 of 150
// health and 9 rounds, and had hit `plain` for 50.
import { Wait, World } from 'baddies';

export function boostedGame(traits = {}) {
  const world = new World({ saveable: true });
  for (const [id, seconds] of Object.entries({ running: 9, finished: 0.1, plain: 9 }))
    world.spawn({ x: 0, y: 0 }, { weapon: { magazine: 6 }, brain: () => new Wait(seconds), ...traits }, { id });
  return world;
}
