/** File names as editors write them, from any operating system, whether the map came from a path or a URL. */
import { dirname, isAbsolute, join, normalize, parse } from 'pathe';

export function isUrl(name: string): boolean {
  return /^(https?|file|blob|data):|^[a-z][a-z\d+.-]+:\/\//i.test(name);
}

/** Where a reference inside the file `base` leads. */
export function resolve(base: string, reference: string): string {
  if (/^https?:\/\//i.test(reference)) return new URL(reference).href;
  if (isUrl(base)) return new URL(toRelativeUrl(reference), base).href;
  if (isAbsolute(reference)) return normalize(reference);
  const path = join(dirname(base), reference);
  // The option `read` may look a name up among others that start as the map's does, as Vite's `import.meta.glob` gives.
  return base.startsWith('./') && !path.startsWith('../') ? `./${path}` : path;
}

/**
 * The editors write file names, in which `#`, `%`, `:` and a `?` that starts no query are just letters. Nothing else may
 * be escaped: Vite's server does not turn `%40` back into `@`.
 */
function toRelativeUrl(reference: string): string {
  const path = reference.replaceAll('\\', '/').replace(/[#%]|\?(?!\w+=)/g, encodeURIComponent);
  return path.startsWith('/') ? path : `./${path}`;
}

/** A file's name without its folder and extension. */
export function stem(file: string): string {
  if (!isUrl(file)) return parse(file).name;
  // Unlike `decodeURIComponent`, a query's decoder lets a lone `%` stand.
  const escaped = parse(file.split(/[?#]/)[0]!).name.replace(/[+&]/g, encodeURIComponent);
  return new URLSearchParams(`name=${escaped}`).get('name')!;
}
