// Why the stereographic projection gives the sphere's own Delaunay triangles.
import {type GeoPermissibleObjects, type GeoProjection, geoCircle, geoStereographic} from "d3-geo";
import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {counted} from "../../draw/numbers.js";
import type {TriangleMesh} from "../../models/mesh/constrained.js";
import {nextEdge} from "../../models/mesh/halfedges.js";
import {type Bounds, DEGREE, type Point, clamp, selectPoints} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import type {SphereCells, SphereMesh} from "../../models/sphere/mesh.js";
import {arcBetween, toLonLat, toVector, vectorAt, volumeOf} from "../../models/sphere/vectors.js";
import {arc} from "../../subjects/geometry.js";
import {earthPainter, spherePicture} from "../../subjects/globe/picture.js";
import {
  GLOBE_BOUNDS,
  type GlobeView,
  pathsOf,
  placeAt,
  projectionNames,
  projectionOf
} from "../../subjects/globe/view.js";

const LAMP_BOUNDS: Bounds = [-3.2, -2.4, 3.2, 2.4];
const CAP_STYLE = {fill: "highlight", opacity: 0.55} as const;

/**
 * Returns pictures of a circle on the sphere, from the side and on the map. Its middle is at `latitude`, which runs past
 * 90° and down the far side. `radius` is in degrees too. `ends` and `middle` give the distances from the map's centre
 * to the shadows of the circle's two ends and of its middle.
 */
export function lampPictures(
  {latitude, radius, ends, middle}: {latitude: number; radius: number; ends: number[]; middle: number},
  land: GeoPermissibleObjects
): Picture[] {
  const pointOf = (degrees: number): Point => [Math.cos(degrees * DEGREE), Math.sin(degrees * DEGREE)];
  const rim = [latitude - radius, latitude + radius].map(pointOf);
  // This is the angle from the rim of the cap to the lamp. It is negative if the cap covers the lamp.
  const clearance = Math.abs(latitude - 90) - radius;
  const shape =
    clearance > 0
      ? "The shadow is a disc"
      : clearance < 0
        ? "The shadow is all that lies outside a circle"
        : "The shadow's rim is a straight line";
  // A point at the lamp lands infinitely far off, which a pen cannot draw.
  const drawable = (distance: number): number => clamp(distance, -1e3, 1e3);
  const side: Picture = {
    title: "From the side",
    bounds: LAMP_BOUNDS,
    summary: `A sphere with a lamp at its North Pole, and rays through the rim of a cap. ${shape}.`,
    describe: () => "A flat slice cuts a cap off the sphere",
    paint(pen) {
      pen.circle(0, 0, 1, {fill: "page", stroke: "muted"});
      pen.polygon(arc([0, 0], 1, (latitude - radius) * DEGREE, (latitude + radius) * DEGREE), CAP_STYLE);
      pen.segments([-9, 0, 9, 0], {stroke: "ink"});
      const [low, high] = ends.map(drawable).sort((a, b) => a - b);
      pen.segments(clearance >= 0 ? [low, 0, high, 0] : [-9, 0, low, 0, high, 0, 9, 0], {
        stroke: "highlight",
        width: 6
      });
      pen.segments(
        rim.flatMap((point, i) => [0, 1, ...(point[1] < 0 ? point : [drawable(ends[i]), 0])]),
        {stroke: "fault", dashed: true}
      );
      pen.segments(rim.flat(), {stroke: "corner", width: 2});
      pen.dots([...pointOf(latitude), drawable(middle), 0], {fill: "corner", radius: 4});
      pen.dots([0, 1], {fill: "highlight", stroke: "ink", radius: 6});
      pen.text(0, 1, "Lamp", {dy: -16});
      pen.text(-3.1, 0, "Map", {anchor: "start", dy: 12});
    }
  };

  const map = geoStereographic()
    .rotate([0, 90])
    .scale(1)
    .translate([0, 0])
    .reflectY(true)
    .clipAngle(179)
    .precision(0.002);
  const paintEarth = earthPainter(map, land);
  const cap = pathsOf(
    map,
    geoCircle()
      .center(toLonLat([0, ...pointOf(latitude)]))
      .radius(radius)
      .precision(1)()
  );
  const above: Picture = {
    title: "On the map",
    bounds: LAMP_BOUNDS,
    summary: `A stereographic map around the South Pole. ${shape}.`,
    describe: () => shape,
    paint(pen) {
      paintEarth(pen);
      pen.shape(cap, CAP_STYLE);
      pen.shape(cap, {stroke: "corner", width: 2});
      pen.dots([drawable(middle), 0], {fill: "corner", radius: 4});
      if (clearance !== 0) pen.dots([(drawable(ends[0]) + drawable(ends[1])) / 2, 0], {stroke: "ink", radius: 4});
    }
  };
  return [side, above];
}

