/** Wind at evenly spaced longitudes and latitudes, as forecasts come. Rows run south, and NaN marks a hole. */
export interface GlobeGrid {
  /** The longitude of the first column, in degrees. */
  west: number;
  /** The latitude of the first row, in degrees. */
  north: number;
  /** The degrees from one column to the next, going east. */
  longitudeStep: number;
  /** The degrees from one row to the next, going south. */
  latitudeStep: number;
  /** The number of points in each row. */
  columns: number;
  /** The number of rows. */
  rows: number;
  /** The eastward component at each point, row by row, in m/s. */
  eastward: Float32Array;
  /** The northward component at each point, row by row, in m/s. */
  northward: Float32Array;
}

/** No wind on Earth is faster. Larger values stand for missing ones, such as GRIB's 9.999e20. */
export const FASTEST_WIND = 500;
export const MAX_GRID_POINTS = 4096 ** 2;

/**
 * A place this many steps beyond the edge still counts as on the grid, because files round their corners' positions.
 */
const SLACK = 1e-3;

export function circlesTheGlobe({columns, longitudeStep}: GlobeGrid): boolean {
  return (columns + 0.5) * longitudeStep > 360;
}

/**
 * Interpolates the wind at a place, or returns null where there is no data. It blends components and not directions,
 * since half-way between 350° and 10° is not 180°.
 */
export function windOnGlobe(
  grid: GlobeGrid,
  longitude: number,
  latitude: number
): [east: number, north: number] | null {
  const {columns, rows, longitudeStep, eastward, northward} = grid;
  const turns = Math.floor((longitude - grid.west + SLACK * longitudeStep) / 360);
  const column = Math.max(0, (longitude - grid.west - 360 * turns) / longitudeStep);
  const row = (grid.north - latitude) / grid.latitudeStep;
  const wraps = circlesTheGlobe(grid);
  if (!Number.isFinite(longitude) || !(row >= -SLACK && row <= rows - 1 + SLACK)) return null;
  if (!wraps && column > columns - 1 + SLACK) return null;

  const left = Math.min(Math.floor(column), columns - 1);
  const right = left + 1 < columns ? left + 1 : wraps ? 0 : left;
  const top = Math.max(0, Math.floor(row));
  const bottom = Math.min(top + 1, rows - 1);
  const [across, down] = [Math.min(1, column - left), Math.max(0, row - top)];
  const wind: [number, number] = [0, 0];
  for (let corner = 0; corner < 4; corner++) {
    const weight = (corner & 1 ? across : 1 - across) * (corner & 2 ? down : 1 - down);
    // Skip corners of no weight, so that a missing neighbour does not hide a known point.
    if (weight < 1e-9) continue;
    const point = (corner & 2 ? bottom : top) * columns + (corner & 1 ? right : left);
    wind[0] += weight * eastward[point];
    wind[1] += weight * northward[point];
  }
  return Number.isNaN(wind[0] + wind[1]) ? null : wind;
}
