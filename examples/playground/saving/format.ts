/** What a quick-save holds, and how one from an earlier release is brought up to date. The library does its own part. */
import { cells } from 'baddies';
import type { Point } from 'baddies';
import type { Game, Snapshot } from '../game/game.js';
import { LONG_AGO } from '../game/state.js';
import type { State } from '../game/state.js';
import type { Tuning } from '../scenes/scene.js';

/**
 * Raise it, with a step in `upgrade` and fixtures of the released version, when `State` changes or a scene is retired.
 * A scene is retired when its map, its cast, its sliders or the steps of a script of its own change.
 */
export const VERSION = 4;

export interface QuickSave {
  readonly version: number;
  readonly scene: string;
  readonly tuning: Tuning;
  readonly snapshot: Snapshot;
  /** Only in one that has been upgraded. */
  readonly oldBullets?: readonly OldBullet[];
}

/** Up to version 3 the game flew its own bullets. `speed` and `range` are in cells. */
interface OldBullet extends Point {
  readonly angle: number;
  readonly speed: number;
  readonly range: number;
  readonly damage: number;
  readonly owner: 'hero' | 'enemy' | 'boss';
}

export function upgrade(save: QuickSave | null): QuickSave {
  if (save?.version === VERSION) return save;
  if (save?.version === 3 && save.snapshot?.state) return fromVersion3(save);
  if (save?.version === 2)
    return upgrade({ ...save, version: 3, scene: save.scene === 'boss' ? 'boss-2' : save.scene });
  if (save?.version === 1 && save.snapshot?.state) return upgrade(fromVersion1(save));
  if (save && save.version > VERSION)
    throw new Error(`the save is from a newer playground: its version is ${save.version}, and this reads ${VERSION}`);
  throw new Error('the save is damaged');
}

/** Hands the bullets of an old save to the library. It did not say which enemy fired each, and any will do. */
export function fireOldBullets(game: Game, { oldBullets = [] }: QuickSave): void {
  for (const { x, y, angle, speed, range, damage, owner } of oldBullets) {
    const source = owner === 'hero' ? game.player : game.enemies[0];
    game.bullets.fire({ x, y, angle, speed: cells(speed), range: cells(range), damage, source });
  }
}

function fromVersion3(save: QuickSave): QuickSave {
  const { bullets, ...state } = save.snapshot.state as State & { bullets: OldBullet[] };
  return { ...save, version: 4, snapshot: { ...save.snapshot, state }, oldBullets: bullets };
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
