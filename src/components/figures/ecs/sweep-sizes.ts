// The extent of the sweep. These are apart from the job, so that the page can quote them without loading it.
/** The numbers of points with which the job `sweep` makes its maps, one in each step. */
export const SIZES = [1000, 3000, 10_000, 30_000, 100_000];
/** How many times the job `sweep` relaxes each map. */
export const RELAXATIONS = 3;
