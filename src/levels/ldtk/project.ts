import type { Point } from '../../index.js';
import type { Area, Draft } from '../draft.js';
import { type Fields, excerpt } from '../files/fields.js';
import { type Reading, open } from '../files/reading.js';
import { checkArea, checkLayerCells, checkParts } from '../limits.js';
import { sameName } from '../names.js';
import { readFields } from './entities.js';
import { areaOf, readLayer } from './layers.js';

interface Entry {
  readonly level: Fields;
  /** What lists it: one of the project's worlds, or the project itself. */
  readonly world: Fields;
  /** With its world in front, `Caves/Level_0`, where the project has several. */
  readonly name: string;
}

export function isLdtkProject(document: Fields): boolean {
  return document.has('levels') || document.has('worlds');
}

export function levelNames(project: Fields): string[] {
  return listLevels(project).map(({ name }) => name);
}

/** Reads the level with the name or `iid` wanted, or else the first, so that its top-left corner lies at `at`. */
export function* readLdtkProject(project: Fields, wanted: string | undefined, at: Point | 'world'): Reading<Draft> {
  const entry = choose(project, listLevels(project), wanted);
  const { level: listed, name } = entry;
  const level = listed.has('layerInstances')
    ? listed
    : yield* open(listed, 'level file', listed.called(`level ${excerpt(name)}`).text('externalRelPath'));
  try {
    const worldPosition = positionOf(entry);
    const content = readContent(project, level, at === 'world' ? worldPosition : at);
    return { file: level.file, name, levels: levelNames(project), worldPosition, ...content };
  } catch (error) {
    // Much of what is older can be read, so the version alone is no reason to refuse a project.
    const version = project.values['jsonVersion'];
    if (typeof version !== 'string' || !/^0\.[0-7]\./.test(version)) throw error;
    const problem = `LDtk ${version} saved it, which is too old to read; save it again in LDtk 1.0 or later`;
    return project.fail(problem, error);
  }
}

function readContent(project: Fields, level: Fields, at: Point): Pick<Draft, 'properties' | 'area' | 'layers'> {
  // LDtk lists layers from the top down.
  const instances = level
    .list('layerInstances')
    .map((layer) => layer.called(`layer ${excerpt(layer.text('__identifier'))}`))
    .reverse();
  checkParts(level.file, 'layers', instances);
  const area = { ...measure(project, level, instances), x: at.x, y: at.y };
  const hasIntGrid = instances.some((layer) => layer.text('__type') === 'IntGrid');
  const setting = { definitions: project.record('defs'), hasIntGrid, at };
  return { properties: readFields(level, area), area, layers: instances.flatMap((layer) => readLayer(layer, setting)) };
}

/** In a linear layout the file gives every level -1, -1, and only their order counts. They are laid end to end. */
function positionOf({ level, world }: Entry): NonNullable<Draft['worldPosition']> {
  const depth = level.number('worldDepth', 0);
  const levels = world.list('levels');
  const index = levels.findIndex(({ values }) => values === level.values);
  const total = (key: string): number => levels.slice(0, index).reduce((sum, each) => sum + each.number(key), 0);
  const layout = world.text('worldLayout', 'Free');
  if (layout === 'LinearHorizontal') return { x: total('pxWid'), y: 0, depth };
  if (layout === 'LinearVertical') return { x: 0, y: total('pxHei'), depth };
  return { x: level.number('worldX', 0), y: level.number('worldY', 0), depth };
}

function listLevels(project: Fields): Entry[] {
  const worlds = project.list('worlds', []);
  return [project, ...worlds].flatMap((world) => {
    const prefix = world !== project && worlds.length > 1 ? `${world.text('identifier')}/` : '';
    return world.list('levels', []).map((level) => ({ level, world, name: prefix + level.text('identifier') }));
  });
}

function choose(project: Fields, entries: readonly Entry[], wanted: string | undefined): Entry {
  if (wanted === undefined) return entries[0] ?? project.fail('it has no levels');
  const exact = entries.find(({ level, name }) => name === wanted || level.values['iid'] === wanted);
  const alike = entries.filter(
    ({ level, name }) => sameName(name, wanted) || sameName(level.text('identifier'), wanted),
  );
  if (exact ?? alike.length === 1) return exact ?? alike[0]!;
  const names = entries.map(({ name }) => JSON.stringify(name)).join(', ');
  const problem = alike.length === 0 ? 'it has no level' : 'it has more than one level';
  return project.fail(`${problem} called ${excerpt(wanted)}; pass the option level as one of ${names}`);
}

/** The level's own rectangle, in the cells of its topmost IntGrid layer, or else the project's default. */
function measure(project: Fields, level: Fields, layers: readonly Fields[]): Area {
  const intGrids = layers.filter((layer) => layer.text('__type') === 'IntGrid').map(areaOf);
  for (const area of intGrids) checkArea(level.file, area);
  const cells = intGrids.reduce((sum, { columns, rows }) => sum + columns * rows, 0);
  checkLayerCells(level.file, cells);
  const size = intGrids.at(-1)?.cellWidth ?? project.whole('defaultGridSize', 1, 16);
  const [columns, rows] = [Math.ceil(level.whole('pxWid', 1) / size), Math.ceil(level.whole('pxHei', 1) / size)];
  checkArea(level.file, { columns, rows });
  return { x: 0, y: 0, columns, rows, cellWidth: size, cellHeight: size };
}
