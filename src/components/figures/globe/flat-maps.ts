// Cells that are built on a flat map of the world, beside the true ones.
import {
  type GeoPermissibleObjects,
  type GeoProjection,
  geoDistance,
  geoEquirectangular,
  geoMercator,
  geoProjection
} from "d3-geo";
import type {Pen} from "../../draw/pen.js";
import type {Hover, Picture} from "../../draw/picture.js";
import {formatCount, percent, rounded} from "../../draw/numbers.js";
import type {Mesh} from "../../models/mesh/cell-mesh.js";
import {type Bounds, type Point, clamp, extentOf, pointAt} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {EARTH_RADIUS, MERCATOR_LIMIT} from "../../models/projection.js";
import type {SphereMesh} from "../../models/sphere/mesh.js";
import {nearestPoint} from "../../subjects/geometry.js";
import {earthPainter, spherePicture} from "../../subjects/globe/picture.js";
import {GLOBE_BOUNDS, type GlobeView, fitToBounds, pathsOf, pointsOn, projectionOf} from "../../subjects/globe/view.js";
import {meshPicture} from "../../subjects/mesh/pictures.js";

const MAPS = {
  equirectangular: geoEquirectangular,
  mercator: geoMercator,
  equalArea: () => geoProjection((longitude, latitude) => [longitude, 2 * Math.sin(latitude)])
};

/** A label for each map that {@link flatMap} gives. */
export const flatMapNames = {equirectangular: "Longitude and latitude", mercator: "Mercator", equalArea: "Equal areas"};

/** A rectangular map of the world. */
interface WorldMap {
  /** The rectangle. */
  bounds: Bounds;
  /** The map as d3 has it. */
  projection: GeoProjection;
  /** Turns flat longitudes and latitudes into flat points on the map. */
  project(lonLat: ArrayLike<number>): number[];
}

/** Returns one of the maps of {@link flatMapNames}, with Greenwich in the middle. */
export function flatMap(name: keyof typeof MAPS): WorldMap {
  const projection = fitToBounds(MAPS[name]());
  const limit = name === "mercator" ? MERCATOR_LIMIT - 0.01 : 90;
  return {
    projection,
    bounds: extentOf(pathsOf(projection, {type: "Sphere"}).flat()),
    project: (lonLat) =>
      toPairs(lonLat).flatMap(([longitude, latitude]) => projection([longitude, clamp(latitude, -limit, limit)])!)
  };
}

/** A place, with the site that the flat map gives it to and the one that is truly nearest. */
interface Verdict {
  /** Its longitude and latitude. */
  place: Point;
  /** The site whose cell on the flat map holds it. */
  given: number;
  /** The site whose cell on the sphere holds it. */
  nearest: number;
}

/** Returns pictures of the cells on a flat map and on the globe, with a dot at each place where they disagree. */
export function verdictPictures(
  verdicts: Verdict[],
  {
    map,
    flat,
    sphere,
    land,
    ...view
  }: GlobeView & {map: WorldMap; flat: Mesh; sphere: SphereMesh; land: GeoPermissibleObjects}
): Picture[] {
  const wrong = verdicts.filter(({given, nearest}) => given !== nearest).flatMap(({place}) => place);
  const places = verdicts.flatMap(({place}) => place);
  const count = `${formatCount(wrong.length / 2)} of ${formatCount(verdicts.length)} places`;
  const note = `${count} go to the wrong site: ${percent(wrong.length / places.length)}`;
  const distanceTo = (site: number, place: Point): string =>
    `${rounded(EARTH_RADIUS * geoDistance(place, pointAt(sphere.points, site)))} km`;

  const verdictOf = (hover: Hover | null): Verdict | undefined => verdicts[hover?.item ?? -1];
  const paintFaults = (projection: GeoProjection): ((pen: Pen) => void) => {
    const faults = pointsOn(projection, wrong);
    return (pen) => pen.dots(faults, {fill: "fast", radius: clamp(pen.viewport.scale / 95, 1.2, 5)});
  };

  // In either pane the reader can point at a place, to see the routes from it to both of its sites.
  const withRoutes = (picture: Picture, projection: GeoProjection, key: "given" | "nearest"): Picture => {
    const spots = pointsOn(projection, places);
    return {
      ...picture,
      bounds: GLOBE_BOUNDS,
      summary: `${picture.summary} On the flat map, ${note}.`,
      pick: (x, y) => nearestPoint(spots, x, y, 0.1),
      describe(hover) {
        const verdict = verdictOf(hover);
        if (!verdict) return key === "given" ? note : "The same places, among the true cells";
        return `${key === "given" ? "The map's choice" : "The nearest site"} is ${distanceTo(verdict[key], verdict.place)} away`;
      },
      paint(pen, hover) {
        picture.paint(pen, null);
        const verdict = verdictOf(hover);
        if (!verdict) return;
        for (const site of new Set([verdict.given, verdict.nearest])) {
          const isRight = site === verdict.nearest;
          for (const line of pathsOf(projection, {
            type: "LineString",
            coordinates: [verdict.place, pointAt(sphere.points, site)]
          }))
            pen.line(line, {stroke: isRight ? "corner" : "fault", width: 2.5, dashed: !isRight});
        }
        pen.dots(pointAt(spots, hover!.item), {fill: "highlight", stroke: "ink", radius: 5});
      }
    };
  };

  const globe = projectionOf(view);
  const layers = [earthPainter(map.projection, land), paintFaults(map.projection)];
  const onMap = meshPicture(flat, {
    title: "Cells on a flat map",
    under: (pen) => layers.forEach((paint) => paint(pen))
  });
  const onGlobe = spherePicture(sphere, {title: "Cells on the sphere", ...view, land, under: paintFaults(globe)});
  return [withRoutes(onMap, map.projection, "given"), withRoutes(onGlobe, globe, "nearest")];
}
