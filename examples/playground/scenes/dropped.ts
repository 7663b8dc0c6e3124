/** Makes a scene of a Tiled or LDtk map that was dropped on the page. */
import { cells, distance, World } from 'baddies';
import type { EnemyType, Point } from 'baddies';
import { loadLevel, spawnLevel } from 'baddies/levels';
import type { Level, LevelObject } from 'baddies/levels';
import { chaser, coward, guard, orbiter, shooter, swarmer, trooper } from 'baddies/presets';
import { openCells } from '../game/places.js';
import { arena } from './arena.js';
import { defineScene } from './scene.js';
import type { Kind, Recruit, Scene } from './scene.js';
import { sourcesOf } from './sources.js';

const PRESETS = { shooter, chaser, coward, guard, orbiter, swarmer, trooper };
type Plain = keyof typeof PRESETS & Kind;

/** The classes of object that are enemies. */
const CLASSES: Record<string, Plain> = {
  ...Object.fromEntries(Object.keys(PRESETS).map((kind) => [kind, kind as Plain])),
  enemy: 'shooter',
  mob: 'shooter',
};

/** Rejects, with a message for the player, if there is no map among the files or it cannot be played. */
export async function sceneFrom(files: readonly File[]): Promise<Scene> {
  const level = await readLevel(files);
  const start = findStart(level);
  const { recruits, overrides } = muster(level);
  return defineScene({
    id: `map:${level.name}`,
    title: level.name,
    brief: 'Your map. Objects of the class shooter, guard, orbiter, swarmer or trooper are enemies.',
    palette: arena.palette,
    sources: sourcesOf('shooter', 'guard', 'orbiter', 'swarmer', 'trooper'),
    sliders: {
      runSpeed: { label: 'Run speed', value: 4, range: [2, 8, 0.5] },
      turnRate: { label: 'Turn rate', value: 8, range: [1, 16, 1] },
    },
    enemy: ({ runSpeed, turnRate }, { id, kind }) =>
      PRESETS[kind as Plain]({ runSpeed: cells(runSpeed), turnRate, ...overrides.get(id) }),
    waves: recruits.length > 0 ? [] : [['shooter', 'shooter', 'shooter', 'shooter']],
    more: ['shooter'],
    layout: { grid: level.grid, start, recruits, cores: [], medkits: [], lamps: [] },
  });
}

async function readLevel(files: readonly File[]): Promise<Level> {
  let map = files.find(({ name }) => /\.(tmx|tmj|ldtk)$/i.test(name));
  // Tiled's maps and tilesets can both be .json, and only a map has layers.
  for (const file of files.filter(({ name }) => /\.json$/i.test(name))) {
    if (!map && /"(layers|levels)"\s*:/.test(await file.text())) map = file;
  }
  if (!map) throw new Error('there is no map among those files; drop a .tmx, .tmj or .ldtk file with its tilesets');
  // A drop has no folders, so a file is known by the last part of its path.
  return loadLevel(map.name, {
    read: (path) => files.find(({ name }) => name === path.split('/').pop())?.arrayBuffer(),
  });
}

/** Has `spawnLevel` check and place the enemies once, and notes how, so that a reset or a save can make them again. */
function muster(level: Level): { recruits: Recruit[]; overrides: Map<Recruit['id'], object> } {
  const made = new Map<LevelObject, { kind: Plain; given: object }>();
  const maker =
    (kind: Plain) =>
    (given: object, object: LevelObject): EnemyType => {
      made.set(object, { kind, given });
      return PRESETS[kind](given);
    };
  const world = new World({ terrain: level.grid });
  const { agents } = spawnLevel(world, level, {
    types: Object.fromEntries(Object.entries(CLASSES).map(([name, kind]) => [name, maker(kind)])),
    body: (object) => ({ x: object.x, y: object.y, object }),
    hostProperties: [...new Set(level.objects.flatMap(({ properties }) => Object.keys(properties)))].filter(isForeign),
  });
  const recruits = agents.map(({ id, x, y, facing, squad, body: { object } }): Recruit => {
    const { kind } = made.get(object)!;
    return { id, x, y, facing, kind, squad: squad?.name, name: object.name || `${kind}-${id}` };
  });
  world.dispose();
  return { recruits, overrides: new Map(agents.map(({ id, body }) => [id, made.get(body.object)!.given])) };
}

/** Whether a property means nothing to any preset, and so belongs to the game that the map was made for. */
function isForeign(property: string): boolean {
  const name = property.split('.')[0]!;
  const accepts = (preset: (overrides: object) => unknown): boolean => {
    try {
      return Boolean(preset({ [name]: undefined }));
    } catch {
      return false;
    }
  };
  return name !== 'facing' && name !== 'squad' && !Object.values(PRESETS).some(accepts);
}

/** The open cell nearest the object that marks the player, or else nearest the middle of the map. */
function findStart({ grid, objects }: Level): Point {
  const marker = objects.find((object) =>
    [object.class, object.name].some((name) => /^(player|start|hero)/i.test(name)),
  );
  const wanted = marker ?? grid.centreOf(Math.floor(grid.columns / 2), Math.floor(grid.rows / 2));
  let best: Point | undefined;
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      if (grid.isSolid(column, row)) continue;
      const centre = grid.centreOf(column, row);
      if (!best || distance(centre, wanted) < distance(best, wanted)) best = centre;
    }
  }
  if (!best || openCells(grid, best).length < 2) throw new Error('the map leaves the player no room to move');
  return best;
}
