import type { Projection } from '../../terrain/isometric.js';
import type { TileLayer } from '../tile-mirror.js';
import { BodiesAlone } from './bodies-alone.js';
import type { SceneMap } from './scene-map.js';
import type { Scenery } from './scenery.js';
import { StandingBodies } from './standing-bodies.js';
import { TilesAndBodies } from './tiles-and-bodies.js';

/** The map of a scene under Arcade or Excalibur, with or without tiles. */
export function mapOfScene(
  subject: string,
  scenery: Scenery,
  { layers, projection }: { layers?: readonly TileLayer[] | undefined; projection?: Projection | undefined },
): SceneMap {
  const bodies = new StandingBodies(scenery, projection?.toWorld);
  return layers ? new TilesAndBodies(subject, layers, bodies) : new BodiesAlone(bodies);
}
