// The JSON that grib2json writes, which the earth and leaflet-velocity maps read: a list of {header, data} records.
import {InputError, type Limits, checkNumber, formatCount, quote} from "../../models/input.js";
import {wrap} from "../../models/plane.js";
import {windVector} from "../../models/wind/compass.js";
import {FASTEST_WIND, type GlobeGrid, MAX_GRID_POINTS} from "../../models/wind/globe.js";
import {readLeniently} from "../numbers.js";
import {type WindGridOptions, speedScalesOf} from "./names.js";

interface Message {
  header: Record<string, unknown>;
  data: unknown;
}

/** GRIB's numbers for momentum, for its parameters, and for a level given as a height above the ground. */
const MOMENTUM = 2;
const [DIRECTION, SPEED, EASTWARD, NORTHWARD] = [0, 1, 2, 3];
const ABOVE_GROUND = 103;
/** The bits of `scanMode`. */
const SCAN = {westward: 128, northward: 64, byColumns: 32, zigzag: 16};
const SAME_MOMENT = ["refTime", "forecastTime", "surface1Type", "surface1Value"];

type Warn = (note: string) => void;

export function readGrib(root: unknown, name: string, warn: Warn, options: WindGridOptions): GlobeGrid {
  const messages = (Array.isArray(root) ? root : Object.values(root ?? {}).flat()).filter(
    (item): item is Message => typeof item?.header === "object" && item.header !== null
  );
  const [first, second] = choosePair(messages, name, warn);
  const {indexOf, ...shape} = shapeOf(first.header, name, warn);
  const {indexOf: otherIndexOf, ...otherShape} = shapeOf(second.header, name, () => {});
  if (Object.entries(shape).some(([key, value]) => Math.abs(value - otherShape[key as keyof typeof shape]) > 1e-6)) {
    throw new InputError(`${name}: its two wind records are on different grids`);
  }

  const count = shape.columns * shape.rows;
  const [eastward, northward] = [valuesOf(first, count, indexOf, name), valuesOf(second, count, otherIndexOf, name)];
  const isPolar = Number(first.header.parameterNumber) === SPEED;
  if (isPolar) {
    eastward.forEach(
      (speed, point) => ([eastward[point], northward[point]] = windVector({speed, from: northward[point]}))
    );
  }
  const [uUnit, vUnit] = [first, isPolar ? first : second].map(({header}) => header.parameterUnit);
  const scales = speedScalesOf({unit: String(uUnit ?? vUnit ?? "m/s")}, {unit: String(vUnit ?? "")}, options, warn);
  return {
    ...shape,
    eastward: eastward.map((value) => scales[0] * value),
    northward: northward.map((value) => scales[1] * value)
  };
}

/** A file may hold many levels and times. The first at 10 m is taken, or else the first of all. */
function choosePair(messages: Message[], name: string, warn: Warn): Message[] {
  const having = (parameter: number): Message[] =>
    messages.filter(
      ({header}) => Number(header.parameterCategory) === MOMENTUM && Number(header.parameterNumber) === parameter
    );
  const pairsOf = (first: number, second: number): Message[][] =>
    having(first).flatMap((message) => {
      const matches = ({header}: Message): boolean => SAME_MOMENT.every((key) => header[key] === message.header[key]);
      const partner = having(second).find(matches);
      return partner ? [[message, partner]] : [];
    });
  const pairs = [...pairsOf(EASTWARD, NORTHWARD), ...pairsOf(SPEED, DIRECTION)];
  if (pairs.length === 0) {
    const [hasU, hasV] = [EASTWARD, NORTHWARD].map((parameter) => having(parameter).length > 0);
    let lack = "no wind records";
    if (hasU && hasV) lack = "no u and v for one level and time";
    else if (hasU || hasV) lack = `no ${hasU ? "v" : "u"} record`;
    throw new InputError(
      `${name} has ${lack}; grib2json gives u and v parameterCategory 2, and parameterNumber 2 and 3`
    );
  }
  const isUsual = ([{header}]: Message[]): boolean =>
    Number(header.surface1Type) === ABOVE_GROUND && Number(header.surface1Value) === 10;
  const pair = pairs.find(isUsual) ?? pairs[0];
  const moment = SAME_MOMENT.filter((key) => key in pair[0].header).map(
    (key) => `${key} ${quote(pair[0].header[key])}`
  );
  if (pairs.length > 1) warn(`of its ${pairs.length} winds, one was read: ${moment.join(", ") || "the first"}`);
  return pair;
}

