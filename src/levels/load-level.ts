import { checkFunction, checkOptions, refuse } from '../core/check.js';
import { checkRulesApply, findSolid } from './cells/find-solid.js';
import { frame, paint, toGrid } from './cells/paint.js';
import { checkRules } from './cells/rules.js';
import type { Draft } from './draft.js';
import { type FileContent, messageOf, parseDocument } from './files/document.js';
import { fetchFile, locate } from './files/fetch-file.js';
import { excerpt, type Fields } from './files/fields.js';
import { type Reading, found, readLater, readNow } from './files/reading.js';
import { readLdtkProject } from './ldtk/project.js';
import type { Level, SolidRule } from './level.js';
import { fail } from './limits.js';
import { sameName } from './names.js';
import { readTiledMap } from './tiled/map.js';

interface LevelOptions {
  /** What is solid: a rule, several to be added together, or `[]` for nothing. By default it is found in the map. */
  readonly solid?: SolidRule | readonly SolidRule[];
  /** The name or `iid` of the LDtk level to read. Default: the first. */
  readonly level?: string;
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
 * Reads an orthogonal Tiled map or an LDtk project, and the files that it refers to, images aside. A string is a path
 * in Node and an address relative to the page in a browser; a URL works in both. Rejects, with an error that names the
 * file and the cause, if a file is missing, damaged or too large, or if the map leaves it unclear what is solid.
 *
 * @example
 * const { grid, objects } = await loadLevel('maps/town.tmx', { solid: { layer: 'Houses' } });
 */
export async function loadLevel(pathOrUrl: string | URL, options: LoadLevelOptions = {}): Promise<Level> {
  checkOptions('loadLevel', options, ['solid', 'level', 'read']);
  const rules = checkLevelOptions('loadLevel', options);
  let file = pathOrUrl instanceof URL ? pathOrUrl.href : pathOrUrl;
  if (typeof file !== 'string' || file === '') refuse('loadLevel: the map', 'a path or a URL', file);
  if (/^\s*[<{][^]*[\n"]/.test(file)) throw new TypeError("loadLevel: got a map's text; pass that to parseLevel");

  const read = async (name: string): Promise<FileContent | undefined> => (options.read ?? fetchFile)(name);
  let content: FileContent;
  try {
    if (!options.read) file = locate(file);
    content = found(await read(file));
  } catch (error) {
    return fail(file, `cannot read the map: ${messageOf(error)}`, error);
  }
  return finish(await readLater(readDraft(parseDocument(file, content), options.level), read), rules);
}

/**
 * Does what `loadLevel` does, at once, for a map that is already in memory: its text, its bytes or its parsed JSON,
 * which is left unchanged. Throws where `loadLevel` rejects.
 *
 * @example
 * const level = parseLevel(scene.cache.tilemap.get('town').data);
 */
export function parseLevel(content: FileContent, options: ParseLevelOptions = {}): Level {
  checkOptions('parseLevel', options, ['solid', 'level', 'read', 'file']);
  const rules = checkLevelOptions('parseLevel', options);
  const { file = 'level' } = options;
  if (typeof file !== 'string') refuse('parseLevel: file', 'a file name', file);
  const read = (name: string): FileContent | undefined => {
    if (!options.read) throw new Error('pass the option read to supply it');
    const given = options.read(name);
    if (given instanceof Promise) throw new Error('the option read gave a promise; use loadLevel to wait for files');
    return given;
  };
  return finish(readNow(readDraft(parseDocument(file, content), options.level), read), rules);
}

function checkLevelOptions(owner: string, { solid, level, read }: LoadLevelOptions): SolidRule[] | undefined {
  if (level !== undefined && typeof level !== 'string') refuse(`${owner}: level`, "a level's name", level);
  if (read !== undefined) checkFunction(`${owner}: read`, read);
  return solid === undefined ? undefined : checkRules(owner, solid);
}

function* readDraft(document: Fields, level: string | undefined): Reading<Draft> {
  if (document.has('levels') || document.has('worlds')) return yield* readLdtkProject(document, level);
  if (document.has('layerInstances')) document.fail('it is one level of an LDtk project; load the .ldtk file instead');
  const kind = document.text('type', 'map');
  if (kind !== 'map') document.fail(`it is of the type ${excerpt(kind)}, not a map; load the map that uses it`);
  if (!document.has('layers'))
    document.fail('it is neither a Tiled map nor an LDtk project: it has no layers or levels');
  const draft = yield* readTiledMap(document);
  if (level !== undefined && !sameName(level, draft.name)) {
    document.fail(`a Tiled map is a single level, and has none called ${excerpt(level)}; leave the option level out`);
  }
  return draft;
}

function finish(draft: Draft, given: readonly SolidRule[] | undefined): Level {
  if (given) checkRulesApply(draft, given);
  const solid = given ?? findSolid(draft);
  const grid = toGrid(paint(draft, solid, frame(draft, solid)));
  const objects = draft.layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));
  return { name: draft.name, grid, objects, properties: draft.properties, solid, levels: draft.levels };
}
