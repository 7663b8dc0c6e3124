// The overlay and the inspectors, on a canvas and a page that only count.
import { Parallel, Repeat, Wait } from 'baddies';
import { drawOverlay, Inspector, InspectorPanel, type CanvasContext, type OverlayOptions } from 'baddies/debug';
import { projectiles } from 'baddies/projectiles';
import { grows, trial, type Case, type Cases } from './case.js';
import { MIXED } from './presets.js';
import { placesOn, times, Town } from './town.js';

const nothing = (): void => {};
const BUSY = { brain: () => new Repeat(() => new Wait(0.01)) };

function countingCanvas(): CanvasContext & { shapes: number } {
  const unused = 'save restore translate scale closePath arc rect lineTo fill stroke fillText setLineDash'.split(' ');
  const canvas = {
    ...Object.fromEntries(unused.map((name) => [name, nothing])),
    canvas: { width: 1280, height: 720 },
    shapes: 0,
    getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }),
    beginPath: (): number => canvas.shapes++,
  };
  return canvas as never;
}

/** Does some work with a `document` among the globals. Gives how many elements it made. */
async function onPage(work: (parent: HTMLElement) => Promise<unknown>): Promise<number> {
  const unused = 'append replaceChildren addEventListener setAttribute remove'.split(' ');
  const methods = Object.fromEntries(unused.map((name) => [name, nothing]));
  let made = 0;
  const createElement = (): HTMLElement => (made++, { ...methods, style: {} }) as never;
  Object.assign(globalThis, { document: { createElement } });
  await work(createElement());
  Reflect.deleteProperty(globalThis, 'document');
  return made;
}

function drawing(
  [size, unit]: [number, string],
  make: (size: number) => Town,
  options?: (town: Town) => OverlayOptions,
): Case {
  return grows(size, unit, async (n) => {
    const [town, canvas] = [await make(n).play(10), countingCanvas()];
    return trial(
      () => times(3, () => drawOverlay(canvas, town.world, options?.(town))),
      () => canvas.shapes > 100,
    );
  });
}

function underFire(count: number): Town {
  const town = new Town(50);
  const bullets = town.world.use(projectiles());
  for (const { x, y } of placesOn(town.grid, count, 2)) bullets.fire({ x, y, angle: 0, speed: 1 });
  return town;
}

const fight = (n: number): Town => new Town(n, MIXED).alarm();

export const DEBUG: Cases = {
  drawOverlay: drawing([100, 'agents'], fight),
  'drawOverlay, of every agent': drawing([30, 'agents'], fight, ({ agents }) => ({ agents })),
  'drawOverlay, of bullets': drawing([1000, 'bullets'], underFire, () => ({ layers: ['systems'] })),
  'an Inspector for each agent': grows(50, 'agents', (n) => {
    const town = new Town(n, BUSY);
    const inspectors = town.agents.map((agent) => new Inspector(agent));
    const work = (): Promise<string[]> => town.play(10).then(() => inspectors.map((each) => each.history()));
    return trial(work, (texts) => texts.every((text) => text.includes('completed')));
  }),
  'an Inspector with a long history': grows(3000, 'lines', (limit) => {
    const town = new Town(1, { brain: () => new Parallel(times(10, BUSY.brain)) });
    const inspector = new Inspector(town.agents[0]!, { limit });
    const work = (): Promise<string> => town.play(limit / 15).then(() => inspector.history());
    return trial(work, (text) => text.split('\n').length === limit);
  }),
  'an Inspector of a wide tree': grows(300, 'tasks', (n) => {
    const town = new Town(1, { brain: () => new Parallel(times(n, BUSY.brain)) });
    const inspector = new Inspector(town.agents[0]!);
    return trial(
      () => town.play(2).then(() => inspector.describe()),
      (text) => text.split('\n').length > n,
    );
  }),
  'InspectorPanel, recording all': grows(50, 'agents', (n) => {
    const town = new Town(n, BUSY);
    const watch = (parent: HTMLElement): Promise<Town> => {
      const panel = Object.assign(new InspectorPanel(parent, town.world, { recordAll: true }), {
        agent: town.agents[0],
      });
      return town.play(20, () => panel.update());
    };
    return trial(
      () => onPage(watch),
      (elements) => elements > 100,
    );
  }),
};
