import type { EnemyType } from 'baddies';
import { arena } from '../scenes/arena.js';
import { defineScene } from '../scenes/scene.js';
import type { Kind, Scene } from '../scenes/scene.js';
import { textMap } from '../scenes/text-map.js';

/** The scene whose enemy is whatever the visitor last wrote. */
export function workshop(enemy: () => EnemyType): Scene {
  return defineScene({
    id: 'script',
    title: 'Your script',
    brief: "The README's sniper. Move so that it sees you, then edit its script: try a shorter Wait.",
    palette: arena.palette,
    sliders: {},
    enemy,
    waves: [1, 2].map((count) => Array<Kind>(count).fill('shooter')),
    more: ['shooter'],
    layout: textMap([
      '########################',
      '#......................#',
      '#..L......##.......L...#',
      '#.........##....oo.....#',
      '#...oo...........o.....#',
      '#...o..................#',
      '#...........L..........#',
      '#......@.......s...##..#',
      '#..................##..#',
      '#......................#',
      '#...##.....oo...o......#',
      '#...##..........oo.....#',
      '#.+....L............L..#',
      '#......................#',
      '########################',
    ]),
  });
}
