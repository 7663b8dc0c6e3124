import type { Area, Draft } from '../draft.js';
import { type Fields, excerpt } from '../files/fields.js';
import { type Reading, open } from '../files/reading.js';
import { checkArea, checkLayerCells, checkParts } from '../limits.js';
import { sameName } from '../names.js';
import { readFields } from './entities.js';
import { areaOf, readLayer } from './layers.js';

interface Entry {
  readonly level: Fields;
  /** With its world in front, `Caves/Level_0`, where the project has several. */
  readonly name: string;
}

/** Reads the level with the name or `iid` wanted, or else the first. */
export function* readLdtkProject(project: Fields, wanted: string | undefined): Reading<Draft> {
  const entries = listLevels(project);
  const { level: listed, name } = choose(project, entries, wanted);
  const level = listed.has('layerInstances')
    ? listed
    : yield* open(listed, 'level file', listed.called(`level ${excerpt(name)}`).text('externalRelPath'));

  // LDtk lists layers from the top down.
  const instances = level
    .list('layerInstances')
    .map((layer) => layer.called(`layer ${excerpt(layer.text('__identifier'))}`))
    .reverse();
  checkParts(level.file, 'layers', instances);
  const area = measure(project, level, instances);
  const hasIntGrid = instances.some((layer) => layer.text('__type') === 'IntGrid');
  const definitions = project.record('defs');
  return {
    file: level.file,
    name,
    levels: entries.map((entry) => entry.name),
    properties: readFields(level, area),
    area,
    layers: instances.map((layer) => readLayer(layer, definitions, hasIntGrid)),
  };
}

function listLevels(project: Fields): Entry[] {
  const worlds = project.list('worlds', []);
  return [project, ...worlds].flatMap((world) => {
    const prefix = world !== project && worlds.length > 1 ? `${world.text('identifier')}/` : '';
    return world.list('levels', []).map((level) => ({ level, name: prefix + level.text('identifier') }));
  });
}

function choose(project: Fields, entries: readonly Entry[], wanted: string | undefined): Entry {
  if (wanted === undefined) return entries[0] ?? project.fail('it has no levels');
  const exact = entries.find(({ level, name }) => name === wanted || level.values['iid'] === wanted);
  const alike = entries.filter(
    ({ level, name }) => sameName(name, wanted) || sameName(level.text('identifier'), wanted),
  );
  if (exact ?? alike.length === 1) return exact ?? alike[0]!;
  const names = entries.map(({ name }) => excerpt(name)).join(', ');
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
