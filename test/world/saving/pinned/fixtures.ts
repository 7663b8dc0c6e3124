import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/**
 * The fixtures of one version of the format. Each file is a game's saves, as gzipped JSON: read one with `zcat`. Each
 * save comes with its game, seed and frame, a `picture` of the world at that moment, and the `hashes` of what followed.
 */
export function fixturesOf(version) {
  const folder = new URL(`../fixtures/version-${version}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => JSON.parse(gunzipSync(readFileSync(new URL(file, folder))).toString()))
    .map((fixture) => ({ name: `${fixture.game} ${fixture.seed}/${fixture.frame}`, ...fixture }));
}
