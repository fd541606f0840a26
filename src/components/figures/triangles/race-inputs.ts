// The points on which Delaunator and Cellwork are raced.

/** Each places point `i` of `count`, given two random numbers from 0 to 1. */
export const RACE_INPUTS = {
  even: {name: "Even", place: (u: number, v: number) => [u, v]},
  grid: {
    name: "Square grid",
    place: (_u: number, _v: number, i: number, count: number) => [
      i % Math.ceil(Math.sqrt(count)),
      Math.floor(i / Math.ceil(Math.sqrt(count)))
    ]
  },
  towns: {
    name: "Clusters",
    place: (u: number, v: number, i: number) => [
      (i % 5) + 0.4 * u ** 3 * Math.cos(7 * v),
      (i % 4) + 0.4 * u ** 3 * Math.sin(7 * v)
    ]
  },
  track: {
    name: "Winding track",
    place: (_u: number, _v: number, i: number, count: number) => [i / count, 0.4 * Math.sin((40 * i) / count)]
  },
  road: {
    name: "Straight road",
    place: (_u: number, _v: number, i: number, count: number) => [(0.8 * i) / count, 0.1 + (0.6 * i) / count]
  },
  tiny: {name: "Even, but tiny", place: (u: number, v: number) => [1e-15 * u, 1e-15 * v]}
};

/** The number of steps that the job `race` takes: one for each kind of points. */
export const RACE_STEPS = Object.keys(RACE_INPUTS).length;

/** How one library did on one kind of points. */
export interface Lap {
  /** Its best time. */
  milliseconds: number;
  /** The number of sites that are in none of its triangles. */
  dropped: number;
  /** The number of its edges that fail the exact in-circle test. */
  badEdges: number;
}

/** One frame of the job `race`. */
export interface RaceFrame {
  /** The number of points of each kind. */
  count: number;
  /** For each kind of points so far, Delaunator's result and then Cellwork's. */
  laps: [Lap, Lap][];
}
