// Where a terrain came from. This is plain data, so that it can be sent between threads, and it needs no library.
import {type Bounds, DEGREE, type Point, clamp} from "../plane.js";
import {bilinear} from "./layout.js";

/** A coordinate reference system. */
export interface Crs {
  /** Its name, or its EPSG code. */
  name: string;
  /** What proj4 takes: a PROJ string or well-known text. It is missing if the system is not a known one. */
  definition?: string;
  /** Whether positions are angles of longitude and latitude. */
  geographic: boolean;
  /** The metres, or for angles the degrees, in one unit of position. */
  unit?: number;
  /** The metres in one unit of height. It is negative for depths. */
  heightUnit?: number;
  /** The keys by which a GeoTIFF names it. */
  geoKeys: Record<string, number | string | number[]>;
}

/** How a terrain's metres relate to the file that it was read from, and to the globe. */
export interface Georeference {
  /** The file's coordinate system, if it is known. */
  crs?: Crs;
  /** The file's extent, in its own coordinates. */
  bounds: Bounds;
  /** The width and depth of the file's cells, in its own units. */
  cell: Point;
  /** The same extent, in the terrain's metres. */
  ground: Bounds;
  /** Where true north lies, in degrees clockwise from the terrain's y axis. */
  trueNorth: number;
  /** Longitudes and latitudes on a square lattice over the extent, row by row from the south-west corner. */
  lattice?: Point[];
}

/** Takes a position from one rectangle to the same place in another. */
export function rescale([x, y]: Point, from: Bounds, to: Bounds): Point {
  return [
    to[0] + ((x - from[0]) / (from[2] - from[0])) * (to[2] - to[0]),
    to[1] + ((y - from[1]) / (from[3] - from[1])) * (to[3] - to[1])
  ];
}

/**
 * Gives the function from a terrain's metres to longitude and latitude, if those are known. It blends directions from
 * the Earth's centre, since angles jump at the poles and the antimeridian.
 */
export function locatorOf(georeference?: Georeference): ((position: Point) => Point) | undefined {
  if (!georeference?.lattice) return undefined;
  const {lattice, ground, crs} = georeference;
  // A map in degrees may be of the whole globe, which the lattice is too coarse to blend over.
  if (crs?.geographic) return (position) => rescale(position, ground, [...lattice[0], ...lattice.at(-1)!]);
  const side = Math.sqrt(lattice.length);
  const directions = lattice.map(([longitude, latitude]) => [
    Math.cos(latitude * DEGREE) * Math.cos(longitude * DEGREE),
    Math.cos(latitude * DEGREE) * Math.sin(longitude * DEGREE),
    Math.sin(latitude * DEGREE)
  ]);
  const axes = [0, 1, 2].map((axis) => directions.map((direction) => direction[axis]));
  return (position) => {
    const [column, row] = rescale(position, ground, [0, 0, side - 1, side - 1]);
    const [x, y, z] = axes.map((values) => bilinear(values, side, side, column, row));
    return [Math.atan2(y, x) / DEGREE, Math.asin(clamp(z / Math.hypot(x, y, z), -1, 1)) / DEGREE];
  };
}

/** Turns a velocity along a terrain's axes into one toward true east and true north. */
export function towardTrueNorth([x, y]: readonly number[], trueNorth = 0): [east: number, north: number] {
  const [cos, sin] = [Math.cos(trueNorth * DEGREE), Math.sin(trueNorth * DEGREE)];
  return [x * cos - y * sin, x * sin + y * cos];
}
