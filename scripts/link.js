// A world needs all the modules of these folders that it imports, so the package ships them as one. That loses nothing
// to a bundler, and lets like code lie together, which compresses better. Each of the others passes on its own exports.
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { reorderStatements } from './reorder.js';
import { tuning } from './tuning.js';

const FOLDERS = /^(world|systems|saving)\b/;
export const LINKED = 'world/world.js';

export const importPath = (from, to) => relative(dirname(from), to).replaceAll('\\', '/').replace(/^\w/, './$&');

/** Rewrites a folder of ES modules. `outputs` is from the metafile of the build that wrote them. */
export async function link(folder, outputs, buildOptions) {
  const outfile = resolve(folder, LINKED);
  const setup = (plugin) =>
    plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return FOLDERS.test(relative(folder, file)) ? undefined : { path: importPath(outfile, file), external: true };
    });
  const plugins = [{ name: 'link', setup }];
  const options = {
    ...buildOptions,
    outfile,
    plugins,
    bundle: true,
    format: 'esm',
    packages: 'external',
    write: false,
  };
  const { metafile } = await build({ ...options, entryPoints: [outfile], metafile: true, allowOverwrite: true });
  const others = Object.keys(metafile.inputs).filter((file) => resolve(file) !== outfile);

  const lists = others.map((file, i) => outputs[file].exports.map((name) => [name, `${name}$${i}`]));
  const passOn = (pairs, from, to) =>
    `export { ${pairs.map((pair) => pair.join(' as ')).join(', ')} } from '${importPath(from, to)}';\n`;
  const contents = `export * from './world.js';${others.map((file, i) => passOn(lists[i], outfile, file)).join('')}`;
  const stdin = { contents, resolveDir: dirname(outfile) };
  const { outputFiles } = await build({ ...options, stdin, sourcemap: 'inline', allowOverwrite: true });

  const { code, map } = reorderStatements(outputFiles[0].text, tuning.statements.split(' '));
  writeFileSync(outfile, `${code}//# sourceMappingURL=world.js.map\n`);
  writeFileSync(`${outfile}.map`, map);
  for (const [i, file] of others.entries()) {
    const pairs = lists[i].map((pair) => pair.toReversed());
    writeFileSync(file, passOn(pairs, file, outfile));
    rmSync(`${file}.map`);
  }
}
