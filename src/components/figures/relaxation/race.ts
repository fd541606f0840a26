// Four methods relax the same sites, and each may compute the same number of Voronoi diagrams.
import type {Simulation} from "../../kit/work/simulation.js";
import {squaredDistance} from "../../models/mesh/comparisons.js";
import {smallestAngle} from "../../models/mesh/flips.js";
import {nextEdge} from "../../models/mesh/halfedges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import type {Bounds} from "../../models/plane.js";
import {type Method, Relaxer, hexagonEnergy} from "../../models/relax/relaxation.js";
import {diagramsAtStep, methodNames} from "./choices.js";
import {type CellSnapshot, snapshotOf} from "./snapshot.js";

/** The state of one method after a step of the job `race`. */
export interface Measurement {
  /** The number of Voronoi diagrams that it has computed. */
  diagrams: number;
  /** The time that it has taken. */
  milliseconds: number;
  /** The energy, divided by that of regular hexagons. */
  energy: number;
  /** The energy of optimal Delaunay triangulation, divided by that of equilateral triangles. */
  odtEnergy: number;
  /** The size of the energy's gradient, divided by that at the start. */
  gradient: number;
  /** The smallest angle of the triangles away from the border, in degrees. */
  smallestAngle: number;
}

/** One method in the job `race`. */
export interface RaceEntry {
  /** Which method it is. */
  method: Method;
  /** Its cells at this step. */
  now: CellSnapshot;
  /** Its measurements at each step from 0. */
  history: Measurement[];
}

/** Measures the triangles away from the border. Those along it are slivers whatever the method. */
function measureTriangles({diagram}: Relaxer): Pick<Measurement, "odtEnergy" | "smallestAngle"> {
  const {fans, cut} = diagram;
  const {points, triangles} = fans;
  let [count, area, energy, least] = [0, 0, 0, 60];
  for (let first = 0; first < triangles.length; first += 3) {
    const [a, b, c] = [triangles[first], triangles[first + 1], triangles[first + 2]];
    if (a === b || cut[a] !== 0 || cut[b] !== 0 || cut[c] !== 0) continue;
    const size =
      ((points[2 * b] - points[2 * a]) * (points[2 * c + 1] - points[2 * a + 1]) -
        (points[2 * b + 1] - points[2 * a + 1]) * (points[2 * c] - points[2 * a])) /
      2;
    count++;
    area += size;
    for (let edge = first; edge < first + 3; edge++)
      energy += size * squaredDistance(points, triangles[edge], triangles[nextEdge(edge)]);
    least = Math.min(least, smallestAngle(fans, first, first + 3));
  }
  // An equilateral triangle's squared sides add up to 4√3 times its area.
  return {odtEnergy: count === 0 ? 1 : (energy * count) / (4 * Math.sqrt(3) * area ** 2), smallestAngle: least};
}

/**
 * Relaxes the same points with every method. `factor` is how far over-relaxation moves a site, as a multiple of Lloyd's
 * step.
 *
 * ```js
 * const frame = myFigure.play(jobs.race(points, {bounds, factor: 1.9}));
 * ```
 */
export function race(
  points: ArrayLike<number>,
  {bounds, factor}: {bounds: Bounds; factor: number}
): Simulation<{runners: RaceEntry[]}> {
  const ideal = hexagonEnergy(points.length / 2, bounds);
  const methods = Object.keys(methodNames) as Method[];
  // Each method is warmed up first. Otherwise the first to be timed would also pay for compiling the code.
  for (const method of methods) {
    const run = new Relaxer(points, {bounds, method});
    for (let step = 0; step < 20; step++) run.step();
  }

  const entries = methods.map((method) => {
    const began = performance.now();
    const run = new Relaxer(points, {bounds, method, factor});
    return {method, run, milliseconds: Math.max(0.1, performance.now() - began), history: [] as Measurement[]};
  });
  const firstGradient = entries[0].run.gradient || 1;
  const record = ({run, milliseconds, history}: (typeof entries)[number]): void =>
    void history.push({
      diagrams: run.evaluations,
      milliseconds,
      energy: run.energy / ideal,
      gradient: run.gradient / firstGradient,
      ...measureTriangles(run)
    });
  entries.forEach(record);
  let step = 0;
  return {
    step() {
      step++;
      for (const entry of entries) {
        const began = performance.now();
        while (entry.run.evaluations < diagramsAtStep(step)) entry.run.step();
        entry.milliseconds += performance.now() - began;
        record(entry);
      }
    },
    read: () => ({
      runners: entries.map(({method, run, history}) => ({
        method,
        history,
        now: snapshotOf(buildMesh(run.points, {bounds}))
      }))
    })
  };
}
