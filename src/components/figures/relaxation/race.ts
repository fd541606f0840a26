// Job: four methods from one start, each allowed the same number of diagrams.
import type {Simulation} from "../../kit/work/simulation.js";
import {squaredDistance} from "../../models/mesh/comparisons.js";
import {smallestAngle} from "../../models/mesh/flips.js";
import {nextEdge} from "../../models/mesh/halfedges.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import type {Bounds} from "../../models/plane.js";
import {type Method, Relaxer, hexagonEnergy} from "../../models/relax/relaxation.js";
import {type Snapshot, snapshotOf} from "./snapshot.js";

export const methodNames: Record<Method, string> = {
  lloyd: "Lloyd",
  overrelaxed: "Over-relaxed",
  lbfgs: "L-BFGS",
  odt: "ODT"
};

export interface Lap {
  diagrams: number;
  milliseconds: number;
  /** Both energies are over those of a perfect honeycomb. */
  energy: number;
  odtEnergy: number;
  /** Over that at the start. */
  gradient: number;
  smallestAngle: number;
}

export interface Runner {
  method: Method;
  now: Snapshot;
  laps: Lap[];
}

/** The triangles between cells that the border has not cut. Those along it are slivers whatever the method. */
function measureTriangles({diagram}: Relaxer): Pick<Lap, "odtEnergy" | "smallestAngle"> {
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

/** Early diagrams are all recorded, and later ones ever more thinly, as the charts' logarithmic axes have room for. */
export function diagramsBy(step: number): number {
  return 1 + Math.round(step + (step / 40) ** 4 * 3.68);
}

export function race(
  points: ArrayLike<number>,
  {bounds, factor}: {bounds: Bounds; factor: number}
): Simulation<{runners: Runner[]}> {
  const ideal = hexagonEnergy(points.length / 2, bounds);
  const methods = Object.keys(methodNames) as Method[];
  // Code runs slowly until the browser has seen it a few times, which would count against whoever went first.
  for (const method of methods)
    for (let step = 0, run = new Relaxer(points, {bounds, method}); step < 20; step++) run.step();

  const entries = methods.map((method) => {
    const began = performance.now();
    const run = new Relaxer(points, {bounds, method, factor});
    return {method, run, milliseconds: Math.max(0.1, performance.now() - began), laps: [] as Lap[]};
  });
  const firstGradient = entries[0].run.gradient || 1;
  const record = ({run, milliseconds, laps}: (typeof entries)[number]): void =>
    void laps.push({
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
        while (entry.run.evaluations < diagramsBy(step)) entry.run.step();
        entry.milliseconds += performance.now() - began;
        record(entry);
      }
    },
    read: () => ({
      runners: entries.map(({method, run, laps}) => ({method, laps, now: snapshotOf(buildMesh(run.points, {bounds}))}))
    })
  };
}
