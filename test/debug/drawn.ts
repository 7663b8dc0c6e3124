import { drawOverlay } from 'baddies/debug';

/** The calls that drawing one layer makes on a context, by the method's name. */
export function drawn(world, layer) {
  const calls = { rect: [], lineTo: [], fillText: [], arc: [] };
  const own = { canvas: { width: 640, height: 480 }, getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }) };
  const context = new Proxy(own, { get: (_, name) => own[name] ?? ((...args) => calls[name]?.push(args)) });
  drawOverlay(context, world, { layers: [layer] });
  return calls;
}
