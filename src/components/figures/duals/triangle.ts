import type {Pen} from "../../draw/pen.js";
import type {Picture} from "../../draw/picture.js";
import {type Vertices, centroid, circumcenter, incenter, orthocenter} from "../../models/mesh/centers.js";
import {type Bounds, type Point, distanceToSegment, pointAt} from "../../models/plane.js";
import {polygonArea} from "../../models/polygon.js";
import {paintCircumcircle} from "../../subjects/mesh/pictures.js";
import {cornerAngles} from "../../subjects/geometry.js";

const CENTERS = {circumcenter, centroid, incenter, orthocenter};
/** The name of one of the four classical centres of a triangle. */
type TriangleCenter = keyof typeof CENTERS;

/** A label for each centre that {@link trianglePicture} can construct. Use it as the options of a choice. */
export const constructionNames: Record<TriangleCenter, string> = {
  circumcenter: "Circumcenter",
  centroid: "Centroid",
  incenter: "Incenter",
  orthocenter: "Orthocenter"
};

/** In a nearly equilateral triangle the four centres crowd together, so each label has its own side. */
const LABELS = {
  circumcenter: {dx: 11, anchor: "start"},
  centroid: {dy: 16},
  incenter: {dy: -15},
  orthocenter: {dx: -11, anchor: "end"}
} as const;

/**
 * Returns the largest angle of a triangle (x0, y0, x1, y1, x2, y2) in degrees. It is 180 if the triangle has no area.
 */
export function largestAngle(points: ArrayLike<number>): number {
  return polygonArea(points) === 0 ? 180 : Math.max(...cornerAngles(points));
}

/**
 * Returns a picture of a triangle and its four centres, with the lines that construct the one that is `shown`. It
 * finds the centres itself, unless they are given.
 *
 * ```js
 * myFigure.draw(trianglePicture([90, 85, 325, 95, 120, 245], [0, 0, 400, 300], "incenter"));
 * ```
 */
export function trianglePicture(
  points: ArrayLike<number>,
  bounds: Bounds,
  shown: TriangleCenter,
  centers?: Record<TriangleCenter, Point>
): Picture {
  const vertices = Array.from(points) as Vertices;
  const centerOf = (name: TriangleCenter): Point => centers?.[name] ?? CENTERS[name](...vertices);
  const angle = largestAngle(points);
  const names = angle > 179.9 ? [] : (Object.keys(CENTERS) as TriangleCenter[]);
  const note =
    names.length === 0
      ? "Three points on a line make no triangle"
      : angle > 90
        ? "The circumcenter and the orthocenter are outside"
        : "All four centres are inside";
  return {
    title: "",
    bounds,
    summary: `A triangle whose largest angle is ${angle.toFixed(0)} degrees. ${note}.`,
    describe: () => note,
    paint(pen) {
      pen.polygon(points, {fill: "triangle", opacity: 0.25});
      pen.polygon(points, {stroke: "triangle", width: 1.5});
      if (names.length > 0) paintConstruction(pen, vertices, shown, centerOf(shown));
      pen.dots(points, {fill: "site", radius: 7});
      for (const name of names) {
        const center = centerOf(name);
        pen.dots(
          center,
          name === shown ? {fill: "corner", radius: 6} : {fill: "paper", stroke: "corner", width: 2, radius: 4}
        );
        pen.text(...center, constructionNames[name], {...LABELS[name], fill: name === shown ? "corner" : "muted"});
      }
    }
  };
}

function paintConstruction(pen: Pen, vertices: Vertices, name: TriangleCenter, center: Point): void {
  const circle = {stroke: "corner", opacity: 0.6} as const;
  if (name === "circumcenter") paintCircumcircle(pen, vertices, circle);
  for (let vertex = 0; vertex < 3; vertex++) {
    const [own, [ax, ay], [bx, by]] = [0, 1, 2].map((offset) => pointAt(vertices, (vertex + offset) % 3));
    const along = (share: number): Point => [ax + share * (bx - ax), ay + share * (by - ay)];
    const foot = along(((own[0] - ax) * (bx - ax) + (own[1] - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2));
    const guides = {
      circumcenter: [...along(0.5), ...center],
      centroid: [...along(0.5), ...own],
      incenter: [...own, ...center],
      // In an obtuse triangle an altitude meets its side only where that is extended.
      orthocenter: [...foot, ...(largestAngle(vertices) > 90 ? center : own)]
    };
    pen.segments(guides[name], {stroke: "cell", dashed: true});
    if (name === "orthocenter") pen.segments([...foot, ax, ay, ...foot, ...own], {stroke: "cell", opacity: 0.25});
    if (name === "incenter" && vertex === 0)
      pen.circle(...center, distanceToSegment([ax, ay, bx, by], ...center), circle);
  }
}
