/** The built-ins that are used most. The build puts these in their place, so that a minifier can shorten them. */
export const Math$abs = Math.abs;
export const Math$floor = Math.floor;
export const Math$max = Math.max;
export const Math$min = Math.min;
export const Array$isArray = Array.isArray;
export const Object$assign = Object.assign;
export const Object$hasOwn = Object.hasOwn;
export const Object$freeze = Object.freeze;
export let void$0: undefined;
