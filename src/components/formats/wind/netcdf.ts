// Classic NetCDF, with the CF conventions' attributes.
import type {NetCDFReader} from "netcdfjs";
import {InputError, quote} from "../../models/input.js";
import type {GlobeGrid} from "../../models/wind/globe.js";
import {withDecodeErrors} from "../file.js";
import {unwrapLongitudes} from "../grid-axis.js";
import type {OpenFile} from "../open.js";
import {type WindGridOptions, choosePair} from "./names.js";
import {gridOver} from "./table.js";

type Variable = NetCDFReader["variables"][number];

interface Attribute {
  name: string;
  type: string;
  value: unknown;
}

/** The bytes of each type of number, and how to read one. Classic NetCDF has only signed integers. */
const TYPES: Record<string, [size: number, read: (view: DataView, at: number) => number]> = {
  byte: [1, (view, at) => view.getInt8(at)],
  short: [2, (view, at) => view.getInt16(at)],
  int: [4, (view, at) => view.getInt32(at)],
  float: [4, (view, at) => view.getFloat32(at)],
  double: [8, (view, at) => view.getFloat64(at)]
};
const AXES = [/^(lon|longitude|degrees?_?e(ast)?)$/i, /^(lat|latitude|degrees?_?n(orth)?)$/i];

const isInteger = (type: string): boolean => ["byte", "short", "int"].includes(type);

function findAttribute({attributes}: Variable, name: string): Attribute | undefined {
  return (attributes as unknown as Attribute[]).find((attribute) => attribute.name === name);
}

function attributeOf(variable: Variable, name: string): unknown {
  return findAttribute(variable, name)?.value;
}

/**
 * Gives the function from a stored number to the value that it stands for, or to NaN if it is missing. The valid range is
 * checked only if `onInvalid` is given, because an axis can have no holes, and its range is often out of date.
 */
function unpackerOf(variable: Variable, onInvalid?: () => void): (stored: number) => number {
  const {type} = variable;
  const scale = Number(attributeOf(variable, "scale_factor") ?? 1);
  const offset = Number(attributeOf(variable, "add_offset") ?? 0);
  const isUnsigned = isInteger(type) && /^true$/i.test(String(attributeOf(variable, "_Unsigned")));
  const wrap = 2 ** (8 * TYPES[type][0]);
  // The library gives an attribute's bytes as unsigned, and its other integers as signed.
  const withSign = (value: number): number => {
    if (isUnsigned) return value < 0 ? value + wrap : value;
    return type === "byte" ? (value << 24) >> 24 : value;
  };
  const marks = ["_FillValue", "missing_value"]
    .flatMap((key) => attributeOf(variable, key) ?? [])
    .map((mark) => Math.fround(withSign(Number(mark))));

  const limits = findAttribute(variable, "valid_range");
  const [least, most] = ["valid_min", "valid_max"].map((key, end) => {
    const attribute = limits ?? findAttribute(variable, key);
    if (!attribute || !(attribute.type in TYPES)) return {limit: NaN, isUnpacked: false};
    const limit = Number([attribute.value].flat()[limits ? end : 0]);
    return {
      limit: Math.fround(attribute.type === type ? withSign(limit) : limit),
      // A limit is on the stored number. But some files, such as NCEP's, limit packed integers by their unpacked values.
      isUnpacked: isInteger(type) && !isInteger(attribute.type)
    };
  });

  return (stored) => {
    const packed = withSign(stored);
    if (marks.includes(Math.fround(packed))) return NaN;
    const value = packed * scale + offset;
    const isInvalid =
      Math.fround(least.isUnpacked ? value : packed) < least.limit ||
      Math.fround(most.isUnpacked ? value : packed) > most.limit;
    if (!isInvalid || !onInvalid) return value;
    onInvalid();
    return NaN;
  };
}

