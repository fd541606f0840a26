import fc from "fast-check";
import {incircle, orient2d} from "robust-predicates";
import {expect} from "vitest";
import {nextEdge, previousEdge} from "../../../src/components/models/mesh/halfedges.js";
import {uniformPoints} from "../../../src/components/models/mesh/sampling/uniform.js";
import {pairs, signedArea} from "../../support.js";

export const BOX = [0, 0, 10, 10];
export const distance = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, ay - by);

/** Every triangle turns left, every twin runs the other way, and no circle holds the vertex next door. All exactly. */
export function expectDelaunay({points, triangles, halfedges}) {
  const x = (edge) => points[2 * triangles[edge]];
  const y = (edge) => points[2 * triangles[edge] + 1];
  const faults = [];
  halfedges.forEach((twin, edge) => {
    const next = nextEdge(edge);
    const previous = previousEdge(edge);
    const corners = [x(edge), y(edge), x(next), y(next), x(previous), y(previous)];
    if (!(orient2d(...corners) < 0)) faults.push(`triangle of ${edge} is flat or clockwise`);
    if (twin === -1) return;
    if (halfedges[twin] !== edge || triangles[twin] !== triangles[next]) faults.push(`${edge} has a wrong twin`);
    const opposite = previousEdge(twin);
    if (incircle(...corners, x(opposite), y(opposite)) > 0) faults.push(`${edge} needs a flip`);
  });
  expect(faults).toEqual([]);
}

/** A Voronoi cell's area by its definition: the box, cut by the bisector with every other site. */
export function areaByDefinition(points, site, [x0, y0, x1, y1], weights = points.map(() => 0)) {
  const [px, py] = points[site];
  let ring = pairs([x0, y0, x1, y0, x1, y1, x0, y1]).map(([x, y]) => [x - px, y - py]);
  for (const [other, [qx, qy]] of points.entries()) {
    const [dx, dy] = [qx - px, qy - py];
    const heavier = weights[other] - weights[site];
    if (dx === 0 && dy === 0 && heavier === 0 && other < site) return 0;
    const beyond = ([x, y]) => (x - dx / 2) * dx + (y - dy / 2) * dy + heavier / 2;
    if (ring.every((vertex) => beyond(vertex) <= 0)) continue;
    ring = ring.flatMap((from, i, all) => {
      const to = all[(i + 1) % all.length];
      const kept = beyond(from) <= 0 ? [from] : [];
      if (Math.sign(beyond(from)) * Math.sign(beyond(to)) >= 0) return kept;
      const share = beyond(from) / (beyond(from) - beyond(to));
      return [...kept, from.map((value, axis) => value + share * (to[axis] - value))];
    });
  }
  return signedArea(ring);
}

const whole = (min, max) => fc.integer({min, max});
const list = (point) => fc.array(point, {minLength: 1, maxLength: 40, size: "max"});
const turned =
  (angle) =>
  ([x, y]) => [5 + x * Math.cos(angle) - y * Math.sin(angle), 5 + x * Math.sin(angle) + y * Math.cos(angle)];

/** Sites for the box [0, 0, 10, 10], with no ties of any kind. */
export const randomSites = fc
  .tuple(whole(3, 40), whole(0, 1e9))
  .map(([count, seed]) => pairs(uniformPoints(count, {bounds: BOX, seed})));

/** Sites for the box [0, 0, 10, 10], of the kinds that break triangulations. */
export const awkwardSites = fc.oneof(
  list(fc.tuple(whole(0, 1e6), whole(0, 1e6)).map((point) => point.map((value) => value / 1e5))),
  list(fc.tuple(whole(-3, 13), whole(-3, 13))),
  fc
    .tuple(list(fc.tuple(whole(-4, 4), whole(-4, 4))), whole(0, 628))
    .map(([grid, angle]) => grid.map(turned(angle / 100))),
  fc
    .tuple(list(whole(-50, 50)), whole(0, 628))
    .map(([line, angle]) => line.map((x) => turned(angle / 100)([x / 10, 0]))),
  list(whole(0, 35).map((step) => turned((step * Math.PI) / 18)([4, 0]))),
  list(
    fc
      .tuple(whole(1, 3), whole(1, 3), whole(-2, 2), whole(-2, 2))
      .map(([x, y, dx, dy]) => [2.7 * x + 1e-14 * dx, 2.3 * y + 1e-14 * dy])
  ),
  list(
    fc.tuple(whole(-9, 9), whole(-9, 9), whole(0, 14)).map(([x, y, power]) => [x * 10 ** power, y * 10 ** power])
  ).map((far) => [[3, 4], ...far])
);
