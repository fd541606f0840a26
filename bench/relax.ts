// Set-up and 50 steps of Lloyd's method, beside the usual loop with d3-delaunay.
import {Delaunay} from "d3-delaunay";
import {polygonCentroid} from "d3-polygon";
import {relaxation} from "../src/components/models/relax/index.js";
import {BOX, shapes, uniform} from "./inputs.js";
import {allocatedBy, peakMemory, race} from "./measure.js";
import {count, megabytes, milliseconds, table, times} from "./report.js";

const SIZES = [1000, 10_000, 68_000, 250_000, 1_000_000];
const SHAPED_SIZE = 10_000;
const STEPS = 50;

function ours(start: Float64Array): Float64Array {
  const run = relaxation(start, {bounds: BOX});
  for (let step = 0; step < STEPS; step++) run.step();
  return run.points;
}

function theirs(start: Float64Array): Float64Array {
  const [points, next] = [start.slice(), start.slice()];
  const voronoi = new Delaunay(points).voronoi(BOX);
  for (let step = 0; step < STEPS; step++) {
    if (step > 0) voronoi.update();
    for (let site = 0; 2 * site < points.length; site++) {
      const cell = voronoi.cellPolygon(site);
      if (cell) [next[2 * site], next[2 * site + 1]] = polygonCentroid(cell);
    }
    points.set(next);
  }
  return points;
}

export function once(size: number): void {
  ours(uniform(size));
}

async function compare(points: Float64Array): Promise<string[]> {
  const results: Float64Array[] = [];
  const contenders = [ours, theirs].map((relax, index) => () => (results[index] = relax(points)));
  // The peer takes minutes on the largest sizes.
  const [own, peer] = await race(contenders, {fewest: points.length > 200_000 ? 1 : 4});
  const gap = results[0].reduce((most, value, i) => Math.max(most, Math.abs(value - results[1][i])), 0);
  return [milliseconds(own), milliseconds(peer), times(peer / own), (gap / BOX[2]).toExponential(0)];
}

function bytesPerStep(size: number): number {
  const run = relaxation(uniform(size), {bounds: BOX});
  for (let step = 0; step < 200; step++) run.step();
  return allocatedBy(() => run.step(), 200);
}

export async function run(): Promise<void> {
  const columns = ["Cellwork", "d3-delaunay", "Speed", "Largest gap"];
  const bySize = table(`Set-up and ${STEPS} Lloyd steps, on uniform points`, ["Points", ...columns, "Memory"]);
  for (const size of SIZES)
    bySize(count(size), ...(await compare(uniform(size))), megabytes(peakMemory(import.meta.url, "once", size)));
  // No gap is given for these. The peer gets some clustered cells wrong, and symmetric input magnifies any rounding.
  const byShape = table(`The same on ${count(SHAPED_SIZE)} uneven points`, ["Shape", ...columns.slice(0, 3)]);
  for (const [name, shape] of Object.entries(shapes)) byShape(name, ...(await compare(shape(SHAPED_SIZE))).slice(0, 3));
  console.log(`\nA step on 68,000 points allocates ${count(bytesPerStep(68_000))} bytes.`);
}
