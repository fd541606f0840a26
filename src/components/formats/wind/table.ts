// A table with a row for each point of a grid: its longitude and latitude, and either u and v or a speed and direction.
import {InputError, formatCount, quote} from "../../models/input.js";
import {bearingOf} from "../../models/wind/compass.js";
import {type GlobeGrid, MAX_GRID_POINTS} from "../../models/wind/globe.js";
import {crsOfDegrees} from "../crs/named.js";
import {meridianOf} from "../crs/wkt.js";
import {type Axis, axisOf, unwrapLongitudes} from "../grid-axis.js";
import {provenMark, readLeniently} from "../numbers.js";
import type {OpenFile} from "../open.js";
import {pointsOf} from "../points/read.js";
import {type Features, type Table, headingOf} from "../points/table.js";
import {type WindGridOptions, choosePair} from "./names.js";

export async function readWindTable(
  source: Table | Features,
  file: OpenFile,
  options: WindGridOptions
): Promise<GlobeGrid> {
  const {name, warn} = file;
  const table = await pointsOf(source, file, options);
  if (!table.geographic) throw new InputError(`${name} has no columns of longitude and latitude`);
  const quantities = table.columns.map((heading, column) => ({
    name: heading,
    labels: [heading],
    unit: headingOf(table, column)
  }));
  const {pair, isPolar, toVector} = choosePair(quantities, name, options, warn);

  const longitudes = unwrapLongitudes(table.points.filter((_, index) => index % 2 === 0));
  const latitudes = table.points.filter((_, index) => index % 2 === 1);
  const {across, down, grid} = gridOver(longitudes, latitudes, name, 100 * table.rows.length);
  const mark = options.decimal ?? table.rows.map((cells) => provenMark(cells[pair[0]])).find(Boolean) ?? table.decimal;
  const taken = new Set<number>();
  table.rows.forEach((cells, row) => {
    const point = (down.count - 1 - down.indexOf(latitudes[row])) * across.count + across.indexOf(longitudes[row]);
    if (taken.has(point)) return;
    taken.add(point);
    const [first, second] = pair.map((column) => readLeniently(cells[column], mark));
    const isCalm = isPolar && /^\s*calm\s*$/i.test(String(cells[pair[0]]));
    const bearing = isPolar && Number.isNaN(second) ? bearingOf(String(cells[pair[1]])) : second;
    [grid.eastward[point], grid.northward[point]] = toVector(isCalm ? 0 : first, bearing);
  });
  if (grid.eastward.every(Number.isNaN))
    throw new InputError(
      `${name} has no wind: every value is missing or unreadable, as ${quote(pair.map((column) => table.rows[0][column]))} is`
    );
  const repeats = table.rows.length - taken.size;
  if (repeats > 0) warn(`rows that repeat an earlier row's place were left out: ${formatCount(repeats)} of them`);
  return {...grid, west: grid.west + meridianOf(await crsOfDegrees(table.crs))};
}

/** An empty grid that has a point at each of these longitudes and latitudes. */
export function gridOver(
  longitudes: Float64Array,
  latitudes: Float64Array,
  name: string,
  most = Infinity
): {across: Axis; down: Axis; grid: GlobeGrid} {
  const [across, down] = [axisOf(longitudes), axisOf(latitudes)];
  if (!across || !down || across.count * down.count > most) {
    const what = !across ? "longitudes" : !down ? "latitudes" : "points";
    throw new InputError(
      `${name}: its ${what} do not make an even grid of at least 2 by 2; scattered stations are not read`
    );
  }
  const count = across.count * down.count;
  if (count > MAX_GRID_POINTS)
    throw new InputError(
      `${name} is ${formatCount(across.count)} by ${formatCount(down.count)}; the limit is ${formatCount(MAX_GRID_POINTS)} points`
    );
  const shape = {columns: across.count, rows: down.count, longitudeStep: across.step, latitudeStep: down.step};
  const [eastward, northward] = [new Float32Array(count).fill(NaN), new Float32Array(count).fill(NaN)];
  return {
    across,
    down,
    grid: {...shape, west: across.first, north: down.first + (down.count - 1) * down.step, eastward, northward}
  };
}
