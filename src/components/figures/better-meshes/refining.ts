// Delaunay refinement, a Steiner point at a time.
import type {Picture} from "../../draw/picture.js";
import {distanceBetween, paintCircumcircle, verticesOf} from "../../subjects/mesh/shapes.js";
import {counted} from "../../draw/words.js";
import {triangleEdges} from "../../models/mesh/edges.js";
import {smallestAngle} from "../../models/mesh/flips.js";
import {buildMesh} from "../../models/mesh/mesh.js";
import {Refinement, type RefinementOptions, type Remedy} from "../../models/mesh/refinement.js";
import {padBounds} from "../../models/plane.js";

export interface RefinementStory extends Required<RefinementOptions> {
  /** The given points first, and then one for each remedy. */
  points: Float64Array;
  remedies: Remedy[];
  /** The smallest angle before each remedy, and after the last. */
  angles: number[];
}

export function refinementStory(
  points: ArrayLike<number>,
  {bounds, minAngle}: Required<RefinementOptions>
): RefinementStory {
  const run = new Refinement(points, {bounds, minAngle});
  const remedies: Remedy[] = [];
  const angles = [run.smallestAngle()];
  for (let remedy = run.nextRemedy(); remedy; remedy = run.nextRemedy()) {
    remedies.push(remedy);
    run.apply(remedy);
    angles.push(run.smallestAngle());
  }
  return {bounds, minAngle, points: run.points.slice(), remedies, angles};
}

function explain(remedy: Remedy | undefined, added: number): string {
  if (!remedy) return `Done, with ${counted(added, "Steiner point")}`;
  if (!remedy.stretch) return "Next: the centre of the thinnest triangle's circle";
  return remedy.triangle
    ? "Its centre would crowd the border, so halve that"
    : "A site crowds the border, so halve that stretch";
}

/** The start, beside the triangles after some steps with the next remedy marked. */
export function refinementPictures({bounds, minAngle, points, remedies}: RefinementStory, step: number): Picture[] {
  const given = points.length - 2 * remedies.length;
  return [0, Math.min(step, remedies.length)].map((taken, pane) => {
    const mesh = buildMesh(points.subarray(0, given + 2 * taken), {bounds});
    const thin = Array.from({length: mesh.triangles.length / 3}, (_, triangle) => triangle)
      .filter((triangle) => smallestAngle(mesh, 3 * triangle, 3 * triangle + 3) < minAngle)
      .map((triangle) => verticesOf(mesh, triangle));
    const remedy = pane === 1 ? remedies[taken] : undefined;
    const state = `${counted(thin.length, "thin triangle")}; smallest angle ${smallestAngle(mesh).toFixed(1)}°`;
    return {
      title: pane === 0 ? "Start" : "Refined",
      bounds: padBounds(bounds, 0.02),
      summary: `${counted(mesh.siteCount, "site")}, with ${state}.`,
      describe: () => (pane === 0 ? state : explain(remedy, taken)),
      paint(pen) {
        pen.polygons(thin, {fill: "fault", opacity: 0.2});
        if (remedy?.triangle) {
          pen.polygon(remedy.triangle, {fill: "highlight"});
          paintCircumcircle(pen, remedy.triangle, {stroke: "ink", dashed: true});
        }
        pen.segments(triangleEdges(mesh), {stroke: "triangle", width: 1.3});
        if (remedy?.stretch) {
          pen.circle(...remedy.point, distanceBetween(...remedy.stretch) / 2, {stroke: "fault", dashed: true});
          pen.segments(remedy.stretch.flat(), {stroke: "fault", width: 4});
        }
        pen.dots(mesh.points.subarray(given), {fill: "paper", stroke: "site", width: 1.3, radius: 2.5});
        pen.dots(points.subarray(0, given), {fill: "site", radius: 4.5});
        if (remedy) pen.dots(remedy.point, {fill: "corner", stroke: "ink", radius: 5});
      }
    };
  });
}
