/** What a quick-save holds, and how one from an earlier release is brought up to date. The library does its own part. */
import type { Snapshot } from '../game/game.js';
import { LONG_AGO } from '../game/state.js';
import type { Tuning } from '../scenes/scene.js';

/**
 * Raise it, with a step in `upgrade` and fixtures of the released version, when `State` changes or a scene is retired.
 * A scene is retired when its map, its cast, its sliders or the steps of a script of its own change.
 */
export const VERSION = 3;

export interface QuickSave {
  readonly version: number;
  readonly scene: string;
  readonly tuning: Tuning;
  readonly snapshot: Snapshot;
}

export function upgrade(save: QuickSave | null): QuickSave {
  if (save?.version === VERSION) return save;
  if (save?.version === 2) return { ...save, version: 3, scene: save.scene === 'boss' ? 'boss-2' : save.scene };
  if (save?.version === 1 && save.snapshot?.state) return upgrade(fromVersion1(save));
  if (save && save.version > VERSION)
    throw new Error(`the save is from a newer playground: its version is ${save.version}, and this reads ${VERSION}`);
  throw new Error('the save is damaged');
}

/** Version 1 had no doors, alarms, bodies, barks or poses, and threw no dice of its own. */
function fromVersion1({ scene, tuning, snapshot: { state, world } }: QuickSave): QuickSave {
  const added = { doors: [], panels: [], alarmAt: LONG_AGO, dragged: [], barks: [], posedAt: {}, dice: 1 };
  return {
    version: 2,
    scene: ['stealth', 'squad', 'boss'].includes(scene) ? `${scene}-1` : scene,
    tuning,
    snapshot: { world, state: { ...state, ...added, hero: { ...state.hero, pressing: false } } },
  };
}
