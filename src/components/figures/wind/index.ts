// The package's entry `cellwork/figures/wind`.
import {jobsOf} from "../../kit/work/jobs.js";

export {nearestLayers} from "../../models/wind/game/solve.js";
export {WIND_JOBS, earliestStarts} from "../../models/wind/game/schedule.js";
export {landscape} from "../../models/wind/landscapes.js";
export {GAME_SIZE, nearestCell} from "../../models/wind/wind-map.js";
export {recordsDownload} from "../../subjects/csv.js";
export {layerNames} from "../../subjects/wind/marks.js";
export {tracerClock} from "../../subjects/wind/tracer-clock.js";
export {SCORE_HEADINGS, comparedModelNames, mastPicture, scoreRows, validationCharts} from "./askervein.js";
export {forecastFile, modelAdvice} from "./controls.js";
export {forecastDownload, saveDownloads, studyDownloads, textureDownload} from "./downloads.js";
export {orderFaults, orderPicture, startsControl} from "./order.js";
export {
  PROBE_WORLD,
  TEXEL_HEADINGS,
  probePictures,
  sampleSpeeds,
  samplerNames,
  speedAtPixels,
  texelRows
} from "./probe-pictures.js";
export {residualCharts, solverPicture} from "./race-pictures.js";
export {errorChart, fitPictures, savePictures} from "./resolution-pictures.js";
export {hemispherePictures, ripplePictures, wakePictures} from "./section-pictures.js";
export {RACE_STEPS, SHOWN_COLUMNS, WEATHER_ASPECT} from "./scenarios.js";
export {HIGHEST_READING, allowReadingDrag, altitudeOf, readingOf, slicePicture} from "./slice-picture.js";
export {differencePicture, flowPictures, unitNames, weatherPicture} from "./flow-pictures.js";
export {chosenTerrain, landscapeNames, terrainNames} from "../../subjects/wind/terrains.js";
export {lagChart, mapCopyPicture, texturePicture} from "./update-pictures.js";

/** The chapter's jobs, which run in a worker. Pass a call of one to a figure's `work` or `play`. */
export const jobs = jobsOf(() => import("./jobs.js"));
