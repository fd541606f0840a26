// Constants that both the jobs and the pictures need.
/** A label for each dual that the job `tunedDuals` can build. Use it as the options of a choice. */
export const tunedNames = {circumcenter: "Voronoi", centroid: "Centroid", hodge: "HOT", packing: "Packing"};

/** The name of a dual that the job `tunedDuals` can build. */
export type Tuning = keyof typeof tunedNames;

/** The hot spot starts as a point source of heat that has spread for this long. */
export const INITIAL_AGE = 0.004;
