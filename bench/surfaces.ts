// Constrained triangles beside Delaunator with Constrainautor, interpolation beside d3-delaunay's search, and refinement.
import Constrainautor from "@kninnug/constrainautor";
import {Delaunay} from "d3-delaunay";
import Delaunator from "delaunator";
import {type Interpolation, interpolator, refineMesh, triangulate} from "../src/components/models/mesh/index.js";
import {toPairs} from "../src/components/models/polygon.js";
import {uniform} from "./inputs.js";
import {allocatedBy, race} from "./measure.js";
import {count, milliseconds, table, times} from "./report.js";

const SIZES = [6800, 68_000, 680_000];
const METHODS: Interpolation[] = ["nearest", "linear", "inverseDistance", "natural"];
const [SITES, SAMPLES_ACROSS] = [10_000, 1000];

/** Cuts the square into strips, and in each joins every `stride`th site from left to right. No two edges cross. */
function rivers(points: Float64Array, stride: number): number[] {
  const strips: number[][] = Array.from({length: Math.round(Math.sqrt(points.length / 2) / 4)}, () => []);
  toPairs(points).forEach(([, y], site) => strips[Math.floor((y / 1000) * strips.length)].push(site));
  return strips.flatMap((strip) => {
    const stops = strip.sort((a, b) => points[2 * a] - points[2 * b]).filter((_, i) => i % stride === 0);
    return stops.slice(1).flatMap((site, i) => [stops[i], site]);
  });
}

/** Constrainautor throws on a few of the long edges. It goes on with the rest, and this returns how many it refused. */
function constrainautor(points: Float64Array, edges: number[][]): number {
  const peer = new Constrainautor(new Delaunator(points));
  let refused = 0;
  for (const [from, to] of edges) {
    try {
      peer.constrainOne(from, to);
    } catch {
      refused++;
    }
  }
  return refused;
}

async function constraints(): Promise<void> {
  const row = table("Constrained triangles", ["Sites", "Edges", "Cellwork", "Constrainautor", "Speed", "It refuses"]);
  for (const size of SIZES) {
    for (const stride of [10, 200]) {
      const points = uniform(size);
      const edges = rivers(points, stride);
      const pairs = toPairs(edges);
      let refused = 0;
      const [ours, theirs] = await race(
        [() => triangulate(points, {edges}), () => (refused = constrainautor(points, pairs))],
        {fewest: size > 100_000 ? 1 : 3}
      );
      row(
        count(size),
        count(pairs.length),
        milliseconds(ours),
        milliseconds(theirs),
        times(theirs / ours),
        count(refused)
      );
    }
  }
}

function sampleAll(at: (x: number, y: number) => number): number {
  let sum = 0;
  for (let y = 0.5; y < SAMPLES_ACROSS; y++) for (let x = 0.5; x < SAMPLES_ACROSS; x++) sum += at(x, y) || 0;
  return sum;
}

async function interpolation(): Promise<void> {
  const title = `${count(SAMPLES_ACROSS ** 2)} samples over ${count(SITES)} sites, beside the nearest site by d3-delaunay`;
  const row = table(title, ["Method", "Cellwork", "d3's nearest", "Speed", "Bytes a sample"]);
  const points = uniform(SITES);
  const values = toPairs(points).map(([x, y]) => Math.sin(x / 90) + y / 500);
  const delaunay = new Delaunay(points);
  let last = 0;
  for (const method of METHODS) {
    const at = interpolator(points, values, {method});
    const [ours, theirs] = await race([
      () => sampleAll(at),
      () => sampleAll((x, y) => values[(last = delaunay.find(x, y, last))])
    ]);
    // A call that is not inlined boxes its two arguments and its result, whatever it does, so that much is taken off.
    const bytes = allocatedBy(() => sampleAll(at), 1) - allocatedBy(() => sampleAll((x, y) => x + y + 0.5), 1);
    row(
      method,
      milliseconds(ours),
      milliseconds(theirs),
      times(theirs / ours),
      (Math.max(0, bytes) / SAMPLES_ACROSS ** 2).toFixed(1)
    );
  }
}

async function refinement(): Promise<void> {
  const row = table("Refinement of a plate with a hole to 25°", [
    "Vertices",
    "refineMesh",
    "One triangulation",
    "Cost"
  ]);
  const plate = [
    [0, 0, 9, 0, 9, 9, 0, 9],
    [3, 3, 6, 3, 6, 6, 3, 6]
  ];
  for (const maxArea of [0.008, 0.0008]) {
    const {points} = refineMesh(plate, {minAngle: 25, maxArea});
    const [refined, plain] = await race([() => refineMesh(plate, {minAngle: 25, maxArea}), () => triangulate(points)], {
      fewest: 2
    });
    row(count(points.length / 2), milliseconds(refined), milliseconds(plain), times(refined / plain));
  }
}

export async function run(): Promise<void> {
  await constraints();
  await interpolation();
  await refinement();
}
