import {cellPicture, cellsOf} from "../../subjects/mesh/cells.js";
import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {distanceBetween} from "../../subjects/mesh/shapes.js";
import {counted} from "../../draw/words.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {type Bounds, type Point, pointAt} from "../../models/plane.js";
import {keepLeft, rectangle, toPairs} from "../../models/polygon.js";

/** Starts with the whole frame, and for each other site cuts away the side of the bisector that is nearer to that. */
export function cellByBisectors([x, y]: Point, others: Point[], bounds: Bounds): number[] {
  let cell = rectangle(bounds);
  for (const [otherX, otherY] of others) {
    const midpoint: Point = [(x + otherX) / 2, (y + otherY) / 2];
    const rightAngle: Point = [y - otherY, otherX - x];
    cell = keepLeft(cell, midpoint, rightAngle);
  }
  return cell;
}

/** The first site's cell with the bisectors that cut it out, beside every site's cell. */
export function bisectorPictures(points: ArrayLike<number>, bounds: Bounds): Picture[] {
  const [first, ...others] = toPairs(points);
  const mesh = buildMesh(points, {bounds});
  const cell = cellByBisectors(first, others, bounds);
  const touching = mesh.neighbors(0);
  const note = `${touching.length} of ${counted(others.length, "bisector")} ${touching.length === 1 ? "borders" : "border"} the cell`;

  /** The circle about the pointer that just reaches the nearest site. */
  const paintReach = (pen: Pen, hover: Hover | null): void => {
    const nearest = hover ? mesh.find(hover.x, hover.y) : -1;
    if (nearest === -1) return;
    const [here, site] = [[hover!.x, hover!.y] as Point, pointAt(points, nearest)];
    pen.circle(...here, distanceBetween(here, site), {stroke: "ink", opacity: 0.5});
    pen.segments([...here, ...site], {stroke: "ink", width: 1.5});
  };

  const all = cellPicture(cellsOf(mesh), {title: "Every site's cell", corners: true});
  return [
    {
      title: "One site's cell",
      bounds,
      summary: `The cell of one of ${counted(mesh.siteCount, "site")}. ${note}.`,
      pick: all.pick,
      describe: () => note,
      paint(pen, hover) {
        pen.polygon(cell, {fill: "highlight", opacity: 0.55});
        others.forEach(([x, y], index) => {
          const stretch = (2 * (bounds[2] - bounds[0])) / (distanceBetween(first, [x, y]) || Infinity);
          const [midX, midY, dx, dy] = [
            (first[0] + x) / 2,
            (first[1] + y) / 2,
            stretch * (first[1] - y),
            stretch * (x - first[0])
          ];
          const matters = touching.includes(index + 1);
          pen.segments([...first, x, y], {stroke: "triangle", opacity: matters ? 1 : 0.4});
          pen.segments([midX - dx, midY - dy, midX + dx, midY + dy], {
            stroke: "cell",
            dashed: true,
            opacity: matters ? 0.8 : 0.25
          });
        });
        pen.polygon(cell, {stroke: "cell", width: 1.6});
        paintReach(pen, hover);
        pen.dots(points, {fill: "site", radius: 5});
        pen.dots(first, {stroke: "ink", width: 1.5, radius: 6});
      }
    },
    {
      ...all,
      describe: () => `${counted(mesh.siteCount, "cell")}`,
      paint(pen, hover) {
        all.paint(pen, hover);
        paintReach(pen, hover);
      }
    }
  ];
}
