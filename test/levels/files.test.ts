import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { loadLevel, parseLevel } from 'baddies/levels';
import type { Level } from 'baddies/levels';
import { build } from 'esbuild';
import { afterAll, expect, test, vi } from 'vitest';
import { ROOM, layerXml, picture, tileLayer, tiledJson, tmx } from './maps.js';

const TILESET = `<tileset name="décor" tilewidth="10" tileheight="10">
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>`;
const mapUsing = (source: string) =>
  tmx(layerXml(undefined, 'Rez-de-chaussée'), undefined, `<tileset firstgid="1" source="${source}"/>`);
const FILES: Record<string, string> = {
  'mes cartes/Café.TMX': `\ufeff${mapUsing('..\\tile sets\\décor #1 100%.TSX').replaceAll('\n', '\r\n')}`,
  'tile sets/décor #1 100%.TSX': `\ufeff${TILESET}`,
  'v2/plain.tmx': mapUsing('walls &amp; floors@2x+1.tsx?v=3'),
  'v2/walls & floors@2x+1.tsx': TILESET,
  'lost.tmx': mapUsing('gone.tsx'),
  'decomposed.tmx': mapUsing('tile sets/décor #1 100%.TSX'.normalize('NFD')),
};

const folder = mkdtempSync(join(tmpdir(), 'levels-'));
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}
function* endlessSpaces() {
  for (;;) yield Buffer.alloc(2 ** 20, ' ');
}
const server = createServer((request, response) => {
  if (request.url === '/latest.tmx') return void response.writeHead(302, { location: '/v2/plain.tmx' }).end();
  if (request.url === '/endless.tmx') return void pipeline(endlessSpaces, response, () => {});
  // Like Vite's, this server does not unescape what has a meaning in a URL, such as %40. It does allow a # in a name.
  const text = FILES[decodeURI(request.url!.split('?')[0]!.slice(1)).replace('%23', '#')];
  response.writeHead(text === undefined ? 404 : 200).end(text);
});
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test('a byte-order mark, CRLF, capitals, backslashes, spaces and accents change nothing', async () => {
  const path = join(folder, 'mes cartes/Café.TMX');
  for (const place of [path, pathToFileURL(path), `${site}/mes cartes/Café.TMX?v=2`]) {
    const level = await loadLevel(place);
    expect([level.name, ...picture(level)]).toEqual(['Café', ...ROOM]);
  }
});

test('references are escaped no more than they must be, and lead on from a redirect', async () => {
  const level = await loadLevel(`${site}/latest.tmx`);
  expect([level.name, ...picture(level)]).toEqual(['latest', ...ROOM]);
});

test.each([
  ['/sets/a.tsx', 'https://game.test/sets/a.tsx'],
  ['//cdn.test/a.tsx', 'https://cdn.test/a.tsx'],
  ['https://cdn.test/a%20b.tsx', 'https://cdn.test/a%20b.tsx'],
  ['../tiles@2x.tsx', 'https://game.test/tiles@2x.tsx'],
])('the reference %s leads to %s', (source, missingFile) => {
  const parse = () => parseLevel(mapUsing(source), { file: 'https://game.test/maps/a.tmx' });
  expect(parse).toThrow(expect.objectContaining({ missingFile }));
});

test.each([
  ['a.tmx', '../sets/a.tsx', '../sets/a.tsx'],
  ['../../maps/a.tmx', '../../a.tsx', '../../../a.tsx'],
  ['./maps/a.tmx', './a.tsx', './maps/a.tsx'],
  ['./a.tmx', '../a.tsx', '../a.tsx'],
  ['/a.tmx', 'a #1?.tsx', '/a #1?.tsx'],
  ['maps/a.tmx', '/sets/a.tsx', '/sets/a.tsx'],
  ['C:\\game\\maps\\a.tmx', '..\\a.tsx', 'C:/game/a.tsx'],
  ['maps/a.tmx', 'D:\\sets\\a.tsx', 'D:/sets/a.tsx'],
  ['\\\\studio\\game\\a.tmx', 'a.tsx', '//studio/game/a.tsx'],
  ['app://game/maps/a.tmx', '..\\a:b.tsx', 'app://game/a:b.tsx'],
])('from %s, the option read is asked for %s as %s', (file, source, missingFile) => {
  expect(() => parseLevel(mapUsing(source), { file })).toThrow(expect.objectContaining({ missingFile }));
});

