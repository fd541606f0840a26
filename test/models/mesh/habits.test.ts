// What someone who knows d3 expects to be able to do.
import * as Plot from "@observablehq/plot";
import {Delaunay} from "d3-delaunay";
import {geoPath} from "d3-geo";
import {JSDOM} from "jsdom";
import {describe, expect, test} from "vitest";
import * as meshes from "../../../src/components/models/mesh/index.js";
import {polygonArea, toPairs} from "../../../src/components/models/polygon.js";
import {relaxation, sphereRelaxation} from "../../../src/components/models/relax/index.js";
import {sum} from "../../support.js";

const {boxMesh, dualMesh, movingMesh, packMesh, scatterPoints, sphereMesh, unpackMesh} = meshes;
const bounds = [0, 0, 80, 60];
const flat = scatterPoints(60, {bounds, seed: 4});
const pairs = toPairs(flat);
const records = pairs.map(([east, north]) => ({east, north}));
const accessors = {x: "east", y: (record) => record.north};
const each = (mesh, measure) => Array.from({length: mesh.siteCount}, (_, site) => measure(site));
const totalArea = (mesh) => sum(each(mesh, (site) => mesh.area(site)));
const square = (x, y, side) => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
  [x, y]
];

describe("points", () => {
  const values = pairs.map(([x]) => x);
  test.each(
    Object.entries({
      dualMesh: (points, more) => dualMesh(points, {bounds, ...more}).corners,
      boxMesh: (points, more) => boxMesh(points, {bounds, ...more}).corners,
      movingMesh: (points, more) => movingMesh({bounds, ...more})(points).corners,
      sphereMesh: (points, more) => sphereMesh(points, more).corners,
      triangulate: (points, more) => meshes.triangulate(points, more).triangles,
      hodgeWeights: (points, more) => meshes.hodgeWeights(points, {bounds, ...more}),
      refinePoints: (points, more) => meshes.refinePoints(points, {bounds, ...more}),
      refineMesh: (points, more) => meshes.refineMesh([square(0, 0, 80)], {points, ...more}).points,
      powerSpectrum: (points, more) => meshes.powerSpectrum(points, {bounds, reach: 4, ...more}),
      interpolator: (points, more) => meshes.interpolator(points, values, {method: "linear", ...more})(40, 30),
      leaveOneOut: (points, more) => meshes.leaveOneOut(points, values, {method: "nearest", ...more}),
      relaxation: (points, more) => relaxation(points, {bounds, ...more}).energy,
      sphereRelaxation: (points, more) => sphereRelaxation(points, more).energy
    })
  )("may be pairs or records in %s", (_, call) => {
    for (const given of [call(pairs), call(records, accessors), call(new Set(pairs.map(([x, y]) => ({x, y}))))])
      expect(given).toEqual(call(flat));
  });

  test.each(["nearestDistances", "isPitteway", "circlePacking", "proximityGraph"])("may be pairs in %s", (name) => {
    expect(meshes[name](pairs, "gabriel")).toEqual(meshes[name](flat, "gabriel"));
  });

  test("are named when they cannot be read", () => {
    expect(() => dualMesh(records, {bounds})).toThrow("dualMesh: the x of points[0] is missing; use a finite number");
    expect(() =>
      dualMesh(
        [
          [1, 2],
          [3, "4"]
        ],
        {bounds}
      )
    ).toThrow('the y of points[1] is "4"');
    expect(() => dualMesh([[1, 2], null], {bounds})).toThrow("the x of points[1] is missing");
    expect(() => dualMesh(records, {bounds, x: 5})).toThrow("x is 5; use the name of a field, or a function");
  });

  test("are refused if they never end", () => {
    function* endless() {
      for (;;) yield pairs[0];
    }
    expect(() => dualMesh(endless(), {bounds})).toThrow("points holds over 2,000,000 points");
  });
});

describe("an outline", () => {
  const holed = {type: "Polygon", coordinates: [square(10, 10, 30), square(15, 15, 5)]};
  const overlapping = {type: "MultiPolygon", coordinates: [[square(30, 30, 20)], []]};
  const features = [holed, overlapping, null].map((geometry) => ({type: "Feature", geometry, properties: {}}));

  test.each([
    ["rings of pairs", holed.coordinates, 875],
    ["a polygon with a hole", holed, 875],
    ["a feature", features[1], 400],
    ["features that overlap", {type: "FeatureCollection", features}, 1175],
    ["a collection of geometries", {type: "GeometryCollection", geometries: [holed, overlapping]}, 1175]
  ])("may be %s", (_, outline, area) => {
    expect(totalArea(dualMesh(flat, {bounds, outline}))).toBeCloseTo(area, 6);
    expect(totalArea(dualMesh(scatterPoints(9, {outline}), {bounds, outline}))).toBeCloseTo(area, 6);
    const plate = meshes.refineMesh(outline);
    expect(totalArea(dualMesh(plate.points, {bounds, triangulation: plate}))).toBeCloseTo(area, 6);
  });

  test("must be made of polygons", () => {
    const call = (outline) => () => dualMesh(flat, {bounds, outline});
    expect(call({type: "LineString", coordinates: square(0, 0, 9)})).toThrow('holds the type "LineString"');
    expect(call({type: "FeatureCollection", features: []})).toThrow("outline has no polygons");
    expect(call({type: "Polygon"})).toThrow("outline is missing");
  });

  test.each([1, 2, 3, 4])("cuts folded cells into pieces that add up to their areas: seed %i", (seed) => {
    const outline = [[5, 5, 75, 12, 70, 55, 40, 28, 8, 52], square(20, 15, 8)];
    const mesh = dualMesh(scatterPoints(150, {bounds, seed}), {bounds, outline, center: "orthocenter"});
    const areas = each(mesh, (site) => mesh.pieces(site).flat().map(polygonArea));
    areas.forEach((parts, site) => expect(sum(parts)).toBeCloseTo(mesh.area(site), 4));
    expect(areas.some(([first]) => first < 0)).toBe(true);
  });
});

