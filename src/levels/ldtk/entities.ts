import type { Area } from '../draft.js';
import { type Fields, excerpt, isRecord } from '../files/fields.js';
import type { LevelObject, Properties, PropertyValue } from '../level.js';
import { propertyCalled } from '../names.js';

/** An entity of the layer whose cells are `area`. */
export function readEntity(entry: Fields, layer: Fields, area: Area): LevelObject {
  const [kind, id] = [entry.text('__identifier'), entry.text('iid', '')];
  const entity = entry.called(`entity ${excerpt(kind)} (id ${id})`);
  const [x, y] = entity.pair('px');
  const [pivotX, pivotY] = entity.pair('__pivot');
  const [width, height] = [entity.number('width'), entity.number('height')];
  const properties = readFields(entity, area);
  const name = propertyCalled(properties, 'name');
  return {
    id,
    name: typeof name === 'string' ? name : '',
    class: kind,
    layer: layer.text('__identifier'),
    shape: 'rectangle',
    x: area.x + x + (0.5 - pivotX) * width,
    y: area.y + y + (0.5 - pivotY) * height,
    width,
    height,
    rotation: 0,
    points: [],
    hidden: !layer.flag('visible', true),
    properties,
  };
}

/** The custom fields of an entity or a level. A point becomes the centre of its cell of `area`. */
export function readFields(owner: Fields, area: Area): Properties {
  const fields = owner.list('fieldInstances', []).map((field): [string, PropertyValue] => {
    const value = field.values['__value'];
    const read = (item: unknown): PropertyValue => readValue(field, item, area);
    return [field.text('__identifier'), Array.isArray(value) ? value.map(read) : read(value)];
  });
  return Object.fromEntries(fields);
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
