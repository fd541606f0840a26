// Times the real Delaunator beside `triangulate`, on the reader's machine.
import Delaunator from "delaunator";
import type {Simulation} from "../../kit/work/simulation.js";
import {triangulate} from "../../models/mesh/constrained.js";
import {nextEdge, previousEdge} from "../../models/mesh/halfedges.js";
import {inCircle, turn} from "../../models/mesh/predicates.js";
import {seededRandom} from "../../models/random.js";
import {type Lap, RACE_INPUTS, type RaceFrame} from "./race-inputs.js";

type Result = {triangles: ArrayLike<number>; halfedges: ArrayLike<number>};

/** The two take turns for about this many milliseconds, and each keeps its best time. */
const DURATION = 500;
/** Browsers round their clocks, so a quick run is repeated for at least this long. */
const SHORTEST_TIMING = 10;

const CONTENDERS: ((points: Float64Array) => Result)[] = [
  (points) => new Delaunator(points),
  (points) => triangulate(points)
];

/** Races the two libraries on `count` points of one kind at each step. Play it up to the step `RACE_STEPS`. */
export function race(count: number): Simulation<RaceFrame> {
  const laps: RaceFrame["laps"] = [];
  return {
    step() {
      const {place} = Object.values(RACE_INPUTS)[laps.length];
      const random = seededRandom(1);
      const points = Float64Array.from(
        Array.from({length: count}, (_, i) => place(random(), random(), i, count)).flat()
      );
      const lap = CONTENDERS.map((run) => ({milliseconds: Infinity, ...faultsOf(points, run(points))})) as [Lap, Lap];
      const deadline = performance.now() + DURATION;
      do {
        for (const [library, run] of CONTENDERS.entries()) {
          const milliseconds = timeOf(() => run(points));
          lap[library].milliseconds = Math.min(lap[library].milliseconds, milliseconds);
        }
      } while (performance.now() < deadline);
      laps.push(lap);
    },
    read: () => ({count, laps})
  };
}

function timeOf(run: () => unknown): number {
  const start = performance.now();
  let runs = 0;
  for (; runs === 0 || performance.now() - start < SHORTEST_TIMING; runs++) run();
  return (performance.now() - start) / runs;
}

/**
 * Counts one library's faults with the exact predicates. The two libraries wind their triangles in opposite directions,
 * so the in-circle test is multiplied by each triangle's turn.
 */
function faultsOf(points: Float64Array, {triangles, halfedges}: Result): Omit<Lap, "milliseconds"> {
  let badEdges = 0;
  for (let edge = 0; edge < triangles.length; edge++) {
    if (halfedges[edge] < edge) continue;
    const [a, b, c] = [triangles[edge], triangles[nextEdge(edge)], triangles[previousEdge(edge)]];
    if (turn(points, a, b, c) * inCircle(points, a, b, c, triangles[previousEdge(halfedges[edge])]) > 0) badEdges++;
  }
  return {dropped: points.length / 2 - new Set(Array.from(triangles)).size, badEdges};
}
