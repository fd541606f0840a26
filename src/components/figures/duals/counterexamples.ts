// One cell close up: that of the first site.
import {centerNames} from "../../subjects/mesh/survey.js";
import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {arc, distanceToSegment, segmentOf} from "../../subjects/mesh/shapes.js";
import type {CenterName} from "../../models/mesh/corners.js";
import {triangleEdges} from "../../models/mesh/edges.js";
import {triangleOfEdge} from "../../models/mesh/halfedges.js";
import {type DualMesh, buildMesh} from "../../models/mesh/mesh.js";
import {isDented} from "../../models/mesh/shape.js";
import {type Bounds, type Point, padBounds, pointAt} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";

export const DENT = {points: [2, 2, 2, 0, 1, 3, 4, 4, 2, 3, 0, 3], bounds: [-1, -0.25, 5, 4.25] as Bounds};
export const ESCAPE = {points: [2, 1, 0, 0, 3, 1, 1, 2], bounds: [-0.15, -0.24, 3.15, 2.24] as Bounds};

interface CloseUp {
  mesh: DualMesh;
  /** The cell's corners; none unless the site is surrounded by triangles. */
  corners: Point[];
}

function closeUp(points: ArrayLike<number>, bounds: Bounds, center: CenterName): CloseUp {
  const mesh = buildMesh(points, {bounds: padBounds(bounds, 20), center});
  const spokes = [...mesh.triangles.keys()].filter((edge) => mesh.triangles[edge] === 0);
  const surrounded = spokes.length > 0 && spokes.every((edge) => mesh.halfedges[edge] !== -1);
  return {mesh, corners: surrounded ? toPairs(mesh.polygon(0)) : []};
}

function picture(
  {mesh, corners}: CloseUp,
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

/** The cell, with a verdict on its shape and on where its site lies. */
export function counterexample(points: ArrayLike<number>, bounds: Bounds, center: CenterName): Picture {
  const cell = closeUp(points, bounds, center);
  const ring = cell.mesh.ring(0);
  const [dented, outside] = [isDented(ring), ring.winding(points[0], points[1]) <= 0];
  const verdict = `${dented ? "Not convex" : "Convex"}, with its site ${outside ? "outside" : "inside"}`;
  return picture(cell, bounds, centerNames[center], verdict, (pen) =>
    pen.polygon(cell.corners.flat(), {fill: dented || outside ? "fault" : "highlight", opacity: 0.3})
  );
}

/** The cell with the widest angle that two corners in a row make at the site. Past 180°, the site is outside. */
export function proofPicture(points: ArrayLike<number>, bounds: Bounds, center: CenterName): Picture {
  const cell = closeUp(points, bounds, center);
  const {mesh, corners} = cell;
  const site = pointAt(points, 0);
  const bearings = corners.map(([x, y]) => Math.atan2(y - site[1], x - site[0]));
  const gaps = bearings.map((from, i) => (bearings[(i + 1) % bearings.length] - from + 2 * Math.PI) % (2 * Math.PI));
  const widest = Math.max(0, ...gaps);
  const from = bearings[gaps.indexOf(widest)];
  const degrees = `${((widest * 180) / Math.PI).toFixed(0)}°`;
  const verdict = `The widest angle is ${degrees}, so the site is ${widest > Math.PI ? "outside" : "inside"}`;
  const reach = 0.11 * (bounds[3] - bounds[1]);
  return picture(cell, bounds, centerNames[center], verdict, (pen) => {
    pen.polygon([...site, ...arc(site, reach, from, from + widest)], {
      fill: widest > Math.PI ? "fault" : "highlight",
      opacity: 0.45
    });
    for (const edge of center === "incenter" ? mesh.triangles.keys() : []) {
      const incenter = pointAt(mesh.corners, triangleOfEdge(edge));
      const radius = distanceToSegment(segmentOf(mesh, edge), ...incenter);
      if (mesh.triangles[edge] === 0) pen.circle(...incenter, radius, {stroke: "corner", opacity: 0.4});
    }
    pen.segments(
      corners.flatMap((corner) => [...site, ...corner]),
      {stroke: "corner", dashed: true}
    );
    const [x, y] = arc(site, 1.5 * reach, from + widest / 2, from + widest / 2);
    pen.text(x, y, degrees);
  });
}
