/** A figure's default, and the check for a value given in its place. A default in cells makes it a distance. */
export type Rule = readonly [fallback: unknown, check?: (subject: string, value: unknown) => unknown];
