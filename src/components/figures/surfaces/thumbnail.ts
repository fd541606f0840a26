import type {Picture} from "../../draw/picture.js";
import {interpolator} from "../../models/mesh/interpolation/interpolator.js";
import {scatterPoints} from "../../models/mesh/sampling/scatter.js";
import {toPairs} from "../../models/polygon.js";
import {SURFACE_COLORS, surfacePicture} from "./pictures.js";
import {levelsBetween, sampleSurface} from "./sampling.js";

export async function thumbnail(): Promise<Picture> {
  const points = scatterPoints(70, {bounds: [-30, -30, 190, 130], method: "poisson", seed: 3});
  const values = toPairs(points).map(([x, y]) => 50 + 30 * Math.sin(x / 22) + 20 * Math.cos(y / 16 + x / 60));
  const at = interpolator(points, values, {method: "natural"});
  const surface = sampleSurface(at, {bounds: [0, 0, 160, 100], levels: levelsBetween(0, 100), across: 96});
  return surfacePicture(surface, {title: "", points, shading: {low: 0, high: 100, colors: SURFACE_COLORS.height}});
}
