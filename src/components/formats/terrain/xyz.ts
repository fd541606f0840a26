// XYZ: a table with a row for the centre of each cell, in any order.
import {InputError, formatCount, quote} from "../../models/input.js";
import {axisOf} from "../grid-axis.js";
import {type DecimalMark, isAmbiguous, isNumeric, provenMark, readLeniently, readNumber} from "../numbers.js";
import type {OpenFile} from "../open.js";
import {namedColumns} from "../points/columns.js";
import {pointsOf} from "../points/read.js";
import {SAMPLE_ROWS, type Table, headingOf, isBlank, wordsOf} from "../points/table.js";
import {tableReaders} from "../vector/read.js";
import {type Raster, checkRasterSize, lengthUnitIn} from "./raster.js";

const HEIGHT = /^(z|h|height|elev(ation)?|ele|alt(itude)?|topo|hohe|hoehe|hoogte|dem)$/;
/** A grid may be this many times larger than its table, since the cells with no data are often left out. */
const SPARSEST = 20;

export async function readXyz(file: OpenFile): Promise<Raster> {
  const {name, warn} = file;
  const table = (await tableReaders({})[file.kind === "xlsx" ? "xlsx" : "table"](file)) as Table;
  const named = namedColumns(table);
  // Without this, an x that counts up along the first row would be taken for the rows' numbers.
  const [x, y] = table.columns.length === 3 && !named ? table.columns : [];
  const found = await pointsOf(table, file, {x, y, geographic: named?.geographic ? undefined : false});
  const {points, columns: headings, decimal} = found;

  const sample = found.rows.slice(0, SAMPLE_ROWS);
  const others = [...headings.keys()].filter((column) => ![found.x, found.y].includes(headings[column]));
  const byName = others.find((column) => wordsOf(headings[column]).some((word) => HEIGHT.test(word)));
  const numeric = others.filter((column) => sample.some((cells) => isNumeric(cells[column])));
  const z = byName ?? numeric.find((column) => column > headings.indexOf(found.y)) ?? numeric[0];
  if (z === undefined) throw new InputError(`${name} has no heights: it needs a third column of numbers, such as z`);
  if (byName === undefined && numeric.length > 1) warn(`${quote(headings[z])} was read as the heights`);

  const [across, down] = [0, 1].map((axis) => axisOf(points.filter((_, i) => i % 2 === axis)));
  if (!across || !down || across.count * down.count > SPARSEST * found.rows.length)
    throw new InputError(
      `${name}: its points do not make an even grid of at least 2 by 2; grid them first, as gdal_grid does`
    );
  const [columns, rows] = [across.count, down.count];
  checkRasterSize(name, columns, rows);
  const heights = new Float32Array(columns * rows).fill(NaN);
  const taken = new Uint8Array(heights.length);
  const mark = decimal ?? markOfHeights(found.rows, z, file);
  let repeats = 0;
  found.rows.forEach((cells, row) => {
    const cell = (rows - 1 - down.indexOf(points[2 * row + 1])) * columns + across.indexOf(points[2 * row]);
    if (taken[cell]) repeats++;
    else if (!isBlank(cells[z])) heights[cell] = readLeniently(cells[z], mark);
    taken[cell] = 1;
  });
  if (repeats > 0) warn(`rows that repeat an earlier row's place were left out: ${formatCount(repeats)} of them`);

  const unitOf = (column: number): number | undefined => lengthUnitIn(headingOf(found, column));
  return {
    columns,
    rows,
    heights,
    west: across.first - across.step / 2,
    south: down.first - down.step / 2,
    cellWidth: across.step,
    cellDepth: down.step,
    unit: found.geographic ? "degrees" : unitOf(headings.indexOf(found.x)),
    heightUnit: unitOf(z)
  };
}

/** Finds the decimal mark where the first rows do not show it. If no height shows it, a comma is taken to be one. */
function markOfHeights(rows: unknown[][], z: number, {warn}: OpenFile): DecimalMark {
  const doubtful = rows.find(({[z]: cell}) => isAmbiguous(cell) && cell.includes(","))?.[z];
  if (!doubtful) return ".";
  const proven = provenMark(rows.find((cells) => provenMark(cells[z]))?.[z]);
  if (!proven) warn(`${quote(doubtful)} was read as ${readNumber(doubtful, ",")}, with a decimal comma`);
  return proven ?? ",";
}
