import { checkBoolean, checkCount, checkFunction, checkOptions, refuse } from '../core/check.js';
import { type Point, checkPoint } from '../terrain/point.js';
import { type GivenLegend, findLegend } from './cells/find-legend.js';
import { RULE_OPTIONS } from './cells/legend.js';
import { buildGrid } from './cells/paint.js';
import { checkRules } from './cells/rules.js';
import type { Draft } from './draft.js';
import { type FileContent, messageOf, notThere, parseDocument, unreadable } from './files/document.js';
import { excerpt, type Fields } from './files/fields.js';
import { network } from './files/network.js';
import { stem } from './files/paths.js';
import { type FileStore, type Reading, type Source, readLater, readNow, supplied } from './files/reading.js';
import { isLdtkProject, levelNames, readLdtkProject } from './ldtk/project.js';
import { LevelError } from './level-error.js';
import type { Level, SolidRule } from './level.js';
import { sameName } from './names.js';
import { readTiledMap } from './tiled/map.js';

export interface LevelOptions {
  /** What is solid: a rule, several to be added together, or `[]` for nothing. By default it is found in the map. */
  readonly solid?: SolidRule | readonly SolidRule[];
  /**
   * Whether the map is seen from the side. If so, its one-way platforms, ladders, hazards and slopes are found and
   * given their materials. If not, only one-way platforms are, and only if one would otherwise be a wall. Default false.
   */
  readonly sideView?: boolean;
  /** The one-way platforms, as rules like those of `solid`. They get the material `'ledge'`, and block nothing. */
  readonly oneWay?: SolidRule | readonly SolidRule[];
  /** The ladders, as rules like those of `solid`. They get the material `'ladder'`, and block nothing. */
  readonly ladders?: SolidRule | readonly SolidRule[];
  /** The hazards, as rules like those of `solid`. They get the material `'hazard'`, and stay solid if they were. */
  readonly hazards?: SolidRule | readonly SolidRule[];
  /** The name or `iid` of the LDtk level to read. Default: the first. */
  readonly level?: string;
  /** Where to put the map's top-left corner: a point, or `'world'` for an LDtk level's `worldPosition`. Default 0, 0. */
  readonly at?: Point | 'world';
  /** Cuts each of the map's cells into this many each way, so that drawn shapes are followed more closely. Default 1. */
  readonly subdivide?: number;
}

const OPTIONS: readonly string[] = [...RULE_OPTIONS, 'sideView', 'level', 'at', 'subdivide', 'read'];

const UNSLANTED: Pick<Level, 'toScreen' | 'toWorld'> = {
  toScreen: ({ x, y }) => ({ x, y }),
  toWorld: ({ x, y }) => ({ x, y }),
};

/** The options, checked. */
interface Wanted {
  readonly given: GivenLegend;
  readonly level: string | undefined;
  readonly at: Point | 'world';
  readonly subdivide: number;
}

export interface LoadLevelOptions extends LevelOptions {
  /**
   * Supplies every file, the map included, in place of the disk or the network. `name` is what `loadLevel` was given,
   * or a reference joined to the folder of the file that makes it, with forward slashes. Undefined means missing.
   */
  readonly read?: (name: string) => FileContent | undefined | Promise<FileContent | undefined>;
}

export interface ParseLevelOptions extends LevelOptions {
  /** The map's file name: errors quote it, and references are joined to its folder. Default `'level'`. */
  readonly file?: string;
  /** Supplies, at once, the tilesets, templates and level files that the map refers to. Undefined means missing. */
  readonly read?: (name: string) => FileContent | undefined;
}

/**
 * Reads a Tiled map or an LDtk project, and the files that it refers to, images aside. A string is a path
 * in Node and an address relative to the page in a browser; a URL works in both. Rejects with a `LevelError` if a file is
 * missing, damaged or too large, or if the map leaves it unclear what is solid.
 *
 * @example
 * const { grid, objects } = await loadLevel('maps/town.tmx', { solid: { layer: 'Houses' } });
 */
export function loadLevel(pathOrUrl: string | URL, options: LoadLevelOptions = {}): Promise<Level> {
  return loadLevelFrom(network, pathOrUrl, options);
}

