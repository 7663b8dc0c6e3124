// The package ships each of a few sets of modules as one. That lets like code lie together, which compresses better, and a
// bundler still drops the statements that a game does not use. The other modules of a set only pass on their exports.
import { rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { reorderStatements } from './reorder.js';
import { tuning } from './tuning.js';

/** Each module that takes in others, and which of those that it leads to. */
export const LINKED = {
  'core/scheduler.js': /^core.(?!built-ins|check|get-or-make|math|none|random)/,
  'terrain/grid/grid.js': /^terrain.(grid|queries|bucket-queue|heap)\b/,
  'world/world.js': /^(world|systems|saving)\b/,
  'atoms/index.js': /^atoms\b/,
};

export const importPath = (from, to) => relative(dirname(from), to).replaceAll('\\', '/').replace(/^\w/, './$&');

/** Rewrites one of those sets in a folder of ES modules. `outputs` is from the metafile of the build that wrote them. */
export async function link(folder, root, outputs, buildOptions) {
  const outfile = resolve(folder, root);
  const setup = (plugin) =>
    plugin.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return LINKED[root].test(relative(folder, file))
        ? undefined
        : { path: importPath(outfile, file), external: true };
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
  const contents = `export * from './${basename(root)}';${others.map((file, i) => passOn(lists[i], outfile, file)).join('')}`;
  const stdin = { contents, resolveDir: dirname(outfile) };
  const { outputFiles } = await build({ ...options, stdin, sourcemap: 'inline', allowOverwrite: true });

  const { code, map } = reorderStatements(outputFiles[0].text, tuning.statements[root].split(' '));
  writeFileSync(outfile, `${code}//# sourceMappingURL=${basename(root)}.map\n`);
  writeFileSync(`${outfile}.map`, map);
  for (const [i, file] of others.entries()) {
    const pairs = lists[i].map((pair) => pair.toReversed());
    writeFileSync(file, passOn(pairs, file, outfile));
    rmSync(`${file}.map`);
  }
}
