// A scene of the real Phaser, with no screen.
import { createRequire } from 'node:module';
import type PhaserTypes from 'phaser';

/**
 * Phaser wants a page. This process is the benchmark's own, so it is given one as globals. In a `vm` context, as the
 * tests have it, every use of `Math` would be slow, and the comparison unfair.
 */
export function headlessScene(physics: PhaserTypes.Types.Core.PhysicsConfig): Promise<PhaserTypes.Scene> {
  const blank: object = new Proxy(class {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : key === 'prototype' ? _.prototype : blank),
    set: () => true,
    apply: () => blank,
    construct: () => blank,
  });
  const Image = class {
    width = 1;
    height = 1;
    onload?: () => void;
    set src(_: string) {
      queueMicrotask(() => this.onload?.());
    }
  };
  const document = new Proxy({ readyState: 'complete' }, { get: (known, key) => Reflect.get(known, key) ?? blank });
  const unused = 'addEventListener requestAnimationFrame screen focus CanvasRenderingContext2D'.split(' ');
  const elements = ['HTMLCanvasElement', 'HTMLVideoElement', 'HTMLImageElement', 'HTMLElement'];
  Object.assign(globalThis, { window: globalThis, self: globalThis, document, Image });
  Object.assign(globalThis, Object.fromEntries(unused.map((name) => [name, blank])));
  Object.assign(globalThis, Object.fromEntries(elements.map((name) => [name, class {}])));
  if (!('navigator' in globalThis)) Object.assign(globalThis, { navigator: { userAgent: '', appVersion: '' } });

  const Phaser = createRequire(import.meta.url)('phaser') as typeof PhaserTypes;
  return new Promise((resolve) => {
    function create(this: PhaserTypes.Scene): void {
      resolve(this);
    }
    const scene = { physics, create };
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene });
  });
}
