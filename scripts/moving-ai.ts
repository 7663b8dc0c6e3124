// Reads the grid benchmarks of the Moving AI Lab: NAME.map, with its queries in NAME.map.scen.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Point } from 'baddies';

export interface Query {
  /** A column and a row. */
  readonly from: Point;
  readonly to: Point;
  /** The length of the shortest path, in cells. */
  readonly optimum: number;
}

export interface Scenario {
  readonly name: string;
  /** `#` for a wall and `.` for floor. */
  readonly rows: readonly string[];
  readonly queries: readonly Query[];
}

export function readScenarios(folder: string): Scenario[] {
  const lines = (file: string): string[] => readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/);
  const maps = readdirSync(folder).filter((file) => file.endsWith('.map'));
  if (maps.length === 0) throw new Error(`${folder} must hold Moving AI maps (.map and .map.scen), but has none`);
  return maps.sort().map((file) => ({
    name: file.slice(0, -'.map'.length),
    rows: lines(file)
      .slice(4)
      .map((row) => row.replace(/[^.GS]/g, '#').replace(/[GS]/g, '.')),
    queries: lines(`${file}.scen`).slice(1).map(parseQuery),
  }));
}

function parseQuery(line: string): Query {
  const field = (index: number): number => Number(line.trim().split(/\s+/)[index]);
  return { from: { x: field(4), y: field(5) }, to: { x: field(6), y: field(7) }, optimum: field(8) };
}
