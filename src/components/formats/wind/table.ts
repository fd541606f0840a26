// A table with a row for each point of a grid: its longitude and latitude, and either u and v or a speed and direction.
import {InputError, formatCount, quote} from "../../models/input.js";
import {speedUnitIn, windVector} from "../../models/wind/compass.js";
import {FASTEST_WIND, type GlobeGrid, MAX_GRID_POINTS} from "../../models/wind/globe.js";
import {provenMark, readLeniently} from "../numbers.js";
import {readPoints} from "../points/read.js";

const HEADINGS = {
  east: /^(wind )?(u(10|grd)?|east(ward)?)\b/,
  north: /^(wind )?(v(10|grd)?|north(ward)?)\b/,
  speed: /^(wind ?)?(speed|spd|ws|wspd)\b/,
  from: /^(wind ?)?(dir(ection)?|from|wd|wdir)\b/
};
/** Positions may be rounded by this fraction of a step. */
const ROUNDING = 0.1;

export async function readWindTable(bytes: Uint8Array, name: string, warnings: string[]): Promise<GlobeGrid> {
  const file = await readPoints(bytes, name);
  const warn = (note: string): number => warnings.push(`${name}: ${note}`);
  if (!file.geographic) throw new InputError(`${name} has no columns of longitude and latitude`);
  warnings.push(...file.warnings);
  const [east, north, speed, from] = Object.values(HEADINGS).map((heading) =>
    file.columns.findIndex((column) => heading.test(column.trim().toLowerCase().replaceAll("_", " ")))
  );
  const hasComponents = east >= 0 && north >= 0;
  const pair = hasComponents ? [east, north] : [speed, from];
  if (pair.includes(-1))
    throw new InputError(`${name} has no wind; give it columns named u and v, or speed and direction`);
  const [first, second] = pair.map((column) => file.columns[column]);
  const scale = speedUnitIn(first);
  if (!scale)
    warn(`${quote(first)} was taken to be in m/s; name another unit in its heading, as in "${first} (knots)"`);
  if (!hasComponents && !/from/i.test(second))
    warn(`${quote(second)} was taken as where the wind comes from, in degrees clockwise from north`);

  const longitudes = unwrapped(file.points.filter((_, index) => index % 2 === 0));
  const latitudes = file.points.filter((_, index) => index % 2 === 1);
  const [across, down] = [axisOf(longitudes, "longitudes", name), axisOf(latitudes, "latitudes", name)];
  const count = across.count * down.count;
  if (count > Math.min(MAX_GRID_POINTS, 100 * file.rows.length)) throw notAGrid(name, "points");

  const [eastward, northward] = [new Float32Array(count).fill(NaN), new Float32Array(count).fill(NaN)];
  const mark = file.rows.map((cells) => provenMark(cells[pair[0]])).find(Boolean);
  const taken = new Set<number>();
  file.rows.forEach((cells, row) => {
    const point = (down.count - 1 - down.indexOf(latitudes[row])) * across.count + across.indexOf(longitudes[row]);
    if (taken.has(point)) return;
    taken.add(point);
    const [a, b] = pair.map((column) => readLeniently(cells[column], mark));
    if (!(Math.abs(a) <= FASTEST_WIND && Math.abs(b) <= FASTEST_WIND) || (!hasComponents && a < 0)) return;
    const wind = hasComponents ? [a, b] : windVector({speed: a, from: b});
    [eastward[point], northward[point]] = wind.map((component) => component * (scale ?? 1));
  });
  const repeats = file.rows.length - taken.size;
  if (repeats > 0) warn(`rows that repeat an earlier row's place were left out: ${formatCount(repeats)} of them`);
  const shape = {columns: across.count, rows: down.count, longitudeStep: across.step, latitudeStep: down.step};
  return {...shape, west: across.first, north: down.first + (down.count - 1) * down.step, eastward, northward};
}

function sortedSet(values: Float64Array): Float64Array {
  return Float64Array.from(new Set(values)).sort();
}

/** Starts the longitudes after their widest gap, so that a grid across the date line stays in one piece. */
function unwrapped(longitudes: Float64Array): Float64Array {
  const sorted = sortedSet(longitudes);
  const gaps = sorted.map((longitude, index) => longitude - (sorted[index - 1] ?? sorted.at(-1)! - 360));
  const widest = gaps.reduce((most, gap) => Math.max(most, gap));
  const start =
    widest > 2 * Math.max(gaps[0], gaps[1] === widest ? 0 : gaps[1]) ? sorted[gaps.indexOf(widest)] : sorted[0];
  return longitudes.map((longitude) => (longitude < start ? longitude + 360 : longitude));
}

interface Axis {
  first: number;
  step: number;
  count: number;
  indexOf(value: number): number;
}

function axisOf(values: Float64Array, what: string, name: string): Axis {
  const sorted = sortedSet(values);
  const [first, span] = [sorted[0], sorted.at(-1)! - sorted[0]];
  const gaps = sorted.subarray(1).map((value, index) => value - sorted[index]);
  const usual = gaps.toSorted()[(gaps.length - 1) >> 1];
  const steps = gaps.reduce((sum, gap) => sum + Math.round(gap / usual), 0);
  const step = span / steps;
  const indexOf = (value: number): number => Math.round((value - first) / step);
  if (!sorted.every((value) => Math.abs((value - first) / step - indexOf(value)) <= ROUNDING))
    throw notAGrid(name, what);
  return {first, step, count: steps + 1, indexOf};
}

function notAGrid(name: string, what: string): InputError {
  return new InputError(
    `${name}: its ${what} do not make an even grid of at least 2 by 2; scattered stations are not read`
  );
}
