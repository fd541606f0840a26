// Pictures of the first site's cell, which show that a centroid cell can be concave or can exclude its site.
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import type {CenterName} from "../../models/mesh/corners.js";
import {triangleEdges} from "../../models/mesh/edges.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {checkDualMesh} from "../../models/mesh/quality.js";
import {isDented} from "../../models/mesh/ring-measures.js";
import {type Bounds, type Point, distanceToSegment, padBounds, pointAt} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {centerNames} from "../../subjects/mesh/duals.js";
import {arc, segmentOf, spokesOf} from "../../subjects/geometry.js";

/** Six sites, of which the first has a centroid cell that is not convex, and bounds that show them. */
export const CONCAVE_EXAMPLE = {points: [2, 2, 2, 0, 1, 3, 4, 4, 2, 3, 0, 3], bounds: [-1, -0.25, 5, 4.25] as Bounds};
/** Four sites, of which the first lies outside its own centroid cell, and bounds that show them. */
export const OUTSIDE_EXAMPLE = {points: [2, 1, 0, 0, 3, 1, 1, 2], bounds: [-0.15, -0.24, 3.15, 2.24] as Bounds};

interface FirstCell {
  mesh: DualMesh;
  /** The cell's corners; none unless the site is surrounded by triangles. */
  corners: Point[];
}

function firstCell(given: ArrayLike<number> | Mesh, bounds: Bounds, center: CenterName): FirstCell {
  const mesh = "polygon" in given ? checkDualMesh(given) : buildMesh(given, {bounds: padBounds(bounds, 20), center});
  const spokes = [...mesh.triangles.keys()].filter((edge) => mesh.triangles[edge] === 0);
  const surrounded = spokes.length > 0 && spokes.every((edge) => mesh.halfedges[edge] !== -1);
  return {mesh, corners: surrounded ? toPairs(mesh.polygon(0)) : []};
}

function firstCellPicture(
  {mesh, corners}: FirstCell,
  bounds: Bounds,
  title: string,
  verdict: string,
  under: (pen: Pen) => void
): Picture {
  const note = corners.length > 0 ? verdict : "Drag the ringed site back among the others";
  return {
    title,
    bounds,
    summary: `${title}: the cell of one site among ${mesh.siteCount - 1} others. ${note}.`,
    describe: () => note,
    paint(pen) {
      if (corners.length > 0) under(pen);
      pen.segments(triangleEdges(mesh), {stroke: "triangle", width: 1.5});
      pen.polygon(corners.flat(), {stroke: "cell", width: 2});
      pen.dots(corners.flat(), {fill: "corner", radius: 4});
      pen.dots(mesh.points, {fill: "site", radius: 6});
      pen.dots(pointAt(mesh.points, 0), {stroke: "ink", width: 1.5, radius: 6.5});
    }
  };
}

/**
 * Returns a picture of the first site's cell, which says whether the cell is convex and whether it holds its site.
 * `sites` is flat points, or a mesh that `dualMesh` has built with this `center`. `bounds` is the part to show.
 *
 * ```js
 * myFigure.draw(counterexamplePicture(CONCAVE_EXAMPLE.points, CONCAVE_EXAMPLE.bounds, "centroid"));
 * ```
 */
export function counterexamplePicture(sites: ArrayLike<number> | Mesh, bounds: Bounds, center: CenterName): Picture {
  const cell = firstCell(sites, bounds, center);
  const ring = cell.mesh.ring(0);
  const [dented, outside] = [isDented(ring), ring.winding(...pointAt(cell.mesh.points, 0)) <= 0];
  const verdict = `${dented ? "Not convex" : "Convex"}, with its site ${outside ? "outside" : "inside"}`;
  return firstCellPicture(cell, bounds, centerNames[center], verdict, (pen) =>
    pen.polygon(cell.corners.flat(), {fill: dented || outside ? "fault" : "highlight", opacity: 0.3})
  );
}

/**
 * Returns a picture of the first site's cell, with the widest angle that two consecutive corners make at the site. If
 * that exceeds 180°, the site is outside its cell. The arguments are those of {@link counterexamplePicture}.
 */
export function proofPicture(sites: ArrayLike<number> | Mesh, bounds: Bounds, center: CenterName): Picture {
  const cell = firstCell(sites, bounds, center);
  const {mesh, corners} = cell;
  const site = pointAt(mesh.points, 0);
  const bearings = corners.map(([x, y]) => Math.atan2(y - site[1], x - site[0]));
  const gaps = bearings.map((from, i) => (bearings[(i + 1) % bearings.length] - from + 2 * Math.PI) % (2 * Math.PI));
  const widest = Math.max(0, ...gaps);
  const from = bearings[gaps.indexOf(widest)];
  const degrees = `${((widest * 180) / Math.PI).toFixed(0)}°`;
  const verdict = `The widest angle is ${degrees}, so the site is ${widest > Math.PI ? "outside" : "inside"}`;
  const arcRadius = 0.11 * (bounds[3] - bounds[1]);
  return firstCellPicture(cell, bounds, centerNames[center], verdict, (pen) => {
    pen.polygon([...site, ...arc(site, arcRadius, from, from + widest)], {
      fill: widest > Math.PI ? "fault" : "highlight",
      opacity: 0.45
    });
    for (const edge of center === "incenter" ? mesh.triangles.keys() : []) {
      const incenter = pointAt(mesh.corners, triangleOfEdge(edge));
      const radius = distanceToSegment(segmentOf(mesh, edge), ...incenter);
      if (mesh.triangles[edge] === 0) pen.circle(...incenter, radius, {stroke: "corner", opacity: 0.4});
    }
    pen.segments(spokesOf(site, corners.flat()), {stroke: "corner", dashed: true});
    const [x, y] = arc(site, 1.5 * arcRadius, from + widest / 2, from + widest / 2);
    pen.text(x, y, degrees);
  });
}
