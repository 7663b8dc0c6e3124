// How loading grows with ten times the cells, and how quickly a file past the limits is refused.
import { deflateSync } from 'node:zlib';
import { type Level, parseLevel } from 'baddies/levels';
import { bytesInUse, stopwatch } from './measure.js';

/** Each has about ten times the cells of the one before. The last is the limit. */
const SIDES = [416, 1296, 4096];

function tiles(columns: number, rows: number): Uint32Array {
  return new Uint32Array(columns * rows).map((_, cell) => (Math.imul(cell, 0x9e3779b1) >>> 29 === 0 ? 1 : 0));
}

function zlib(data: Uint32Array): string {
  return deflateSync(data, { level: 1 }).toString('base64');
}

function tmx(side: number, layers: string, infinite = false): string {
  const size = `width="${side}" height="${side}" tilewidth="16" tileheight="16" infinite="${Number(infinite)}"`;
  return `<map orientation="orthogonal" ${size}><tileset firstgid="1"/>${layers}</map>`;
}

function walls(encoding: 'csv' | 'zlib', data: string): string {
  const how = encoding === 'csv' ? 'encoding="csv"' : 'encoding="base64" compression="zlib"';
  return `<layer name="Walls"><data ${how}>${data}</data></layer>`;
}

function chunk(x: number, y: number, data: string): string {
  return `<chunk x="${x}" y="${y}" width="16" height="16">${data}</chunk>`;
}

const FORMS: Record<string, (side: number) => string> = {
  'TMX, CSV': (side) => tmx(side, walls('csv', tiles(side, side).join())),
  'TMX, zlib': (side) => tmx(side, walls('zlib', zlib(tiles(side, side)))),
  'TMX, zlib chunks': (side) => {
    const [data, across] = [zlib(tiles(16, 16)), side / 16];
    const chunks = Array.from({ length: across ** 2 }, (_, n) =>
      chunk(16 * (n % across), 16 * Math.floor(n / across), data),
    );
    return tmx(side, walls('zlib', chunks.join('')), true);
  },
  LDtk: (side) => {
    const cells = `"__cWid":${side},"__cHei":${side},"__gridSize":1,"intGridCsv":[${tiles(side, side).join()}]`;
    const layer = `{"__identifier":"Walls","__type":"IntGrid",${cells}}`;
    return `{"levels":[{"identifier":"A","pxWid":${side},"pxHei":${side},"layerInstances":[${layer}]}]}`;
  },
};

const OVERSIZE: Record<string, () => string> = {
  'a header of 10⁹×10⁹ cells': () => tmx(1e9, walls('csv', '1')),
  'chunks 10⁹ cells apart': () => tmx(1, walls('csv', chunk(0, 0, '1') + chunk(1e9, 0, '1')), true),
  '256 MiB of zlib in 16×16 cells': () => tmx(16, walls('zlib', zlib(new Uint32Array(2 ** 26)))),
  '100,000 nested groups in XML': () => tmx(16, '<group>'.repeat(1e5) + '</group>'.repeat(1e5)),
  '100,000 nested groups in JSON': () => '{"layers":['.repeat(1e5),
};

function millisecondsOf(work: () => void): number {
  const elapsed = stopwatch();
  work();
  return elapsed();
}

function measure(file: Uint8Array, runs: number): string {
  const levels: Level[] = [];
  const before = bytesInUse();
  const ms = Math.min(...Array.from({ length: runs }, () => millisecondsOf(() => levels.push(parseLevel(file)))));
  const megabytes = (bytesInUse() - before) / 1e6 / levels.length;
  return `${ms.toFixed(0).padStart(4)} ms ${megabytes.toFixed(2).padStart(5)} MB`;
}

function refusalOf(text: string): string {
  try {
    parseLevel(text);
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error('An oversize level was loaded');
}

export async function benchLevels(): Promise<void> {
  console.log('Loading one layer: the time, and the memory that the level keeps');
  for (const [form, write] of Object.entries(FORMS)) {
    const columns = SIDES.map((side) => `${side}²: ${measure(Buffer.from(write(side)), side < 4096 ? 3 : 1)}`);
    console.log(`  ${form.padEnd(18)}${columns.join('   ')}`);
  }
  console.log('Refusing a level past the limits');
  for (const [name, write] of Object.entries(OVERSIZE)) {
    const text = write();
    bytesInUse();
    console.log(
      `  ${name.padEnd(34)}${millisecondsOf(() => refusalOf(text))
        .toFixed(1)
        .padStart(6)} ms`,
    );
  }
}
