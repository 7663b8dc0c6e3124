import { stage } from '../stage.js';

export const origin = () => ({ x: 0, y: 0 });
export const throughJson = (saved) => JSON.parse(JSON.stringify(saved));

/** A saveable stage, with what `setUp` returns. */
export function game(setUp, options = {}) {
  const s = stage(undefined, { saveable: true, ...options });
  return { ...s, ...setUp(s), again: () => game(setUp, options) };
}

/** Each notes a game's moment, and gives what goes back to it. That resolves to the game to go on with. */
export const WAYS_BACK = Object.entries({
  rewind(played) {
    const snapshot = played.world.snapshot();
    return () => played.world.rewind(snapshot).then(() => played);
  },
  'load in the same world'(played) {
    const saved = throughJson(played.world.save());
    return () => played.world.restore(saved).then(() => played);
  },
  'load in a fresh world'(played) {
    const saved = throughJson(played.world.save());
    return (fresh = played.again()) => fresh.world.restore(saved).then(() => fresh);
  },
});
