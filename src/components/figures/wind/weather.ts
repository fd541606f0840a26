// A forecast's grid, on a map whose x is longitude and whose y is latitude.
import type {WindGridOptions} from "../../formats/wind/names.js";
import {readWindGrid} from "../../formats/wind/read.js";
import {type Source, bytesOf} from "../../kit/work/source.js";
import {type Bounds, DEGREE, contains, wrap} from "../../models/plane.js";
import {EARTH_RADIUS} from "../../models/projection.js";
import {meanOf} from "../../models/statistics.js";
import {type GlobeGrid, circlesTheGlobe, windOnGlobe} from "../../models/wind/globe.js";
import {cellCenter} from "../../models/wind/layout.js";
import {type WindMap, speedsOf, windMap} from "../../models/wind/wind-map.js";
import {readCoastline} from "../../subjects/coastline.js";
import {type MarkOptions, type Marks, marksOf} from "../../subjects/wind/marks.js";
import {WEATHER_ASPECT} from "./scenarios.js";

const METRES_IN_DEGREE = 1000 * EARTH_RADIUS * DEGREE;
const CELLS_ACROSS = 400;
/** The map stretches east-west lengths without limit toward the poles. Tracers are not sped up by more than this. */
const MOST_STRETCH = 4;
/** A tracer at the usual speed takes this many seconds on the screen to cross the map. */
const WEATHER_CROSSING_TIME = 25;

/** A forecast's grid, and a sentence for each thing that had to be guessed to read it. */
export interface Forecast {
  grid: GlobeGrid;
  warnings: string[];
}

/** Reads a forecast from any file that `readWindGrid` takes. */
export async function loadForecast(source: Source, options?: WindGridOptions): Promise<Forecast> {
  const {grid, warnings} = await readWindGrid(await bytesOf(source), source.name, options);
  // Only plain data can leave a worker.
  return {grid: {...grid, at: undefined} as GlobeGrid, warnings};
}

/** A forecast, projected and ready to draw. */
export interface Weather {
  grid: GlobeGrid;
  /** Longitudes are multiplied by this, which keeps shapes true at the middle latitude. */
  squeeze: number;
  world: Bounds;
  /** The velocity on the map, which is what carries the tracers. */
  drift: WindMap;
  speeds: Float32Array;
  usual: number;
  /** Hours that pass in each second. */
  pace: number;
  marks: Marks;
  coast: Float32Array[];
}

/**
 * Projects a forecast and traces its marks. `coastline` is the URL of a JSON list of lines, each a flat list of
 * longitudes and latitudes.
 */
export async function weather({grid}: Forecast, coastline: string, options: MarkOptions): Promise<Weather> {
  const south = grid.north - (grid.rows - 1) * grid.latitudeStep;
  const squeeze = Math.max(0.2, Math.cos(((grid.north + south) / 2) * DEGREE));
  const west = circlesTheGlobe(grid) ? -180 : wrap(grid.west, -180, 360);
  const width = squeeze * (circlesTheGlobe(grid) ? 360 : (grid.columns - 1) * grid.longitudeStep);
  const bounds: Bounds = [squeeze * west, south, squeeze * west + width, grid.north];
  const longer = Math.max(width, grid.north - south);
  const [columns, rows] = [width, grid.north - south].map((side) => Math.ceil((CELLS_ACROSS * side) / longer));

  const map = windMap(
    {at: (x, y) => [...(windOnGlobe(grid, x / squeeze, y) ?? ([NaN, NaN] as const)), 0]},
    {bounds, columns, rows}
  );
  const speeds = speedsOf(map);
  const usual = Number(meanOf(speeds.filter((speed) => speed > 0)).toPrecision(1)) || 1;
  const stretchAt = (cell: number): number =>
    Math.min(MOST_STRETCH, squeeze / Math.cos(cellCenter(map, cell)[1] * DEGREE));
  const drift = {...map, east: map.east.map((east, cell) => east * stretchAt(cell))};

  const margins = [
    Math.max(0, WEATHER_ASPECT * (grid.north - south) - width) / 2,
    Math.max(0, width / WEATHER_ASPECT - (grid.north - south)) / 2
  ];
  const world = bounds.map((edge, side) => edge + (side < 2 ? -1 : 1) * margins[side % 2]) as unknown as Bounds;
  const degreesPerSecond = (world[2] - world[0]) / WEATHER_CROSSING_TIME / usual;
  const lines = await readCoastline(coastline);
  const pace = (degreesPerSecond * METRES_IN_DEGREE) / 3600;
  return {
    grid,
    squeeze,
    world,
    drift,
    speeds,
    usual,
    pace,
    marks: marksOf(drift, degreesPerSecond, options),
    coast: coastWithin(lines, world, squeeze)
  };
}

/** The parts of the lines that are in view, with no more points than a pane can show. */
function coastWithin(lines: number[][], world: Bounds, squeeze: number): Float32Array[] {
  const spacing = (world[2] - world[0]) / 500;
  const pieces: number[][] = [];
  for (const line of lines) {
    let piece: number[] = [];
    pieces.push(piece);
    for (let i = 0; i < line.length; i += 2) {
      const [x, y] = [wrap(squeeze * line[i], (world[0] + world[2]) / 2 - 180 * squeeze, 360 * squeeze), line[i + 1]];
      const gap = Math.hypot(x - piece.at(-2)!, y - piece.at(-1)!);
      if (!contains(world, x, y) || gap > 180 * squeeze) pieces.push((piece = []));
      // The gap is NaN at a piece's first point, which is then kept.
      else if (!(gap < spacing) || i === line.length - 2) piece.push(x, y);
    }
  }
  return pieces.filter(({length}) => length > 4).map((piece) => Float32Array.from(piece));
}
