// The coasts around sites that were given in degrees. A wrong hemisphere shows at once against them.
import {geoDistance, geoOrthographic} from "d3-geo";
import type {Sites} from "../../formats/points/sites.js";
import {type Point, contains, padBounds} from "../../models/plane.js";
import {toPairs} from "../../models/polygon.js";
import {EARTH_RADIUS, projector} from "../../models/projection.js";
import {readCoastline} from "../coastline.js";
import {describePlace} from "../geometry.js";

/** The coasts near some sites, as the job `coastAround` gives them. */
export interface Coast {
  /** Flat lines on the sites' own map. */
  lines: Float32Array[];
  /** Flat lines on a globe of radius 1 that faces the sites. There are none if the map is of the whole world. */
  globe?: Float32Array[];
  /** The longitude and latitude of the map's middle, in words. */
  place: string;
}

/** The coastline is too coarse for a map that is narrower than this many kilometres. */
const NARROWEST = 60;
/** The small globe needs no step shorter than this share of its radius. */
const GLOBE_GRAIN = 0.02;

/**
 * Projects the coasts around sites, or gives null if those were not in degrees. `coastline` is the URL of a JSON list of
 * lines, each a flat list of longitudes and latitudes.
 *
 * ```js
 * const coast = myFigure.work("coast", pointJobs.coastAround(sites, FileAttachment("data/coastline.json").href));
 * ```
 */
export async function coastAround(
  {projection, bounds}: Pick<Sites, "projection" | "bounds">,
  coastline: string
): Promise<Coast | null> {
  if (!projection) return null;
  const coasts = (await readCoastline(coastline)).map(toPairs);
  const {center} = projection;
  const [map, facing] = [
    projector(projection),
    geoOrthographic().rotate([-center[0], -center[1]]).scale(1).translate([0, 0]).reflectY(true)
  ];
  const side = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]);
  const [x, y] = [(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2];
  const near = padBounds([x - side / 2, y - side / 2, x + side / 2, y + side / 2], 1);

  const onMap = (place: Point): Point | null => (contains(near, ...map(place)!) ? map(place) : null);
  const onGlobe = (place: Point): Point | null => (geoDistance(center, place) < Math.PI / 2 ? facing(place) : null);
  return {
    lines:
      side < NARROWEST
        ? []
        : coasts.flatMap((coast) => visibleParts(coast.map(onMap), side / 4000, Math.PI * EARTH_RADIUS)),
    globe:
      projection.name === "mercator"
        ? undefined
        : coasts.flatMap((coast) => visibleParts(coast.map(onGlobe), GLOBE_GRAIN, 1)),
    place: describePlace(...center, 0)
  };
}

/** Cuts a line where it is hidden or leaps across the map, and drops steps that are too short to see. */
function visibleParts(line: (Point | null)[], shortest: number, leap: number): Float32Array[] {
  const parts: number[][] = [[]];
  for (const point of line) {
    const part = parts.at(-1)!;
    // The step is NaN at the start of a part, so that point passes the second test and is kept.
    const step = point ? Math.hypot(point[0] - part.at(-2)!, point[1] - part.at(-1)!) : Infinity;
    if (step > leap) parts.push(point ? [...point] : []);
    else if (!(step < shortest)) part.push(...point!);
  }
  return parts.filter(({length}) => length > 4).map((part) => Float32Array.from(part));
}
