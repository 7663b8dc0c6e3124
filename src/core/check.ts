/** Guards for what users pass in. Each error names the owner, the value received and the value wanted. */

/** A value as it reads in an error message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (isObject(value)) return 'an object';
  return String(value);
}

/** Throws `Wait: seconds must be 0 or more, got -1`, given the subject `Wait: seconds`. */
export function refuse(subject: string, wanted: string, value: unknown): never {
  throw new (typeof value === 'number' ? RangeError : TypeError)(`${subject} must be ${wanted}, got ${show(value)}`);
}

export function checkFinite(subject: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(subject, 'a finite number', value);
}

/** Allows Infinity, which means "no limit" wherever it makes sense. */
export function checkNotNegative(subject: string, value: unknown): number {
  return typeof value === 'number' && value >= 0 ? value : refuse(subject, '0 or more', value);
}

/** Allows Infinity, which means "no limit" wherever it makes sense. */
export function checkPositive(subject: string, value: unknown): number {
  return typeof value === 'number' && value > 0 ? value : refuse(subject, 'more than 0', value);
}

/** A whole number from `least` to `most`. Without a `most` it allows Infinity. */
export function checkCount(subject: string, value: unknown, least: number, most = Infinity): number {
  const isWhole = Number.isInteger(value) || value === Infinity;
  if (!isWhole || (value as number) < least) refuse(subject, `a whole number, ${least} or more`, value);
  return checkAtMost(subject, value as number, most);
}

/** For a number past which a tick could take for ever. */
export function checkAtMost(subject: string, value: number, most: number): number {
  return value > most ? refuse(subject, `at most ${most}`, value) : value;
}

export function checkTimeScale(subject: string, scale: unknown): number {
  return checkAtMost(subject, checkAmount(subject, scale), 100_000);
}

export function checkBoolean(subject: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(subject, 'true or false', value);
}

export function checkString(subject: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(subject, 'a string', value);
}

export function checkNames(subject: string, value: unknown, wanted: string): void {
  if (!Array.isArray(value) || value.some((name) => typeof name !== 'string')) refuse(subject, wanted, value);
}

/** Refuses Infinity too. */
export function checkAmount(subject: string, value: unknown): number {
  return checkNotNegative(subject, checkFinite(subject, value));
}

/** More than 0, and finite. */
export function checkSize(subject: string, value: unknown): number {
  return checkPositive(subject, checkFinite(subject, value));
}

export function checkFunction(subject: string, value: unknown): void {
  if (typeof value !== 'function') refuse(subject, 'a function', value);
}

export function checkOneOf<T>(subject: string, value: T, allowed: readonly T[]): T {
  return allowed.includes(value) ? value : refuse(subject, `one of ${allowed.map(show).join(', ')}`, value);
}

/** Refuses anything but an object whose keys are all known, so a misspelt option is never silently ignored. */
export function checkOptions(owner: string, options: unknown, known: readonly string[]): void {
  if (!isObject(options) || Array.isArray(options)) {
    refuse(`${owner}: options`, `an object with any of ${known.join(', ')}`, options);
  }
  for (const key in options) {
    if (!known.includes(key)) throw new TypeError(`${owner}: unknown option "${key}"; use one of ${known.join(', ')}`);
  }
}

/** One of these guards, or your own. */
export type Guard = (subject: string, value: never) => unknown;

/** As `checkOptions`, for the names in a table. Each option that is given is put through its guard, if it has one. */
export function guardOptions(owner: string, options: object, guards: Readonly<Record<string, Guard | null>>): void {
  checkOptions(owner, options, Object.keys(guards));
  for (const key in options) {
    const value = (options as Record<string, never>)[key];
    if (value !== undefined) guards[key]?.(`${owner}: ${key}`, value);
  }
}

export function checkId(subject: string, id: unknown): string | number {
  return typeof id === 'string' || Number.isFinite(id)
    ? (id as string | number)
    : refuse(subject, 'a string or a finite number', id);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** What `Object.prototype.toString` calls a value. It holds for one from another realm too. */
export function hasTag(value: unknown, tag: string): boolean {
  return Object.prototype.toString.call(value) === `[object ${tag}]`;
}
