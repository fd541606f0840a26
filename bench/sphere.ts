// From sites on the sphere to the polygon of every cell, beside d3-geo-voronoi.
import {geoDelaunay} from "d3-geo-voronoi";
import {sphereMesh, spherePoints} from "../src/components/models/mesh/index.js";
import {toPairs} from "../src/components/models/polygon.js";
import {peakMemory, race} from "./measure.js";
import {count, megabytes, milliseconds, table, times} from "./report.js";

const SIZES = [6800, 68_000, 680_000];
const LARGEST = 1_000_000;

function ours(sites: Float64Array): void {
  const mesh = sphereMesh(sites);
  for (let site = 0; site < mesh.siteCount; site++) mesh.polygon(site);
}

export function once(contender: "ours" | "theirs", size: number): void {
  if (contender === "ours") ours(spherePoints(size));
  else geoDelaunay(toPairs(spherePoints(size)));
}

export async function run(): Promise<void> {
  const row = table("Voronoi cells on the sphere", [
    "Sites",
    "Cellwork",
    "d3-geo-voronoi",
    "Speed",
    "Memory",
    "d3's memory"
  ]);
  const memoryOf = (contender: string, size: number): string =>
    megabytes(peakMemory(import.meta.url, "once", contender, size));
  for (const size of SIZES) {
    const sites = spherePoints(size);
    const pairs = toPairs(sites);
    const [own, theirs] = await race([() => ours(sites), () => geoDelaunay(pairs)], {fewest: size > 100_000 ? 1 : 3});
    row(
      count(size),
      milliseconds(own),
      milliseconds(theirs),
      times(theirs / own),
      memoryOf("ours", size),
      memoryOf("theirs", size)
    );
  }
  row(count(LARGEST), "", "", "", memoryOf("ours", LARGEST), "");
}
