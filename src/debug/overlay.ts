import { checkOneOf, checkOptions, refuse } from '../core/check.js';
import { distance } from '../terrain/point.js';
import { Agent } from '../world/agent.js';
import { World } from '../world/world.js';
import { alerts, clues, contacts, cover, crowds, doors, hearing, hunts, meters } from './layers.js';
import { effects, leashes, paths, searches, sight, spots, systems, tasks, tokens } from './layers.js';
import { Pen, type CanvasContext } from './pen.js';

export type OverlayLayer =
  | 'sight'
  | 'hearing'
  | 'noises'
  | 'searches'
  | 'spots'
  | 'paths'
  | 'doors'
  | 'crowds'
  | 'cover'
  | 'contacts'
  | 'tokens'
  | 'leashes'
  | 'effects'
  | 'alerts'
  | 'meters'
  | 'clues'
  | 'hunts'
  | 'tasks'
  | 'systems';

export interface OverlayOptions {
  /** What to draw. Default: every layer. */
  readonly layers?: readonly OverlayLayer[];
  /** Whom to draw. Default: those awake, and in a crowd only the 32 nearest the middle of the canvas. */
  readonly agents?: readonly Agent[];
}

/** From the bottom up. */
const PAINTERS = {
  sight,
  hearing,
  searches,
  spots,
  paths,
  tasks,
  doors,
  crowds,
  cover,
  contacts,
  tokens,
  leashes,
  effects,
  meters,
  alerts,
};
/** These are the world's own, and go under the rest. */
const WORLD_PAINTERS = { hunts, clues, systems };
const CROWD = 32;

/**
 * Draws what the enemies sense and intend, in world units, through the context's present transform. It clears
 * nothing, leaves the context's settings as they were, and keeps no state: to turn it off, stop calling it.
 *
 * @example
 * context.setTransform(zoom, 0, 0, zoom, -camera.x * zoom, -camera.y * zoom);
 * drawOverlay(context, world);
 */
export function drawOverlay(context: CanvasContext, world: World, options: OverlayOptions = {}): void {
  checkArguments(context, world, options);
  const pen = new Pen(context);
  // A transform that squashes the world to nothing shows nothing.
  if (!Number.isFinite(pen.pixel)) return;
  const shows = (layer: string): boolean => options.layers?.includes(layer as OverlayLayer) ?? true;
  const agents = (options.agents ?? nearest(world, pen)).filter((agent) => !agent.removed && !agent.dormant);

  context.save();
  try {
    for (const [layer, paint] of Object.entries(WORLD_PAINTERS)) if (shows(layer)) paint(pen, world);
    for (const noise of shows('noises') ? world.noises : []) {
      const grown = noise.duration > 0 ? noise.age / noise.duration : 1;
      pen.circle(noise, noise.radius * grown, { colour: '#ffffff', edge: 0.7 - 0.5 * grown, width: 1.5 });
    }
    for (const [layer, paint] of Object.entries(PAINTERS)) {
      if (shows(layer)) for (const agent of agents) paint(pen, agent);
    }
  } finally {
    context.restore();
  }
}

function nearest(world: World, { view }: Pen): Agent[] {
  const awake = world.agents.filter((agent) => !agent.dormant);
  return awake.length <= CROWD ? awake : awake.sort((a, b) => distance(a, view) - distance(b, view)).slice(0, CROWD);
}

function checkArguments(context: CanvasContext, world: World, options: OverlayOptions): void {
  if (typeof context?.getTransform !== 'function') refuse('drawOverlay: context', "canvas.getContext('2d')", context);
  if (!(world instanceof World)) refuse('drawOverlay: world', 'a World', world);
  checkOptions('drawOverlay', options, ['layers', 'agents']);
  const { layers = [], agents = [] } = options;
  if (!Array.isArray(layers)) refuse('drawOverlay: layers', 'an array of names', layers);
  for (const layer of layers)
    checkOneOf('drawOverlay: each layer', layer, ['noises', ...Object.keys({ ...WORLD_PAINTERS, ...PAINTERS })]);
  if (!Array.isArray(agents) || !agents.every((agent) => agent instanceof Agent)) {
    refuse('drawOverlay: agents', 'an array of agents', agents);
  }
}
