import { show } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import type { Point } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';
import { WaypointGraph } from '../../terrain/queries/waypoint-graph.js';
import { isRecord } from '../files/fields.js';
import type { Level, LevelObject, PropertyValue } from '../level.js';
import { plainName } from '../names.js';

type Label = 'name' | 'class' | 'layer';

/** Finds the places in a level that properties refer to. `subject` is the property's name, for errors. */
export class Places {
  private readonly byId: ReadonlyMap<unknown, LevelObject>;
  private readonly byText = new Map<string, readonly Point[]>();
  private readonly indexes = new Map<Label, Map<string, LevelObject[]>>();
  private readonly graphs = new Map<string, WaypointGraph>();

  constructor(
    private readonly level: Level,
    private readonly terrain: Terrain,
  ) {
    this.byId = new Map(level.objects.map((object) => [object.id, object]));
  }

  /** The vertices of the polyline or polygon with this id, or the centre of any other object. */
  at(subject: string, id: unknown): Point | readonly Point[] {
    const object = this.byId.get(id);
    if (!object) throw new Error(`${subject} refers to the object with id ${show(id)}, which is not in this level`);
    return placeOf(object);
  }

  /** The points given by a reference, a name, a point, or a list of those, in order. */
  points(subject: string, value: PropertyValue): readonly Point[] {
    if (Array.isArray(value)) return value.flatMap((item) => (item === null ? [] : this.points(subject, item)));
    if (typeof value === 'string') {
      if (!this.byText.has(value)) this.byText.set(value, this.called(subject, value).flatMap(placeOf));
      return this.byText.get(value)!;
    }
    // Tiled's JSON stores a reference inside a class as a bare number.
    const id = isRecord(value) ? value['objectId'] : value;
    if (typeof id === 'number' || typeof id === 'string') return [this.at(subject, id)].flat();
    const { x, y } = isRecord(value) ? value : { x: undefined, y: undefined };
    if (typeof x === 'number' && typeof y === 'number') return [{ x, y }];
    throw new TypeError(`${subject} must be an object's reference or name, or a list of points, got ${show(value)}`);
  }

  /** A graph for bodies of this radius; with none, it has no links. All who ask for the same one share its routes. */
  graph(points: readonly Point[], radius: number | undefined): WaypointGraph {
    const { terrain, graphs } = this;
    const key = JSON.stringify([radius, points]);
    const links = radius === undefined ? [] : undefined;
    if (!graphs.has(key)) graphs.set(key, new WaypointGraph(points, { terrain, radius, links }));
    return graphs.get(key)!;
  }

  /** The objects with this name, or else of this class, or else on this layer. */
  private called(subject: string, name: string): LevelObject[] {
    for (const key of ['name', 'class', 'layer'] as const) {
      const found = getOrMake(this.indexes, key, () => indexBy(key, this.level.objects)).get(plainName(name));
      if (found) return found;
    }
    throw new Error(`${subject} is ${show(name)}, but no object has that name or class, or is on a layer of that name`);
  }
}

function indexBy(label: Label, objects: readonly LevelObject[]): Map<string, LevelObject[]> {
  const index = new Map<string, LevelObject[]>();
  for (const object of objects) getOrMake(index, plainName(object[label]), () => []).push(object);
  return index;
}

function placeOf({ x, y, points }: LevelObject): Point | readonly Point[] {
  return points.length > 0 ? points : { x, y };
}
