import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/**
 * The fixtures of one version of the format. Each file is a game's saves, as gzipped JSON: read one with `zcat`. Each
 * save comes with its game, seed and frame and a `picture` of the world at that moment.
 *
 * To hold some state is not to depend on it. The saves in `decisive` and `rivals` are of moments at which play goes
 * otherwise if a restore loses the flow fields, a wake, a change of the map, the turn to search or a booking of cover.
 * Those in `reopened` are saves of version 1 that the release of version 2 opened and saved again.
 */
export function fixturesOf(version) {
  const folder = new URL(`../fixtures/version-${version}/`, import.meta.url);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => JSON.parse(gunzipSync(readFileSync(new URL(file, folder))).toString()))
    .map((fixture) => ({ name: `${fixture.game} ${fixture.seed}/${fixture.frame} v${version}`, ...fixture }));
}

/** The fixtures of every version that has been released. */
export function allFixtures() {
  const folders = readdirSync(new URL('../fixtures/', import.meta.url)).filter((name) => /^version-\d+$/.test(name));
  return folders.flatMap((name) => fixturesOf(name.slice('version-'.length)));
}
