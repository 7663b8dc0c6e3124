// Installs the packed library into projects like its users', outside the checkout, and uses it there. Most of them are
// in test/package. To check only some: node scripts/check-package.js [NAME…]
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { launchChromium } from './chromium.js';
import { entryPoints } from './entry-points.js';

const { dependencies, name, unpkg, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const temporary = mkdtempSync(join(tmpdir(), 'baddies-'));
const tarball = join(temporary, `${name}-${version}.tgz`);
/** The project's own TypeScript. A project that has an older one runs that with `npx tsc`. */
const tsc = `"${resolve('node_modules/.bin/tsc')}"`;
/** A module that imports each entry point but the engines' adapters, which need their engines' types. */
const everyPlainEntry = Object.keys(entryPoints)
  .filter((entry) => !/phaser|excalibur/.test(entry))
  .map((entry, i) => `export * as _${i} from '${entry}';\n`)
  .join('');

const checks = {
  async manifest() {
    await run(`npx publint run "${tarball}" --strict`);
    await run(`npx attw "${tarball}" --format ascii --no-color`);
  },

  async tarball(folder) {
    await runReadmeExample(folder, tarball);
    assert.deepEqual(brokenLinks(join(folder, 'node_modules', name)), []);
  },

  git: (folder) => runReadmeExample(folder, `git+${pathToFileURL('.').href}`),

  async types(folder) {
    await install(folder, tarball);
    writeFileSync(join(folder, 'entries.ts'), everyPlainEntry);
    // Under node16, the extension says whether a file gets the declarations of the ES modules or of CommonJS.
    for (const file of ['entries', 'side-view']) {
      for (const kind of ['mts', 'cts']) cpSync(join(folder, `${file}.ts`), join(folder, `${file}-${kind}.${kind}`));
    }
    for (const compiler of ['npx tsc', tsc]) {
      await run(`${compiler} --module node16`, folder);
      await run(`${compiler} --module preserve --moduleResolution bundler`, folder);
    }
    await run('npx tsc --module commonjs --moduleResolution node10', folder);
  },

  async phaser3(folder) {
    await install(folder, tarball);
    await checkOneRxjs(folder);
    await run('npx tsc', folder);
    await build({ absWorkingDir: folder, entryPoints: ['game.ts'], outfile: 'game.js', bundle: true });
    assert.equal(await firstLogOfPage(folder), 'agent-0 fired in Phaser 3.80.0');
  },

  async jest(folder) {
    await install(folder, tarball);
    await run('npx jest', folder);
  },

  async commonjs(folder) {
    await install(folder, tarball, `rxjs@${dependencies.rxjs.replace('^', '')}`);
    await checkOneRxjs(folder);
    await run('npx tsc --moduleResolution node10', folder);
    // The flag stands for a Node before 20.19, which cannot require an ES module and so takes the CommonJS build.
    const flags = process.features.require_module ? ['', '--no-experimental-require-module'] : [''];
    for (const flag of flags) assert.equal(await run(`node ${flag} main.js`, folder), 'agent-0 fired');
    await run('node mixed.mjs', folder);
  },

  async 'script-tag'(folder) {
    await install(folder, tarball);
    assert.ok(readFileSync(join(folder, 'index.html'), 'utf8').includes(unpkg.slice(1)), `The page must load ${unpkg}`);
    assert.equal(await firstLogOfPage(folder), 'agent-0 fired');
  },
};

async function run(command, cwd = '.') {
  try {
    return (await promisify(exec)(command, { cwd })).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`);
  }
}

function install(folder, ...packages) {
  const quoted = packages.map((each) => `"${each}"`).join(' ');
  return run(`npm install --save-exact --prefer-offline --no-audit --no-fund ${quoted}`, folder);
}

async function checkOneRxjs(folder) {
  const copies = JSON.parse(await run('npm query "#rxjs"', folder)).map(({ location }) => location);
  assert.deepEqual(copies, ['node_modules/rxjs']);
}

async function runReadmeExample(folder, source) {
  const example = /```ts\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'))[1];
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'example.ts'), example);
  await install(folder, source);
  await run(`${tsc} example.ts --strict --module node16 --target es2022`, folder);
  for (const entry of Object.keys(entryPoints)) await run(`node --input-type=module -e "import '${entry}'"`, folder);
  assert.equal((await run('node example.js', folder)).split('\n')[0], /\/\/ prints: (.*)/.exec(example)[1]);
}

/** The links in an installed package's pages to files that were not packed. */
function brokenLinks(root) {
  const pages = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.md'));
  return pages.flatMap((page) => {
    const prose = readFileSync(join(root, page), 'utf8').replace(/```[^]*?```/g, '');
    const paths = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => path);
    return paths.filter((path) => !existsSync(join(root, dirname(page), path))).map((path) => `${page}: ${path}`);
  });
}

/** Serves a project on loopback, and opens its index.html in Chromium. Returns the first thing that it logs or throws. */
async function firstLogOfPage(folder) {
  const browser = await launchChromium();
  const server = createServer(({ url }, response) => {
    const file = join(folder, url);
    // A 404 for the icon that Chromium asks for would be the first thing logged.
    if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(url === '/favicon.ico' ? 204 : 404).end();
  });
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const page = await browser.newPage();
    const first = Promise.race([
      page.waitForEvent('console', { predicate: (message) => message.type() !== 'warning', timeout: 120_000 }),
      new Promise((thrown) => page.on('pageerror', thrown)),
    ]);
    const [said] = await Promise.all([first, page.goto(`http://127.0.0.1:${server.address().port}/index.html`)]);
    return said.stack ?? said.text();
  } finally {
    await browser.close();
    server.close();
  }
}

async function check(project) {
  const folder = join(temporary, project);
  const source = join('test', 'package', project);
  cpSync(join('test', 'package', 'levels'), join(folder, 'levels'), { recursive: true });
  if (existsSync(source)) cpSync(source, folder, { recursive: true });
  try {
    await checks[project](folder);
    console.log(`ok    ${project}`);
  } catch (error) {
    console.log(`FAIL  ${project}\n${error.message}`);
    process.exitCode = 1;
  }
}

try {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
  for (const project of chosen)
    assert.ok(project in checks, `No check "${project}"; use ${Object.keys(checks).join(', ')}`);
  await run(`npm pack --pack-destination "${temporary}"`);
  await Promise.all(chosen.map(check));
} finally {
  rmSync(temporary, { recursive: true, force: true });
}
