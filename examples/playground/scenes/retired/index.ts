/**
 * Scenes as they were released, before their maps or brains were replaced. A save holds places on one map and the steps
 * of one script, so it opens whole only in the scene that it was made in. These have no tab, and are never edited.
 */
import type { Scene } from '../scene.js';
import { lair } from './lair.js';
import { secondLair } from './second-lair.js';
import { squad } from './squad.js';
import { stealth } from './stealth.js';

export const RETIRED: readonly Scene[] = [stealth, squad, lair, secondLair];
