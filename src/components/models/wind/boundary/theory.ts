// Linear theory of wind over low hills, after Jackson and Hunt (1975).
import type {Point} from "../../plane.js";
import type {Profile} from "../field.js";
import type {TerrainSpectrum} from "./waves.js";

/**
 * The theory assumes that the change in the wind is small, and on a mountain it would be several times the wind itself.
 * This limit is fitted to Askervein, Bolund and Big Southern Butte.
 */
const LARGEST_CHANGE = 1;

/** The depth of the layer in which friction with the ground matters, over a wave of length 2π · `reach`. */
function innerDepth(reach: number, roughness: number): number {
  return 0.3 * roughness * (reach / roughness) ** 0.67;
}

/** How much more a wave changes the wind at this height than it would if the wind were the same at all heights. */
function shearGain(waveNumber: number, height: number, profile: Profile): number {
  const reach = 1 / waveNumber;
  const slowest = Math.max(height, innerDepth(reach, profile.roughness));
  return (profile.at(reach) / profile.at(slowest)) ** 2;
}

/** What the terrain does to the wind at one height, in each cell. */
export interface Slice {
  /** The change in velocity, as a fraction of the speed over flat ground. */
  change: [east: Float32Array, north: Float32Array];
  /** The slope of the surface that the air follows, which flattens with height. */
  slope: [east: Float32Array, north: Float32Array];
}

/** `toward` is a unit vector along the wind. */
export function sliceAt(
  waves: TerrainSpectrum,
  height: number,
  [towardEast, towardNorth]: Point,
  profile: Profile
): Slice {
  const {eastward, northward} = waves;
  // The logarithms dominate the time, so they are computed once for each wave and its three mirror images.
  const [columns, rows] = [eastward.length / 2 + 1, northward.length / 2 + 1];
  const [decays, gains] = [new Float64Array(columns * rows), new Float64Array(columns * rows)];
  for (let wave = 1; wave < decays.length; wave++) {
    const waveNumber = Math.sqrt(eastward[wave % columns] ** 2 + northward[Math.floor(wave / columns)] ** 2);
    decays[wave] = Math.exp(-waveNumber * height);
    gains[wave] = (decays[wave] * shearGain(waveNumber, height, profile)) / waveNumber;
  }
  const waveOf = (column: number, row: number): number =>
    Math.min(row, northward.length - row) * columns + Math.min(column, eastward.length - column);

  return {
    change: capped(
      waves.sum((column, row, factor) => {
        const strength = gains[waveOf(column, row)] * (eastward[column] * towardEast + northward[row] * towardNorth);
        factor[0] = strength * eastward[column];
        factor[1] = strength * northward[row];
      })
    ),
    slope: waves.sum((column, row, factor) => {
      // A slope is i times the wave number, and the north one is carried as an imaginary part: i times again.
      const decay = decays[waveOf(column, row)];
      factor[0] = -decay * northward[row];
      factor[1] = decay * eastward[column];
    })
  };
}

function capped([east, north]: Slice["change"]): Slice["change"] {
  for (let cell = 0; cell < east.length; cell++) {
    const size = Math.sqrt(east[cell] ** 2 + north[cell] ** 2);
    if (size <= LARGEST_CHANGE) continue;
    east[cell] *= LARGEST_CHANGE / size;
    north[cell] *= LARGEST_CHANGE / size;
  }
  return [east, north];
}
