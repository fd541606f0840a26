/** A wind as a forecast gives it. */
export interface Wind {
  /** The speed, in m/s. */
  speed: number;
  /** Where it comes from, in degrees clockwise from north. */
  from: number;
}

const DEGREE = Math.PI / 180;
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
export type SpeedUnit = keyof typeof SPEED_UNITS;

const SPELLINGS: [RegExp, SpeedUnit][] = [
  [/\b(km[\s./_-]*h(r|our)?|kph)(\b|-1)/i, "km/h"],
  [/\b(knots?|kts?|kn)\b/i, "knots"],
  [/\bmph\b/i, "mph"],
  [/\b(m(eters?|etres?)?[\s./_-]*(per[\s_])?s(ec(ond)?)?|mps)(\b|-1)/i, "m/s"]
];

/** The unit of speed that a label mentions, such as "m.s-1" or "speed_kt", in m/s. */
export function speedUnitIn(label: string): number | undefined {
  const unit = SPELLINGS.find(([spelling]) => spelling.test(label.replaceAll("_", " ")))?.[1];
  return unit && SPEED_UNITS[unit];
}
