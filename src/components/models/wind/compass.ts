import {DEGREE} from "../plane.js";

/** A wind as a forecast gives it. */
export interface Wind {
  /** The speed, in m/s. */
  speed: number;
  /** Where it comes from, in degrees clockwise from north. */
  from: number;
}

const POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** The way that the air moves, which is opposite to where it comes from. */
export function windVector({speed, from}: Wind): [east: number, north: number] {
  return [-speed * Math.sin(from * DEGREE), -speed * Math.cos(from * DEGREE)];
}

export function windOf(east: number, north: number): Wind {
  return {speed: Math.hypot(east, north), from: (Math.atan2(-east, -north) / DEGREE + 360) % 360};
}

export function compassPoint(degrees: number): string {
  return POINTS[((Math.round(degrees / 45) % 8) + 8) % 8];
}

/** Each unit of speed, in m/s. */
export const SPEED_UNITS = {"m/s": 1, "km/h": 1 / 3.6, knots: 1852 / 3600, mph: 0.44704};
/** A unit of speed. */
export type SpeedUnit = keyof typeof SPEED_UNITS;

const PER = String.raw`[\s./*_-]*(per\s)?`;
const SPELLINGS: [string, number][] = [
  [String.raw`(km|kilomet(er|re)s?)${PER}h(r|our)?|kph|kmph`, SPEED_UNITS["km/h"]],
  [String.raw`knots?|kts?|kn|sknt`, SPEED_UNITS.knots],
  [String.raw`mp/?h|mi(les?)?${PER}h(r|our)?`, SPEED_UNITS.mph],
  [String.raw`(cm|centimet(er|re)s?)${PER}s(ec(ond)?)?`, 0.01],
  [String.raw`(ft|feet|foot)${PER}s(ec(ond)?)?|fps`, 0.3048],
  [String.raw`m(eters?|etres?)?${PER}s(ec(ond)?)?|mps`, 1]
];

/** The unit of speed that a label mentions, such as "m.s-1" or "speed_kt", in m/s. */
export function speedUnitIn(label: string): number | undefined {
  const words = label
    .slice(0, 200)
    .replaceAll("_", " ")
    .replace(/([a-z])([A-Z])|(speed)(\w)/g, "$1$3 $2$4");
  return SPELLINGS.find(([spelling]) => new RegExp(String.raw`\b(${spelling})(\b|-1)`, "i").test(words))?.[1];
}

const SIXTEEN_POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split(" ");

/** The degrees of a point of the compass, such as "NNW" or "south-west"; otherwise NaN. */
export function bearingOf(point: string): number {
  const letters = point.toUpperCase().replace(/(N|S)(?:OR|OU)TH|(E|W)(?:A|E)ST|ERLY|[\s-]/g, "$1$2");
  return SIXTEEN_POINTS.includes(letters) ? 22.5 * SIXTEEN_POINTS.indexOf(letters) : NaN;
}
