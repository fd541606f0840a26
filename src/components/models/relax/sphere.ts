import {checkChoice, checkNumber, checkNumbers, checkObject, inFunction} from "../input.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Accessors, type Points, flatPoints} from "../points.js";
import {type SphereCells, buildSphere} from "../sphere/mesh.js";
import {momentOf} from "../sphere/polygon.js";
import {add, dot, lengthOf, normalize, setVector, subtract, toLonLat, vectorAt} from "../sphere/vectors.js";
import {DEFAULT_FACTOR} from "./methods.js";
import type {Relaxation} from "./relaxation.js";

/** Options for `sphereRelaxation`. */
export interface SphereRelaxationOptions {
  /** How each step moves the sites, as for `relaxation`; by default "lloyd". */
  method?: "lloyd" | "overrelaxed";
  /** For "overrelaxed": the multiple of Lloyd's step to take, above 0 and up to 2; by default 1.9. */
  factor?: number;
  /** The indices of the sites that stay where they are; by default none. */
  pinned?: ArrayLike<number>;
}

/**
 * Starts evening out sites on the sphere (longitude0, latitude0, …), as `relaxation` does in a box. Its `points` are in
 * degrees. Its `energy` is for a sphere of radius 1, with distances measured straight through it.
 *
 * ```js
 * const run = sphereRelaxation([0, 0, 10, 5, 20, -5, 100, 40, -60, 10]);
 * for (let step = 0; step < 20; step++) run.step();
 * console.log(run.points, run.energy);
 * ```
 */
export function sphereRelaxation<Datum extends object = object>(
  data: Points<Datum>,
  options: SphereRelaxationOptions & Accessors<Datum> = {}
): Relaxation {
  warnOfUnknownOptions("sphereRelaxation", options, ["method", "factor", "pinned", "x", "y"]);
  return inFunction("sphereRelaxation", () => {
    const lonLat = flatPoints(data, options, "lonLat");
    const {
      method = "lloyd",
      factor = DEFAULT_FACTOR,
      pinned = []
    } = checkObject("options", options, '{method: "overrelaxed"}');
    const mesh = buildSphere(lonLat);
    checkChoice("method", method, ["lloyd", "overrelaxed"]);
    checkNumber("factor", factor, {above: 0, max: 2});
    checkNumbers("pinned", pinned, pinned?.length, {min: 0, max: mesh.siteCount - 1, whole: true});
    return new SphereRelaxer(mesh, method === "lloyd" ? 1 : factor, new Set(Array.from(pinned)));
  });
}

export class SphereRelaxer implements Relaxation {
  energy = 0;
  gradient = 0;
  evaluations = 0;
  /** Each site's centroid, as a vector. A site that cannot move has zero here. */
  private readonly centroids: Float64Array;

  constructor(
    /** The present cells. */
    public mesh: SphereCells,
    private readonly factor = 1,
    private readonly pinned = new Set<number>()
  ) {
    this.centroids = new Float64Array(3 * mesh.siteCount);
    this.measure();
  }

  get points(): Float64Array {
    return this.mesh.points;
  }

  step(): void {
    const {mesh, centroids, factor} = this;
    const points = mesh.points.slice();
    for (let site = 0; site < mesh.siteCount; site++) {
      const [from, centroid] = [mesh.vector(site), vectorAt(centroids, site)];
      if (lengthOf(centroid) > 0) points.set(toLonLat(add(from, subtract(centroid, from), factor)), 2 * site);
    }
    this.mesh = buildSphere(points);
    this.measure();
  }

  /** The squared distance from a site s to a place x is 2 − 2 s·x, so a cell's energy follows from its area and moment. */
  private measure(): void {
    const {mesh, centroids, pinned} = this;
    const {tour} = mesh.parts.triangulation;
    let squares = 0;
    this.energy = tour.length > 0 ? 8 * Math.PI : 0;
    centroids.fill(0);
    for (const site of tour.length > 1 ? tour : []) {
      const position = mesh.vector(site);
      const moment = momentOf(mesh.ring(site), position);
      this.energy -= 2 * dot(position, moment);
      if (pinned.has(site) || !(dot(position, moment) > 0)) continue;
      setVector(centroids, site, normalize(moment));
      squares += (2 * lengthOf(add(moment, position, -dot(position, moment)))) ** 2;
    }
    this.gradient = Math.sqrt(squares);
    this.evaluations++;
  }
}
