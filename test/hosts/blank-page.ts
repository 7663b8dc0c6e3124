import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';
import { transformSync } from 'esbuild';

/** An object that has every property and can be called, for the parts of a page that only draw or listen. */
function inert(known: object = {}): any {
  return new Proxy(
    Object.assign(function () {}, known),
    {
      get(target: any, key) {
        if (key === Symbol.toPrimitive) return () => 0;
        if (key === 'then' || typeof key === 'symbol') return undefined;
        return (target[key] ??= inert());
      },
      // Or a failing test would never finish printing one.
      ownKeys: () => Reflect.ownKeys(function () {}),
      apply: () => inert(),
      construct: () => inert(),
    },
  );
}

/** Runs a real engine's bundle in a page with no screen, whose globals stay out of the other tests. */
export function loadEngine<Engine>(file: string): Engine {
  const source = readFileSync(new URL(`../../node_modules/${file}`, import.meta.url), 'utf8');
  const nothing = () => {};
  const page: Record<string, unknown> = {
    module: { exports: {} },
    exports: {},
    console: { ...console, log: nothing },
    performance,
    setTimeout,
    clearTimeout,
    URL,
    atob,
    navigator: { userAgent: '', appVersion: '', platform: '' },
    document: inert({ readyState: 'complete', getElementById: () => null }),
    Image: class {
      width = 1;
      height = 1;
      onload?: () => void;
      setAttribute = nothing;
      dataset = {};
      set src(_: string) {
        queueMicrotask(() => this.onload?.());
      }
    },
    devicePixelRatio: 1,
  };
  const unused = `addEventListener removeEventListener requestAnimationFrame cancelAnimationFrame matchMedia screen focus
    getComputedStyle CanvasRenderingContext2D ResizeObserver Audio AudioContext XMLHttpRequest Blob`;
  for (const name of unused.split(/\s+/)) page[name] = inert();
  for (const name of ['Canvas', 'Video', 'Image', '']) page[`HTML${name}Element`] = class {};
  page['Window'] = class {};
  createContext(page);
  runInContext('var window = globalThis, self = window, top = window;', page);
  runInContext(/\bexport ?\{/.test(source) ? transformSync(source, { format: 'cjs' }).code : source, page);
  return (page['module'] as { exports: Engine }).exports;
}
