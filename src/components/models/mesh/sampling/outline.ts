// Scatters points within an outline, by scattering them over the box around it and keeping those that land inside.
import {InputError, formatCount} from "../../input.js";
import {type Bounds, MAX_POINTS, areaOf} from "../../plane.js";
import {polygonArea, toPairs} from "../../polygon.js";
import {seededRandom} from "../../random.js";
import type {Outline} from "../outline.js";

/** An outline that covers less than this share of the box around it is refused. */
const SMALLEST_SHARE = 1e-3;

/** Fills a box with `count` points (x0, y0, x1, y1, …). */
export type Sampler = (count: number, bounds: Bounds, seed: number) => ArrayLike<number>;

/** Without a sampler, the points are uniform. */
export function scatterWithin(outline: Outline, count: number, seed: number, sample?: Sampler): number[] {
  const {extent, rings} = outline;
  const area = rings.reduce((sum, ring) => sum + polygonArea(ring), 0);
  if (area < SMALLEST_SHARE * areaOf(extent))
    throw new InputError(
      "the outline covers too little of the box around it to scatter sites in; leave out any far islands, or turn a thin strip upright"
    );
  if (!sample) return uniformWithin(outline, count, seed);

  let points: number[][] = [];
  let total = (count * areaOf(extent)) / area;
  while (points.length < count) {
    if (total > MAX_POINTS)
      throw new InputError(
        `count is ${formatCount(count)}, which is too many for this method in this outline; use "uniform"`
      );
    points = toPairs(sample(Math.ceil(total), extent, seed)).filter(([x, y]) => outline.contains(x, y));
    total *= 1.002 * Math.min(2, count / points.length);
  }
  // The few extra points are removed from along the outline, since anywhere else they would leave holes.
  for (let reach = Math.sqrt(area / count) / 64; points.length > count; reach *= 2) {
    let extra = points.length - count;
    points = points.filter(([x, y]) => {
      const isRemoved = extra > 0 && outline.passesWithin(x, y, reach);
      if (isRemoved) extra--;
      return !isRemoved;
    });
  }
  return points.flat();
}

function uniformWithin(outline: Outline, count: number, seed: number): number[] {
  const [x0, y0, x1, y1] = outline.extent;
  const random = seededRandom(seed);
  const points: number[] = [];
  while (points.length < 2 * count) {
    const [x, y] = [x0 + random() * (x1 - x0), y0 + random() * (y1 - y0)];
    if (outline.contains(x, y)) points.push(x, y);
  }
  return points;
}
