/** File names as editors write them, from any operating system, whether the map came from a path or a URL. */

export function isUrl(name: string): boolean {
  return /^(https?|file|blob|data):|^[a-z][a-z\d+.-]+:\/\//i.test(name);
}

/**
 * Where a reference inside the file `base` leads. The editors write file names, in which `#`, `%` and a `?` that starts
 * no query are just letters. Nothing else may be escaped: Vite's server does not turn `%40` back into `@`.
 */
export function resolve(base: string, reference: string): string {
  if (/^https?:\/\//i.test(reference)) return new URL(reference).href;
  const steps = reference.split(/[\\/]/);
  if (isUrl(base)) {
    const path = steps.join('/').replace(/[#%]|\?(?!\w+=)/g, encodeURIComponent);
    // Without the dot, a name with a colon in it would be taken for a scheme.
    return new URL(path.startsWith('/') ? path : `./${path}`, base).href;
  }
  if (/^([\\/]|[a-z]:)/i.test(reference)) return steps.join('/');
  const path = base.split(/[\\/]/).slice(0, -1);
  for (const step of steps) {
    const canClimb = !['..', '.', ''].includes(path.at(-1) ?? '');
    if (step === '..' && canClimb) path.pop();
    else if (step !== '.') path.push(step);
  }
  return path.join('/');
}

/** A file's name without its folder and extension. */
export function stem(file: string): string {
  const last = (path: string): string => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  const name = isUrl(file) ? unescapeUrl(last(file.split(/[?#]/)[0]!)) : last(file);
  return name.replace(/\.[^.]*$/, '');
}

function unescapeUrl(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
