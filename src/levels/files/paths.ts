/** File names as editors write them, from any operating system, whether the map came from a path or a URL. */

export function isUrl(name: string): boolean {
  return /^(https?|file|blob|data):|^[a-z][a-z\d+.-]+:\/\//i.test(name);
}

/** Where a reference inside the file `base` leads. A reference is always a file name: `#` and `%` are just letters. */
export function resolve(base: string, reference: string): string {
  const steps = reference.split(/[\\/]/);
  if (isUrl(base)) return new URL(steps.map(encodeURIComponent).join('/'), base).href;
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
