// The package ships the modules of its main entry point as one. That lets like code lie together, which compresses better,
// and a bundler still drops the statements that a game does not use. The other modules only pass on their exports.
import { rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { droppable } from './load-order.js';
import { reorderStatements } from './reorder.js';

/** The module that has the code of all of these folders. */
export const LINKED = 'linked.js';
const FOLDERS = /^(core|combinators|terrain|world|systems|saving(?!.old-presets)|atoms)\b/;

export const importPath = (from, to) => relative(dirname(from), to).replaceAll('\\', '/').replace(/^\w/, './$&');

/** Rewrites a folder of ES modules. `outputs` is from the metafile of the build that wrote them. */
export async function link(folder, outputs, order, buildOptions) {
  const outfile = resolve(folder, LINKED);
  // An index has no code of its own, so it stays as it is.
  const files = Object.keys(outputs)
    .filter((file) => file.endsWith('.js') && FOLDERS.test(relative(folder, file)) && basename(file) !== 'index.js')
    .sort();
  const lists = files.map((file, i) => outputs[file].exports.map((name) => [name, `${name}$${i}`]));
  const passOn = (pairs, from, to) =>
    `export { ${pairs.map((pair) => pair.join(' as ')).join(', ')} } from '${importPath(from, to)}';\n`;
  // The main entry point comes first, as the modules are known to load in its order.
  const contents = `export * from './index.js';${files.map((file, i) => passOn(lists[i], outfile, file)).join('')}`;
  const { outputFiles } = await build({
    ...buildOptions,
    stdin: { contents, resolveDir: folder },
    outfile,
    bundle: true,
    format: 'esm',
    packages: 'external',
    sourcemap: 'inline',
    write: false,
  });

  const { code, map } = reorderStatements(outputFiles[0].text, order);
  writeFileSync(outfile, `${droppable(code)}//# sourceMappingURL=${LINKED}.map\n`);
  writeFileSync(`${outfile}.map`, map);
  for (const [i, file] of files.entries()) {
    const pairs = lists[i].map((pair) => pair.toReversed());
    writeFileSync(file, passOn(pairs, file, outfile));
    rmSync(`${file}.map`);
  }
}
