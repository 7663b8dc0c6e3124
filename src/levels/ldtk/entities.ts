import type { Point } from '../../terrain/point.js';
import type { Area } from '../draft.js';
import { type Fields, excerpt, isRecord } from '../files/fields.js';
import type { LevelObject, Properties, PropertyValue } from '../level.js';
import { propertyCalled } from '../names.js';

interface Holder {
  readonly layer: Fields;
  /** The layer's cells. */
  readonly area: Area;
  /** What `pathFields` gives for the project. */
  readonly paths: ReadonlySet<unknown>;
}

/** The uids of the fields that LDtk draws as a path from their entity. */
export function pathFields(definitions: Fields): Set<unknown> {
  const all = definitions.list('entities', []).flatMap((entity) => entity.list('fieldDefs', []));
  const paths = all.filter((field) => field.text('editorDisplayMode', '').startsWith('PointPath'));
  return new Set(paths.map((field) => field.number('uid')));
}

export function readEntity(entry: Fields, { layer, area, paths }: Holder): LevelObject {
  const [kind, id] = [entry.text('__identifier'), entry.text('iid', '')];
  const entity = entry.called(`entity ${excerpt(kind)} (id ${id})`);
  const [x, y] = entity.pair('px');
  const [pivotX, pivotY] = entity.pair('__pivot');
  const [width, height] = [entity.number('width'), entity.number('height')];
  const centre = { x: area.x + x + (0.5 - pivotX) * width, y: area.y + y + (0.5 - pivotY) * height };
  const properties = readFields(entity, area, (field) => (paths.has(field.values['defUid']) ? centre : undefined));
  const name = propertyCalled(properties, 'name');
  return {
    id,
    name: typeof name === 'string' ? name : '',
    class: kind,
    layer: layer.text('__identifier'),
    shape: 'rectangle',
    ...centre,
    width,
    height,
    rotation: 0,
    facing: 0,
    points: [],
    hidden: !layer.flag('visible', true),
    properties,
  };
}

/**
 * The custom fields of an entity or a level. A point becomes the centre of its cell of `area`. `startOf` gives the
 * point that a field starts from, if it is a path.
 */
export function readFields(owner: Fields, area: Area, startOf?: (field: Fields) => Point | undefined): Properties {
  const fields = owner.list('fieldInstances', []).map((field): [string, PropertyValue] => {
    const value = field.values['__value'];
    const read = (item: unknown): PropertyValue => readValue(field, item, area);
    const name = field.text('__identifier');
    return [name, Array.isArray(value) ? startedAt(startOf?.(field), value.map(read), area) : read(value)];
  });
  return Object.fromEntries(fields);
}

/** The file leaves out the start of a path. One that is empty, or that was drawn from there anyway, gets none. */
function startedAt(start: Point | undefined, path: readonly PropertyValue[], area: Area): readonly PropertyValue[] {
  const first = path.find((point) => point !== null);
  if (!start || !isRecord(first)) return path;
  const isNear = (axis: 'x' | 'y'): boolean => Math.abs(Number(first[axis]) - start[axis]) <= area.cellWidth / 2;
  return isNear('x') && isNear('y') ? path : [{ ...start }, ...path];
}

function readValue(field: Fields, value: unknown, area: Area): PropertyValue {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
  if (!isRecord(value)) return field.refuse(`field ${excerpt(field.text('__identifier'))}`, 'a single value', value);
  const record = field.nested('__value', value);
  if (record.has('entityIid')) return { objectId: record.text('entityIid') };
  if (record.has('tilesetUid')) return Object.fromEntries(Object.keys(value).map((key) => [key, record.number(key)]));
  return {
    x: area.x + (record.number('cx') + 0.5) * area.cellWidth,
    y: area.y + (record.number('cy') + 0.5) * area.cellHeight,
  };
}
