/** Recasts Tiled's XML in the form of Tiled's JSON, so that one reader serves both. Values stay strings, unchecked. */
import type { XmlElement } from '../files/syntax.js';

type Json = Record<string, unknown>;

const LAYER_TAGS: readonly string[] = ['layer', 'objectgroup', 'group'];

export function tmxToJson(root: XmlElement): Json {
  switch (root.name) {
    case 'map':
      return { ...common(root), type: 'map', tilesets: all(root, 'tileset').map(tileset), layers: layers(root) };
    case 'tileset':
      return { ...tileset(root), type: 'tileset' };
    case 'template':
      return { type: 'template', tileset: one(root, 'tileset', tileset), object: one(root, 'object', object) };
    default:
      throw new Error(`it is XML, but not Tiled's: it starts with <${root.name}>`);
  }
}

function all(parent: XmlElement, tag: string): XmlElement[] {
  return parent.children.filter((child) => child.name === tag);
}

function one<T>(parent: XmlElement, tag: string, convert: (element: XmlElement) => T): T | undefined {
  const [child] = all(parent, tag);
  return child && convert(child);
}

function common(element: XmlElement): Json {
  return { ...element.attributes, properties: one(element, 'properties', properties) };
}

function properties(list: XmlElement): Json[] {
  return all(list, 'property').map(property);
}

function property(element: XmlElement): Json {
  const { name, type, value } = element.attributes;
  if (type === 'class') return { name, type, members: one(element, 'properties', properties) ?? [] };
  if (type === 'list') return { name, type, value: all(element, 'item').map(property) };
  return { name, type, value: value ?? element.text };
}

function layers(parent: XmlElement): Json[] {
  return parent.children.filter((child) => LAYER_TAGS.includes(child.name)).map(layer);
}

function layer(element: XmlElement): Json {
  if (element.name === 'group') return { ...common(element), type: 'group', layers: layers(element) };
  if (element.name === 'layer') return { ...common(element), type: 'tilelayer', ...one(element, 'data', data) };
  return { ...common(element), type: 'objectgroup', objects: all(element, 'object').map(object) };
}

function data(element: XmlElement): Json {
  const { encoding, compression } = element.attributes;
  const tiles = (holder: XmlElement): unknown =>
    encoding === undefined ? all(holder, 'tile').map((tile) => tile.attributes['gid'] ?? 0) : holder.text;
  const chunks = all(element, 'chunk').map((chunk) => Object.assign(chunk.attributes, { data: tiles(chunk) }));
  return chunks.length > 0 ? { encoding, compression, chunks } : { encoding, compression, data: tiles(element) };
}

function object(element: XmlElement): Json {
  const shapes = element.children
    .filter(({ name }) => name !== 'properties')
    .map(({ name, attributes: { points } }) => [name, points === undefined ? true : vertices(points)] as const);
  return { ...common(element), ...Object.fromEntries(shapes) };
}

function vertices(points: string): Json[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const comma = pair.indexOf(',');
    return comma === -1 ? { x: pair } : { x: pair.slice(0, comma), y: pair.slice(comma + 1) };
  });
}

function tileset(element: XmlElement): Json {
  const tileoffset = one(element, 'tileoffset', common);
  return { ...common(element), tileoffset, tiles: all(element, 'tile').map(tile) };
}

function tile(element: XmlElement): Json {
  const image = one(element, 'image', common);
  const objectgroup = one(element, 'objectgroup', layer);
  return { ...common(element), imagewidth: image?.['width'], imageheight: image?.['height'], objectgroup };
}
