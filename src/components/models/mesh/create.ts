import {InputError, checkFlag, checkObject, inFunction} from "../input.js";
import type {Mesh} from "./cell-mesh.js";
import {ClippedMesh} from "./clipped.js";
import {type BoxOptions, buildMesh} from "./mesh.js";
import {Outline, type Rings} from "./outline.js";
import {periodicMesh} from "./periodic.js";

/** Options for `dualMesh`. */
export interface MeshOptions extends BoxOptions {
  /** Rings to clip the cells to, such as a coast and its lakes. By default the cells fill the bounds. */
  outline?: Rings;
  /**
   * Whether opposite sides of the bounds are joined, so that copies of the mesh tile the plane; by default false. It
   * cannot be combined with `outline` or `weights`.
   */
  periodic?: boolean;
}

/**
 * Builds a cell for each of the points (x0, y0, x1, y1, …). It finds their Delaunay triangulation, places a corner for
 * each triangle, and joins the corners around each point. By default this is the Voronoi diagram.
 *
 * ```js
 * const mesh = dualMesh([20, 30, 70, 20, 50, 80], {bounds: [0, 0, 100, 100], center: "centroid"});
 * const polygon = mesh.polygon(0); // x0, y0, x1, y1, …
 * const site = mesh.find(60, 25); // 1
 * ```
 */
export function dualMesh(points: ArrayLike<number>, options: MeshOptions): Mesh {
  return inFunction("dualMesh", () => {
    const {outline, weights, periodic = false} = checkObject("options", options, "{bounds: [0, 0, 1, 1]}");
    if (checkFlag("periodic", periodic)) {
      if (outline === undefined && weights === undefined) return periodicMesh(points, options);
      throw new InputError(`periodic is true; leave out ${outline === undefined ? "weights" : "outline"}`);
    }
    const mesh = buildMesh(points, options);
    return outline === undefined ? mesh : new ClippedMesh(mesh, Outline.from(outline));
  });
}
