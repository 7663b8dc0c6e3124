import { build } from 'esbuild';
import { shortNames } from './short-names.js';

/** What esbuild is given for everything that the package ships. */
export const buildOptions = {
  // The first browsers with ES2023's array methods, the newest features in use. docs/installing.md names them too.
  target: ['es2022', 'chrome110', 'firefox115', 'safari16'],
  logOverride: { 'unsupported-regexp': 'error' },
  // esbuild counts `\p{…}` as missing until a browser knows the newest scripts, but letters are all that is asked for.
  supported: { 'regexp-unicode-property-escapes': true },
  sourcemap: true,
  sourcesContent: false,
  ...shortNames,
};

/** One module for each source file, so that entry points share their classes and a bundler can drop whole files. */
export function compileModules(format, outdir) {
  return build({ ...buildOptions, entryPoints: ['src/**/*.ts'], format, outdir });
}
