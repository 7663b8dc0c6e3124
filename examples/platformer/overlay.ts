import type { World } from 'baddies';
import { drawOverlay } from 'baddies/debug';
import type Phaser from 'phaser';

/** Lays the debug overlay over the game, on a canvas of its own that the O key shows and hides. */
export function addOverlay(scene: Phaser.Scene, world: World): void {
  const { width, height, parentElement } = scene.game.canvas;
  const canvas = Object.assign(document.createElement('canvas'), { id: 'overlay', width, height, hidden: true });
  const context = canvas.getContext('2d')!;
  parentElement!.append(canvas);

  const draw = (): void => {
    if (canvas.hidden) return;
    context.clearRect(0, 0, width, height);
    drawOverlay(context, world, { layers: ['systems', 'paths', 'alerts', 'contacts'] });
  };
  scene.input.keyboard!.on('keydown-O', () => canvas.toggleAttribute('hidden'));
  scene.events.on('render', draw).once('shutdown', () => {
    scene.events.off('render', draw);
    canvas.remove();
  });
}
