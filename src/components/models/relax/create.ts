import {InputError, checkChoice, checkFlag, checkNumber, checkNumbers, checkObject, inFunction} from "../input.js";
import {Outline} from "../mesh/outline.js";
import type {Region} from "../mesh/region.js";
import {warnOfUnknownOptions} from "../options.js";
import {type Bounds, checkBounds, checkPoints, wrap} from "../plane.js";
import {type Accessors, type Points, flatPoints} from "../points.js";
import {type Density, DensityField} from "./density.js";
import {DEFAULT_FACTOR} from "./methods.js";
import {type Method, type RelaxerOptions, type Relaxation, Relaxer, methods} from "./relaxation.js";
import {ShapedDiagram} from "./shaped-diagram.js";
import {TorusDiagram} from "./torus-diagram.js";

/** Options for `relaxation`. */
export interface RelaxationOptions {
  /** The box that the sites share out, as [x0, y0, x1, y1]. */
  bounds: Bounds;
  /** How each step moves the sites; by default "lloyd". */
  method?: Method;
  /** For "overrelaxed": the multiple of Lloyd's step to take, above 0 and up to 2; by default 1.9. */
  factor?: number;
  /** The indices of the sites that stay where they are; by default none. */
  pinned?: ArrayLike<number>;
  /** Sites gather where this is high. By default it is even. The "odt" method does not take one. */
  density?: Density;
  /** Only the part of the bounds within these rings counts. By default all of it does. */
  outline?: Region;
  /** Whether opposite sides of the bounds are joined; by default false. It rules out `density` and `outline`. */
  periodic?: boolean;
}

/**
 * Starts evening out the points (x0, y0, x1, y1, …) toward a centroidal Voronoi diagram, in which each site is the
 * centroid of its cell. Call `step` on the result to move them. The caller's points are not changed.
 *
 * ```js
 * const bounds = [0, 0, 100, 100];
 * const run = relaxation([10, 10, 12, 11, 50, 60, 90, 20], {bounds, method: "lbfgs"});
 * for (let step = 0; step < 20; step++) run.step();
 * console.log(run.points, run.energy);
 * ```
 */
export function relaxation<Datum extends object = object>(
  data: Points<Datum>,
  options: RelaxationOptions & Accessors<Datum>
): Relaxation {
  warnOfUnknownOptions("relaxation", options, [
    "bounds",
    "method",
    "factor",
    "pinned",
    "density",
    "outline",
    "periodic",
    "x",
    "y"
  ]);
  return inFunction("relaxation", () => {
    const points = flatPoints(data, options);
    checkObject("options", options, "{bounds: [0, 0, 1, 1]}");
    const {method = "lloyd", factor = DEFAULT_FACTOR, pinned = [], density, outline, periodic = false} = options;
    checkPoints("points", points);
    const bounds = checkBounds(options.bounds);
    checkChoice("method", method, Object.keys(methods));
    checkNumber("factor", factor, {above: 0, max: 2});
    checkNumbers("pinned", pinned, pinned?.length, {min: 0, max: points.length / 2 - 1, whole: true});
    const settings: RelaxerOptions = {bounds, method, factor, pinned, periodic: checkFlag("periodic", periodic)};
    if (method === "odt" && density !== undefined)
      throw new InputError('method is "odt", which takes no density; use another');

    if (periodic) {
      if (density !== undefined || outline !== undefined) {
        throw new InputError(`periodic is true; leave out ${density === undefined ? "outline" : "density"}`);
      }
      const wrapped = Float64Array.from(points, (value, i) =>
        wrap(value, bounds[i & 1], bounds[2 + (i & 1)] - bounds[i & 1])
      );
      return new Relaxer(wrapped, {...settings, diagramOf: (sites) => new TorusDiagram(sites, bounds)});
    }
    if (density === undefined && outline === undefined) return new Relaxer(points, settings);
    const shape = {
      outline: outline === undefined ? undefined : Outline.from(outline),
      density: density === undefined ? undefined : new DensityField(density, bounds)
    };
    return new Relaxer(points, {
      ...settings,
      diagramOf: (sites, ranks) => new ShapedDiagram(sites, bounds, ranks, shape)
    });
  });
}
