import type { Trial } from './rule.js';
import { has, parting } from './twins.js';

const playsOnDifferently: Trial = {
  suits: (scene) => has(scene, 'save', 'rewind'),
  async run(game, play) {
    const { scene } = game;
    const twin = await play({
      ...scene,
      twists: scene.twists.filter(({ kind }) => kind !== 'save' && kind !== 'rewind'),
    });
    const how = has(scene, 'save') ? (has(scene, 'rewind') ? 'a load or a rewind' : 'a load') : 'a rewind';
    return parting(game, twin, `played on differently after ${how}`);
  },
};

/** @internal */
export const savesExactly = [playsOnDifferently];
