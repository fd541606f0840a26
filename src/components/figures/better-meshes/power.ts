// A power diagram whose weights can be dragged. A site's weight is the squared radius of a circle with a handle on it.
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {squaredDistance} from "../../models/mesh/comparisons.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {checkDualMesh} from "../../models/mesh/quality.js";
import {type Bounds, pointAt} from "../../models/plane.js";
import {meshPicture} from "../../subjects/mesh/pictures.js";

/**
 * Returns points for a figure's `draggable`, from circles given as [x, y, radius]. The `points` are the centres, and
 * then a handle on each circle. `carries` is the option that moves a handle along with its centre.
 *
 * ```js
 * const {points, carries} = circleHandles([[130, 165, 88], [245, 215, 45]]);
 * const handles = myFigure.draggable(points, bounds, {carries});
 * ```
 */
export function circleHandles(circles: number[][]): {points: number[]; carries(index: number): number[]} {
  return {
    points: [...circles.flatMap(([x, y]) => [x, y]), ...circles.flatMap(([x, y, radius]) => [x + radius, y])],
    carries: (index) => (index < circles.length ? [index + circles.length] : [])
  };
}

/** A power diagram, and the circles that define it. */
interface PowerDiagram {
  /** The centres of the circles, as flat points. */
  sites: Float64Array;
  /** A point on each circle. */
  radiusHandles: Float64Array;
  /** The squared radius of each circle. */
  weights: number[];
  /** The cells. */
  mesh: DualMesh;
  /** The number of sites that have no cell. */
  lost: number;
  /** The number of sites that have a cell but lie outside it. */
  outside: number;
}

/**
 * Builds the power diagram of circles, which are given as the points of {@link circleHandles}. If `dualMesh` has
 * already built the cells, pass them as `cells`.
 *
 * ```js
 * myFigure.draw(powerPictures(powerDiagram(handles, bounds)));
 * ```
 */
export function powerDiagram(handles: Float64Array, bounds: Bounds, cells?: Mesh): PowerDiagram {
  const count = handles.length / 4;
  const [sites, radiusHandles] = [handles.subarray(0, 2 * count), handles.subarray(2 * count)];
  const weights = Array.from({length: count}, (_, site) => squaredDistance(handles, site, site + count));
  const mesh = cells ? checkDualMesh(cells) : buildMesh(sites, {bounds, weights});
  const lost = weights.filter((_, site) => mesh.area(site) === 0).length;
  const outside = weights.filter(
    (_, site) => mesh.area(site) > 0 && mesh.find(...pointAt(sites, site)) !== site
  ).length;
  return {sites, radiusHandles, weights, mesh, lost, outside};
}

/** Returns pictures of the Voronoi diagram and of the power diagram of the same circles. */
export function powerPictures({sites, radiusHandles, weights, mesh, lost, outside}: PowerDiagram): Picture[] {
  const {bounds} = mesh;
  const circles = (pen: Pen): void =>
    weights.forEach((weight, site) => {
      pen.circle(...pointAt(sites, site), Math.sqrt(weight), {fill: "site", opacity: 0.08});
      pen.circle(...pointAt(sites, site), Math.sqrt(weight), {stroke: "site", opacity: 0.6});
    });
  const over = (pen: Pen): void => pen.dots(radiusHandles, {fill: "paper", stroke: "site", width: 2, radius: 5});
  const note = `${counted(outside, "site")} outside their own cell, and ${lost} with no cell`;
  return [
    meshPicture(buildMesh(sites, {bounds}), {
      title: "Voronoi",
      corners: true,
      under: circles,
      over,
      note: "The circles make no difference"
    }),
    meshPicture(mesh, {title: "Power diagram", corners: true, under: circles, over, note})
  ];
}
