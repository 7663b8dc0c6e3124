import { decode } from '@jridgewell/sourcemap-codec';
import { build } from 'esbuild';
import { bundle as measured, type Bundle } from '../bench/size.js';
import { gameBundle } from '../scripts/build-options.js';

/** Many source files ship as one module, so it takes the source maps to say which have code in a bundle. */
export async function bundle(source: string): Promise<Bundle> {
  const sizes = await measured(source);
  const contents = source.replace(/'baddies(.*?)'/g, "'.$1/index.js'");
  const stdin = { contents, resolveDir: 'out/size' };
  const { outputFiles } = await build({ ...gameBundle, stdin, outfile: 'game.js', sourcemap: true, write: false });
  const { sources, mappings } = JSON.parse(outputFiles[0]!.text) as { sources: string[]; mappings: string };
  const used = new Set(decode(mappings).flatMap((line) => line.flatMap((segment) => segment[1] ?? [])));
  // The import of RxJS stays only because RxJS is left out of these bundles.
  const files = sources.filter((file, i) => used.has(i) && file.endsWith('.ts') && !file.endsWith('/rx.ts'));
  return { ...sizes, files };
}
