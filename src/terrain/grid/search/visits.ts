/** What a search knows of a node that it has reached, as offsets into its frontier's `visits`. */
export const NODE = 0;
export const PARENT = 1;
export const DIRECTION = 2;
export const FIELDS = 3;
/** In place of a direction: a node that has been expanded. */
export const CLOSED = -1;

/** What a search gives in place of the visit to its goal, when it has run out of nodes or of work. */
export const EXHAUSTED = -1;
export const UNFINISHED = -2;
