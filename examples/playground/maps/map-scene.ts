import { cells, World } from 'baddies';
import type { EnemyType } from 'baddies';
import { spawnLevel } from 'baddies/levels';
import type { Level, LevelObject } from 'baddies/levels';
import { chaser, coward, guard, orbiter, rusher, shooter, sniper, swarmer, trooper, turret } from 'baddies/presets';
import { arena } from '../scenes/arena.js';
import { defineScene } from '../scenes/scene.js';
import type { Kind, Recruit, Scene } from '../scenes/scene.js';
import { findStart } from './find-start.js';

const PRESETS = { shooter, chaser, coward, guard, orbiter, swarmer, trooper, rusher, sniper, turret };
type Plain = keyof typeof PRESETS & Kind;

/** The classes of object that are enemies. */
const CLASSES: Record<string, Plain> = {
  ...Object.fromEntries(Object.keys(PRESETS).map((kind) => [kind, kind as Plain])),
  enemy: 'shooter',
  mob: 'shooter',
};

/** Makes a scene of a level. Throws, with a message for the player, if it cannot be played. */
export function mapScene(level: Level): Scene {
  const start = findStart(level);
  const { recruits, overrides, walledIn } = muster(level);
  return defineScene({
    id: `map:${level.name}`,
    title: level.name,
    brief:
      walledIn > 0
        ? `Your map, without ${walledIn} of its enemies, who stand inside these walls.`
        : 'Your map. An object whose class is the name of a preset, such as shooter or guard, is an enemy.',
    palette: arena.palette,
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

/** Has `spawnLevel` check and place the enemies once, and notes how, so that a reset or a save can make them again. */
function muster(level: Level): { recruits: Recruit[]; overrides: Map<Recruit['id'], object>; walledIn: number } {
  const made = new Map<LevelObject, { kind: Plain; given: object }>();
  const maker =
    (kind: Plain) =>
    (given: object, object: LevelObject): EnemyType => {
      made.set(object, { kind, given });
      return PRESETS[kind](given);
    };
  const world = new World({ terrain: level.grid });
  const { agents, others } = spawnLevel(world, level, {
    types: Object.fromEntries(Object.entries(CLASSES).map(([name, kind]) => [name, maker(kind)])),
    body: (object) => ({ x: object.x, y: object.y, object }),
    filter: (object) => level.grid.canWalk(object, object, 0),
    hostProperties: [...new Set(level.objects.flatMap(({ properties }) => Object.keys(properties)))].filter(isForeign),
  });
  const recruits = agents.map(({ id, x, y, facing, squad, body: { object } }): Recruit => {
    const { kind } = made.get(object)!;
    return { id, x, y, facing, kind, squad: squad?.name, name: object.name || `${kind}-${id}` };
  });
  world.dispose();
  const overrides = new Map(agents.map(({ id, body }) => [id, made.get(body.object)!.given]));
  const walledIn = others.filter((object) => Object.hasOwn(CLASSES, object.class.toLowerCase())).length;
  return { recruits, overrides, walledIn };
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