test.each([
  ['C:\\maps\\cave.v2.tmx', 'cave.v2'],
  ['maps/a%20#1.tmx', 'a%20#1'],
  ['https://game.test/R&D+Caf%C3%A9 100%.tmx?v=a/b.c', 'R&D+Café 100%'],
])('the level in %s is called %s', (file, name) => {
  expect(parseLevel(tmx(layerXml()), { file }).name).toBe(name);
});

test('a file that is not on the disk or the server is given as missing, and a folder is not', async () => {
  await expect(loadLevel(`${site}/lost.tmx`)).rejects.toMatchObject({ missingFile: `${site}/gone.tsx` });
  await expect(loadLevel(join(folder, 'none.tmx'))).rejects.toMatchObject({ missingFile: join(folder, 'none.tmx') });
  await expect(loadLevel(folder)).rejects.toMatchObject({ missingFile: undefined });
});

test('loadLevel reads a Blob, and what cannot be read is named', async () => {
  const blob = new Blob([tmx(layerXml())]);
  expect(picture(await loadLevel('a.tmx', { read: () => blob }))).toEqual(ROOM);
  expect(() => parseLevel(blob)).toThrow(/got a Blob in place of its content/);
  await expect(loadLevel('a.tmx', { read: () => new Response('') })).rejects.toThrow(/got a Response/);
});

test("an accent in a layer's name matches however it is stored", async () => {
  const solid = { layer: 'rez-de-chaussée'.normalize('NFD') };
  expect(picture(await loadLevel(join(folder, 'mes cartes/Café.TMX'), { solid }))).toEqual(ROOM);
});

// The disks of macOS take the two forms for one name.
test.skipIf(process.platform === 'darwin')('an accent that the disk stores in another form is named', async () => {
  await expect(loadLevel(join(folder, 'decomposed.tmx'))).rejects.toThrow(/no such file; .*another Unicode form/);
  await expect(loadLevel(join(folder, 'lost.tmx'))).rejects.toThrow(/no such file$/);
});

test.each([
  ['UTF-16', Buffer.from(`\ufeff${tmx(layerXml())}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${tmx(layerXml())}`, 'utf16le').swap16()],
  ['UTF-16 with no byte-order mark', Buffer.from(tmx(layerXml()), 'utf16le')],
  ['Latin-1', Buffer.from(tmx(layerXml(undefined, 'Murs de château')), 'latin1')],
])('a map in %s is refused, with the fix', (_, bytes) => {
  expect(() => parseLevel(bytes)).toThrow(/^level: it is not UTF-8 text; .*save it again as UTF-8$/);
});

test('text in XML keeps its emoji, entities, CDATA and lines, whatever ends them', () => {
  const note = '<property name="🗝">👻 &amp; &#233;<!-- no -->\r\n<![CDATA[<b>🦇</b>]]></property>';
  const { properties } = parseLevel(tmx(`<properties>${note}</properties>${layerXml()}`));
  expect(properties).toEqual({ '🗝': '👻 & é\n<b>🦇</b>' });
});

test.each(['', ' '])('a long text keeps each of its Windows and old Mac line ends as one, after %j', (shift) => {
  const note = `<property name="note">${shift}${'\r\n'.repeat(70_000)}a\r\rb</property>`;
  const { properties } = parseLevel(tmx(`<properties>${note}</properties>${layerXml()}`));
  expect(properties['note'] === `${shift}${'\n'.repeat(70_000)}a\n\nb`).toBe(true);
});

test('damaged XML is given with its line', () => {
  expect(() => parseLevel(tmx('<layer name="R&D;"/>'))).toThrow(/XML is damaged or cut short at line 4, column 18/);
});

test('the option read supplies every file by name', async () => {
  const level = await loadLevel('mes cartes/Café.TMX', { read: async (name) => FILES[name] });
  expect(picture(level)).toEqual(ROOM);
});

