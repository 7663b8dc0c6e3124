/** What a name says about walls. */
import { wordsOf } from '../names.js';

interface Meaning {
  readonly strength: 'stated' | 'named' | 'doubtful';
  readonly words: readonly string[];
}

const COLLISION_WORD = /^(collision|collider|collide|collidable|solid|blocked|impassable)s?$/;
const WALL_WORD = /^(wall|obstacle|blocker)s?$/;
const REGION_WORD = /^(area|zone|region|polygon|bound|outline|mask)s?$/;
const FILLER_WORD = /^((layer|level|tile|object|map|grid|int|shape|line|rect|box)s?|is)$/;
const SCENERY_WORD = /^(no|non|not|fake|deco|decor|decoration|decal|detail|shadow|top|background|bg|behind|light)s?$/;
const MASONRY_WORD = /^(stone|rock|brick|dirt|ground|block|cliff|tree|fence|pillar)s?$/;

/** The words that matter in a name and how much they say, if it is a name for walls. */
export function meaningOf(name: string): Meaning | undefined {
  const all = wordsOf(name).filter((word) => !FILLER_WORD.test(word));
  const isWall = (word: string): boolean => WALL_WORD.test(word) || COLLISION_WORD.test(word);
  if (!all.some(isWall) || all.some((word) => SCENERY_WORD.test(word))) return undefined;
  const words = all.map((word) => word.replace(/s$/, ''));
  if (all.every((word) => COLLISION_WORD.test(word))) return { words, strength: 'stated' };
  // In "Wall torches" the word wall only describes the torches. In "Outer wall" and "Walls north" it is the subject.
  const onlyDescribes = all.every((word) => word === 'wall' || !isWall(word)) && all.at(-1) !== 'wall';
  return { words, strength: onlyDescribes ? 'doubtful' : 'named' };
}

export function isCalledScenery(name: string): boolean {
  return wordsOf(name).some((word) => SCENERY_WORD.test(word));
}

export function isCalledMasonry(name: string): boolean {
  return wordsOf(name).some((word) => MASONRY_WORD.test(word));
}

/** What a name is of, without the words for how it was drawn: `floor` for `FloorArea 2`. */
export function subjectOf(name: string): string {
  return wordsOf(name)
    .filter((word) => !FILLER_WORD.test(word) && !REGION_WORD.test(word))
    .join(' ');
}