/** Puts flat longitudes and latitudes on the map of a view, even those beyond its edge. */
export function projectAll(lonLat: ArrayLike<number>, view: GlobeView): number[] {
  const map = projectionOf(view);
  return toPairs(lonLat).flatMap((place) => map(place)!.map((value) => (Math.abs(value) < 1e9 ? value : 1e9)));
}

/** Returns each edge of some triangles once, as text such as "3,17". */
export function edgeNames({triangles}: Pick<TriangleMesh, "triangles">): Set<string> {
  return new Set(
    Array.from(triangles, (site, edge) => String([site, triangles[nextEdge(edge)]].sort((a, b) => a - b)))
  );
}

/** Returns the triangle that holds a longitude and a latitude, or -1. It tries every triangle. */
function triangleHolding(sphere: SphereCells, place: Point): number {
  const {triangles} = sphere.parts.triangulation;
  const vector = toVector(...place);
  const isLeftOf = (edge: number): boolean =>
    volumeOf(sphere.vector(triangles[edge]), sphere.vector(triangles[nextEdge(edge)]), vector) >= 0;
  for (let first = 0; first < triangles.length; first += 3)
    if (isLeftOf(first) && isLeftOf(first + 1) && isLeftOf(first + 2)) return first / 3;
  return -1;
}

/**
 * Returns pictures of the Delaunay triangles on the sphere and on a flat map. `edges` are the map's, and `wrong` those of
 * them that the sphere lacks. Pointing at a triangle shows its empty circle in both.
 */
export function emptyCapPictures(
  mesh: SphereMesh,
  {points, edges, wrong, ...view}: Required<GlobeView> & {points: number[]; edges: Iterable<string>; wrong: string[]}
): Picture[] {
  const sphere = mesh as SphereCells;
  const {triangles, circumcenters} = sphere.parts.triangulation;
  // While a site is dragged the hover holds the site's number, so triangles are numbered after the sites.
  const firstTriangle = mesh.siteCount;
  const pickOn = (map: GeoProjection) => (x: number, y: number) => {
    const place = placeAt(map, x, y);
    const triangle = place ? triangleHolding(sphere, place) : -1;
    return triangle === -1 ? -1 : firstTriangle + triangle;
  };
  const paintCap = (pen: Pen, map: GeoProjection, hover: Hover | null): void => {
    const triangle = (hover?.item ?? -1) - firstTriangle;
    if (triangle < 0 || 3 * triangle >= triangles.length) return;
    const center = vectorAt(circumcenters, triangle);
    const radius = arcBetween(center, sphere.vector(triangles[3 * triangle])) / DEGREE;
    const cap = pathsOf(map, geoCircle().center(toLonLat(center)).radius(radius).precision(2)());
    pen.shape(cap, CAP_STYLE);
    pen.shape(cap, {stroke: "corner", width: 1.5});
  };

  const globeView = {...view, projection: "orthographic"} as const;
  const globe = spherePicture(mesh, {
    title: "On the sphere",
    ...globeView,
    edges: false,
    triangles: true,
    note: counted(triangles.length / 3, "triangle"),
    under: paintCap
  });
  const map = projectionOf(view);
  const paintEarth = earthPainter(map);
  const [all, faulty] = [edges, wrong].map((names) =>
    selectPoints(
      points,
      [...names].flatMap((name) => name.split(",").map(Number))
    )
  );
  const note = `${counted(wrong.length, "edge is", "edges are")} not the sphere's`;
  const flat: Picture = {
    title: `On the map: ${projectionNames[view.projection]}`,
    bounds: GLOBE_BOUNDS,
    summary: `The Delaunay triangles of the same sites on a flat map. ${note}.`,
    fixed: true,
    pick: pickOn(map),
    describe: () => note,
    paint(pen, hover) {
      paintEarth(pen);
      paintCap(pen, map, hover);
      pen.segments(all, {stroke: "triangle", width: 1.5});
      pen.segments(faulty, {stroke: "fault", width: 3});
      pen.dots(points, {fill: "site", radius: 3.5});
    }
  };
  return [{...globe, pick: pickOn(projectionOf(globeView))}, flat];
}