export async function readNetcdf({bytes, name, warn}: OpenFile, options: WindGridOptions): Promise<GlobeGrid> {
  const netcdf = await import("netcdfjs");
  return withDecodeErrors(name, "a NetCDF file", () => {
    const {variables = [], dimensions, recordDimension} = new netcdf.NetCDFReader(bytes);
    const numeric = variables.filter(({type}) => type in TYPES);
    const sizeOf = (dimension: number): number => dimensions[dimension].size || recordDimension.length;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

    // The library would make a list of every time and level, so each value is read straight from its place in the file.
    const readerOf = (
      variable: Variable,
      onInvalid?: () => void
    ): ((indexOn: (dimension: number) => number) => number) => {
      const [size, read] = TYPES[variable.type];
      const unpack = unpackerOf(variable, onInvalid);
      const [record, ...inner] = variable.record ? variable.dimensions : [-1, ...variable.dimensions];
      return (indexOn) => {
        const within = inner.reduce((at, dimension) => at * sizeOf(dimension) + indexOn(dimension), 0);
        const stored = read(
          view,
          variable.offset + (record < 0 ? 0 : indexOn(record) * recordDimension.recordStep!) + size * within
        );
        return unpack(stored);
      };
    };

    const axes = AXES.map((axis) =>
      numeric.find(
        (variable) =>
          variable.dimensions.length === 1 &&
          [variable.name, attributeOf(variable, "units"), attributeOf(variable, "standard_name")].some((label) =>
            axis.test(String(label))
          )
      )
    );
    const [x, y] = axes.map((variable) => variable?.dimensions[0]);
    if (x === undefined || y === undefined || x === y)
      throw new InputError(
        `${name} has no axes of longitude and latitude; regrid it to plain degrees, as cdo remapbil does`
      );
    if (sizeOf(x) * sizeOf(y) > bytes.length)
      throw new InputError(`${name} is truncated: it is too short for the grid in its header`);
    const [given, latitudes] = axes.map((variable) =>
      new Float64Array(sizeOf(variable!.dimensions[0])).map((_, i) => readerOf(variable!)(() => i))
    );
    const longitudes = unwrapLongitudes(given);
    const {across, down, grid} = gridOver(longitudes, latitudes, name, 4 * given.length * latitudes.length);

    const fields = numeric.filter((variable) => variable.dimensions.includes(x) && variable.dimensions.includes(y));
    const quantities = fields.map((variable) => ({
      name: variable.name,
      labels: [variable.name, ...["standard_name", "long_name"].map((key) => String(attributeOf(variable, key) ?? ""))],
      unit: String(attributeOf(variable, "units") ?? "")
    }));
    const {pair, toVector} = choosePair(quantities, name, options, warn);
    const others = fields[pair[0]].dimensions.filter((dimension) => dimension !== x && dimension !== y);
    if (others.some((dimension) => sizeOf(dimension) === 0))
      throw new InputError(`${name} has a header, but no records`);
    for (const dimension of others.filter((each) => sizeOf(each) > 1)) {
      const axis = numeric.find((variable) => variable.name === dimensions[dimension].name);
      const value = axis ? `, at ${readerOf(axis)(() => 0)} ${attributeOf(axis, "units") ?? ""}`.trimEnd() : "";
      warn(`of its ${sizeOf(dimension)} values of ${quote(dimensions[dimension].name)}, the first was read${value}`);
    }

    const invalid = new Set<string>();
    const [first, second] = pair.map((index) => readerOf(fields[index], () => invalid.add(fields[index].name)));
    latitudes.forEach((latitude, row) =>
      longitudes.forEach((longitude, column) => {
        const point = (down.count - 1 - down.indexOf(latitude)) * across.count + across.indexOf(longitude);
        const indexOn = (dimension: number): number => (dimension === x ? column : dimension === y ? row : 0);
        [grid.eastward[point], grid.northward[point]] = toVector(first(indexOn), second(indexOn));
      })
    );
    for (const field of invalid)
      warn(`${quote(field)} has values outside its valid range, which were taken as missing`);
    return grid;
  });
}