/** `loadLevel` on one platform's files. The package's export conditions choose the platform. */
export async function loadLevelFrom(
  store: FileStore,
  pathOrUrl: string | URL,
  options: LoadLevelOptions,
): Promise<Level> {
  checkOptions('loadLevel', options, OPTIONS);
  const wanted = checkLevelOptions('loadLevel', options);
  let file = pathOrUrl instanceof URL ? pathOrUrl.href : pathOrUrl;
  if (typeof file !== 'string' || file === '') refuse('loadLevel: the map', 'a path or a URL', file);
  if (/^\s*[<{][^]*[\n"]/.test(file)) throw new TypeError("loadLevel: got a map's text; pass that to parseLevel");

  const read = async (name: string): Promise<Source> => {
    if (!options.read) return store.read(name);
    const given = await options.read(name);
    return supplied(name, given instanceof Blob ? await given.arrayBuffer() : given);
  };
  let source: Source;
  try {
    if (!options.read) file = store.locate(file);
    source = await read(file);
  } catch (error) {
    throw unreadable(file, `cannot read the map: ${messageOf(error)}`, error);
  }
  return readLater(readLevel(file, source, wanted), read);
}

/**
 * Does what `loadLevel` does, at once, for a map that is already in memory: its text, its bytes or its parsed JSON,
 * which is left unchanged. Throws where `loadLevel` rejects.
 *
 * @example
 * const level = parseLevel(scene.cache.tilemap.get('town').data);
 */
export function parseLevel(content: FileContent, options: ParseLevelOptions = {}): Level {
  checkOptions('parseLevel', options, [...OPTIONS, 'file']);
  const wanted = checkLevelOptions('parseLevel', options);
  const { file = 'level' } = options;
  if (typeof file !== 'string') refuse('parseLevel: file', 'a file name', file);
  const read = (name: string): Source => {
    if (!options.read) throw notThere('pass the option read to supply it');
    const given = options.read(name);
    if (given instanceof Promise) throw new Error('the option read gave a promise; use loadLevel to wait for files');
    return supplied(name, given);
  };
  return readNow(readLevel(file, { file, content }, wanted), read);
}

function checkLevelOptions(owner: string, options: LoadLevelOptions): Wanted {
  const { sideView = false, level, at = { x: 0, y: 0 }, subdivide = 1, read } = options;
  if (level !== undefined && typeof level !== 'string') refuse(`${owner}: level`, "a level's name", level);
  if (typeof at === 'object') checkPoint(`${owner}: at`, at);
  else if (at !== 'world') refuse(`${owner}: at`, 'a point or "world"', at);
  if (read !== undefined) checkFunction(`${owner}: read`, read);
  checkCount(`${owner}: subdivide`, subdivide, 1);
  let given: GivenLegend = { sideView: checkBoolean(`${owner}: sideView`, sideView) };
  for (const option of RULE_OPTIONS) {
    const rules = options[option];
    if (rules !== undefined)
      given = { ...given, [option]: checkRules(`${owner}: ${option}`, rules, option === 'solid') };
  }
  return { level, at, subdivide, given };
}

/** `file` is the name that the map was asked for by, which a redirect does not change. */
function* readLevel(file: string, source: Source, wanted: Wanted): Reading<Level> {
  const { level, at } = wanted;
  const document: Fields = parseDocument(source.file, source.content);
  if (isLdtkProject(document)) {
    try {
      return finish(yield* readLdtkProject(document, level, at), wanted);
    } catch (error) {
      if (error instanceof LevelError) Object.assign(error, { levels: levelNames(document) });
      throw error;
    }
  }
  checkIsTiledMap(document);
  if (level !== undefined && !sameName(level, stem(file))) {
    document.fail(`a Tiled map is a single level, and has none called ${excerpt(level)}; leave the option level out`);
  }
  if (at === 'world') document.fail('a Tiled map does not know its place in a world; pass the option at as a point');
  return finish(yield* readTiledMap(document, stem(file), at), wanted);
}

function checkIsTiledMap(document: Fields): void {
  if (document.has('layerInstances')) document.fail('it is one level of an LDtk project; load the .ldtk file instead');
  const kind = document.text('type', document.has('maps') || document.has('patterns') ? 'world' : 'map');
  if (kind === 'world' && !document.has('layers')) {
    document.fail('it is a Tiled world, which only lists maps; load one of them, with its x and y as the option at');
  }
  if (document.has('type') && kind !== 'map') {
    const advice = kind === 'tileset' || kind === 'template' ? '; load the map that uses it' : '';
    document.fail(`it is of the type ${excerpt(kind)}, not a map${advice}`);
  }
  if (!document.has('layers'))
    document.fail('it is neither a Tiled map nor an LDtk project: it has no layers or levels');
}

function finish(draft: Draft, { given, subdivide }: Wanted): Level {
  const legend = findLegend(draft, given);
  const { solid, oneWay, ladders, hazards } = legend;
  const grid = buildGrid(draft, legend, subdivide);
  const objects = draft.layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));
  const { name, properties, levels, worldPosition } = draft;
  return {
    name,
    grid,
    objects,
    properties,
    solid,
    oneWay,
    ladders,
    hazards,
    levels,
    ...(worldPosition && { worldPosition }),
    ...(draft.projection ?? UNSLANTED),
  };
}
