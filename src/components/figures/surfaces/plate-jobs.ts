// Meshes an outline before and after refinement, and solves for heat on both.
import type {OutlineFile} from "../../formats/outline.js";
import {regionAlone} from "../../formats/points/region.js";
import type {MeshParts} from "../../models/mesh/cells.js";
import {dualMesh} from "../../models/mesh/create.js";
import {smallestAngle} from "../../models/mesh/flips.js";
import {heatFlow} from "../../models/mesh/heat.js";
import type {DualMesh} from "../../models/mesh/mesh.js";
import {OutlineRefinement, type RefinedMesh} from "../../models/mesh/outline-refinement.js";
import {Outline} from "../../models/mesh/outline.js";
import {type Sampling, scatterPoints} from "../../models/mesh/sampling/scatter.js";
import {type Bounds, extentOf, padBounds} from "../../models/plane.js";
import {polygonArea, toPairs} from "../../models/polygon.js";
import type {Progress} from "../../models/progress.js";
import {earthMap, unprojected} from "../../models/sphere/maps.js";
import {minAndMax} from "../../models/statistics.js";
import {rootMeanSquare} from "./sampling.js";

/** One of the two meshes that the job `meshOutline` gives. */
export interface PlateMesh {
  /** The triangles. */
  triangulation: RefinedMesh;
  /** Their median cells, as plain data. */
  parts: MeshParts;
  /** The smallest angle, in degrees. */
  smallestAngle: number;
  /** The steady temperature of each vertex, from 0 to 1, if the metal is heated evenly and its edges are kept cold. */
  temperatures: Float64Array;
  /**
   * The root-mean-square error on a problem whose answer is known, as a share of that answer's range. It is NaN if no
   * vertex is free.
   */
  error: number;
}

/** Options for the job `meshOutline`. */
interface PlateOptions {
  /** The number of points to scatter first. */
  count: number;
  /** How to scatter them. */
  method: Sampling;
  /** The seed with which to scatter them. */
  seed: number;
  /** The smallest angle to allow, in degrees. */
  minAngle: number;
}

/** Sites keep this fraction of their spacing away from the outline. */
const CLEARANCE = 0.3;

/**
 * Scatters points within an outline and joins them up, and then refines those triangles. `vertices` are the
 * refined ones in the outline's own coordinates.
 */
export function* meshOutline(
  shape: Pick<OutlineFile, "geographic" | "graph"> & {rings: ArrayLike<number>[]},
  {count, method, seed, minAngle}: PlateOptions
): Progress<{bounds: Bounds; meshes: PlateMesh[]; vertices: Float64Array}> {
  const {outline: given, projection} = regionAlone({
    ...shape,
    rings: shape.rings.map((ring) => Float64Array.from(ring))
  });
  // Projecting can make a ring that touched itself cross itself.
  const outline = shape.geographic ? Outline.from(given).rings : given;
  const bounds = padBounds(extentOf(outline.flatMap(extentOf)), 0.03);
  const {points = [], edges} = (!shape.geographic && shape.graph) || {};
  const region = Outline.from(outline);
  const area = region.rings.reduce((sum, ring) => sum + polygonArea(ring), 0);
  // A site that almost touches the outline would need a crowd of tiny triangles around it.
  const scattered = toPairs(scatterPoints(count, {outline, method, seed}))
    .filter(([x, y]) => !region.passesWithin(x, y, CLEARANCE * Math.sqrt(area / count)))
    .flat();

  // A limit on the area spaces the vertices along the outline as closely as those inside it.
  const run = new OutlineRefinement(outline, {
    points: [...points, ...scattered],
    edges,
    minAngle,
    maxArea: area / Math.max(1, count)
  });
  const before = solveHeat(run.result(), bounds);
  for (let round = 1; run.step(); round++) yield round / (round + 15);
  const refined = run.result();
  const vertices = projection ? unprojected(earthMap(projection, bounds), refined.points) : refined.points.slice();
  return {bounds, meshes: [before, solveHeat(refined, bounds)], vertices};
}

function solveHeat(triangulation: RefinedMesh, bounds: Bounds): PlateMesh {
  const mesh = dualMesh(triangulation.points, {bounds, center: "median", triangulation}) as DualMesh;
  const flow = heatFlow(mesh, {flux: "gradient"});
  const zeros = new Float64Array(mesh.siteCount);
  const heated = flow.steady(
    zeros,
    zeros.map(() => 1)
  );
  const peak = heated.reduce((a, b) => Math.max(a, b), 0) || 1;

  // This function solves Laplace's equation, so the solver should find it from its values along the outline alone.
  const size = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]);
  const exact = toPairs(mesh.points).map(
    ([x, y]) => Math.exp((4 * (x - bounds[2])) / size) * Math.sin((4 * (y - bounds[1])) / size)
  );
  const found = flow.steady(
    exact.map((value, site) => value * flow.held[site]),
    zeros
  );
  const [lowest, highest] = minAndMax(exact);
  const errors = found.map((value, site) => (flow.held[site] ? NaN : value - exact[site]));
  return {
    triangulation,
    parts: mesh.parts,
    smallestAngle: smallestAngle(triangulation),
    temperatures: heated.map((value) => value / peak),
    error: rootMeanSquare(errors) / (highest - lowest)
  };
}
