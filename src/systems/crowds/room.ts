/** How much room a body takes in a crowd. */

/** A place is narrow if it has a wall within so many radii on both sides. */
export const NARROW = 2;
/** The share of its radius with which it asks the map for a way, as a wall that it brushes is no bar. */
export const SLIM = 0.9;
/** Bodies give a little, or two that exactly fill a passage could not pass in it. This share of each does not. */
export const FIRM = 0.985;
/** The gap that it leaves to those who go before it, as a share of their radii together. It is the room to be shoved into. */
export const QUEUE_GAP = 0.25;
