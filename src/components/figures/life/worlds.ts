// The chapter's small worlds, for both the jobs and the pictures. Lengths are in the worlds' own units.

/** The distance within which the pair feel each other. */
export const PAIR_REACH = 100;
/** The width of the pair's world, and the height at which they lie, which is its middle. */
export const PAIR_WIDTH = 750;
export const PAIR_Y = 125;
/** The side of a drop's box. */
export const DROP_SIZE = 300;
/** The side of a twin world. */
export const TWIN_SIZE = 1250;
/** The pair correlation is measured out to two reaches, with this many rings in each. */
export const RINGS_PER_REACH = 12;

/** The one thing in which the twin worlds can differ, as the options of a `choice`. */
export const DIFFERENCE_NAMES = {
  symmetry: "Symmetry",
  friction: "Friction",
  core: "rMin",
  edges: "Edges",
  nudge: "One tiny nudge"
};
