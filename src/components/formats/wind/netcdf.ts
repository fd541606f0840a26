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

/** The bytes of each type of number, and how to read one. */
const TYPES: Record<string, [size: number, read: (view: DataView, at: number) => number]> = {
  byte: [1, (view, at) => view.getInt8(at)],
  short: [2, (view, at) => view.getInt16(at)],
  int: [4, (view, at) => view.getInt32(at)],
  float: [4, (view, at) => view.getFloat32(at)],
  double: [8, (view, at) => view.getFloat64(at)]
};
const AXES = [/^(lon|longitude|degrees?_?e(ast)?)$/i, /^(lat|latitude|degrees?_?n(orth)?)$/i];

function attributeOf({attributes}: Variable, name: string): unknown {
  return (attributes as unknown as {name: string; value: unknown}[]).find((attribute) => attribute.name === name)
    ?.value;
}

export async function readNetcdf({bytes, name, warn}: OpenFile, options: WindGridOptions): Promise<GlobeGrid> {
  const netcdf = await import("netcdfjs");
  return withDecodeErrors(name, "a NetCDF file", () => {
    const {variables = [], dimensions, recordDimension} = new netcdf.NetCDFReader(bytes);
    const numeric = variables.filter(({type}) => type in TYPES);
    const sizeOf = (dimension: number): number => dimensions[dimension].size || recordDimension.length;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

    // The library would make a list of every time and level, so each value is read straight from its place in the file.
    const readerOf = (variable: Variable): ((indexOn: (dimension: number) => number) => number) => {
      const [size, read] = TYPES[variable.type];
      const [scale, offset] = [
        attributeOf(variable, "scale_factor") ?? 1,
        attributeOf(variable, "add_offset") ?? 0
      ].map(Number);
      const marks = ["_FillValue", "missing_value"]
        .flatMap((key) => attributeOf(variable, key) ?? [])
        .map((mark) => (size === 1 ? (Number(mark) << 24) >> 24 : Math.fround(Number(mark))));
      const [record, ...inner] = variable.record ? variable.dimensions : [-1, ...variable.dimensions];
      return (indexOn) => {
        const within = inner.reduce((at, dimension) => at * sizeOf(dimension) + indexOn(dimension), 0);
        const value = read(
          view,
          variable.offset + (record < 0 ? 0 : indexOn(record) * recordDimension.recordStep!) + size * within
        );
        return marks.includes(Math.fround(value)) ? NaN : value * scale + offset;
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

    const [first, second] = pair.map((index) => readerOf(fields[index]));
    latitudes.forEach((latitude, row) =>
      longitudes.forEach((longitude, column) => {
        const point = (down.count - 1 - down.indexOf(latitude)) * across.count + across.indexOf(longitude);
        const indexOn = (dimension: number): number => (dimension === x ? column : dimension === y ? row : 0);
        [grid.eastward[point], grid.northward[point]] = toVector(first(indexOn), second(indexOn));
      })
    );
    return grid;
  });
}
