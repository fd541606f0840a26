// From points to the centroid of every Voronoi cell, beside d3-delaunay.
import {gzipSync} from "node:zlib";
import {dualMesh, movingMesh} from "../src/components/models/mesh/index.js";
import {Delaunay} from "d3-delaunay";
import {polygonCentroid} from "d3-polygon";
import {buildSync} from "esbuild";
import {BOX, shapes, uniform} from "./inputs.js";
import {peakMemory, race} from "./measure.js";
import {count, megabytes, milliseconds, table, times} from "./report.js";

const SIZES = [600, 6000, 68_000, 250_000, 1_000_000];
const SHAPED_SIZE = 30_000;

const contenders = {
  ours(points: Float64Array): void {
    const mesh = dualMesh(points, {bounds: BOX});
    for (let site = 0; site < mesh.siteCount; site++) mesh.centroid(site);
  },
  theirs(points: Float64Array): void {
    const voronoi = new Delaunay(points).voronoi(BOX);
    for (let site = 0; site < points.length / 2; site++) {
      const cell = voronoi.cellPolygon(site);
      if (cell) polygonCentroid(cell);
    }
  }
};

export function once(contender: keyof typeof contenders, size: number): void {
  contenders[contender](uniform(size));
}

const timeBoth = (points: Float64Array): Promise<number[]> =>
  race([() => contenders.ours(points), () => contenders.theirs(points)]);

/** The points go to and fro by up to a thirtieth of their spacing in each frame. */
async function timeMoving(size: number): Promise<number[]> {
  const start = uniform(size);
  const stride = (BOX[2] - BOX[0]) / Math.sqrt(size) / 30;
  const frames = [0, 1, 2, 3, 2, 1].map((frame) => start.map((value, i) => value + frame * stride * Math.sin(i * i)));
  const meshOf = movingMesh({bounds: BOX});
  const builders = [meshOf, (points: Float64Array) => dualMesh(points, {bounds: BOX})];
  const totals = await race(builders.map((build) => () => frames.forEach((points) => build(points))));
  return totals.map((total) => total / frames.length);
}

function bundledKilobytes(name: string, from: string): string {
  const stdin = {contents: `export {${name}} from "${from}";`, resolveDir: "."};
  const {outputFiles} = buildSync({stdin, bundle: true, minify: true, format: "esm", write: false});
  return `${(gzipSync(outputFiles[0].contents).length / 1000).toFixed(1)} kB`;
}

export async function run(): Promise<void> {
  const columns = ["Points", "Cellwork", "d3-delaunay", "Speed", "ns / n log₂ n", "Memory", "d3's memory"];
  const bySize = table("Voronoi cells with centroids, on uniform points", columns);
  for (const size of SIZES) {
    const [ours, theirs] = await timeBoth(uniform(size));
    const memory = ["ours", "theirs"].map((name) => megabytes(peakMemory(import.meta.url, "once", name, size)));
    const growth = ((1e6 * ours) / (size * Math.log2(size))).toFixed(0);
    bySize(count(size), milliseconds(ours), milliseconds(theirs), times(theirs / ours), growth, ...memory);
  }

  const byShape = table(`The same on ${count(SHAPED_SIZE)} uneven points`, ["Shape", ...columns.slice(1, 4)]);
  for (const [name, shape] of Object.entries(shapes)) {
    const [ours, theirs] = await timeBoth(shape(SHAPED_SIZE));
    byShape(name, milliseconds(ours), milliseconds(theirs), times(theirs / ours));
  }

  const moving = table("A mesh of points that have moved a little", ["Points", "movingMesh", "dualMesh", "Speed"]);
  for (const size of SIZES.slice(0, 3)) {
    const [mended, rebuilt] = await timeMoving(size);
    moving(count(size), milliseconds(mended), milliseconds(rebuilt), times(rebuilt / mended));
  }

  const bundles = table("One import, minified and gzipped", ["Import", "Size"]);
  for (const name of ["dualMesh", "boxMesh"])
    bundles(name, bundledKilobytes(name, "./src/components/models/mesh/index.js"));
  bundles("d3's Delaunay", bundledKilobytes("Delaunay", "d3-delaunay"));
}
