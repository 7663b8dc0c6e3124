import { World } from 'baddies';
import type { Game } from '../game/game.js';
import type { Recruit, Scene, Tuning } from '../scenes/scene.js';

/**
 * Gives every enemy new figures by saving the game and loading it into enemies made with them, so that each carries on
 * from where it was in its script. If the library refuses the figures, this throws and nothing has changed.
 */
export async function retune(game: Game, tuning: Tuning): Promise<void> {
  const tokens = tryOut(game.scene, tuning);
  const saved = game.save();
  game.tuning = tuning;
  for (const enemy of game.enemies.slice()) game.world.remove(enemy);
  await game.restore(saved);
  // A squad's tokens are part of the save, so the load has just put the old number back.
  for (const { squad } of game.enemies) if (squad) squad.tokens = tokens.get(squad.name) ?? squad.tokens;
}

/**
 * Spawns one of each kind that the scene has, or may come to have, in a world that is then thrown away. Returns the
 * number of attack tokens that they gave each squad.
 */
function tryOut(scene: Scene, tuning: Tuning): Map<string, number> {
  const { layout, waves = [], more } = scene;
  const newcomers = [...waves.flat(), ...more].map((kind): Recruit => ({
    id: kind,
    name: kind,
    kind,
    ...layout.start,
  }));
  const byKind = new Map([...newcomers, ...layout.recruits].map((recruit) => [recruit.kind, recruit]));
  const world = new World({ terrain: layout.grid });
  try {
    for (const recruit of byKind.values())
      world.spawn({ x: recruit.x, y: recruit.y }, scene.enemy(tuning, recruit), { squad: recruit.squad });
    return new Map(world.agents.flatMap(({ squad }) => (squad ? [[squad.name, squad.tokens]] : [])));
  } finally {
    world.dispose();
  }
}
