// A map stretches and turns the ground. This measures by how much, from where two small steps on the map lead.
import {DEGREE, type Point} from "../../models/plane.js";

/** WGS 84: the equator's radius, and the square of the eccentricity. */
const [RADIUS, ECCENTRICITY_SQUARED] = [6_378_137, 0.00669438];

interface Distortion {
  /** The metres on the ground in one unit of x, and in one unit of y. */
  metres: Point;
  /** Where true north lies, in degrees clockwise from the y axis. */
  trueNorth: number;
  /** How far the axes are from a right angle on the ground, in degrees. */
  skew: number;
}

/** A place on the ellipsoid, in metres from the Earth's centre. */
function inSpace([longitude, latitude]: Point): number[] {
  const [sin, cos] = [Math.sin(latitude * DEGREE), Math.cos(latitude * DEGREE)];
  const normal = RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * sin ** 2);
  return [
    normal * cos * Math.cos(longitude * DEGREE),
    normal * cos * Math.sin(longitude * DEGREE),
    normal * (1 - ECCENTRICITY_SQUARED) * sin
  ];
}

/** `step` is a short distance in the map's units. The result is undefined where the map does not reach. */
export function distortionAt(
  toDegrees: (position: Point) => Point,
  [x, y]: Point,
  step: number
): Distortion | undefined {
  const [longitude, latitude] = toDegrees([x, y]).map((angle) => angle * DEGREE);
  const east = [-Math.sin(longitude), Math.cos(longitude), 0];
  const north = [
    -Math.sin(latitude) * Math.cos(longitude),
    -Math.sin(latitude) * Math.sin(longitude),
    Math.cos(latitude)
  ];
  const onGround = (dx: number, dy: number): number[] => {
    const [from, to] = [-1, 1].map((side) => inSpace(toDegrees([x + side * dx, y + side * dy])));
    return [east, north].map((axis) => axis.reduce((sum, part, i) => sum + part * (to[i] - from[i]), 0) / (2 * step));
  };
  const [[xEast, xNorth], [yEast, yNorth]] = [onGround(step, 0), onGround(0, step)];
  const [across, down] = [Math.hypot(xEast, xNorth), Math.hypot(yEast, yNorth)];
  if (!(across > 0 && down > 0)) return undefined;
  const corner = Math.atan2(xEast * yNorth - xNorth * yEast, xEast * yEast + xNorth * yNorth) / DEGREE;
  // Due north is the mix of a step along x and a step along y whose eastward parts cancel.
  return {
    metres: [across, down],
    trueNorth: Math.atan2(-yEast / down, xEast / across) / DEGREE,
    skew: Math.abs(corner - 90)
  };
}

/** The metres in a degree of longitude and of latitude. */
export function metresInDegree(latitude: number): Point {
  const curve = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude * DEGREE) ** 2;
  return [
    (DEGREE * RADIUS * Math.cos(latitude * DEGREE)) / Math.sqrt(curve),
    (DEGREE * RADIUS * (1 - ECCENTRICITY_SQUARED)) / curve ** 1.5
  ];
}