test('a missing map or tileset is named, with the cause', async () => {
  await expect(loadLevel(join(folder, 'none.tmx'))).rejects.toThrow(/none.tmx: cannot read the map: there is no such/);
  await expect(loadLevel(folder)).rejects.toThrow(/it is not a file/);
  await expect(loadLevel(join(folder, 'lost.tmx'))).rejects.toThrow(/lost.tmx: cannot read the tileset ".*gone.tsx"/);
  await expect(loadLevel(`${site}/lost.tmx`)).rejects.toThrow(/gone.tsx": the server answered 404/);
  expect(() => parseLevel(FILES['lost.tmx']!)).toThrow(/tileset "gone.tsx": pass the option read/);
  expect(() => parseLevel(FILES['lost.tmx']!, { read: () => '<!DOCTYPE html><p>' })).toThrow(
    /gone.tsx: it is a web page/,
  );
  expect(() => parseLevel(FILES['lost.tmx']!, { read: () => FILES['lost.tmx'] })).toThrow(/not a Tiled tileset/);
});

test('a download is stopped at the limit, though no header gave its size', async () => {
  await expect(loadLevel(`${site}/endless.tmx`)).rejects.toThrow(/endless.tmx: .*limit of 128 MiB/);
});

test('a file over the limit is refused unread', async () => {
  const path = join(folder, 'huge.tmx');
  writeFileSync(path, '');
  truncateSync(path, 2 ** 27 + 1);
  await expect(loadLevel(path)).rejects.toThrow(/huge.tmx: .*limit of 128 MiB/);
});

test('parseLevel takes text, bytes or parsed JSON, and leaves them as they were', () => {
  const map = tiledJson([tileLayer('Walls', ROOM)]);
  const text = JSON.stringify(map);
  const bytes = new TextEncoder().encode(text);
  for (const content of [map, text, bytes, bytes.buffer, Buffer.from(`\ufeff${text}`)]) {
    expect(picture(parseLevel(content))).toEqual(ROOM);
  }
  expect(JSON.stringify(map)).toBe(text);
});

test('misuse is named, with the fix', async () => {
  await expect(loadLevel('a.tmx', { solids: [] } as never)).rejects.toThrow(/unknown option "solids"/);
  await expect(loadLevel({} as never)).rejects.toThrow(/must be a path or a URL, got an object/);
  await expect(loadLevel(FILES['lost.tmx']!)).rejects.toThrow(/pass that to parseLevel/);
  expect(() => parseLevel(FILES['lost.tmx']!, { read: async () => TILESET })).toThrow(/use loadLevel/);
  expect(() => parseLevel(tmx(layerXml()), { level: 'Hall' })).toThrow(/single level/);
});

test('a fetch that gives no stream is named as the cause', async ({ onTestFinished }) => {
  vi.stubGlobal('fetch', async () => ({ ok: true, status: 200, headers: new Headers() }));
  onTestFinished(() => vi.unstubAllGlobals());
  await expect(loadLevel(`${site}/a.tmx`)).rejects.toThrow(/gives no stream of the body; pass the option read/);
});

test('bundled for a browser, it needs nothing of Node and reads addresses relative to the page', async () => {
  const options = { bundle: true, minify: true, write: false, platform: 'browser', globalName: 'levels' } as const;
  const { outputFiles, warnings } = await build({ entryPoints: ['src/levels/index.ts'], ...options });
  expect(warnings).toEqual([]);
  class Request {
    url: string;
    constructor(address: string) {
      this.url = new URL(address, `${site}/mes cartes/`).href;
    }
  }
  const page = { Request, URL, URLSearchParams, TextDecoder, Blob, ArrayBuffer, fetch, atob };
  const level = (await runInNewContext(`${outputFiles[0]!.text}; levels.loadLevel('Café.TMX')`, page)) as Level;
  expect(picture(level)).toEqual(ROOM);
});

test('a bundle of the main entry point holds no library but RxJS', async () => {
  const { metafile } = await build({ entryPoints: ['src/index.ts'], bundle: true, write: false, metafile: true });
  expect(Object.keys(metafile.inputs).filter((file) => /node_modules\/(?!rxjs|tslib)|src\/levels/.test(file))).toEqual(
    [],
  );
});
