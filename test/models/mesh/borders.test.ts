import fc from "fast-check";
import {describe, expect, test} from "vitest";
import {nextEdge} from "../../../src/components/models/mesh/halfedges.js";
import {dualMesh, measureQuality, scatterPoints} from "../../../src/components/models/mesh/index.js";
import {windingOf} from "../../../src/components/models/polygon.js";
import {expectRefusal, pairs, range, seeded, signedArea, sum} from "../../support.js";
import {BOX, areaByDefinition, awkwardSites, distance, randomSites} from "./checks.js";

const areaOfPieces = (mesh, site) =>
  sum(
    mesh
      .pieces(site)
      .flat()
      .map((ring) => signedArea(pairs(ring)))
  );

describe("within an outline", () => {
  // A U with a hole in its base, and an island between its arms. It is also these boxes, added or taken away.
  const outline = [
    [1, 1, 9, 1, 9, 9, 7, 9, 7, 4, 3, 4, 3, 9, 1, 9],
    [4, 2, 6, 2, 6, 3, 4, 3],
    [4, 6, 4, 8, 6, 8, 6, 6]
  ];
  const boxes = [
    [1, [1, 1, 9, 9]],
    [-1, [3, 4, 7, 9]],
    [-1, [4, 2, 6, 3]],
    [1, [4, 6, 6, 8]]
  ];

  test("each cell is its Voronoi cell's share of the region, however that is worked out", () => {
    const matches = (points) => {
      const mesh = dualMesh(points.flat(), {bounds: BOX, outline});
      points.forEach((_, site) => {
        const area = sum(boxes.map(([sign, box]) => sign * areaByDefinition(points, site, box)));
        expect(mesh.area(site)).toBeCloseTo(area, 7);
        expect(areaOfPieces(mesh, site)).toBeCloseTo(area, 7);
      });
    };
    fc.assert(fc.property(awkwardSites, matches), seeded(150));
  });

  test.each(["circumcenter", "incenter", "median"])(
    "%s cells cover any tangle of rings, by the odd-even rule",
    (center) => {
      const covers = (points, first, second) => {
        const rings = [first, second].map((ring) => ring.slice(0, 3).flat());
        const mesh = dualMesh(points.flat(), {bounds: BOX, center, outline: rings});
        for (const [x, y] of pairs(scatterPoints(30, {bounds: BOX}))) {
          const within = rings.filter((ring) => windingOf(ring, x, y) !== 0).length === 1;
          const site = mesh.find(x, y);
          expect(site !== -1).toBe(within);
          if (within)
            expect(
              sum(
                mesh
                  .pieces(site)
                  .flat()
                  .map((ring) => windingOf(ring, x, y))
              )
            ).toBe(1);
        }
        points.forEach((_, site) => expect(areaOfPieces(mesh, site)).toBeCloseTo(mesh.area(site), 7));
      };
      fc.assert(fc.property(randomSites, randomSites, randomSites, covers), seeded(25));
    }
  );

  test("one site gets all the pieces, the largest first and with its hole", () => {
    const mesh = dualMesh([5, 5], {bounds: BOX, outline});
    expect(mesh.pieces(0).map((piece) => piece.map((ring) => signedArea(pairs(ring))))).toEqual([[44, -2], [4]]);
    expect(mesh.polygon(0)).toEqual(mesh.pieces(0)[0][0]);
    expect(mesh.centroid(0)[1]).toBeCloseTo((64 * 5 - 20 * 6.5 - 2 * 2.5 + 4 * 7) / 46, 12);
  });

  test("cells that meet only outside it are not neighbours", () => {
    const mesh = dualMesh([2, 8, 8, 8, 5, 2, 5, 9.9], {bounds: BOX, outline: outline.slice(0, 1)});
    expect(range(4).map((site) => mesh.neighbors(site).sort())).toEqual([[2], [2], [0, 1], []]);
  });

  test.each([
    [[0, 0, 1, 0, 0, 1], /list of flat rings/],
    [[[0, 0, 1, 1]], /three points/],
    [[[0, 0, 1, 1, 2, 2]], /no area/],
    [[[0, 0, 1, NaN, 2, 0]], /outline\[0\]\[3\] is NaN/]
  ])("%j is refused", (bad, cause) => expectRefusal(() => dualMesh([1, 1], {bounds: BOX, outline: bad}), cause));
});

describe("on a torus", () => {
  const wrapped = awkwardSites.map((points) => points.filter((point) => point.every((value) => Math.abs(value) < 100)));
  const shifts = range(9).map((i) => [10 * ((i + 1) % 3) - 10, 10 * ((Math.floor(i / 3) + 1) % 3) - 10]);

  test("each cell is its Voronoi cell among all the copies", () => {
    const matches = (points) => {
      const mesh = dualMesh(points.flat(), {bounds: BOX, periodic: true});
      const copies = shifts.flatMap(([dx, dy]) => pairs(mesh.points).map(([x, y]) => [x + dx, y + dy]));
      points.forEach((_, site) =>
        expect(mesh.area(site)).toBeCloseTo(areaByDefinition(copies, site, [-6, -6, 16, 16]), 7)
      );
      const gaps = copies.map((copy) => distance(copy, [9.7, 0.2]));
      const found = mesh.find(-0.3, 30.2);
      expect(Math.min(...gaps.filter((_, copy) => copy % points.length === found))).toBeCloseTo(Math.min(...gaps), 9);
    };
    fc.assert(fc.property(wrapped, matches), seeded());
  });

  test.each(["centroid", "incenter", "random", "median"])("%s cells tile it, and its triangles close up", (center) => {
    const tiles = (points) => {
      const mesh = dualMesh(points.flat(), {bounds: BOX, periodic: true, center});
      expect(sum(points.map((_, site) => mesh.area(site)))).toBeCloseTo(100, 7);
      const {triangles, halfedges, owners, corners} = mesh;
      expect([triangles.length / 3, corners.length / 2]).toEqual(Array(2).fill(2 * new Set(owners).size));
      expect(
        halfedges.every((twin, edge) => halfedges[twin] === edge && triangles[twin] === triangles[nextEdge(edge)])
      ).toBe(true);
    };
    fc.assert(fc.property(wrapped, tiles), seeded(100));
    tiles(range(400).map((i) => [(i % 20) / 2, Math.floor(i / 20) / 2]));
    tiles(pairs(scatterPoints(3000, {bounds: [4, 4, 5, 5]})));
  });

  test("neighbours reach across the seam, and average six", () => {
    const mesh = dualMesh(scatterPoints(500, {bounds: BOX}), {bounds: BOX, periodic: true});
    expect(sum(range(500).map((site) => mesh.neighbors(site).length))).toBe(3000);
    expect(
      range(500).every((site) => mesh.neighbors(site).every((other) => mesh.neighbors(other).includes(site)))
    ).toBe(true);
  });

  test("no points make no cells", () => expect(dualMesh([], {bounds: BOX, periodic: true}).find(1, 1)).toBe(-1));

  test("what it cannot do is refused", async () => {
    await expectRefusal(() => dualMesh([1, 1], {bounds: BOX, periodic: true, weights: [1]}), /leave out weights/);
    await expectRefusal(() => dualMesh([1, 1], {bounds: BOX, periodic: "yes"}), /periodic is "yes"/);
    await expectRefusal(() => dualMesh([1, 0.5], {bounds: [0, 0, 1e20, 1], periodic: true}), /too thin to be periodic/);
    await expectRefusal(() => measureQuality(dualMesh([1, 1], {bounds: BOX, periodic: true})), /not periodic/);
  });
});
