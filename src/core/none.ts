/** The empty list that all share, so that having nothing takes no memory. */
export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);
