import type {WindSettings} from "../../formats/wind/raster.js";
import {type Progress, phase} from "../../models/progress.js";
import {minAndMax} from "../../models/statistics.js";
import {DEFAULT_ROUGHNESS} from "../../models/wind/field.js";
import type {Model} from "../../models/wind/options.js";
import {type Advice, adviceFor} from "../../models/wind/slopes.js";
import {type Terrain, layoutOf} from "../../models/wind/terrain.js";
import {SAMPLE_HEIGHT, type WindMap, speedsOf} from "../../models/wind/wind-map.js";
import {CROSSING_TIME, type MarkOptions, type Marks, marksOf} from "../../subjects/wind/marks.js";
import {type Relief, reliefOf} from "../../subjects/wind/relief.js";
import {type Conditions, solvedMap, usualSpeed} from "./solutions.js";

/** One model's wind, with its speed in each cell and the least and greatest of those, in m/s. */
export interface Flow {
  model: Model;
  map: WindMap;
  speeds: Float32Array;
  slowest: number;
  fastest: number;
  marks: Marks;
  /** The size of the gusts in each cell, in m/s, if the model has turbulence. */
  gusts?: Float32Array;
}

/** Some models' winds over one terrain, ready to draw. */
export interface Study {
  terrain: Terrain;
  relief: Relief;
  from: number;
  /** What the winds were solved for and where they were read, for the downloads to state. */
  settings: WindSettings;
  /** The speed over flat ground, at the height that is shown. */
  usual: number;
  /** How many times as fast as the real wind the tracers move. */
  speedUp: number;
  flows: Flow[];
  /** The second flow's speeds minus the first's. */
  differences: Float32Array | null;
  warnings: string[];
  /** The model that suits the terrain's slopes. */
  advice: Advice;
}

/**
 * Solves the wind over a terrain with each of the models, and prepares it for `flowPictures`.
 *
 * ```js
 * hill.work("winds", jobs.study(terrain, ["game", "boundaryLayer"], {speed: 10, from: 270}))
 * ```
 */
export function* study(terrain: Terrain, models: Model[], options: Conditions & MarkOptions): Progress<Study> {
  const {speed, from, roughness = DEFAULT_ROUGHNESS, height = SAMPLE_HEIGHT} = options;
  const layout = layoutOf(terrain);
  const speedUp = Number(((Math.max(terrain.columns, terrain.rows) * terrain.cellSize) / CROSSING_TIME).toPrecision(1));
  const flows: Flow[] = [];
  const warnings = new Set<string>();
  for (const [index, model] of models.entries()) {
    const solved = yield* phase(
      solvedMap(terrain, model, options, layout),
      index / models.length,
      (index + 1) / models.length
    );
    const speeds = speedsOf(solved.map);
    const [slowest, fastest] = minAndMax(speeds);
    const {map, gusts} = solved;
    flows.push({model, map, speeds, slowest, fastest, gusts, marks: marksOf(map, speedUp, options)});
    for (const warning of solved.warnings) warnings.add(warning);
  }
  return {
    // A worker transfers the arrays of its result, and the cached solutions still need these heights.
    terrain: {...terrain, heights: terrain.heights.slice()},
    relief: reliefOf(terrain),
    from,
    settings: {speed, from, roughness, aboveGround: height},
    usual: usualSpeed(options),
    speedUp,
    flows,
    differences: flows[1]?.speeds.map((speed, cell) => speed - flows[0].speeds[cell]) ?? null,
    warnings: [...warnings],
    advice: adviceFor(terrain)
  };
}
