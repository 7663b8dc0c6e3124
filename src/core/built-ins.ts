/** The built-ins that are used most. The build puts these in their place, so that a minifier can shorten them. */
export const Array$isArray = Array.isArray;
export const JSON$stringify = JSON.stringify;
export const Math$abs = Math.abs;
export const Math$floor = Math.floor;
export const Math$max = Math.max;
export const Math$min = Math.min;
export const Math$sqrt = Math.sqrt;
export const Object$assign = Object.assign;
export const Object$freeze = Object.freeze;
export const Object$fromEntries = Object.fromEntries;
export const Object$getPrototypeOf = Object.getPrototypeOf;
export const Object$hasOwn = Object.hasOwn;
export const Number$Infinity = Infinity;
/** It is not a constant, or a minifier would put `void 0` back. */
export let void$0: undefined;