type Shape = Omit<GlobeGrid, "eastward" | "northward"> & {indexOf(point: number): number};

function shapeOf(header: Message["header"], name: string, warn: Warn): Shape {
  const has = (key: string): boolean => header[key] !== undefined && header[key] !== null;
  const number = (key: string, limits?: Limits): number => {
    const value = readLeniently(header[key]);
    return checkNumber(`${name}: ${key}`, Number.isNaN(value) ? header[key] : value, limits);
  };
  if (has("gridDefinitionTemplate") && number("gridDefinitionTemplate") !== 0) {
    const kind = header.gridDefinitionTemplateName ?? header.gridDefinitionTemplate;
    throw new InputError(
      `${name} uses the grid template ${quote(kind)}; regrid it to template 0, plain longitude and latitude`
    );
  }
  const [columns, rows] = ["nx", "ny"].map((key) => number(key, {min: 2, whole: true}));
  if (columns * rows > MAX_GRID_POINTS) {
    throw new InputError(
      `${name} is ${formatCount(columns)} by ${formatCount(rows)}; the limit is ${formatCount(MAX_GRID_POINTS)} points`
    );
  }
  const mode = has("scanMode") ? number("scanMode", {min: 0, max: 255, whole: true}) : 0;
  const [longitude, latitude] = [number("lo1", {min: -720, max: 720}), number("la1", {min: -90.001, max: 90.001})];

  // Files that were not made by grib2json often get scanMode wrong, or leave it out, but have their corners right.
  const rise = has("la2") ? number("la2") - latitude : 0;
  const northward = rise === 0 ? (mode & SCAN.northward) > 0 : rise > 0;
  if (northward !== (mode & SCAN.northward) > 0)
    warn(`its rows were taken to run ${northward ? "north" : "south"}, as la1 and la2 say but scanMode does not`);
  const westward = (mode & SCAN.westward) > 0;
  const sweep = has("lo2") ? wrap((westward ? -1 : 1) * (number("lo2") - longitude), 0, 360) || 360 : 0;

  // A step such as 1/3 is rounded in the header, and the corners give it more exactly.
  const stepOf = (key: string, fromCorners: number): number => {
    if (!has(key) && fromCorners > 0) return fromCorners;
    const step = checkNumber(`${name}: ${key}`, Math.abs(number(key)), {above: 0, max: 360});
    if (Math.abs(fromCorners / step - 1) < 1e-3) return fromCorners;
    if (fromCorners > 0) warn(`its corners do not agree with ${key}, so ${key} was trusted`);
    return step;
  };
  const [longitudeStep, latitudeStep] = [
    stepOf("dx", sweep / (columns - 1)),
    stepOf("dy", Math.abs(rise) / (rows - 1))
  ];
  const north = northward ? latitude + (rows - 1) * latitudeStep : latitude;
  if (Math.max(north, (rows - 1) * latitudeStep - north) > 90 + latitudeStep) {
    throw new InputError(`${name}: its rows run past a pole; check la1, dy, ny and scanMode`);
  }
  return {
    west: westward ? longitude - (columns - 1) * longitudeStep : longitude,
    north,
    longitudeStep,
    latitudeStep,
    columns,
    rows,
    indexOf(point) {
      const column = westward ? columns - 1 - (point % columns) : point % columns;
      const row = northward ? rows - 1 - Math.floor(point / columns) : Math.floor(point / columns);
      const [line, along, length] = mode & SCAN.byColumns ? [column, row, rows] : [row, column, columns];
      return line * length + (mode & SCAN.zigzag && line % 2 ? length - 1 - along : along);
    }
  };
}

/** In the grid's own order, with NaN for what is missing. */
function valuesOf({data}: Message, count: number, indexOf: Shape["indexOf"], name: string): Float32Array {
  if (!Array.isArray(data)) throw new InputError(`${name}: a wind record has no data; run grib2json with --data`);
  if (data.length !== count) {
    const fault = data.length < count ? "is truncated" : "does not match its header";
    throw new InputError(
      `${name} ${fault}: a record has ${formatCount(data.length)} values, but nx and ny make ${formatCount(count)}`
    );
  }
  return new Float32Array(count).map((_, point) => {
    const value = readLeniently(data[indexOf(point)]);
    return Math.abs(value) <= FASTEST_WIND ? value : NaN;
  });
}
