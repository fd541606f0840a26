import {type Point, clamp} from "../../plane.js";
import type {Progress} from "../../progress.js";
import {type Inflow, REFERENCE_HEIGHT, type WindField} from "../field.js";
import {type Layout, bilinear, columnAt, rowAt} from "../layout.js";
import {STEEP, type Slopes, describeSteepLand, slopesOf} from "../slopes.js";
import {type Terrain, meanHeights, terrainBounds} from "../terrain.js";
import {levelled, tiltOf, tilted} from "../tilt.js";
import {type Shadow, shadowsOf, shelterFactor} from "./shelter.js";
import {type Slice, sliceAt} from "./theory.js";
import {TerrainSpectrum} from "./waves.js";

/**
 * The wind is solved on slices of constant height above the ground: this many for each doubling of height, with one at
 * the reference height. Between slices it is interpolated.
 */
const SLICES_PER_DOUBLING = 3;
/** From 1 cm to 160 km. */
const [LOWEST_SLICE, HIGHEST_SLICE] = [-30, 42];

export function* solveBoundaryLayer(
  terrain: Terrain,
  requested: Layout,
  {east, north, profile}: Inflow,
  sheltered: boolean
): Progress<WindField> {
  const [columns, rows] = [requested.columns, requested.rows].map((count) => 2 ** Math.ceil(Math.log2(count)));
  const layout = {bounds: requested.bounds, columns, rows};
  const tilt = tiltOf(terrain, layout.bounds);
  const level = levelled(terrain, tilt);
  const heights = meanHeights(level, layout);
  yield 0.2;
  const spectrum = new TerrainSpectrum(layout, heights);
  yield 0.6;
  const speed = Math.hypot(east, north);
  const toward: Point = speed > 0 ? [east / speed, north / speed] : [1, 0];
  // Bounds on a mountain's flank are tilted too, but the mountain still shelters them. So for the shadows, only the
  // tilt of the whole terrain is taken out.
  const wholeTilt = tiltOf(terrain, terrainBounds(terrain));
  const shading = String(wholeTilt) === String(tilt) ? level : levelled(terrain, wholeTilt);
  const shadowAt = sheltered ? shadowsOf(shading, layout, toward) : (): Shadow => [0, 0];

  // Each slice costs two transforms, and most callers want one height, so slices are computed on demand.
  const slices: Slice[] = [];
  const slice = (index: number): Slice =>
    (slices[index - LOWEST_SLICE] ??= sliceAt(
      spectrum,
      REFERENCE_HEIGHT * 2 ** (index / SLICES_PER_DOUBLING),
      toward,
      profile
    ));

  return {
    iterations: 0,
    warnings: slopeWarnings(slopesOf(layout, heights, tilt)),
    at: tilted((x, y, aboveGround) => {
      const place = clamp(SLICES_PER_DOUBLING * Math.log2(aboveGround / REFERENCE_HEIGHT), LOWEST_SLICE, HIGHEST_SLICE);
      const lower = slice(Math.floor(place));
      const upper = slice(Math.ceil(place));
      const weight = place - Math.floor(place);
      const column = columnAt(layout, x);
      const row = rowAt(layout, y);
      const blend = (below: Float32Array, above: Float32Array): number =>
        (1 - weight) * bilinear(below, columns, rows, column, row) +
        weight * bilinear(above, columns, rows, column, row);
      const [depth, strength] = shadowAt(x, y);
      const scale = speed * profile.at(aboveGround) * shelterFactor(depth, aboveGround, strength);
      const toEast = scale * (toward[0] + blend(lower.change[0], upper.change[0]));
      const toNorth = scale * (toward[1] + blend(lower.change[1], upper.change[1]));
      const up = toEast * blend(lower.slope[0], upper.slope[0]) + toNorth * blend(lower.slope[1], upper.slope[1]);
      return [toEast, toNorth, up];
    }, tilt)
  };
}

function slopeWarnings(slopes: Slopes): string[] {
  if (slopes.steepShare === 0) return [];
  return [`Linear theory fails on slopes above about ${STEEP}. Here ${describeSteepLand(slopes)}.`];
}
