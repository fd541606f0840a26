// Which two of a file's columns or variables hold the wind, and in what unit.
import {InputError, checkChoice, quote} from "../../models/input.js";
import {SPEED_UNITS, type SpeedUnit, speedUnitIn, windVector} from "../../models/wind/compass.js";
import {FASTEST_WIND} from "../../models/wind/globe.js";
import type {PointOptions} from "../points/read.js";

/** Options for `readWindGrid`. By default each is worked out from the file. A table takes those of `readPoints` too. */
export interface WindGridOptions extends PointOptions {
  /** The column or variable that holds the eastward wind. Give `v` with it. */
  u?: string;
  /** The column or variable that holds the northward wind. Give `u` with it. */
  v?: string;
  /** The column or variable that holds the speed. Give `direction` with it. */
  speed?: string;
  /** The column or variable that holds the direction, in degrees or as points of the compass. Give `speed` with it. */
  direction?: string;
  /** The unit of speed. */
  unit?: SpeedUnit;
  /** Whether a direction is where the wind blows to. Usually it is where the wind comes from. */
  toward?: boolean;
}

/** A column or variable. Its labels are its name, and any standard name or long name that the file gives it. */
interface Quantity {
  name: string;
  labels: string[];
  unit: string;
}

/** These match a label in lower case, whose words and numbers have been parted by single spaces. */
const component = (letter: string, words: string): RegExp =>
  new RegExp(
    String.raw`^(\d+ (m |metre |meter )?)?((surface )?wind |comp |wnd )?(${letter}(grd|wnd|wind|as|a|comp|ref|mean|avg)?|${words})\b`
  );
const NAMES = {
  u: component("u", "east(ward)?|zonal|x wind"),
  v: component("v", "north(ward)?|meridional|y wind"),
  speed:
    /^(\d+ (m |metre |meter )?)?((mean |surface )?wind ?)?(speed|spd|ws|wspd|sknt|sped|ff|si|sfc ?wind|windgeschwindigkeit)(mph|kph|kmh|kts)?\b|^wind (kph|mph|kts?)\b/,
  direction:
    /^(\d+ (m |metre |meter )?)?((mean |surface )?wind ?)?(dir(ection)?|from|to|toward|bearing|wd|wdir|drct|dd|windrichtung)\b|^wind deg/
};
/** Quantities that are named like the wind, and are not it. */
const OTHERS = /\b(gusts?|isobaric|max|min|std|stress|currents?|sea water|err(or)?|flag|qc)\b/;

const spaced = (label: string): string =>
  label
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/\d+/g, " $& ")
    .replace(/[^a-z\d]+/g, " ")
    .trim();

interface WindPair {
  /** The indices of u and v, or of the speed and the direction. */
  pair: [number, number];
  isPolar: boolean;
  /** Turns the two values into m/s toward the east and the north, or into NaN if they are missing or absurd. */
  toVector(first: number, second: number): [east: number, north: number];
}

