// Checks the loader against what an independent reader found in a folder of maps:
//   node scripts/run.js scripts/check-levels.ts FOLDER      (FOLDER holds expected.json)
import { deepStrictEqual, rejects } from 'node:assert';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Level, type SolidRule, loadLevel } from 'baddies/levels';

interface ExpectedSolid {
  readonly rule: {
    readonly layer?: string;
    readonly layerProperty?: string;
    readonly tileProperty?: string;
    readonly tileCollisionShape?: true;
    readonly intGridLayer?: string;
    readonly valueName?: string;
  };
  /** Whether the map's author meant it. If so, the loader must find it unaided. */
  readonly authored: boolean;
  readonly solidCells: number;
  readonly sha: string;
}

interface ExpectedLevel {
  readonly identifier?: string;
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** In cells. */
  readonly origin: readonly [number, number];
  readonly solid: ExpectedSolid;
  readonly otherSolidRules?: readonly ExpectedSolid[];
  readonly objectCount: number;
}

interface ExpectedMap extends ExpectedLevel {
  readonly refuse?: boolean;
  readonly orientation?: string;
  readonly levels?: readonly ExpectedLevel[];
}

function toRule({ rule }: ExpectedSolid): SolidRule {
  const { layer = rule.intGridLayer, layerProperty, tileProperty, tileCollisionShape, valueName } = rule;
  return { layer, layerProperty, tileProperty, tileShapes: tileCollisionShape, value: valueName };
}

function compare({ grid, objects }: Level, expected: ExpectedLevel, { solidCells, sha }: ExpectedSolid): void {
  let picture = '';
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) picture += grid.isSolid(column, row) ? '#' : '.';
    picture += '\n';
  }
  const { width, height, tileWidth, tileHeight, origin, objectCount } = expected;
  deepStrictEqual(
    {
      width: grid.columns,
      height: grid.rows,
      tileWidth: grid.cellWidth,
      tileHeight: grid.cellHeight,
      origin: [grid.origin.x / grid.cellWidth, grid.origin.y / grid.cellHeight],
      solidCells: picture.split('#').length - 1,
      sha: createHash('sha256').update(picture).digest('hex').slice(0, 16),
      objectCount: objects.length,
    },
    { width, height, tileWidth, tileHeight, origin, solidCells, sha, objectCount },
  );
}

async function checkMap(path: string, map: ExpectedMap): Promise<void> {
  if (map.refuse) {
    const namesFileAndCause = ({ message }: Error): boolean =>
      message.startsWith(path) && message.slice(path.length).includes(map.orientation ?? '');
    return rejects(loadLevel(path), namesFileAndCause);
  }
  for (const expected of map.levels ?? [map]) {
    const level = expected.identifier;
    for (const solid of [expected.solid, ...(expected.otherSolidRules ?? [])]) {
      compare(await loadLevel(path, { level, solid: toRule(solid) }), expected, solid);
    }
    if (expected.solid.authored) compare(await loadLevel(path, { level }), expected, expected.solid);
  }
}

const folder = process.argv[2];
if (folder === undefined) {
  console.error('Usage: node scripts/run.js scripts/check-levels.ts FOLDER');
  process.exit(2);
}
const { maps } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as {
  maps: Record<string, ExpectedMap>;
};
const total = Object.keys(maps).length;
let matched = 0;
for (const [name, map] of Object.entries(maps)) {
  try {
    await checkMap(join(folder, name), map);
    matched++;
  } catch (error) {
    console.error(`${name}: ${error instanceof Error ? error.message : String(error)}`);
  }
}
console.log(`${matched} of ${total} maps match expected.json`);
if (matched < total || total === 0) process.exitCode = 1;
