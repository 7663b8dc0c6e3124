// The example pages, and how one is bundled. Shared by `npm start`, `npm run build:site` and the browser tests.
import { readdirSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { extname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { markTasks } from '../examples/playground/source/mark-tasks.js';
import { entryPoints } from './entry-points.js';

const root = fileURLToPath(new URL('../', import.meta.url));

/** Each page: its name, its path on the site, its source folder and the packages that stand in for those it imports. */
export function pages() {
  const page = (name, source = name, alias = {}) => ({
    name,
    path: name === 'playground' ? '/' : `/${name}/`,
    folder: join(root, 'examples', source),
    alias,
  });
  return [
    ...['playground', 'phaser', 'matter', 'excalibur', 'pixi', 'kaplay', 'platformer'].map((name) => page(name)),
    page('phaser3', 'phaser', { phaser: 'phaser-3.80' }),
  ];
}

/** Makes `import text from './file.ts?raw'` give the file's text. */
const rawText = {
  name: 'raw-text',
  setup(plugin) {
    // Relative to the project, because a bundle's comments and source map repeat the path.
    plugin.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: relative(root, resolve(resolveDir, path.slice(0, -'?raw'.length))),
      namespace: 'raw',
    }));
    plugin.onLoad({ filter: /./, namespace: 'raw' }, async ({ path }) => ({
      contents: await readFile(join(root, path)),
      loader: 'text',
    }));
  },
};

/** The folders whose files the playground can show. */
const BRAINS = /^(src\/presets|examples\/(boss|cookbook|playground\/scenes))\//;

/** Has each file of brains hand its text to the playground, and note the line on which each of its tasks is made. */
const taskOrigins = {
  name: 'task-origins',
  setup(plugin) {
    const origins = JSON.stringify(join(root, 'examples/playground/source/origins.ts'));
    plugin.onLoad({ filter: /\.ts$/, namespace: 'file' }, async ({ path }) => {
      const name = relative(root, path).replaceAll(sep, '/');
      if (!BRAINS.test(name)) return undefined;
      const text = await readFile(path, 'utf8');
      const marked = markTasks(text);
      if (marked === text) return undefined;
      // All on the first line, so that the source map's lines stay true.
      const file = `__addFile(${JSON.stringify(name)}, ${JSON.stringify(text)})`;
      const head = `import { addFile as __addFile } from ${origins}; const __file = ${file};`;
      return { contents: head + marked, loader: 'ts' };
    });
  },
};

/** Bundles a page in memory. Returns its files by name: index.html, main.js and each style sheet in its folder. */
export async function bundlePage({ name, folder, alias }, { minify }) {
  const styles = readdirSync(folder).filter((file) => file.endsWith('.css'));
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['main.ts', ...styles].map((file) => join(folder, file)),
    outdir: folder,
    write: false,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    alias: { ...entryPoints, ...alias },
    plugins: name === 'playground' ? [rawText, taskOrigins] : [],
    minify,
    sourcemap: !minify,
    logLevel: 'warning',
  });
  return new Map([
    ['index.html', await readFile(join(folder, 'index.html'))],
    ...outputFiles.map(({ path, contents }) => [relative(folder, path), contents]),
  ]);
}

/** Writes a page's minified files to its place in the site's folder. */
export async function writePage(page, site) {
  const files = await bundlePage(page, { minify: true });
  await mkdir(join(site, page.path), { recursive: true });
  for (const [name, contents] of files) await writeFile(join(site, page.path, name), contents);
}

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.map': 'application/json' };

/** A request handler for the site. `read(page, name)` gives the contents of a page's file, or undefined. */
export function siteHandler(read) {
  const answer = async (request, response) => {
    const send = (status, body, headers) => {
      response.writeHead(status, {
        'content-type': 'text/plain; charset=utf-8',
        'cache-control': 'no-store',
        ...headers,
      });
      response.end(body);
    };
    try {
      const [path] = request.url.split('?');
      if (path === '/favicon.ico') return send(204);
      // Without the slash, the page's relative links would point at the playground's files.
      if (pages().some((page) => page.path === `${path}/`)) return send(302, '', { location: `${path}/` });
      const cut = path.lastIndexOf('/') + 1;
      const page = pages().find((each) => each.path === path.slice(0, cut));
      const name = path.slice(cut) || 'index.html';
      const body = page && (await read(page, name));
      if (!body)
        return send(
          404,
          `Not found. The pages are: ${pages()
            .map((each) => each.path)
            .join(' ')}`,
        );
      return send(200, body, { 'content-type': `${types[extname(name)]}; charset=utf-8` });
    } catch (error) {
      return send(500, error.message);
    }
  };
  return (request, response) => void answer(request, response);
}