export function choosePair(
  quantities: Quantity[],
  name: string,
  options: WindGridOptions,
  warn: (note: string) => void
): WindPair {
  const names = quantities.map((quantity) => quantity.name);
  const find = (role: keyof typeof NAMES): number[] => {
    const found = [...names.keys()].filter((index) =>
      quantities[index].labels.some((label) => NAMES[role].test(spaced(label)))
    );
    const rank = (index: number): number =>
      2 * Number(OTHERS.test(spaced(quantities[index].labels.join(" ")))) - Number(/\b10\b/.test(spaced(names[index])));
    return found.sort((a, b) => rank(a) - rank(b));
  };
  const isGiven = (["u", "v", "speed", "direction"] as const).some((role) => options[role] !== undefined);
  const isPolar = isGiven ? (options.u ?? options.v) === undefined : find("u").length === 0 || find("v").length === 0;
  const roles = isPolar ? (["speed", "direction"] as const) : (["u", "v"] as const);
  const pair = roles.map((role) =>
    isGiven ? names.indexOf(checkChoice(role, options[role], names)) : find(role)[0]
  ) as [number, number];
  // A speed at 10 m does not go with a direction at 50 m.
  const levelOf = (index: number): string => String(/\d+/.exec(names[index]));
  if (!isGiven)
    pair[0] =
      find(roles[0]).find((index) => levelOf(index) === levelOf(pair[1]) && !OTHERS.test(spaced(names[index]))) ??
      pair[0];
  if (pair.some((index) => index === undefined))
    throw new InputError(
      `${name} has no wind among ${quote(names)}; give it columns named u and v, or speed and direction`
    );

  const [first, second] = pair.map((index) => quantities[index]);
  if (!isGiven && find(roles[0]).length > 1)
    warn(
      `${quote(first.name)} and ${quote(second.name)} were read, though ${quote(names[find(roles[0]).find((index) => index !== pair[0])!])} could be the wind too`
    );
  const scales = speedScalesOf(first, isPolar ? first : second, options, warn);
  const said = spaced([...second.labels, second.unit].join(" "));
  const saysToward = /\b(to|towards?)\b/.test(said) && !/\bfrom\b(?! (true )?north)/.test(said);
  const toward = options.toward ?? saysToward;
  if (isPolar && options.toward === undefined && (saysToward || !/\bfrom\b/.test(said)))
    warn(
      `${quote(second.name)} was taken as where the wind ${toward ? "blows to" : "comes from"}, in degrees clockwise from north`
    );
  // 999 usually stands for a missing speed. In a small unit, such as cm/s, it is a real one.
  const weights = scales.map((scale) => (scale <= 0.1 ? scale : 1));
  const degrees = /\brad(ians?)?\b/.test(said) ? 180 / Math.PI : /\b(10 s|tens)\b/.test(said) ? 10 : 1;
  const fromPolar = (speed: number, direction: number): number[] => {
    // A calm has no direction. For one that is missing, stations write 999, or 99 if they count in tens of degrees.
    if (speed === 0) return [0, 0];
    if (!(speed > 0 && Math.round(Math.abs(direction * degrees)) <= 360)) return [NaN, NaN];
    return windVector({speed, from: direction * degrees + (toward ? 180 : 0)});
  };
  return {
    pair,
    isPolar,
    toVector(a, b) {
      const [east, north] = isPolar ? fromPolar(a, b) : [a, b];
      const isPossible = Math.hypot(east * weights[0], north * weights[1]) <= FASTEST_WIND;
      return isPossible ? [east * scales[0], north * scales[1]] : [NaN, NaN];
    }
  };
}

/** The m/s in one unit of u, and in one of v. If only one of them names a known unit, it applies to both. */
export function speedScalesOf(
  u: {unit: string; name?: string},
  v: {unit: string; name?: string},
  options: WindGridOptions,
  warn: (note: string) => void
): number[] {
  const named = [u, v].filter(({unit}) => speedUnitIn(unit));
  const [first = u, second = first] = named;
  const scale = speedScaleOf(first.unit, options, warn, first.name);
  return [scale, second.unit === first.unit ? scale : speedScaleOf(second.unit, options, warn, second.name)];
}

/** The m/s in one unit of speed. */
export function speedScaleOf(
  label: string,
  {unit}: WindGridOptions,
  warn: (note: string) => void,
  name?: string
): number {
  const scale = unit ? SPEED_UNITS[unit] : speedUnitIn(label);
  // Weather services often store whole tenths.
  const isTenths = !unit && /\b0[.,]1\s|tenths|[x×*] ?10\b|1\/10\b/i.test(label);
  if (isTenths) warn(`${quote(label)} was read as tenths of its unit`);
  if (scale) return isTenths ? scale / 10 : scale;
  const isUnnamed = name !== undefined && (label === name || label === "") && !/[([]/.test(label);
  warn(
    isUnnamed
      ? `${quote(name)} was taken to be in m/s; name another unit in its heading, as in "${name} (knots)"`
      : `its unit, ${quote(label)}, is not a known one, so m/s was assumed`
  );
  return isTenths ? 0.1 : 1;
}
