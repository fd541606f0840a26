// The shapes of the cells, as the factors that the kernel's formulas need. The kernel has only 32-bit floats, so it
// measures lengths in mean cells, and speeds as multiples of the wind's speed.
//
// Layers are far too thick to follow a log profile by straight lines. Each vertical factor is therefore chosen to be
// exact for that profile, with heights measured from one roughness length below the ground.
import {clamp} from "../../plane.js";
import {type FlowGrid, centersOf} from "./grid.js";
import type {Fields} from "./kernel.js";

/** The kernel's unit of length, in metres. */
export function unitOf({xFaces, slices}: FlowGrid): number {
  return (xFaces[slices.along] - xFaces[0]) / slices.along;
}

/** One column, in the kernel's units. */
interface Column {
  base: number;
  length: number;
  width: number;
  depth: number;
  roughness: number;
  centers: Float64Array;
  slope: [downwind: number, leftward: number];
}

/** A place beyond the grid has the nearest column's shape. */
export function columnOf(grid: FlowGrid, i: number, j: number): Column {
  const {slices, xFaces, yFaces, zFaces, depths} = grid;
  const unit = unitOf(grid);
  const indexOf = (i: number, j: number): number =>
    clamp(i, 0, slices.along - 1) * slices.across + clamp(j, 0, slices.across - 1);
  const sizeOf = (faces: Float64Array, cell: number): number => {
    const inside = clamp(cell, 0, faces.length - 2);
    return faces[inside + 1] - faces[inside];
  };
  const [length, width] = [sizeOf(xFaces, i), sizeOf(yFaces, j)];
  const [depth, roughness] = [depths[indexOf(i, j)] / unit, grid.roughness[indexOf(i, j)] / unit];
  return {
    base: slices.base(i, j),
    length: length / unit,
    width: width / unit,
    depth,
    roughness,
    centers: centersOf(zFaces, depth, roughness),
    slope: [
      (depths[indexOf(i - 1, j)] - depths[indexOf(i + 1, j)]) / (2 * length),
      (depths[indexOf(i, j - 1)] - depths[indexOf(i, j + 1)]) / (2 * width)
    ]
  };
}

export function measureCells(fields: Fields, grid: FlowGrid, kappa: number): void {
  const {along, across} = grid.slices;
  const sliceAt = (i: number): Column[] => Array.from({length: across}, (_, j) => columnOf(grid, i, j));
  for (let i = 0, behind = sliceAt(-1); i <= along; i++) {
    const slice = sliceAt(i);
    for (const [j, column] of slice.entries()) {
      const upwind = {area: fields.areaX, span: fields.spanX, rise: fields.riseX};
      measureSide(upwind, grid, column, behind[j], column.width, (column.length + behind[j].length) / 2);
      if (i === along) continue;
      // The first column has a wall on its right, which keeps an area of 0.
      const right = {area: fields.areaY, span: fields.spanY, rise: fields.riseY};
      if (j > 0) measureSide(right, grid, column, slice[j - 1], column.length, (column.width + slice[j - 1].width) / 2);
      measureCenters(fields, grid, column);
      measureFloors(fields, grid, column);
      measureGround(fields, column, kappa);
    }
    behind = slice;
  }
}

/**
 * Measures a column's faces on one side. A face's `span` is its area over the distance between the centres on either
 * side. Its `rise` is the area of the sloping cell floor between the face and the centre, as seen by a level wind. That
 * is halved, because the kernel multiplies it by the sum of two layers' speeds.
 */
function measureSide(
  {area, span, rise}: Record<"area" | "span" | "rise", Float32Array>,
  {slices, zFaces}: FlowGrid,
  column: Column,
  neighbor: Column,
  breadth: number,
  distance: number
): void {
  for (let k = 0, cell = column.base; k < slices.layers; k++, cell += slices.up) {
    area[cell] = (breadth * (zFaces[k + 1] - zFaces[k]) * (column.depth + neighbor.depth)) / 2;
    span[cell] = area[cell] / distance;
    if (k > 0) rise[cell] = (breadth * (1 - zFaces[k]) * (neighbor.depth - column.depth)) / 4;
  }
}

function measureCenters(fields: Fields, {slices, zFaces}: FlowGrid, column: Column): void {
  const {volume, perLength, perWidth, perHeight, slopeX, slopeY, shearFactor} = fields;
  const {length, width, depth, roughness, centers, slope} = column;
  for (let k = 0, cell = column.base; k < slices.layers; k++, cell += slices.up) {
    const height = (zFaces[k + 1] - zFaces[k]) * depth;
    volume[cell] = length * width * height;
    perLength[cell] = 1 / length;
    perWidth[cell] = 1 / width;
    perHeight[cell] = 1 / height;
    // Layers flatten toward the lid.
    const steepness = 1 - (centers[k] - roughness) / depth;
    slopeX[cell] = steepness * slope[0];
    slopeY[cell] = steepness * slope[1];
    // This turns the difference between the cells above and below into a gradient.
    if (k > 0) shearFactor[cell] = 1 / (centers[k] * Math.log(centers[k + 1] / centers[k - 1]));
  }
}

/** Eddies mix the air across the lid, but no air leaves through it. */
function measureFloors(fields: Fields, {slices, zFaces}: FlowGrid, column: Column): void {
  const {areaZ, spanZ, upperWeight, dissipationFactor} = fields;
  const {length, width, depth, roughness, centers, slope} = column;
  for (let k = 1, cell = column.base + slices.up; k <= slices.layers; k++, cell += slices.up) {
    const gap = centers[k] - centers[k - 1];
    const logMean = gap / Math.log(centers[k] / centers[k - 1]);
    if (k < slices.layers) areaZ[cell] = length * width;
    // A sloping floor is both larger and nearer to the next than a level one.
    spanZ[cell] = (length * width * (1 + (1 - zFaces[k]) ** 2 * (slope[0] ** 2 + slope[1] ** 2))) / gap;
    // Viscosity grows evenly with height, and is read at the logarithmic mean of the two centres' heights.
    upperWeight[cell] = (logMean - centers[k - 1]) / gap;
    // Epsilon falls as 1/z, so it needs another mean.
    dissipationFactor[cell] = (centers[k] * centers[k - 1]) / (logMean * (zFaces[k] * depth + roughness));
  }
}

/** The log law is applied at right angles to the ground. */
function measureGround(fields: Fields, {base, length, width, roughness, centers, slope}: Column, kappa: number): void {
  const slant = Math.sqrt(1 + slope[0] ** 2 + slope[1] ** 2);
  const distance = (centers[0] - roughness) / slant;
  fields.wallHeight[base] = distance + roughness;
  fields.wallFactor[base] = kappa / Math.log1p(distance / roughness);
  fields.wallArea[base] = length * width * slant;
}
