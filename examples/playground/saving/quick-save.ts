/** One save in localStorage. It is gzipped, which fits the swarm in the quota, and whose checksum shows up damage. */
import type { Game } from '../game/game.js';
import { RETIRED } from '../scenes/retired/index.js';
import type { Scene, Tuning } from '../scenes/scene.js';
import { fireOldBullets, upgrade, VERSION } from './format.js';
import type { QuickSave } from './format.js';

const KEY = 'baddies-playground';

export async function quickSave(game: Game): Promise<void> {
  const save: QuickSave = { version: VERSION, scene: game.scene.id, tuning: game.tuning, snapshot: game.save() };
  const packed = new Blob([JSON.stringify(save)]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  try {
    localStorage.setItem(KEY, text);
  } catch (cause) {
    throw new Error(`the browser would not store ${Math.ceil(text.length / 1000)} kB for this page`, { cause });
  }
}

/** Restores into a new game, so that a save that is refused leaves the one being played as it was. */
export async function quickLoad(
  scenes: readonly Scene[],
  newGame: (scene: Scene, tuning: Tuning) => Game,
): Promise<Game> {
  const text = localStorage.getItem(KEY);
  if (text === null) throw new Error('nothing is saved yet; K saves');
  const stored = await unpack(text).catch((cause: unknown) => {
    throw new Error('the save is damaged', { cause });
  });
  const save = upgrade(stored);
  const scene = [...scenes, ...RETIRED].find(({ id }) => id === save.scene);
  if (!scene) throw new Error(`the save is of ${save.scene}, which is not open; drop that map on the page first`);

  const game = newGame(scene, save.tuning);
  try {
    if (!hasShapeOf(game.state, save.snapshot?.state)) throw new Error('the save is damaged');
    await game.restore(save.snapshot);
    fireOldBullets(game, save);
    return game;
  } catch (error) {
    game.world.dispose();
    throw error;
  }
}

async function unpack(text: string): Promise<QuickSave | null> {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return (await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).json()) as QuickSave;
}

function hasShapeOf(model: unknown, value: unknown): boolean {
  if (Array.isArray(model)) return Array.isArray(value);
  if (typeof model !== 'object' || model === null) return typeof value === typeof model;
  return Object.entries(model).every(([key, part]) =>
    hasShapeOf(part, (value as Record<string, unknown> | null)?.[key]),
  );
}
