import {formatCount} from "../../draw/numbers.js";
import {InputError} from "../../models/input.js";
import {areaOf} from "../../models/plane.js";
import type {Progress} from "../../models/progress.js";
import {relaxation} from "../../models/relax/create.js";
import {densityPoints} from "../../models/relax/density.js";
import {meanOf} from "../../models/statistics.js";
import {type GrayImage, boundsOf} from "./images.js";

/** An image drawn as dots. */
export interface Stipple {
  /** The image. */
  darkness: GrayImage;
  /** The dots as flat points, within a box whose longer side is 1000. There are none if the image is all white. */
  dots: Float64Array;
  /** The radius of each dot, in the same units. */
  radius: number;
}

/** The fraction of a black area that the dots cover. If it were 1, they would merge. */
const COVER = 0.6;

/** Places `count` dots by the image's darkness, and evens them out with `steps` steps of Lloyd's method. */
export function* stipple(darkness: GrayImage, {count, steps}: {count: number; steps: number}): Progress<Stipple> {
  const bounds = boundsOf(darkness);
  // Dots per unit of area grow as the square root of the density, so the density is the darkness squared.
  const density = {...darkness, values: darkness.values.map((value) => value * value)};
  const run = relaxation(densityPoints(count, {bounds, density}), {bounds, density});
  for (let step = 0; step < steps; step++) {
    yield step / steps;
    run.step();
  }
  const radius = Math.sqrt((COVER * meanOf(darkness.values) * areaOf(bounds)) / (Math.PI * count));
  return {darkness, dots: run.points, radius};
}

/** An image is shrunk to this many pixels on its longer side, which is several for each dot. */
const LONGEST_SIDE = 640;
const MAX_PIXELS = 120_000_000;
const MAX_BYTES = 100 * 2 ** 20;

/** Reads a PNG, JPEG, WebP or GIF file, shrunk to at most 640 pixels a side. Transparent pixels count as white. */
export async function readImage(content: Blob, name: string): Promise<GrayImage> {
  if (content.size > MAX_BYTES) {
    throw new InputError(
      `${name} is ${formatCount(Math.ceil(content.size / 2 ** 20))} MB; the limit is ${MAX_BYTES / 2 ** 20} MB`
    );
  }
  const refuse = (): never => {
    const fault = content.size === 0 ? "is empty" : "is not a picture that can be read here, or is damaged";
    throw new InputError(`${name} ${fault}; use a PNG, JPEG, WebP or GIF file`);
  };
  // A small file can hold a picture that takes gigabytes, so its header is read first.
  const {imageDimensionsFromData} = await import("image-dimensions");
  const {width, height} = imageDimensionsFromData(new Uint8Array(await content.arrayBuffer())) ?? refuse();
  if (width * height > MAX_PIXELS) {
    const size = `${formatCount(width)} by ${formatCount(height)}`;
    throw new InputError(`${name} is ${size}; the limit is ${formatCount(MAX_PIXELS)} pixels, so shrink it`);
  }
  const bitmap = await createImageBitmap(content).catch(refuse);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [columns, rows] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(columns, rows).getContext("2d")!;
  context.fillStyle = "white";
  context.fillRect(0, 0, columns, rows);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, columns, rows);
  bitmap.close();
  const {data} = context.getImageData(0, 0, columns, rows);
  // Rec. 709's weights for red, green and blue, in whole numbers so that white comes to exactly zero.
  const values = new Float32Array(columns * rows).map(
    (_, pixel) => 1 - (2126 * data[4 * pixel] + 7152 * data[4 * pixel + 1] + 722 * data[4 * pixel + 2]) / 2_550_000
  );
  return {columns, rows, values};
}