describe("cells", () => {
  const mesh = dualMesh([...pairs, pairs[0]], {bounds});
  const voronoi = Delaunay.from(pairs).voronoi(bounds);
  const rounded = (cell) =>
    cell
      .slice(1)
      .map((point) => point.map((value) => value.toFixed(6)).join())
      .sort();

  test("are the closed rings of pairs that d3 gives", () => {
    const cells = [...mesh.cellPolygons()];
    expect(cells.map(({index}) => index)).toEqual([...pairs.keys()]);
    for (const cell of cells) {
      expect(cell.at(-1)).toEqual(cell[0]);
      expect(rounded(cell)).toEqual(rounded(voronoi.cellPolygon(cell.index)));
    }
    expect(mesh.cellPolygon(60)).toBeNull();
  });

  test("have the edges that d3 draws, each once", () => {
    const lengthOf = (drawn) => {
      let [length, at] = [0, null];
      drawn.render({
        moveTo: (...point) => (at = point),
        lineTo: (x, y) => (length += Math.hypot(x - at[0], y - at[1]))
      });
      return length;
    };
    expect(lengthOf(mesh)).toBeCloseTo(lengthOf(voronoi), 6);
    const tile = dualMesh([20, 30, 60, 30], {bounds: [1, 0, 81, 70], periodic: true});
    expect(lengthOf(tile)).toBeCloseTo(2 * 70 + 80, 6);
  });

  test("are SVG paths when there is no context", () => {
    const halves = dualMesh([20, 30, 60, 30], {bounds});
    expect(halves.render()).toMatch(/^M40,(0L40,60|60L40,0)$/);
    expect(
      halves
        .renderCell(0)
        .match(/\d+,\d+/g)
        .sort()
    ).toEqual(["0,0", "0,60", "40,0", "40,60"]);
    expect(mesh.renderCell(60)).toBe("");
  });

  test("are drawn by Plot, each in the colour of its own record", () => {
    const mark = Plot.geo(mesh.features(), {fill: (cell) => (records[cell.id].east < 40 ? "red" : "blue")});
    const paths = [
      ...Plot.plot({document: new JSDOM().window.document, marks: [mark]}).querySelectorAll("[aria-label=geo] path")
    ];
    expect(paths.map((path) => path.getAttribute("fill"))).toEqual(pairs.map(([x]) => (x < 40 ? "red" : "blue")));
    for (const path of paths) expect(path.getAttribute("d")).toMatch(/^M[\d.,L-]+Z$/);
  });

  test("are GeoJSON with their pieces and holes", () => {
    const islands = dualMesh([40, 30], {bounds, outline: [square(0, 0, 20), square(5, 5, 5), square(40, 0, 10)]});
    const [feature] = islands.features();
    expect(feature).toMatchObject({id: 0, properties: {site: 0}});
    expect(feature.geometry.coordinates.map(({length}) => length)).toEqual([2, 1]);
    expect(geoPath().area(feature)).toBeCloseTo(475, 6);
    expect(islands.renderCell(0).match(/Z/g)).toHaveLength(3);
  });
});

describe("a moving mesh", () => {
  const expectSame = (mesh, rebuilt) => {
    expect(mesh.owners).toEqual(rebuilt.owners);
    expect(mesh.triangles).toHaveLength(rebuilt.triangles.length);
    for (let site = 0; site < rebuilt.siteCount; site++) {
      expect(mesh.area(site)).toBeCloseTo(rebuilt.area(site), 4);
      expect(mesh.neighbors(site).sort()).toEqual(rebuilt.neighbors(site).sort());
    }
  };

  test.each([{}, {center: "centroid"}, {outline: [square(5, 5, 50)]}])("is the mesh of any move: %j", (more) => {
    const options = {bounds, ...more};
    const meshOf = movingMesh(options);
    const drifts = [0, 0.1, 0.2, 2, 30].map((size) => flat.map((value, i) => value + size * Math.sin(i * i)));
    const piled = flat.map((value, i) => (i < 20 ? flat[20 + (i % 2)] : value));
    const far = flat.map((value, i) => (i === 7 ? 1e9 : value));
    const frames = [...drifts, piled, flat, far, flat, flat.slice(0, 20), [], [5, 5], flat];
    // They are compared afterwards, so that a later move would show if it had changed an earlier mesh.
    frames.map((points) => meshOf(points)).forEach((mesh, i) => expectSame(mesh, dualMesh(frames[i], options)));
  });
});

describe("a packed mesh", () => {
  const center = (ax, ay, bx, by, cx, cy) => [(ax + bx + cx) / 3, (ay + by + cy) / 3];
  test.each(
    Object.entries({
      "a box": dualMesh(flat, {bounds, center: "median"}),
      "an outline": dualMesh(flat, {bounds, outline: [square(5, 5, 50)]}),
      "a torus": dualMesh(flat, {bounds, periodic: true, center}),
      "a sphere": sphereMesh(flat)
    })
  )("crosses between threads, on %s", (_, mesh) => {
    const facts = (it) => [each(it, (site) => [it.polygon(site), it.neighbors(site)]), it.halfedges, it.find(30, 30)];
    const copy = unpackMesh(structuredClone(packMesh(mesh)));
    expect(facts(copy)).toEqual(facts(mesh));
    expect(facts(copy.withCenter("incenter"))).toEqual(facts(mesh.withCenter("incenter")));
    expect(() => unpackMesh(JSON.parse(JSON.stringify(packMesh(mesh))))).toThrow("not as JSON");
  });
});
