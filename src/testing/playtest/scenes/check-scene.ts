import { checkAmount, checkCount, checkFinite, checkOneOf, checkSize, refuse } from '../../../core/check.js';
import { TRICKS } from '../tricks.js';
import { TWISTS } from '../twists.js';
import type { Place, Scene } from './scene.js';

/** @internal For a scene that a game has made or changed. Its map is checked as the grid is built. */
export function checkScene(subject: string, scene: Scene): Scene {
  if (!Array.isArray(scene?.map)) refuse(subject, 'a scene', scene);
  checkSize(`${subject}: hz`, scene.hz);
  checkSize(`${subject}: seconds`, scene.seconds);
  function each<T>(name: string, list: readonly T[], least: number, check: (name: string, item: T) => void): void {
    if (!Array.isArray(list) || list.length < least)
      refuse(name, least ? 'an array of at least one' : 'an array', list);
    for (const [index, item] of (list as T[]).entries()) check(`${name}[${index}]`, item);
  }
  each(`${subject}: enemies`, scene.enemies, 1, (name, enemy) => {
    checkPlace(name, enemy);
    checkSize(`${name}.size`, enemy.size);
  });
  each(`${subject}: players`, scene.players, 1, (name, player) => {
    checkPlace(name, player);
    checkOneOf(`${name}.trick`, player.trick, Object.keys(TRICKS));
    for (const key of ['visibility', 'firesEvery', 'damage'] as const) checkAmount(`${name}.${key}`, player[key]);
  });
  each(`${subject}: twists`, scene.twists, 0, (name, twist) => {
    checkOneOf(`${name}.kind`, twist?.kind, Object.keys(TWISTS));
    checkAmount(`${name}.at`, twist.at);
    checkCount(`${name}.enemy`, twist.enemy, 0);
    each(`${name}.places`, twist.places, ['move', 'leave', 'teleport'].includes(twist.kind) ? 1 : 0, checkPlace);
  });
  return scene;
}

function checkPlace(name: string, place: Place): void {
  checkFinite(`${name}.column`, place?.column);
  checkFinite(`${name}.row`, place.row);
}
